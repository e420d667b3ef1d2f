"""Kanawe's story board, drawn to be read or to be chosen on. The story runs left to right."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.client.base import theme
from game.client.base.words import Rich, Words, coloured
from game.client.cards.definitions import definition
from game.client.cards.dialogs import zoomable
from game.client.games.sakura.card_faces import CardPicture
from game.client.games.sakura.duel.mechanism import Mechanism
from game.client.table.table import NOTES
from game.client.ui.context import Context
from game.client.ui.screen import Dialog
from game.client.ui.widgets import Button, glyph, key_cap, label, paragraph
from game.engine.decisions import Move
from game.sakura.goddesses.kanawe.story import ACTS, FINALE, START
from game.scene import CENTRE, Circle, Colour, Curve, Glow, Node, Panel, Point

if TYPE_CHECKING:
    from game.client.games.sakura.duel.table import DuelTable

NEXT_ACT = "ask.next_act"
COLOURS: dict[str, Colour] = {
    "white": (232, 226, 214),
    "red": (222, 70, 60),
    "purple": (158, 104, 226),
    "green": (62, 170, 104),
    "yellow": (240, 204, 70),
    "finale": theme.BRIGHT_GOLD,
}
TRIAL = (255, 150, 70)
SIZE = (1080, 540)

_ICONS = {"red": "heart", "purple": "step", "green": "cards", "yellow": "sword"}
_LANES = {
    **{START: 1.75, "1a": 0.1, "1b": 1.3, "2a": 0.1, "2b": 1.3, "2c": 3, "3a": 0, "3b": 1},
    **{"3c": 2, "3d": 3, "4a": 0.6, "4b": 2.5, "5a": 0, "5b": 1.15, "5c": 2.3, FINALE: 1.15},
}
_RADIUS = 42


def spot(act: str, box: pygame.FRect) -> Point:
    across, down = ACTS[act].row / ACTS[FINALE].row, _LANES[act] / max(_LANES.values())
    return box.x + across * box.width, box.y + down * box.height


def lines(box: pygame.FRect, thickness: float, lit: Callable[[str, str], bool]) -> Iterator[Curve]:
    """A trial line is dashed, so that its colour is not the only sign."""
    for name, act in ACTS.items():
        for to in act.lines:
            trial, bright = to in act.trials, lit(name, to)
            colour = theme.mix(
                TRIAL if trial else theme.PAPER,
                theme.NIGHT,
                0 if bright else 0.25 if trial else 0.5,
            )
            ends = spot(name, box), spot(to, box)
            yield Curve(
                *ends, colour, thickness=thickness * (1 + bright / 2), dash=trial * thickness * 3.5
            )


class Board(Panel):
    def __init__(self, app: Context, here: str, ways: Collection[str] | None = None) -> None:
        """`ways` are the acts that can be moved to now. The rest are then dimmed."""
        super().__init__(*SIZE, (58, 22, 26), fill_to=(26, 12, 22), radius=20, border=theme.GOLD)
        self._box = pygame.FRect(84, 96, SIZE[0] - 176, SIZE[1] - 164)
        for at in range(1, int(SIZE[0]) // 36):  # The hem of a stage curtain.
            stripe = ((255, 98, 48), (47, 106, 68), theme.INK)[at % 3]
            self.add(Panel(36, 14, stripe, x=at * 36 - 18, y=2))
        leads = ACTS[here].lines if ways is None else ways
        for line in lines(self._box, 4, lambda name, to: name == here and to in leads):
            self.add(line)
            if line.dash:
                x, y = pygame.Vector2(line.start).lerp(line.end, 0.5)
                self.add(Circle(16, theme.SOLID_LACQUER, border=line.colour, x=x, y=y))
                self.add(glyph("flame", 20, x, y, line.colour))
        self.acts: dict[str, Circle] = {}
        for name in ACTS:
            x, y = spot(name, self._box)
            if name in (ways or ()):
                self.add(Glow.radial(_RADIUS * 2.1, theme.BRIGHT_GOLD, x=x, y=y))
            dim = ways is not None and name not in (*ways, here)
            self.acts[name] = self.add(_act(app, name, x, y, dim))
        self.mask = self.add(Circle(27, theme.SOLID_LACQUER, border=theme.BRIGHT_GOLD, z=2))
        self.mask.add(glyph("mask", 40, 27, 27, theme.WHITE))
        self.mask.position, self.mask.name = self.mask_spot(here), "mask"

    def mask_spot(self, act: str) -> Point:
        x, y = spot(act, self._box)
        return x - _RADIUS + 2, y - _RADIUS + 4


def _act(app: Context, name: str, x: float, y: float, dim: bool) -> Circle:
    act, radius = ACTS[name], _RADIUS + 12 * (name == FINALE)
    colour = theme.mix(COLOURS[act.colour], theme.NIGHT, 0.5 * dim)
    pale = act.colour in ("white", "yellow", "finale")
    ink = theme.INK if pale else theme.MUTED if dim else theme.WHITE
    shade, rim = theme.mix(colour, theme.NIGHT, 0.3), theme.mix(colour, theme.WHITE, 0.5)
    disc = Circle(radius, colour, fill_to=shade, border=rim, border_width=3, x=x, y=y)
    disc.name = f"act {name}"
    if name == FINALE:
        disc.add(glyph("blossom", 76, radius, radius, theme.VERMILION))
        return disc
    icon = _ICONS.get(act.colour)
    down = radius - 11 * bool(icon)
    disc.add(label(app, str(act.value), radius, down, 40, ink, family="serif", align="centre"))
    if icon:
        disc.add(glyph(icon, 24, radius, radius + 23, ink))
    return disc


def plot_lines(known: Mechanism, words: Words) -> list[Rich]:
    """How far her prepared plot has come, and how this turn stands toward its condition."""
    count, needed = known.number("plot_count"), known.number("plot_needed")
    steps = words.rich(
        "story.steps", n=known.number("plot_progress"), total=known.number("plot_steps")
    )
    if known.number("plot_stalled"):
        return [steps, coloured(words.rich("story.stalled"), theme.EMBER)]
    if count == needed:
        return [steps, coloured(words.rich("story.met"), theme.JADE)]
    return [steps, words.rich("story.so_far", n=count, total=needed)]


class StoryDialog(Dialog):
    """Pointing at an act explains it. While her next act is asked for, choosing one answers."""

    def __init__(self, table: "DuelTable", known: Mechanism) -> None:
        app, words, decision = table.app, table.words, table.controls.decision
        super().__init__(app, 1400, 880, words("story.title", who=known.seat))
        self.name, self._table, self._here = "story board", table, str(known.value("act"))
        asked = decision and decision.prompt and decision.prompt.key == NEXT_ACT
        options = decision.options if decision and asked and decision.seat == known.seat else ()
        self._moves = {ACTS[self._here].lines[(move.number or 1) - 1]: move for move in options}
        if table.port.setup.judges_moves:  # The coach stays lit, and in sight.
            self.panel.x, self.veil.holes = NOTES.right + 20 + self.panel.width / 2, [NOTES]
        board = self.panel.add(Board(app, self._here, self._moves or None))
        board.position = 160 if self._moves else 36, 150
        self._note = self.panel.add(paragraph(app, "", 48, 754, 960, 25, height=110, links=False))
        self._explain(self._here)
        for name, disc in board.acts.items():
            disc.focusable = True
            disc.on_enter = partial(self._point, name, disc, True)
            disc.on_leave = partial(self._point, name, disc, False)
        self._add_legend(board.x)
        if self._moves:
            self._add_choices(board)
        else:
            self.add_close_button()
            self._add_plot(known)

    def _add_legend(self, left: float) -> None:
        for at, (key, colour) in enumerate((("plain", theme.PAPER), ("trial", TRIAL))):
            x = left + 20 + at * 540
            self.panel.add(Curve((x, 720), (x + 64, 720), colour, thickness=5, dash=14 * at))
            text = self._table.words.rich(f"story.{key}")
            self.panel.add(label(self.app, text, x + 78, 720, 22, theme.MUTED, width=440))

    def _add_plot(self, known: Mechanism) -> None:
        app, words, x = self.app, self._table.words, 1256
        if not (plot := known.value("plot")):
            frame = Panel(240, 336, radius=14, border=theme.FAINT_LINE, x=x, y=330, anchor=CENTRE)
            text = words("rack.no_plot")
            frame.add(label(app, text, 120, 168, 26, theme.MUTED, align="centre", width=220))
            self.panel.add(frame)
            return
        self.panel.add(zoomable(CardPicture(app, str(plot), scale=1.05))).position = x, 330
        for at, line in enumerate(plot_lines(known, words)):
            self.panel.add(label(app, line, x, 540 + at * 40, 24, align="centre", width=256))

    def _add_choices(self, board: Board) -> None:
        app, words = self.app, self._table.words
        self.first = board.acts[self._here]  # A press that skipped an animation must not answer.
        question = words.rich(NEXT_ACT)
        self.panel.add(label(app, question, 700, 114, 25, align="centre", width=1200))
        for at, (name, move) in enumerate(self._moves.items()):
            disc = board.acts[name]
            disc.name, disc.on_click = str(move), partial(self._answer, move)
            disc.add(key_cap(app, str(at + 1), disc.width - 2, 4))
            self.keys[pygame.K_1 + at] = disc.on_click
        back = Button(app, words("menu.look_at_table"), self.dismiss, 320, key="Esc", x=1044, y=780)
        self.panel.add(back).name = "cancel"

    def _answer(self, move: Move) -> None:
        self.close()
        self._table.controls.attempt(move, self._table.prompt)

    def _point(self, act: str, disc: Node, on: bool) -> None:
        disc.scale = 1.12 if on else 1.0
        self._explain(act if on else self._here)

    def _explain(self, act: str) -> None:
        words = self._table.words
        text = definition(words, f"act_{ACTS[act].colour}")
        if act == self._here:
            text += ["\n", *coloured(words.rich("story.here"), theme.BRIGHT_GOLD)]
        elif self._moves and act not in self._moves:
            text += ["\n", *coloured(words.rich("story.barred"), theme.EMBER)]
        self._note.content = text
