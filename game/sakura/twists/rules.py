"""Turning a twist's rules into listeners on the hooks that cards use."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from game.engine.hooks import Listener, Query, Trigger
from game.sakura.rules import hooks
from game.sakura.rules.attack_stats import Change, LiveStats
from game.sakura.rules.card_context import Play
from game.sakura.rules.events import TwistActed
from game.sakura.rules.hooks import Amount, Grant, Permit
from game.sakura.rules.side import Side
from game.sakura.rules.state import SPENT_TWISTS
from game.sakura.rules.turn_state import Attack, How, TurnRecord
from game.sakura.rules.twist_schema import RULE_PREFIX, AttackChange, Clause, Twist, TwistRule
from game.sakura.twists import effects
from game.sakura.twists.conditions import Occasion, tests_of
from game.sakura.twists.library import shipped

MOST_A_TURN = 12
DEEPEST_CHAIN = 3
"""These two end any loop of twists that set each other off."""

_Applies = Callable[[Play, Occasion], bool]


@lru_cache(maxsize=256)
def rule_of(twist: Twist) -> TwistRule:
    listeners = [each for at in range(len(twist.rules)) for each in _listeners(twist, at)]
    written = twist.id if shipped().get(twist.id) == twist else twist
    return TwistRule(RULE_PREFIX + twist.id, listeners, twist=twist, written=written)


def _listeners(twist: Twist, at: int) -> Iterator[Listener]:
    clause = twist.rules[at]
    applies = _applies(clause)
    if clause.on:
        yield _trigger(twist, at, applies, *_MOMENTS[clause.on])
    if clause.attack:
        yield from _attack_changes(clause.attack, applies)
    if clause.adjust:
        for name in clause.adjust.given():
            yield _adjustment(_AMOUNTS[name], getattr(clause.adjust, name), applies)
    if clause.forbid:
        yield _ban(clause.forbid, applies)
    if clause.react:
        yield _leave_to_react(applies)


def _applies(clause: Clause) -> _Applies:
    tests, both, own = tests_of(clause.condition), clause.who == "both", clause.who == "you"

    def applies(play: Play, now: Occasion) -> bool:
        if not both and (now.seat == play.seat) != own:
            return False
        side = Side(play.duel, now.seat)
        return all(test(side, now) for test in tests)

    return applies


def _trigger(
    twist: Twist,
    at: int,
    applies: _Applies,
    hook: Trigger[Any],
    occasion: Callable[[Any], Occasion | None],
) -> Listener:
    clause = twist.rules[at]
    most = 1 if clause.once else MOST_A_TURN

    def record(play: Play, seat: int) -> TurnRecord:
        return TurnRecord(seat, f"{RULE_PREFIX}{twist.id}#{at}", amount=play.seat)

    def is_ready(play: Play, seat: int) -> bool:
        if clause.once == "duel" and twist.id in play.trait(SPENT_TWISTS):
            return False
        return play.duel.state.turn_records.count(record(play, seat)) < most

    def when(play: Play, event: object) -> bool:
        now = occasion(event)
        if now is None or (play.duel.twist_depth >= DEEPEST_CHAIN and clause.once != "duel"):
            return False
        return applies(play, now) and is_ready(play, now.seat)

    async def run(play: Play, event: object) -> bool:
        duel, now = play.duel, occasion(event)
        assert now is not None
        actor = Play(duel, now.seat, play.source)
        if not is_ready(play, now.seat) or (clause.may and not await actor.may("twist")):
            return False
        duel.state.turn_records += (record(play, now.seat),)
        if clause.once == "duel":
            play.set_trait(SPENT_TWISTS, (*play.trait(SPENT_TWISTS), twist.id))
        duel.emit(TwistActed(play.seat, twist.id, twist.name))
        duel.twist_depth += 1
        try:
            for effect in clause.do:
                await effects.resolve(actor, effect)
        finally:
            duel.twist_depth -= 1
        return True

    return Listener(hook, run, when, instant=True)


def _attack_changes(written: AttackChange, applies: _Applies) -> Iterator[Listener]:
    near, far = written.near, written.far
    change = Change(
        written.aura,
        written.life,
        extend_near=max(0, near),
        extend_far=max(0, far),
        shrink_near=max(0, -near),
        shrink_far=max(0, -far),
        gains=written.gains,
        loses=written.loses,
    )

    def modify(play: Play, live: LiveStats) -> None:
        if applies(play, _attacking(live.attack)):
            live.change(change)

    def swap(play: Play, live: LiveStats) -> None:
        live.swaps += applies(play, _attacking(live.attack))

    yield Listener(hooks.ATTACK, modify)
    if written.swap:
        yield Listener(hooks.ATTACK_BASE, swap)


def _adjustment(hook: Query[Amount], by: int, applies: _Applies) -> Listener:
    def adjust(play: Play, amount: Amount) -> None:
        face = None if amount.card is None else play.duel.face(amount.card)
        if applies(play, Occasion(amount.seat, face)):
            amount.added += by

    return Listener(hook, adjust)


def _ban(banned: tuple[str, ...], applies: _Applies) -> Listener:
    def ban(play: Play, permit: Permit) -> None:
        if permit.act == "basic" and permit.basic and permit.basic.name in banned:
            now = Occasion(permit.seat)
        elif permit.act == "attack" and permit.attack and "attack" in banned:
            now = _attacking(permit.attack)
        elif permit.act == "play" and permit.card:
            if "card" not in banned and not (permit.how is How.REACTION and "reaction" in banned):
                return
            now = Occasion(permit.seat, play.duel.face(permit.card), permit.how)
        else:
            return
        if applies(play, now):
            permit.refusal = play.forbids()

    return Listener(hooks.MAY, ban)


def _leave_to_react(applies: _Applies) -> Listener:
    def grant(play: Play, leave: Grant) -> None:
        face = play.duel.face(leave.card)
        if face.subtype != "full_power" and applies(play, Occasion(leave.seat, face)):
            leave.granted = True

    return Listener(hooks.MAY_REACT, grant)


def _attacking(attack: Attack) -> Occasion:
    face = None if attack.how is None else attack.face
    return Occasion(
        attack.seat, face, attack.how, attack, None, attack.aura_dealt, attack.life_dealt
    )


def _evading(attack: Attack) -> Occasion | None:
    return None if any(attack.chosen) else _attacking(attack)._replace(seat=1 - attack.seat)


def _playing(play: Play) -> Occasion:
    return Occasion(play.seat, play.card, play.how)


def _damaged(damage: hooks.Damage) -> Occasion:
    return Occasion(damage.seat, aura=damage.aura, life=damage.life, harm=damage.harm)


_MOMENTS: dict[str, tuple[Trigger[Any], Callable[[Any], Occasion | None]]] = {
    "setup": (hooks.DUEL_OPENS, Occasion),
    "start_phase": (hooks.START_PHASE, Occasion),
    "main_phase": (hooks.BEFORE_ACTION, Occasion),
    "end_phase": (hooks.END_PHASE, Occasion),
    "played": (hooks.CARD_RESOLVED, _playing),
    "basic": (hooks.BASIC_TAKEN, lambda taken: Occasion(taken.seat, basic=taken.action.name)),
    "hit": (hooks.ATTACK_HIT, _attacking),
    "evaded": (hooks.ATTACK_RESOLVED, _evading),
    "damaged": (hooks.DAMAGE_TAKEN, _damaged),
    "rebuilt": (hooks.AFTER_REBUILD, Occasion),
    "disenchanted": (hooks.DISENCHANTED, _playing),
    "losing": (hooks.INSTEAD_OF_LOSING, Occasion),
}
_AMOUNTS = {
    "cost": hooks.COST,
    "charge": hooks.CHARGE,
    "hand_limit": hooks.HAND_SIZE,
    "aura_cap": hooks.AURA_LIMIT,
    "distance_cap": hooks.DISTANCE_LIMIT,
    "mastery": hooks.MASTERY,
}
