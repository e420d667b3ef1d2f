"""The list of pairs and decks on the duel's set-up screen, which stops at whole rows."""

from collections.abc import Callable, Iterable

from game.client.base import theme
from game.client.games.sakura.crest import crest
from game.client.ui.context import Context
from game.client.ui.widgets import Button
from game.sakura.rules.faces import Goddess
from game.scene import Node, Scroller, Text, TextStyle

TILE = (208, 92)
CREST = 22
CREST_Y = 29

_GAP = 8
_PITCH = TILE[1] + _GAP
_ACROSS, _DOWN = 4, 3
_NAME = TextStyle(20, theme.PAPER, "bold", "centre", spacing=1.0)


class PairShelf(Scroller):
    def __init__(self, tiles: Iterable[Node], x: float, y: float) -> None:
        super().__init__(_ACROSS * (TILE[0] + _GAP) + 14, _DOWN * _PITCH - _GAP, x=x, y=y)
        for at, tile in enumerate(tiles):
            row, column = divmod(at, _ACROSS)
            self.content.add(tile).position = (column * (TILE[0] + _GAP), row * _PITCH)
        self.on_wheel = lambda notches: self.scroll_by(-notches * _PITCH)

    def scroll_to(self, offset: float) -> None:
        super().scroll_to(round(min(offset, self.max_offset) / _PITCH) * _PITCH)


def pair_tile(
    app: Context, pair: tuple[Goddess, ...], title: str, action: Callable[[], object]
) -> Button:
    tile = Button(app, "", action, *TILE)
    for at, goddess in enumerate(pair):
        x = TILE[0] / 2 + (at - (len(pair) - 1) / 2) * (2 * CREST + 6)
        tile.add(crest(app, goddess, CREST, x, CREST_Y))
    tile.add(Text(app.fonts, title, _NAME, width=TILE[0] - 12, height=36, min_size=13, x=6, y=53))
    return tile
