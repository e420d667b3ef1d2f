"""Kanawe's story at a glance, her mask's moves, and what her plot and her Censor say."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.client.base import theme
from game.client.base.words import Rich, Words
from game.client.cards.sprites import CardSprite
from game.client.games.sakura.card_looks import CardLook
from game.client.games.sakura.duel import layout
from game.client.games.sakura.duel.announcing import herald, remark
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import Look, ReadOut
from game.client.games.sakura.duel.mechanism import Mechanism
from game.client.games.sakura.goddesses.kanawe import board
from game.client.ui.widgets import glyph, label
from game.engine.zones import SEAT_NAMES
from game.sakura.catalogue import catalogue
from game.sakura.goddesses.kanawe.plots import NAMED, PLOT, PREPARED, WILL_CLASS
from game.sakura.goddesses.kanawe.story import ACTS
from game.sakura.rules.events import Announced
from game.sakura.rules.views import View
from game.scene import CENTRE, Circle, Colour, Node, Tween, arc, call, pulse, tween, wait

if TYPE_CHECKING:
    from game.client.games.sakura.duel.table import DuelTable

_MAP = FRect(18, 35, 148, 37)


def _story(chip: Chip) -> Iterator[Node]:
    app, words, here = chip.app, chip.words, str(chip.known.value("act"))
    colour = board.COLOURS[ACTS[here].colour]
    ink = theme.mix(colour, theme.WHITE, 0.45)
    yield label(
        app, words.term(f"act_{ACTS[here].colour}"), 12, 14, 19, ink, family="bold", width=134
    )
    yield label(app, str(ACTS[here].value), 172, 14, 22, family="bold", align="right")
    yield from board.lines(_MAP, 1.4, lambda name, _: name == here)
    for name, act in ACTS.items():
        x, y = board.spot(name, _MAP)
        yield Circle(4.5, board.COLOURS[act.colour], x=x, y=y)
    x, y = board.spot(here, _MAP)
    yield Circle(11, theme.SOLID_LACQUER, border=colour, x=x, y=y)
    yield glyph("mask", 16, x, y, theme.WHITE)
    yield from _plot_row(chip, 91)


def _plot_row(chip: Chip, y: float) -> Iterator[Node]:
    app, words, number = chip.app, chip.words, chip.known.number
    if not (steps := number("plot_steps")):
        yield label(app, words("rack.no_plot"), 92, y, 18, theme.MUTED, align="centre", width=164)
        return
    for at in range(steps):
        done = theme.BRIGHT_GOLD if at < number("plot_progress") else None
        yield Circle(7, done, border=theme.BRIGHT_GOLD, x=19 + at * 19, y=y)
    ink: Colour
    text = words("rack.plot_so_far", n=number("plot_count"), total=number("plot_needed"))
    ink = theme.PAPER
    if number("plot_stalled"):
        text, ink = words("rack.plot_stalled"), theme.EMBER
    elif number("plot_count") == number("plot_needed"):
        text, ink = words("rack.plot_met"), theme.JADE
    yield label(app, text, 172, y, 19, ink, family="bold", align="right", width=118)


def _plot(view: View, seat: int) -> str | None:
    prepared = view.piles[f"{SEAT_NAMES[seat]}.{PREPARED.name}"]
    return next((view.counts_as.get(card.tag, card.face) for card in prepared), None)


def _move_mask(table: "DuelTable", event: Announced) -> Tween:
    """The board comes down over the bridge for as long as her mask takes to cross it."""
    left, reached = (str(event.says.values[end]) for end in ("left", "reached"))
    effects = table.effects
    effects.sound("clappers")
    if not effects.unseen:
        shown = board.Board(table.app, left, (reached,))
        shown.anchor, shown.position, shown.scale = CENTRE, (layout.MIDDLE, 490), 0.66
        shown.alpha, to = 0.0, shown.mask_spot(reached)
        effects.show(
            shown,
            tween(shown, {"alpha": 1.0}, 0.18),
            call(partial(setattr, shown.mask, "position", to))
            if effects.calm
            else arc(shown.mask, to, 0.55, 60),
            wait(0.9) if effects.calm else pulse(shown.acts[reached], 1.3, 0.35),
            wait(0.3),
            tween(shown, {"alpha": 0.0}, 0.2),
        )
    return wait(1.5)


def _about_card(known: Mechanism, words: Words, sprite: CardSprite) -> list[Rich]:
    if sprite.zone == PREPARED.name:
        return [[part for line in board.plot_lines(known, words) for part in (*line, "   ")]]
    if sprite.zone != "enhancements" or catalogue().faces[sprite.face or ""].key != "censor":
        return []
    names = known.value(NAMED.name if sprite.seat == known.seat else f"foe.{NAMED.name}")
    entries = names if isinstance(names, tuple) else ()
    return [words.rich("story.named", card=str(entry).split()[1]) for entry in entries]


look = Look(
    reads=(
        *("act", "plot_progress", "plot_steps", "plot_count", "plot_needed", "plot_stalled"),
        *(NAMED.name, f"foe.{NAMED.name}"),
    ),
    derives={"plot": _plot},
    read_out=ReadOut(
        ("act", "plot"), _story, height=104, dialog=board.StoryDialog, answers=(board.NEXT_ACT,)
    ),
    announcements={
        "act": _move_mask,
        "achieved": herald,
        "prepare_plot": partial(remark, sound="page"),
        "censored": partial(remark, sound="mark"),
    },
    about_card=_about_card,
    cards=CardLook(
        frames={PLOT: (150, 74, 34), WILL_CLASS: (112, 24, 52)}, motifs=(PLOT, WILL_CLASS)
    ),
)
