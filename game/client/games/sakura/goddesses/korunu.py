"""Korunu's gauge of the opponent's aura, and the look of freezing and thawing."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.client.base import theme
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import Look, ReadOut
from game.client.games.sakura.duel.mechanism import Mechanism
from game.client.ui.widgets import glyph, label
from game.sakura.rules.events import Announced
from game.scene import Node, Tween, wait

if TYPE_CHECKING:
    from game.client.games.sakura.duel.table import DuelTable

_ICE = (196, 246, 246)


def _their_aura(chip: Chip) -> Iterator[Node]:
    aura, room, ice = map(chip.known.number, ("foe_aura", "foe_room", "foe.ice"))
    title = chip.words("rack.aura_room", n=room) if room else chip.words("rack.aura_full")
    ink = theme.MUTED if room else theme.BRIGHT_GOLD
    yield label(chip.app, title, 92, 13, 17, ink, align="centre", width=172)
    spaces = (
        [("petal", theme.BLUE)] * aura
        + [("petal-outline", theme.UNLIT)] * room
        + [("ice", _ICE)] * ice
    )
    pitch = min(33.0, 165 / max(1, len(spaces)))
    for at, (icon, tint) in enumerate(spaces):
        yield glyph(icon, pitch - 5, 92 + (at - (len(spaces) - 1) / 2) * pitch, 38, tint)


def _freeze(table: "DuelTable", event: Announced) -> Tween:
    chest = table.arena.duellists[event.seat].chest
    table.effects.sound("freeze")
    table.effects.ring(chest, _ICE, 1.3)
    table.effects.sparks(chest, _ICE, 8 + 4 * int(str(event.says.values["n"])), "snowflake")
    return wait(0.4)


def _thaw(table: "DuelTable", event: Announced) -> Tween:
    table.effects.sound("shatter")
    table.effects.shatter(table.arena.duellists[event.seat].chest, 110, range(200, 341, 20), _ICE)
    return wait(0.3)


def _focus_thaws(known: Mechanism, seat: int) -> dict[str, str]:
    return {"focus": "thaw"} if known.number("ice" if seat == known.seat else "foe.ice") else {}


look = Look(
    reads=("ice", "foe.ice", "foe_aura", "foe_room"),
    read_out=ReadOut(("ice", "thaw", "full_aura"), _their_aura),
    announcements={"freeze": _freeze, "thaw": _thaw},
    basics=_focus_thaws,
)
