"""The ways in which the table can show what a goddess's mechanism announces."""

from typing import TYPE_CHECKING

from game.client.base import theme
from game.sakura.rules.events import Announced
from game.scene import Tween, wait

if TYPE_CHECKING:
    from game.client.games.sakura.duel.table import DuelTable


def remark(
    table: "DuelTable", event: Announced, *, sound: str = "mechanism", particle: str = "spark"
) -> Tween:
    """The term floats over her figure. This is the usual way."""
    duellist = table.arena.duellists[event.seat]
    table.effects.sparks(duellist.chest, theme.from_hex(duellist.goddess.colour), 18, particle)
    table.effects.sound(sound)
    table.float_over(event.seat, table.words.term(event.term), theme.BRIGHT_GOLD, 34)
    return wait(0.45)


def herald(table: "DuelTable", event: Announced) -> Tween:
    """The term crosses the table on a banner."""
    duellist = table.arena.duellists[event.seat]
    colour = theme.from_hex(duellist.goddess.colour)
    table.effects.sparks(duellist.chest, colour, 18, "spark")
    table.effects.sound("special")
    return table.effects.banner(table.words.term(event.term), theme.mix(colour, theme.NIGHT, 0.42))
