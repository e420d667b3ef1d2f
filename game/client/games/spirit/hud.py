"""Play Spirit's read-outs: each player's life and mana, and the chain."""

from collections.abc import Iterator
from typing import NamedTuple

from game.client.base import theme
from game.client.base.words import Words
from game.client.games.spirit import layout
from game.client.games.spirit.card_faces import MANA
from game.client.ui.context import Context
from game.client.ui.readout import Readout
from game.client.ui.widgets import glyph, label, lacquer, paragraph
from game.scene import Circle, Node, Panel

_MOST_ROWS = 5
_FAINT = (128, 122, 150)


class Plate(Readout):
    """A player: what an attack on them is aimed at."""

    def __init__(self, app: Context, words: Words, name: str, mine: bool) -> None:
        super().__init__(app, words, layout.plate(mine), name)
        self._name = name
        self.life = self.mana = self.spent = 0
        self.active = self.targeted = False

    def values(self) -> tuple[object, ...]:
        return self.life, self.mana, self.spent, self.active, self.targeted

    def draw(self) -> Iterator[Node]:
        app, words = self.app, self.words
        panel = lacquer(self.width, self.height)
        if self.active or self.targeted:
            panel.border = theme.EMBER if self.targeted else theme.BRIGHT_GOLD
            panel.border_width = 5 if self.targeted else 3
        yield panel
        yield Circle(
            56, (186, 48, 84), fill_to=(84, 16, 48), border=theme.GOLD, border_width=3, x=72, y=70
        )
        yield label(
            app, str(self.life), 72, 58, 54, theme.WHITE, family="serif", align="centre", width=90
        )
        yield label(app, words.term("life"), 72, 102, 19, theme.PINK, align="centre", width=70)
        yield label(app, self._name, 142, 30, 26, family="bold", width=196)
        total = self.mana + self.spent
        mana = f"{words.term('mana')} {self.mana} / {total}"
        yield label(app, mana, 142, 70, 25, MANA, family="bold", width=196)
        for at in range(total):
            x = 154 + at * min(24, 172 / max(1, total - 1))
            yield glyph("gem", 30, x, 110, MANA if at < self.mana else (70, 84, 110))


class ChainRow(NamedTuple):
    seat: int
    face: str
    target: str | None
    waiting: bool = False
    """It has not been activated yet: a trigger in line, or a delayed effect."""


class Chain(Readout):
    """The effects that have not resolved. The top one resolves first."""

    def __init__(self, app: Context, words: Words) -> None:
        super().__init__(app, words, layout.CHAIN, *words.seats)
        self.links: list[ChainRow] = []
        self.waiting: list[ChainRow] = []

    def values(self) -> tuple[object, ...]:
        return (*self.links, *self.waiting)

    def draw(self) -> Iterator[Node]:
        app, words = self.app, self.words
        rows = [*self.links[::-1], *self.waiting][:_MOST_ROWS]
        empty = paragraph(
            app, words("spirit.table.chain_empty"), 18, 56, 200, 20, _FAINT, flows=True
        )
        yield lacquer(self.width, 53 + 79 * len(rows) if rows else empty.height + 74)
        yield label(
            app, words("spirit.table.chain"), 18, 26, 21, theme.GOLD, family="bold", width=200
        )
        if not rows:
            yield empty
        for at, (seat, face, target, waiting) in enumerate(rows):
            y, colour = 48 + at * 79, theme.SEAT_COLOURS[seat]
            border = theme.BRIGHT_GOLD if not at and not waiting else None
            yield Panel(
                216,
                75,
                (36, 30, 58) if waiting else theme.INDIGO,
                radius=10,
                border=border,
                x=10,
                y=y,
            )
            yield Panel(6, 58, colour, radius=3, x=17, y=y + 10)
            name = words.of(words.card_name(face))
            yield paragraph(app, name, 30, y + 6, 190, 21, height=40)
            note = words("spirit.table.waiting") if waiting else words.seats[seat]
            note = f"→ {words.of(words.card_name(target))}" if target else note
            yield paragraph(app, note, 30, y + 40, 190, 19, theme.MUTED, height=36)
