"""The most that a twist can do against a seat next turn, read from its rules."""

from game.sakura.forecast.outlook import NO_BLOW, Blow, Hit, together
from game.sakura.rules.attack_stats import ATTACKER_CHOOSES, TAKES_BOTH, parse_stats
from game.sakura.rules.board import AURA, AURA_CAP, DISTANCE_CAP, ENHANCEMENTS, LIFE, USED
from game.sakura.rules.duel import Duel
from game.sakura.rules.state import SPENT_TWISTS
from game.sakura.rules.twist_schema import Bounds, Clause, Condition, Effect, Twist
from game.sakura.twists.conditions import own_turns
from game.sakura.twists.rules import MOST_A_TURN

_SPECIALS = 3
_THEIR_PHASES = ("start_phase", "main_phase")
_DEEDS = ("played", "basic", "hit", "rebuilt")
"""In the other's turn, a seat does none of these unless it reacts."""


def blow_of(duel: Duel, twist: Twist, holder: int, seat: int, *, provoked: bool) -> Blow:
    """Of the rules that only the seat's own answers set off, or of all the others."""
    is_spent = twist.id in duel.state.trait(SPENT_TWISTS, holder)
    subjects = {"you": (holder,), "foe": (1 - holder,), "both": (0, 1)}
    return together(
        _clause(duel, clause, subject == seat, seat)
        for clause in twist.rules
        if not (is_spent and clause.once == "duel")
        for subject in subjects[clause.who]
        if provoked == (clause.on == "evaded" or (subject == seat and clause.on in _DEEDS))
    )


def _clause(duel: Duel, clause: Clause, is_mine: bool, seat: int) -> Blow:
    test, turn = clause.condition or Condition(), duel.state.turn
    in_my_end_phase = is_mine and clause.on == "end_phase"
    if not _may_hold(test, turn if in_my_end_phase else turn + 1, in_my_end_phase or not is_mine):
        return NO_BLOW
    if clause.on is not None:
        if clause.on == "setup" or (is_mine and clause.on in _THEIR_PHASES):
            return NO_BLOW
        once = (
            clause.once or clause.on in (*_THEIR_PHASES, "end_phase") or isinstance(test.nth, int)
        )
        blow = together(_effect(duel, each, is_mine != each.other, seat) for each in clause.do)
        return together([blow] * (1 if once else _times(duel, clause, is_mine, seat)))
    if (change := clause.attack) and not is_mine:
        aura, life = max(0, change.aura), max(0, change.life)
        strips = 2 * AURA_CAP if {TAKES_BOTH, ATTACKER_CHOOSES} & set(change.gains) else 0
        moves = max(0, change.near) + max(0, change.far)
        if isinstance(test.nth, int):
            return Blow(damage=life, strips=strips + aura, moves=moves, swaps=change.swap)
        return Blow(each_aura=aura, each_life=life, strips=strips, moves=moves, swaps=change.swap)
    if clause.adjust:
        saved = 0 if is_mine else max(0, -clause.adjust.cost)
        return Blow(flare=saved * _SPECIALS)
    return NO_BLOW


def _times(duel: Duel, clause: Clause, is_mine: bool, seat: int) -> int:
    if clause.on == "rebuilt":
        return 2
    if clause.on == "disenchanted":
        subject = seat if is_mine else 1 - seat
        return len(duel.state.piles(ENHANCEMENTS, subject)) + 1
    return len(duel.hand(seat)) + _SPECIALS if is_mine and clause.on in _DEEDS else MOST_A_TURN


def _may_hold(test: Condition, turn: int, is_own_turn: bool) -> bool:
    """Only the clock is looked at. All else may change as the turn goes."""
    nth = own_turns(turn)
    if test.own_turn not in (None, is_own_turn) or (test.every and nth % test.every):
        return False
    if isinstance(test.turn, Bounds):
        return test.turn.at_least <= nth <= (test.turn.at_most or nth)
    return test.turn in (None, nth)


def _effect(duel: Duel, effect: Effect, is_mine: bool, seat: int) -> Blow:
    """`is_mine` says that it is done to the seat, and not to its opponent."""
    count = 1 if effect.n is None else effect.n
    if effect.move and effect.to:
        source, target = (_end(name, is_mine) for name in (effect.move, effect.to))
        return Blow(
            damage=count * (source == "my life"),
            strips=count * (source == "my aura"),
            closer=count * (source == "distance"),
            away=count * (target == "distance"),
            flare=count * (target == "their flare"),
        )
    if effect.set:
        tokens, pool = duel.state.tokens, _end(effect.set, is_mine)
        return Blow(
            damage=max(0, tokens[LIFE[seat]] - count) * (pool == "my life"),
            strips=max(0, tokens[AURA[seat]] - count) * (pool == "my aura"),
            moves=DISTANCE_CAP * (pool == "distance"),
            flare=count * (pool == "their flare"),
        )
    if effect.damage:
        _, aura, life, _ = parse_stats("0", effect.damage, ())
        return Blow((Hit(None, aura, life or 0),)) if is_mine else Blow(flare=life or 0)
    basics = effect.basics + bool(effect.basic)
    regains = effect.regain and duel.state.piles(USED, 1 - seat)
    if effect.act or (effect.lose if is_mine else effect.win or regains):
        return Blow(unbounded=True)
    if is_mine:
        impatience = (Hit(None, 1, 1),) * effect.draw
        return Blow(impatience, strips=basics, moves=basics)
    draws = effect.draw + effect.recall
    return Blow(actions=basics + max(0, effect.vigor), draws=draws, flare=effect.draw)


def _end(name: str, is_mine: bool) -> str:
    other, _, pool = name.rpartition(".")
    if pool not in ("life", "aura", "flare"):
        return pool
    return f"{'my' if is_mine != bool(other) else 'their'} {pool}"
