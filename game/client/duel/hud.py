"""The table's read-outs: life bars, the turn, vigor, piles and the automa's tokens."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.client import theme
from game.client.decks.parts import form_crest
from game.client.duel import layout
from game.client.readouts import Readout
from game.client.widgets import Align, glyph, label, lacquer
from game.client.words import Words
from game.sakura.automa.kit import FRONT, LADDER, MOVEMENT_TOKENS
from game.sakura.board import START_LIFE, VIGOR_CAP
from game.sakura.faces import Goddess
from game.scene import CENTRE, Circle, Node

if TYPE_CHECKING:
    from game.client.app import App


class LifeBar(Readout):
    def __init__(
        self, app: "App", words: Words, goddesses: Sequence[Goddess], name: str, mine: bool
    ) -> None:
        box = layout.mirrored_box(layout.LIFE_BAR, mine)
        super().__init__(app, words, box, name, mine, *(goddess.id for goddess in goddesses))
        self._goddesses, self._name, self._mine = goddesses, name, mine
        self.life = self.flare = 0
        self.active = False
        self.rung: int | None = None
        """The automa's next step on its flare ladder."""

    def values(self) -> tuple[object, ...]:
        return self.life, self.flare, self.active, self.rung

    def draw(self) -> Iterator[Node]:
        app, words, mine = self.app, self.words, self._mine

        def at(x: float) -> float:
            return layout.mirrored(x, mine) - self.x

        panel = lacquer(self.width, self.height)
        if self.active:
            panel.border, panel.border_width = theme.BRIGHT_GOLD, 3
        yield panel
        pair = self._goddesses[:2]
        if len(pair) == 2:
            yield form_crest(app, pair[1], 34, at(150), 96)
            yield form_crest(app, pair[0], 48, at(88), 62)
        else:
            yield form_crest(app, pair[0], 54, at(108), 70)
        for index in range(START_LIFE):
            x, y = layout.life_slot(index, START_LIFE, mine)
            yield glyph("petal-outline", 56, x - self.x, y - self.y, (255, 158, 190, 70))
        yield label(
            app, str(self.life), at(774), 38, 54, theme.PINK, family="serif", align="centre"
        )
        yield label(app, words.term("life"), at(774), 78, 20, theme.PINK, align="centre", width=84)
        outer: Align = "left" if mine else "right"
        inner: Align = "right" if mine else "left"
        flare = f"{words.term('flare')} {self.flare}"
        yield label(
            app, flare, at(208), 106, 25, theme.AMBER, family="bold", align=outer, width=116
        )
        if self.rung is not None and self.rung < len(LADDER):
            needed = LADDER[self.rung][0]
            for index in range(needed):
                x, y = layout.flare_slot(index, needed, mine)
                yield glyph("petal-outline", 34, x - self.x, y - self.y, (255, 176, 72, 130))
        names = " / ".join(words.of(goddess.name) for goddess in pair)
        title = label(app, f"{self._name} · {names}", at(804), 112, 22, align=inner, width=276)
        if title.overflows:
            title.content = self._name
        yield title


class VigorGauge(Readout):
    def __init__(self, app: "App", words: Words, box: FRect) -> None:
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
    def __init__(self, app: "App", words: Words, box: FRect) -> None:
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
    def __init__(self, app: "App", words: Words, box: FRect) -> None:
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
