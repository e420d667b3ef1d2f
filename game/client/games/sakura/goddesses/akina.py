"""Akina's market, as a bead on a rod, and the two players' capital."""

from collections.abc import Iterator
from functools import partial

from game.client.base import theme
from game.client.base.words import Rich, coloured
from game.client.games.sakura.duel.announcing import remark
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import FOE, Badge, Look, ReadOut
from game.client.games.sakura.duel.mechanism import Mechanism
from game.client.ui.widgets import glyph, label
from game.sakura.goddesses.akina import LOWEST, QUOTED
from game.scene import Circle, Node, Panel

_ROD_Y = 40


def _quoted(known: Mechanism) -> str:
    return QUOTED[known.number("market")][known.seat].name


def _paint(chip: Chip) -> Iterator[Node]:
    app, known, term = chip.app, chip.known, chip.words.term
    zone = _quoted(known)
    yield glyph("market", 16, 17, 13, chip.colour)
    yield label(app, term("market"), 30, 12, 17, theme.MUTED, width=66)
    ink = theme.ZONE_COLOURS[zone]
    yield label(app, term(zone), 174, 12, 18, ink, family="bold", align="right", width=76)
    yield Panel(164, 3, theme.GOLD, radius=1, x=10, y=_ROD_Y - 3.5)
    for value, areas in QUOTED.items():
        x, colour = 29 + 42 * (value - LOWEST), theme.ZONE_COLOURS[areas[0].name]
        if value == known.number("market"):
            yield Panel(40, 28, colour, radius=14, border=theme.WHITE, x=x - 20, y=_ROD_Y - 16)
            yield label(
                app, str(value), x, _ROD_Y - 2, 24, theme.INK, family="bold", align="centre"
            )
        else:
            yield Circle(11, theme.NIGHT, border=colour, x=x, y=_ROD_Y - 2)
            yield label(app, str(value), x, _ROD_Y - 2, 17, colour, align="centre")
    mine, theirs = known.number("capital"), known.number("their_capital")
    ink = theme.BRIGHT_GOLD if mine > theirs else theme.PAPER
    sign = ">" if mine > theirs else "<" if mine < theirs else "="
    yield glyph("capital", 16, 17, 65, chip.colour)
    yield label(app, term("capital"), 30, 64, 17, theme.MUTED, width=66)
    yield label(app, f"{mine} {sign} {theirs}", 174, 64, 19, ink, family="bold", align="right")


def _explain(chip: Chip) -> list[Rich]:
    known = chip.known
    standing = chip.words.rich(
        "rack.standing",
        n=known.number("market"),
        term=_quoted(known),
        capital=known.number("capital"),
        other=known.number("their_capital"),
    )
    return [coloured(standing, theme.BRIGHT_GOLD)]


def _badges(known: Mechanism) -> Iterator[Badge]:
    """Where a divest would take its token from."""
    if known.number("market") > LOWEST and known.number("can_divest"):
        yield Badge(FOE + _quoted(known), "flow", "divest")


look = Look(
    reads=("market", "capital", "their_capital", "can_divest"),
    read_out=ReadOut(("market", "capital"), _paint, 78, explain=_explain),
    badges=_badges,
    announcements=dict.fromkeys(("investment", "divest"), partial(remark, sound="coin")),
)
