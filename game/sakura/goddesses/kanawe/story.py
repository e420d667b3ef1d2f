"""Kanawe's story board, and the plots that move her mask down it [A 18]."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.engine.zones import SEATS
from game.sakura.rules.board import ENHANCEMENTS, IN_USE, LIFE, Area
from game.sakura.rules.hooks import Flow
from game.sakura.rules.side import Side
from game.sakura.rules.state import DuelState
from game.sakura.rules.turn_state import ATTACKED, TurnRecord

Colour = Literal["white", "red", "purple", "green", "yellow", "finale"]


class Act(NamedTuple):
    row: int
    colour: Colour
    value: int
    plain: tuple[str, ...] = ()
    """The acts that a plot's front side can lead to."""
    trials: tuple[str, ...] = ()
    """Those that its will side can lead to."""

    @property
    def lines(self) -> tuple[str, ...]:
        return (*self.plain, *self.trials)

    def ways(self, will: bool) -> tuple[str, ...]:
        return self.trials if will else self.plain


START, FINALE = "start", "finale"
ACTS = {
    START: Act(0, "white", 2, ("1a", "1b", "2c")),
    "1a": Act(1, "purple", 0, ("2a", "2b")),
    "1b": Act(1, "green", 2, ("2a", "2b")),
    "2a": Act(2, "red", 2, ("3a",)),
    "2b": Act(2, "purple", 4, ("3a", "3b"), ("3c",)),
    "2c": Act(2, "red", 3, ("3d",)),
    "3a": Act(3, "red", 4, ("4a",)),
    "3b": Act(3, "green", 6, ("4a",)),
    "3c": Act(3, "yellow", 4, ("4b",)),
    "3d": Act(3, "purple", 5, trials=("4b",)),
    "4a": Act(4, "purple", 0, ("5a", "5b", "5c")),
    "4b": Act(4, "red", 3, ("5c",)),
    "5a": Act(5, "red", 2, trials=(FINALE,)),
    "5b": Act(5, "purple", 0, trials=(FINALE,)),
    "5c": Act(5, "green", 0, trials=(FINALE,)),
    FINALE: Act(6, "finale", 0),
}
NO_ACT = Act(0, "white", 0)
"""Of a player who only borrows her cards [A 18-3]."""

# Her player's turn records, of what either player did. The first three hold the most at one time.
MOVED, MOVED_ASIDE, LIFE_CHANGED = "most moved", "most moved but to enhancements", "life changed"
REACTION, ARROW, FULL_POWER = "reaction seen", "arrow seen", "full power seen"
PREPARED = "plot prepared"
STALLED = "plot stalled"
"""The turn record of Staging's After Attack text."""

_FEWEST_WORTH_NOTING = 3
_FARTHEST_MARK = 8


def note(side: Side, kind: str, amount: int = 0) -> None:
    side.duel.state.turn_records += (TurnRecord(side.seat, kind, None, amount),)


def _most(state: DuelState, seat: int, kind: str) -> int:
    return max([record.amount for record in state.did(seat, kind)], default=0)


def note_move(side: Side, flows: tuple[Flow, ...]) -> None:
    """The flare that the automa lays on a special as it turns one up has not left its flare."""
    first = flows[0]
    is_small = len(flows) == 1 and first.amount < _FEWEST_WORTH_NOTING
    if is_small and first.source not in LIFE and first.target not in LIFE:
        return  # So it is with most moves.
    flows = tuple([each for each in flows if each.cause != "rule" or isinstance(each.target, Area)])
    if (moved := sum([flow.amount for flow in flows])) >= _FEWEST_WORTH_NOTING:
        _note_most(side, MOVED, moved)
        _note_most(side, MOVED_ASIDE, sum(f.amount for f in flows if not _charges(side, f)))
    for life in LIFE:
        change = sum([f.amount * ((f.target is life) - (f.source is life)) for f in flows])
        _note_most(side, LIFE_CHANGED, abs(change))


def _note_most(side: Side, kind: str, amount: int) -> None:
    if amount and amount > _most(side.duel.state, side.seat, kind):
        note(side, kind, amount)


def _charges(side: Side, flow: Flow) -> bool:
    if isinstance(card := flow.target, Area):
        return False
    in_play = side.duel.state.piles.place(card).zone in (ENHANCEMENTS, IN_USE)
    return in_play and side.duel.face(card).type == "enhancement"


class Turn(NamedTuple):
    """The turn so far, as one seat's plot sees it."""

    state: DuelState
    seat: int
    distance: int

    def times(self, kind: str) -> int:
        return len(self.state.did(self.seat, kind))

    def most(self, kind: str) -> int:
        return _most(self.state, self.seat, kind)


def _clashes(turn: Turn) -> int:
    return sum([len(turn.state.did(seat, ATTACKED)) for seat in SEATS]) + turn.times(REACTION)


def _full_power_since(turn: Turn) -> int:
    return 0 if turn.times(PREPARED) else turn.times(FULL_POWER)


def _shift(turn: Turn) -> int:
    return abs(turn.distance - turn.state.turn_start_distance)


def _shift_within_sight(turn: Turn) -> int:
    return _shift(turn) if turn.distance <= _FARTHEST_MARK else 0


class Condition(NamedTuple):
    count: Callable[[Turn], int]
    needed: int
    odds: float
    """For the bots: roughly the share of turns that meet it in their games with her ready decks."""

    def is_met(self, turn: Turn) -> bool:
        return self.count(turn) >= self.needed and not turn.times(STALLED)


CONDITIONS = {
    "beat": Condition(lambda turn: turn.most(LIFE_CHANGED), 1, 0.45),
    "shower_of_petals": Condition(lambda turn: turn.most(MOVED_ASIDE), 3, 0.17),
    "stage_combat": Condition(_clashes, 2, 0.28),
    "a_vista": Condition(lambda turn: turn.times(ARROW), 1, 0.17),
    "mise_en_scene": Condition(_shift_within_sight, 2, 0.15),
    "line_read": Condition(_full_power_since, 1, 0.03),
    "beat_will": Condition(lambda turn: turn.most(LIFE_CHANGED), 2, 0.05),
    "stage_combat_will": Condition(_clashes, 5, 0.03),
    "shower_of_petals_will": Condition(lambda turn: turn.most(MOVED), 5, 0.01),
    "mise_en_scene_will": Condition(_shift, 5, 0.01),
    "a_vista_will": Condition(lambda turn: turn.times(ARROW), 2, 0.03),
    "line_read_will": Condition(_full_power_since, 1, 0.03),
}
"""By the key of the side of a plot that is up. Each side's are listed from the easiest."""
