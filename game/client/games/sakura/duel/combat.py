"""What the two figures do: step, strike, take a blow, and win or fall."""

from collections.abc import Iterable, Iterator
from functools import partial

import msgspec

from game.client.base import theme
from game.client.games.sakura.duel.arena import Duellist
from game.client.table.trails import TRAVEL_SECONDS, Weapon, trail
from game.client.ui.effects import Effects, sprite
from game.client.ui.figures import POSES, Figure
from game.sakura.rules.events import DamageDealt
from game.sakura.rules.faces import Goddess
from game.scene import Node, Tween, call, pulse, sequence, together, tween, wait

_HEAVY = 3
"""The life damage from which a blow looks and sounds heavy."""

STEPS = ("advance", "retreat", "breakaway")
_AURA_RADIUS = 140


def act(effects: Effects, duellist: Duellist, pose: str, lean: float, hold: float) -> None:
    """Take a pose and lean into it, then stand easy again."""
    figure = duellist.figure
    figure.strike_pose(pose)
    motion = sequence(
        tween(duellist, {"lean": lean}, 0.12),
        wait(hold),
        call(partial(figure.strike_pose, "idle")),
        tween(duellist, {"lean": 0.0}, 0.2),
    )
    effects.animator.play(motion, key=duellist)


def strike(effects: Effects, attacker: Duellist, defender: Duellist, goddess: Goddess) -> Tween:
    """The weapon is that of the card's goddess, who need not be the one on the bridge."""
    weapon, facing = _weapon(goddess), attacker.facing
    colour = theme.mix(theme.from_hex(goddess.colour), theme.WHITE, 0.7 if weapon.shots else 0.45)
    lunge = -12 if weapon.shots else max(0.0, min(abs(defender.x - attacker.x) - 250, 200))
    if lunge > 40 and not effects.calm:
        ghost = Figure(attacker.figure.who, attacker.x, facing=facing)
        ghost.alpha = 0.5
        effects.show(ghost, tween(ghost, {"alpha": 0.0}, 0.22))
    act(effects, attacker, "attack", lunge, 0.26)
    trail(effects, weapon, colour, (attacker.x + facing * 130, attacker.chest[1]), defender.chest)
    return wait(TRAVEL_SECONDS)


def suffer(
    effects: Effects, duellist: Duellist, damage: DamageDealt, aura: int, life: int, *shaken: Node
) -> Tween:
    """`aura` and `life` are what she had before the damage."""
    if damage.life:
        last = life <= damage.life and damage.spared_by is None
        return _wound(effects, duellist, damage.life, last, *shaken)
    if damage.flare is not None:
        effects.sound("hit")
        effects.sparks(duellist.chest, theme.AMBER, 14)
        act(effects, duellist, "idle", -16, 0.25)
        return wait(0.22)
    return _guard(effects, duellist, damage.aura or 0, 0 < aura <= (damage.aura or 0))


def _guard(effects: Effects, duellist: Duellist, lost: int, broken: bool) -> Tween:
    """Her aura cracks where it is struck, or with the last of it bursts all round."""
    effects.sound("shatter" if broken else "guard")
    centre, front = (duellist.x, duellist.bubble.y), 0 if duellist.facing > 0 else 180
    reach = 20 + 20 * min(lost, 3)
    angles = range(0, 360, 14) if broken else range(front - reach, front + reach, 10)
    effects.shatter(centre, _AURA_RADIUS, angles, theme.BLUE)
    effects.impact((duellist.x + duellist.facing * _AURA_RADIUS, 470), theme.BLUE, 0.7)
    if broken:
        effects.ring(centre, theme.BLUE, 1.5)
    effects.hit_stop(0.08 if broken else 0.04)
    act(effects, duellist, "idle", -16, 0.25)
    return together(pulse(duellist.bubble, 1.0 if effects.calm else 1.1, 0.2), wait(0.22))


def _wound(effects: Effects, duellist: Duellist, lost: int, last: bool, *shaken: Node) -> Tween:
    heavy = lost >= _HEAVY or last
    effects.sparks(duellist.chest, theme.PINK, 24 if heavy else 14, "petal")
    effects.impact(duellist.chest, theme.mix(theme.PINK, theme.WHITE, 0.4), 1.3 if heavy else 1)
    act(effects, duellist, "hit", -70 if heavy else -34, 1.2 if last else 0.25)
    effects.quake(min(4 + 2 * lost, 11), *shaken)
    if last:
        effects.final_blow(duellist.chest)
    else:
        effects.sound("heavy-hit" if heavy else "hit")
        effects.hit_stop(0.05 + 0.02 * min(lost, 4))
    return wait(0.26)


def conclude(effects: Effects, duellists: list[Duellist], winner: int | None) -> Tween:
    for seat, duellist in enumerate(duellists):
        won = seat == winner
        pose = sequence(
            wait(0.4 if won else 0.1),
            call(partial(duellist.figure.strike_pose, "win" if won else "fall")),
        )
        effects.animator.play(together(pose, tween(duellist, {"lean": 0.0}, 0.4)), key=duellist)
    if winner is None:
        return wait(1.5)
    victor = duellists[winner]
    storm = partial(effects.storm, theme.from_hex(victor.goddess.colour), victor.facing)
    return sequence(wait(0.3), call(storm), wait(2.3))


def repertoire(duellists: Iterable[Duellist], goddesses: Iterable[Goddess]) -> Iterator[Node]:
    """The poses and trails that a duel between these may show."""
    for duellist in duellists:
        for pose in POSES:
            figure = Figure(duellist.figure.who, 0, facing=1)
            figure.strike_pose(pose)
            yield figure
    for weapon in map(_weapon, goddesses):
        yield sprite(weapon.art, weapon.size, theme.WHITE, (0, 0))


def _weapon(goddess: Goddess) -> Weapon:
    return Weapon(**msgspec.structs.asdict(goddess.trail))
