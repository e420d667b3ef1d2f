"""One side of one card. Each game says what its fronts look like."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from pygame import FRect

from game.client.base import theme
from game.client.base.words import Rich, Words
from game.client.ui.context import Context
from game.client.ui.screen import DialogHost
from game.engine.words import Translated
from game.scene import ARROWS, CENTRE, Baked, Colour, Node, Svg, Text, TextStyle

CARD_WIDTH, CARD_HEIGHT = 240, 336
_TEXT_SIZE, _SMALLER_SIZES = 22, (19.0, 17.0, 15.5)
PRINT = "print"
"""The name of each text on a front that play goes by: its numbers and its rules."""
_PRINTS: dict[Hashable, list["Print"]] = {}
_MOST_PRINTS = 512

Parts = dict[str, tuple[int, int, int, int]]
"""Where each part of a card is, for a lesson to point at."""


class About(NamedTuple):
    name: Translated
    text: Translated
    origin: str
    """Its goddess or its colours."""
    kinds: Sequence[str]
    """The glossary terms for what kind of card it is."""


class WrittenOut(NamedTuple):
    """A front in words, for a dark ground."""

    name: str
    facts: list[str]
    text: Rich


class Print(NamedTuple):
    """One of a front's numbers, or its rules."""

    ink: FRect
    size: float
    is_rules: bool


class _Rules(Text):
    pass


def printed(text: Text) -> Text:
    text.name = PRINT
    return text


class Picture(Baked):
    """Anchored at its centre. `detail` is whatever it shows in place of its printed values."""

    parts: Parts
    _shown: object = None

    def __init__(
        self, app: DialogHost, face: str | None, back: str = "normal", scale: float = 1
    ) -> None:
        super().__init__(CARD_WIDTH, CARD_HEIGHT, None, self._paint, anchor=CENTRE, scale=scale)
        self.app = app
        self.show(face, back)

    @staticmethod
    def words(app: Context) -> Words:
        raise NotImplementedError

    @staticmethod
    def about(app: Context, face: str) -> About:
        raise NotImplementedError

    def front(self, face: str) -> Iterator[Node]:
        raise NotImplementedError

    def written_out(self) -> WrittenOut:
        raise NotImplementedError

    @property
    def is_measured(self) -> bool:
        """Its print is noted whenever it is painted, and then costs nothing to ask for."""
        return (self.key, self.app.fonts.magnification) in _PRINTS

    def print(self) -> list[Print]:
        if not self.is_measured:
            self._paint()
        return _PRINTS[self.key, self.app.fonts.magnification]

    def is_legible(self, least: float) -> bool:
        """Whether none of its print is under a size, at its present scale."""
        return all(each.size * self.scale >= least for each in self.print())

    def show(self, face: str | None, back: str, detail: Hashable = None) -> None:
        if self._shown == (shown_now := (face, back, detail, self.app.words.language)):
            return
        self.face, self._back, self.detail, self._shown = face, back, detail, shown_now
        printed = isinstance(detail, tuple) and all(each is None for each in detail)
        shown = face and (self.app.words.language, None if printed else detail)
        self.key = ("card", face or back, shown)

    def artwork(
        self, motif: str, glyph: str, height: float, middle: float, glyph_size: float = 0
    ) -> Node:
        """One large character on a motif, under the name."""
        picture = Node(220, height, x=10, y=44)
        picture.clips = True
        picture.add(Svg(theme.art(f"motifs/{motif}"), 220, 150, y=(height - 150) / 2))
        shadow = (0, 0, 0, 150)
        style = TextStyle(
            glyph_size or height * 0.65, theme.PAPER, "serif", shadow=shadow, shadow_offset=(2, 3)
        )
        glyph = self.app.words.emblem(glyph)
        picture.add(Text(self.app.fonts, glyph, style, x=112, y=middle, anchor=CENTRE))
        return picture

    def fitted(
        self,
        name: str,
        x: float,
        y: float,
        width: float,
        height: float,
        size: float,
        ink: Colour = theme.PAPER,
    ) -> Node:
        """A name that takes two lines if it must."""
        style = TextStyle(size, ink, "serif", "centre", spacing=1.05)
        return Text(self.app.fonts, name, style, width=width, height=height, min_size=12, x=x, y=y)

    def rules_text(self, text: Translated | Rich, top: float, height: float) -> Text:
        """A little smaller, if every arrow then stays on one line with both of its ends."""
        parts = text if isinstance(text, list) else self.words(self.app).paper.markup(text)

        def laid_out(size: float) -> Text:
            style, fonts = TextStyle(size, theme.INK, align="centre", spacing=1.2), self.app.fonts
            return _Rules(fonts, parts, style, width=216, height=height, min_size=10, x=12, y=top)

        usual = laid_out(_TEXT_SIZE)
        smaller = (laid_out(size) for size in _SMALLER_SIZES if size < usual.font_size)
        return printed(next(filter(_keeps_arrows_whole, chain([usual], smaller)), usual))

    def _paint(self) -> list[Node]:
        if self.face is None:
            nodes: list[Node] = [
                Svg(theme.art(f"cards/back-{self._back}"), CARD_WIDTH, CARD_HEIGHT)
            ]
        else:
            nodes = list(self.front(self.face))
        if len(_PRINTS) == _MOST_PRINTS:
            _PRINTS.clear()
        _PRINTS[self.key, self.app.fonts.magnification] = [
            Print(each.ink, each.font_size, isinstance(each, _Rules))
            for each in nodes
            if isinstance(each, Text) and each.name == PRINT
        ]
        return nodes


def _keeps_arrows_whole(text: Text) -> bool:
    return not any(line.endswith(ARROWS) for line in text.lines)
