"""Kamuwi's taboo gauge, and the grave that keeps her opponent standing."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.client.base import theme
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import Badge, Look, ReadOut
from game.client.games.sakura.duel.mechanism import Mechanism
from game.client.ui.widgets import glyph, label
from game.sakura.goddesses.kamuwi import CARCASS_RETURNS_EVERY, FATAL
from game.sakura.rules.events import Announced
from game.scene import Circle, Node, Panel, Tween, wait

if TYPE_CHECKING:
    from game.client.games.sakura.duel.table import DuelTable

_BLOOD = (255, 74, 100)
_NEAR_THE_END = 12
_HEIGHT = 84
_LEFT, _PITCH, _TOP = 11, 10.25, 38


def _gauge(chip: Chip) -> Iterator[Node]:
    """A notch for each point. Those that her next start phase will fill are outlined."""
    app, words = chip.app, chip.words
    taboo, rise = chip.known.number("taboo"), chip.known.number("taboo_rise")
    ink = theme.EMBER if taboo + rise >= FATAL else theme.WHITE
    yield glyph("taboo", 26, 23, 19, _BLOOD)
    yield label(app, words("rack.taboo"), 41, 19, 18, theme.MUTED, width=62)
    yield label(app, f"{taboo}/{FATAL}", 174, 19, 24, ink, family="bold", align="right", width=72)
    for point in range(1, FATAL + 1):
        x, tall = _LEFT + (point - 1) * _PITCH, 12 + point * 0.6
        filled = theme.mix(chip.colour, theme.BRIGHT_GOLD, max(0, point - _NEAR_THE_END) / 5)
        coming = _BLOOD if taboo < point <= taboo + rise else None
        rim = coming or (theme.PAPER if point == FATAL else None)
        fill = filled if point <= taboo else theme.SHADE if rim else theme.UNLIT
        yield Panel(8, tall, fill, radius=3, border=rim, x=x, y=_TOP + 19 - tall)
        if point % CARCASS_RETURNS_EVERY == 0:
            yield Circle(2.4, theme.BRIGHT_GOLD, x=x + 4, y=_TOP + 13)
    pace = words("rack.taboo_rise", n=rise)
    yield label(app, pace, 92, 70, 17, ink if rise else theme.MUTED, align="centre", width=164)


def _grave(known: Mechanism) -> Iterator[Badge]:
    if known.number("cannot_win"):
        yield Badge("foe.life", "grave", "cannot_win")


def _rise(table: "DuelTable", event: Announced) -> Tween:
    """The nearer the end of the gauge, the harder the bridge shakes."""
    duellist, values = table.arena.duellists[event.seat], event.says.values
    words = f"{table.words('rack.taboo')} +{values['by']}"
    if event.term == "oath":
        words = f"{table.words.term('oath')}  {words}"
    table.effects.sound("oath")
    table.effects.ring(duellist.chest, _BLOOD, 1.4)
    table.effects.sparks(duellist.chest, _BLOOD, 16)
    table.float_over(event.seat, words, _BLOOD, 36)
    if (over := int(str(values["now"])) - _NEAR_THE_END) >= 0:
        table.effects.quake(min(4 + 2 * over, 11), table.arena.stand)
    return wait(0.5)


look = Look(
    reads=("taboo", "taboo_rise", "cannot_win"),
    read_out=ReadOut(("taboo", "oath"), _gauge, _HEIGHT),
    badges=_grave,
    announcements={"oath": _rise, "taboo": _rise},
)
