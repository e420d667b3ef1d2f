"""The table's read-outs: life bars, the turn, vigor, piles and the automa's tokens."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.client import theme
from game.client.crest import crest
from game.client.duel import layout
from game.client.widgets import Align, glyph, label, lacquer
from game.client.words import Words
from game.sakura.automa.kit import FRONT, LADDER, MOVEMENT_TOKENS
from game.sakura.board import START_LIFE, VIGOR_CAP
from game.sakura.faces import Goddess
from game.scene import CENTRE, Baked, Circle, Icon, Node, Panel

if TYPE_CHECKING:
    from game.client.app import App

_UNLIT = (86, 78, 116)


class Readout(Baked):
    """A picture of some values, painted again only when they change."""

    def __init__(self, app: "App", words: Words, box: FRect, *identity: object) -> None:
        super().__init__(box.width, box.height, None, self.draw, x=box.x, y=box.y, bleed=4)
        self.app, self.words = app, words
        self._identity = (type(self).__name__, words.language, *identity)

    def values(self) -> tuple[object, ...]:
        raise NotImplementedError

    def draw(self) -> Iterator[Node]:
        raise NotImplementedError

    def update(self, dt: float) -> None:
        self.key = (*self._identity, *self.values())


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
            yield crest(app, pair[1], 34, at(150), 96)
            yield crest(app, pair[0], 48, at(88), 62)
        else:
            yield crest(app, pair[0], 54, at(108), 70)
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
        names = " / ".join(words.of(goddess.name) for goddess in pair if goddess.art != "practice")
        title = f"{self._name} · {names}" if names else self._name
        yield label(app, title, at(804), 112, 22, align=inner, width=276)


class TurnDial(Readout):
    def __init__(self, app: "App", words: Words) -> None:
        super().__init__(app, words, FRect(layout.MIDDLE - 130, 14, 260, 162))
        self.turn, self.phase = 1, "setup"

    def values(self) -> tuple[object, ...]:
        return self.turn, self.phase

    def draw(self) -> Iterator[Node]:
        app = self.app
        yield Circle(58, theme.SOLID_LACQUER, border=theme.GOLD, border_width=3, x=130, y=60)
        yield label(
            app, self.words("table.turn"), 130, 30, 19, theme.GOLD, align="centre", width=80
        )
        yield label(app, str(self.turn), 130, 72, 54, family="serif", align="centre", width=96)
        for at, phase in enumerate(("start", "main", "end")):
            now = phase == self.phase
            yield label(
                app,
                self.words(f"table.phase.{phase}"),
                46 + at * 84,
                142,
                22,
                theme.BRIGHT_GOLD if now else theme.MUTED,
                family="bold" if now else "sans",
                align="centre",
                width=80,
                outline=True,
            )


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
            tint = theme.BRIGHT_GOLD if index < self.vigor else _UNLIT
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
            tint = theme.JADE if index < self.active else _UNLIT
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
        yield glyph("blossom", 22, self.width - 18, middle, theme.WHITE if front else _UNLIT)


class PileBox(Readout):
    """A heap of cards: its name and size. The card layer lays the top card on it."""

    focusable = True

    def __init__(self, app: "App", words: Words, box: FRect, zone: str, large: bool) -> None:
        super().__init__(app, words, box, zone)
        self.zone, self._large = zone, large
        self.count = 0
        self.turns_left: int | None = None

    def values(self) -> tuple[object, ...]:
        return self.count, self.turns_left

    def draw(self) -> Iterator[Node]:
        app, width, height, large = self.app, self.width, self.height, self._large
        fill = theme.LACQUER if large else (44, 36, 72, 200)
        yield Panel(width, height, fill, radius=12, border=theme.GOLD_LINE if large else None)
        if not self.count:
            card = (40, 55) if large else (30, 42)
            slot = Panel(*card, radius=4, border=(255, 255, 255, 36), anchor=CENTRE)
            slot.position = layout.heap_centre(self.box, large)
            yield slot
        x, y = (94, 36) if large else (width / 2 + 21, 30)
        yield label(app, str(self.count), x, y, 34 if large else 24, family="serif", align="centre")
        name: list[str | Icon] = [self.words(f"table.pile.{self.zone}")]
        colour = theme.MUTED
        if self.turns_left is not None and width > 100:
            colour = theme.MUTED if self.turns_left else theme.EMBER
            name += [" ", Icon(theme.icon("hourglass"), colour), str(self.turns_left)]
        size = 20 if width > 100 else 18
        yield label(
            app, name, width / 2, height - 16, size, colour, align="centre", width=width - 4
        )
