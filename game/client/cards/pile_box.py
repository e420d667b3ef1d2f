"""A heap of cards on a table, with its name and its size."""

from collections.abc import Iterator

from pygame import FRect

from game.client.base import theme
from game.client.base.words import Words
from game.client.cards.picture import CARD_HEIGHT, CARD_WIDTH
from game.client.ui.context import Context
from game.client.ui.readout import Readout
from game.client.ui.widgets import glyph, label
from game.scene import CENTRE, Colour, Icon, Node, Panel


class PileBox(Readout):
    """A heap of cards: its name and size. The card layer lays the top card on it."""

    focusable = True

    def __init__(
        self, app: Context, words: Words, box: FRect, place: str, title: str, large: bool
    ) -> None:
        super().__init__(app, words, box, title)
        self.name, self.zone, self._title, self._large = place, place[2:], title, large
        self.top_card = (box.width * 0.31, 36.0) if large else (box.width / 2 - 13, 30.0)
        self.card_scale = 0.165 if large else 0.125
        self.count = 0
        self.turns_left: int | None = None

    def values(self) -> tuple[object, ...]:
        return self.count, self.turns_left

    def draw(self) -> Iterator[Node]:
        app, width, height, large = self.app, self.width, self.height, self._large
        fill = theme.LACQUER if large else (44, 36, 72, 200)
        yield Panel(width, height, fill, radius=12, border=theme.GOLD_LINE if large else None)
        if not self.count or self.zone == "mana":  # A lesson's mana has no cards to lay here.
            card = CARD_WIDTH * self.card_scale, CARD_HEIGHT * self.card_scale
            slot = Panel(*card, radius=4, border=(255, 255, 255, 36), anchor=CENTRE)
            slot.position = self.top_card
            yield slot
            if self.count:
                yield glyph("gem", 34, *self.top_card, theme.MUTED)
        x, y = (width * 0.76, 36) if large else (width / 2 + 21, 30)
        yield label(app, str(self.count), x, y, 32 if large else 24, family="serif", align="centre")
        name: list[str | Icon] = [self._title]
        colour: Colour = theme.MUTED
        if self.turns_left is not None and width > 100:
            colour = theme.MUTED if self.turns_left else theme.EMBER
            name += [" ", Icon(theme.icon("hourglass"), colour), str(self.turns_left)]
        size = 21 if width > 100 else 18
        yield label(
            app, name, width / 2, height - 16, size, colour, align="centre", width=width - 4
        )
