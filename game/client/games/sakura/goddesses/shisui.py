"""Shisui's tally of damage taken, and how lacerations open and ripen."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.client.base import theme
from game.client.games.sakura.duel import combat
from game.client.games.sakura.duel.announcing import herald
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import Badge, Look, ReadOut
from game.client.games.sakura.duel.mechanism import Mechanism
from game.client.ui.effects import sprite
from game.client.ui.widgets import glyph, label
from game.sakura.rules.events import Announced
from game.scene import Node, Tween, tween, wait

if TYPE_CHECKING:
    from game.client.games.sakura.duel.table import DuelTable

_RAW = (255, 138, 92)
_MARKS = 5


def _tally(chip: Chip) -> Iterator[Node]:
    app, times = chip.app, chip.known.number("times_damaged")
    title = chip.words("rack.times_damaged")
    yield label(app, title, 92, 14, 17, theme.MUTED, align="centre", width=168)
    for at in range(_MARKS):
        yield glyph("blood", 24, 24 + at * 26, 39, _RAW if at < times else theme.UNLIT)
    ink = theme.WHITE if times else theme.MUTED
    yield label(app, str(times), 172, 39, 24, ink, family="bold", align="right", width=30)


def _undying(known: Mechanism) -> Iterator[Badge]:
    if known.number("cannot_lose"):
        yield Badge("life", "shield", "cannot_lose")


def _gash(table: "DuelTable", seat: int, swell: float) -> None:
    duellist = table.arena.duellists[seat]
    gash = sprite("gash", (240, 240), _RAW, duellist.chest, duellist.facing)
    gash.scale = 0.6
    opening, closing = tween(gash, {"scale": swell}, 0.14), tween(gash, {"alpha": 0.0}, 0.3)
    table.effects.show(gash, opening, wait(0.18), closing)
    table.effects.sound("laceration")


def _cut(table: "DuelTable", event: Announced) -> Tween:
    """No petal moves. The marker's own animation follows, with the count."""
    _gash(table, event.seat, 0.9)
    combat.act(table.effects, table.arena.duellists[event.seat], "idle", -14, 0.2)
    return wait(0.3)


def _ripen(table: "DuelTable", event: Announced) -> Tween:
    _gash(table, event.seat, 1.3)
    table.effects.sparks(table.arena.duellists[event.seat].chest, _RAW, 18, "spark")
    table.float_over(event.seat, table.words.term("ripen"), _RAW, 36)
    return wait(0.5)


look = Look(
    reads=("times_damaged", "cannot_lose"),
    read_out=ReadOut(("laceration", "times_damaged"), _tally),
    badges=_undying,
    announcements={"laceration": _cut, "ripen": _ripen, "bleed_out": herald},
)
