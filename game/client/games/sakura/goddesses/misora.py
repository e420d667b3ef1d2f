"""Misora's aim: a target on the rack, and a sight on the ruler."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.client.base import theme
from game.client.games.sakura.duel import layout
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import Badge, Look, ReadOut
from game.client.games.sakura.duel.mechanism import Mechanism
from game.client.ui.effects import sprite
from game.client.ui.widgets import glyph, label
from game.sakura.rules.board import DISTANCE_CAP
from game.sakura.rules.events import Announced
from game.scene import EASE_IN, Circle, Node, Tween, call, sequence, tween, wait

if TYPE_CHECKING:
    from game.client.games.sakura.duel.table import DuelTable

_HEIGHT = 80
_SKY = (150, 214, 255)


def _aim(known: Mechanism) -> int | None:
    at = known.value("aim")
    return at if isinstance(at, int) else None


def _target(chip: Chip) -> Iterator[Node]:
    """An archer's target with the aim at its heart, and what is about to happen to it."""
    app, words, known, at = chip.app, chip.words, chip.known, _aim(chip.known)
    losing, precision = known.number("losing_aim"), known.number("precision")
    ink = theme.UNLIT if at is None else theme.EMBER if losing else chip.colour
    for radius, fill in ((26, ink), (23, theme.NIGHT), (20, ink), (17, theme.NIGHT)):
        yield Circle(radius, fill, x=32, y=31)
    if at is not None:
        yield label(app, str(at), 32, 31, 25, family="bold", align="centre", width=30)
    yield label(app, words.term("aim"), 66, 16, 17, theme.MUTED, width=112)
    if at is None:
        yield label(app, words("rack.no_aim"), 66, 39, 23, theme.MUTED, family="bold", width=112)
    elif losing:
        yield label(app, words("rack.losing_aim"), 66, 39, 17, ink, family="bold", width=114)
    else:
        yield glyph("arrow-in-flight", 96, 116, 39, ink)
    if precision:
        told = words("rack.precision", n=precision)
        yield label(app, told, 92, 67, 17, theme.BRIGHT_GOLD, align="centre", width=168)
        return
    for value in range(DISTANCE_CAP + 1):
        here = at is not None and value == min(at, DISTANCE_CAP)
        yield Circle(5 if here else 2.2, ink if here else theme.UNLIT, x=17 + 15 * value, y=68)


def _sight(known: Mechanism) -> Iterator[Badge]:
    if (at := _aim(known)) is not None:
        yield Badge(at, "sight", "aim", str(at) if at > DISTANCE_CAP else "")


def _take_aim(table: "DuelTable", event: Announced) -> Tween:
    """A sight closes on the ruler, unless she has just lost her aim."""
    hers = (each for each in table.mechanisms if each.seat == event.seat and each.look is look)
    if (aim := _aim(next(hers))) is None:
        table.effects.sound("disenchant")
        return wait(0.2)
    at = (layout.ruler_x(aim), layout.RULER.centery)
    sight = sprite("sight", (200, 200), _SKY, at)
    closing = tween(sight, {"scale": 0.3, "rotation": 90.0}, 0.35, EASE_IN)
    table.effects.show(sight, closing, tween(sight, {"alpha": 0.0}, 0.2))
    table.effects.sound("bow-drawn")
    return sequence(wait(0.35), call(lambda: table.effects.sparks(at, _SKY, 12)))


look = Look(
    reads=("aim", "losing_aim", "precision"),
    read_out=ReadOut(("aim", "on_target", "tracking"), _target, _HEIGHT),
    badges=_sight,
    announcements={"aim": _take_aim},
)
