"""Whether a twist's `if` holds."""

from collections.abc import Callable
from typing import NamedTuple

from game.sakura.rules import attacks
from game.sakura.rules.board import DECK, DISCARD, ENHANCEMENTS, USED
from game.sakura.rules.faces import Face
from game.sakura.rules.side import Side
from game.sakura.rules.turn_state import ATTACKED, BASIC, PLAYED, Attack, How
from game.sakura.rules.twist_schema import Bounds, Count, Fighter
from game.sakura.twists.mechanisms import counters


class Occasion(NamedTuple):
    """What a rule is looking at: whose moment it is, and what is happening in it."""

    seat: int
    face: Face | None = None
    how: How | None = None
    attack: Attack | None = None
    basic: str | None = None
    aura: int | None = None
    """The damage that was taken on that side."""
    life: int | None = None
    harm: str | None = None


Test = Callable[[Side, Occasion], bool]
_Reading = Callable[[Side, Occasion], object]


def own_turns(turn: int) -> int:
    """Which of each fighter's turns a turn of the duel is."""
    return (turn + 1) // 2


def tests_of(condition: Fighter | None) -> list[Test]:
    if condition is None:
        return []
    return [_test(key, getattr(condition, key)) for key in condition.given()]


def _test(key: str, wanted: object) -> Test:
    if isinstance(wanted, Fighter):
        theirs = tests_of(wanted)
        return lambda side, now: all(test(side.foe, now) for test in theirs)
    if key == "every" and isinstance(wanted, int):
        return lambda side, _: own_turns(side.duel.state.turn) % wanted == 0
    if key == "taken":
        return lambda _, now: bool(now.aura if wanted == "aura" else now.life)
    read = _counting(wanted.of) if isinstance(wanted, Count) else _READINGS[key]
    if isinstance(wanted, Bounds):
        within = range(
            wanted.at_least, 1 + (_ENDLESS if wanted.at_most is None else wanted.at_most)
        )
        return lambda side, now: read(side, now) in within
    return lambda side, now: read(side, now) == wanted


def _counting(name: str) -> _Reading:
    count = counters()[name]
    return lambda side, _: -1 if (figure := count(side)) is None else figure


def _basics(side: Side, _: Occasion) -> int:
    turn_records = side.duel.state.turn_records
    return sum(
        record.seat == side.seat and record.kind.startswith(BASIC) for record in turn_records
    )


def _rank(_: Side, now: Occasion) -> str | None:
    return now.attack.back if now.attack else now.face.back if now.face else None


_ENDLESS = 10**9
_READINGS: dict[str, _Reading] = {
    "life": lambda side, _: side.life,
    "aura": lambda side, _: side.aura,
    "flare": lambda side, _: side.flare,
    "vigor": lambda side, _: side.vigor,
    "hand": lambda side, _: len(side.hand),
    "deck": lambda side, _: len(side.pile(DECK)),
    "discard": lambda side, _: len(side.pile(DISCARD)),
    "enhancements": lambda side, _: len(side.pile(ENHANCEMENTS)),
    "used": lambda side, _: len(side.pile(USED)),
    "attacks": lambda side, _: len(side.did(ATTACKED)),
    "cards": lambda side, _: len(side.did(PLAYED)),
    "basics": _basics,
    "distance": lambda side, _: side.distance,
    "dust": lambda side, _: side.dust,
    "turn": lambda side, _: own_turns(side.duel.state.turn),
    "own_turn": lambda side, _: side.is_active,
    "behind": lambda side, _: side.life < side.foe.life,
    "type": lambda _, now: now.face and now.face.type,
    "rank": _rank,
    "how": lambda _, now: now.how,
    "nth": lambda side, now: attacks.ordinal(side.duel, now.attack) if now.attack else 0,
    "basic": lambda _, now: now.basic,
    "harm": lambda _, now: now.harm,
}
