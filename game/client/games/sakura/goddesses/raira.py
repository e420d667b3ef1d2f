"""Raira's two gauges."""

from collections.abc import Iterator

from game.client.base import theme
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import Look, ReadOut
from game.client.ui.widgets import glyph, label
from game.scene import Colour, Node, Panel

_GAUGES: dict[str, Colour] = {"wind": (126, 226, 178), "thunder": (255, 226, 92)}


def _gauges(chip: Chip) -> Iterator[Node]:
    for at, (name, colour) in enumerate(_GAUGES.items()):
        y, value = 16 + at * 25, chip.known.number(name)
        yield glyph(name, 24, 20, y, colour)
        yield Panel(104, 10, theme.UNLIT, radius=5, x=38, y=y - 5)
        if value:
            yield Panel(4 + 5 * value, 10, colour, radius=5, x=38, y=y - 5)
        yield label(chip.app, str(value), 174, y, 21, colour, family="bold", align="right")


look = Look(reads=tuple(_GAUGES), read_out=ReadOut(("electrified", "discharge"), _gauges))
