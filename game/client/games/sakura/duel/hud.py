"""The table's read-outs: life bars, the turn, vigor, piles and the automa's tokens."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.client.base import theme
from game.client.base.words import Words
from game.client.games.sakura.duel import layout
from game.client.games.sakura.goddess_labels import form_crest
from game.client.ui.context import Context
from game.client.ui.readout import Readout
from game.client.ui.widgets import Align, glyph, label, lacquer
from game.sakura.automa.kit import FRONT, LADDER, MOVEMENT_TOKENS
from game.sakura.rules.board import START_LIFE, VIGOR_CAP
from game.sakura.rules.faces import Goddess
from game.scene import CENTRE, Baked, Circle, Node, Panel

_SMALLEST_TITLE = 18.5
"""A name and a pair that would be smaller than this on one line take two."""


class LifeBar(Node):
    """It is large and its figures change often, so only what never changes is baked."""

    polls = False

    def __init__(
        self, app: Context, words: Words, goddesses: Sequence[Goddess], name: str, mine: bool
    ) -> None:
        box = layout.mirrored_box(layout.LIFE_BAR, mine)
        super().__init__(box.width, box.height, x=box.x, y=box.y)
        self._app, self._words, self._mine = app, words, mine
        self._pair, self._name = goddesses[:2], name
        self.life = self.flare = 0
        self.active = False
        self.rung: int | None = None
        """The automa's next step on its flare ladder."""
        self._identity = ("life bar", words.language, name, mine, *(her.id for her in self._pair))
        self._frame = self.add(Baked(box.width, box.height, self._identity, self._paint_frame))
        self._rim = self.add(
            Panel(box.width, box.height, radius=18, border=theme.BRIGHT_GOLD, border_width=3)
        )
        at = self._at
        outer: Align = "left" if mine else "right"
        self._life = self.add(
            label(app, "", at(774), 38, 54, theme.PINK, family="serif", align="centre")
        )
        self._flare = self.add(
            label(app, "", at(212), 106, 25, theme.AMBER, family="bold", align=outer, width=112)
        )
        self.numbers = self._life, self._flare
        self._ladder = self.add(Node())

    def update(self, dt: float) -> None:
        self._frame.key = (self._identity, self.life > START_LIFE)
        self._rim.visible = self.active
        self._life.content = str(self.life)
        self._flare.content = f"{self._words.term('flare')} {self.flare}"
        needed = LADDER[self.rung][0] if self.rung is not None and self.rung < len(LADDER) else 0
        if needed != len(self._ladder.children):
            self._ladder.clear()
            for index in range(needed):
                x, y = layout.flare_slot(index, needed, self._mine)
                tint = theme.with_alpha(theme.AMBER, 130)
                self._ladder.add(glyph("petal-outline", 34, x - self.x, y - self.y, tint))

    def _at(self, x: float) -> float:
        return layout.mirrored(x, self._mine) - self.x

    def _paint_frame(self) -> Iterator[Node]:
        app, words, pair, at = self._app, self._words, self._pair, self._at
        yield lacquer(self.width, self.height)
        if len(pair) == 2:  # Apart, so that neither crest's tag covers the other.
            yield form_crest(app, pair[1], 30, at(170), 100)
            yield form_crest(app, pair[0], 45, at(80), 56)
        else:
            yield form_crest(app, pair[0], 54, at(108), 70)
        for index in range(START_LIFE * (self.life <= START_LIFE)):  # More petals close up.
            x, y = layout.life_slot(index, START_LIFE, self._mine)
            tint = theme.with_alpha(theme.PINK, 70)
            yield glyph("petal-outline", 56, x - self.x, y - self.y, tint)
        yield label(app, words.term("life"), at(774), 78, 20, theme.PINK, align="centre", width=84)
        inner: Align = "right" if self._mine else "left"
        names = " / ".join(words.of(goddess.name) for goddess in pair)
        title = label(app, f"{self._name} · {names}", at(804), 112, 22, align=inner, width=276)
        if title.font_size >= _SMALLEST_TITLE:
            yield title
            return
        yield label(app, self._name, at(804), 104, 19, align=inner, width=276)
        yield label(app, names, at(804), 124, 17, theme.MUTED, align=inner, width=276)


class VigorGauge(Readout):
    def __init__(self, app: Context, words: Words, box: FRect) -> None:
        super().__init__(app, words, box)
        self.vigor, self.flinch = 0, False

    def values(self) -> tuple[object, ...]:
        return self.vigor, self.flinch

    def draw(self) -> Iterator[Node]:
        middle, right = self.height / 2, self.width
        text = f"{self.words.term('vigor')} {self.vigor}"
        room = right - 66 - 30 * self.flinch
        yield label(self.app, text, room, middle, 22, family="bold", align="right", width=room)
        if self.flinch:
            yield glyph("flinch", 28, right - 76, middle, theme.EMBER)
        for index in range(VIGOR_CAP):
            tint = theme.BRIGHT_GOLD if index < self.vigor else theme.UNLIT
            yield glyph("vigor", 30, right - 44 + index * 29, middle, tint)


class MovementGauge(Readout):
    def __init__(self, app: Context, words: Words, box: FRect) -> None:
        super().__init__(app, words, box)
        self.active = 0

    def values(self) -> tuple[object, ...]:
        return (self.active,)

    def draw(self) -> Iterator[Node]:
        middle = self.height / 2
        text = f"{self.words('table.movement')} {self.active}"
        yield label(self.app, text, 0, middle, 21, width=self.width - 92)
        for index in range(MOVEMENT_TOKENS):
            tint = theme.JADE if index < self.active else theme.UNLIT
            yield glyph("step", 28, self.width - 72 + index * 28, middle, tint)


class FateToken(Readout):
    def __init__(self, app: Context, words: Words, box: FRect) -> None:
        super().__init__(app, words, box)
        self.anchor, self.position = CENTRE, box.center
        self.face = FRONT

    def values(self) -> tuple[object, ...]:
        return (self.face,)

    def draw(self) -> Iterator[Node]:
        middle, front = self.height / 2, self.face == FRONT
        text = self.words(f"table.fate.{self.face}")
        yield label(
            self.app, text, self.width - 42, middle, 21, align="right", width=self.width - 44
        )
        yield Circle(
            17, theme.PINK if front else theme.NIGHT, border=theme.GOLD, x=self.width - 18, y=middle
        )
        yield glyph("blossom", 22, self.width - 18, middle, theme.WHITE if front else theme.UNLIT)
