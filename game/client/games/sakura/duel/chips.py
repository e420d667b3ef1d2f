"""The pieces of a rack: a goddess's read-out, a small pile, and a strip for an area's tokens."""

from collections.abc import Iterator

from pygame import FRect

from game.client.base import theme
from game.client.base.words import Rich, Words
from game.client.cards.pile_box import PileBox
from game.client.games.sakura.duel import layout
from game.client.games.sakura.duel.looks import ReadOut
from game.client.games.sakura.duel.mechanism import Mechanism
from game.client.ui.context import Context
from game.client.ui.readout import Readout
from game.client.ui.widgets import glyph, label
from game.engine.zones import SEAT_NAMES
from game.sakura.rules.declarations import GoddessArea
from game.scene import CENTRE, Node, Panel, Point, Text

STRIP = (layout.RACK.width, 44)
STRIP_PETAL = 22
_SMALLEST_PRINT = 17


class Chip(Readout):
    focusable = True

    polls = True  # What it knows changes in place.

    def __init__(self, app: Context, words: Words, known: Mechanism, read_out: ReadOut) -> None:
        goddess = known.goddess
        super().__init__(app, words, FRect(0, 0, layout.RACK.width, read_out.height), goddess.id)
        self.name, self.anchor, self.z = f"{SEAT_NAMES[known.seat]}.{goddess.base}", CENTRE, 11
        self.known, self.read_out = known, read_out
        self.colour = theme.from_hex(goddess.colour)

    def values(self) -> tuple[object, ...]:
        return tuple(self.known.values.values())

    def draw(self) -> Iterator[Node]:
        fill, border = theme.mix(self.colour, theme.NIGHT, 0.84), theme.with_alpha(self.colour, 190)
        yield Panel(self.width, self.height, fill, radius=14, border=border)
        yield from self.read_out.paint(self)

    def titled(self, icon: str, title: str, value: str, lit: bool = True) -> Iterator[Node]:
        """An icon, and a value under its title."""
        yield glyph(icon, 40, 30, 28, self.colour if lit else theme.UNLIT)
        yield label(self.app, title, 58, 15, 17, theme.MUTED, width=120)
        ink = theme.WHITE if lit else theme.MUTED
        yield label(self.app, value, 58, 37, 23, ink, family="bold", width=116)


class Tray(PileBox):
    """A small pile. Its cards fly to it and slip underneath."""

    def __init__(self, app: Context, words: Words, place: str, icon: str) -> None:
        super().__init__(app, words, FRect((0, 0), layout.TRAY), place, place[2:], large=False)
        self._icon, self.z = icon, 11

    def draw(self) -> Iterator[Node]:
        yield Panel(*layout.TRAY, theme.SOLID_LACQUER, radius=11, border=theme.GOLD_LINE)
        yield glyph(self._icon, 26, 19, 21, theme.GOLD if self.count else theme.UNLIT)
        yield label(self.app, str(self.count), 44, 21, 26, family="bold", align="centre", width=26)


class AreaStrip(Readout):
    """A goddess's area for tokens. The petal layer lays them along it."""

    focusable = True

    def __init__(self, app: Context, words: Words, key: str, area: GoddessArea) -> None:
        super().__init__(app, words, FRect((0, 0), STRIP), area.name)
        self.name, self.area, self.z = key, area, 11
        self.count = 0

    def values(self) -> tuple[object, ...]:
        return (self.count,)

    def slot(self, index: int, count: int) -> Point:
        """Where on the strip a token lies."""
        spaces = max(count, self.area.capacity or 0)
        return 52 + index * min(21, 86 / max(1, spaces - 1)), 31

    def draw(self) -> Iterator[Node]:
        app, area = self.app, self.area
        yield Panel(self.width, self.height, theme.SOLID_LACQUER, radius=11, border=theme.GOLD_LINE)
        yield glyph(area.icon, 28, 22, 22, theme.GOLD if self.count else theme.UNLIT)
        yield label(app, self.words.term(area.name), 42, 10, 17, theme.MUTED, width=108)
        for index in range(area.capacity or 0):
            x, y = self.slot(index, self.count)
            yield glyph("petal-outline", STRIP_PETAL, x, y, theme.with_alpha(theme.PINK, 90))
        yield label(app, str(self.count), 166, 22, 23, family="bold", align="centre", width=28)


def written_out(piece: Chip | AreaStrip, least: float) -> Rich:
    """Its numbers with their titles, if any is smaller than `least`. Otherwise nothing."""
    if least <= _SMALLEST_PRINT:
        return []
    texts = [each for each in piece.draw() if isinstance(each, Text)]
    numbers = [at for at, text in enumerate(texts) if any(map(str.isdigit, text.plain))]
    if all(texts[at].font_size >= least for at in numbers):
        return []
    if isinstance(piece, Chip) and piece.read_out.explain:
        return [part for line in piece.read_out.explain(piece) for part in (*line, " ")]
    titles = [at - 1 for at in numbers if at and not any(map(str.isalpha, texts[at].plain))]
    return [" ".join(texts[at].plain for at in sorted({*numbers, *titles}))]
