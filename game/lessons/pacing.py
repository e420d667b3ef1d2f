"""A match that goes on only when told to, and the pauses at which a level looks at it."""

from collections.abc import Collection
from typing import Any, NamedTuple

from game.engine.decisions import END, Decision, Move
from game.engine.edition import Edition
from game.engine.match import Match, Position
from game.engine.scenarios import is_forced
from game.engine.state import State
from game.lessons.notation import LEARNER


class Moment(NamedTuple):
    position: Position
    answers: int
    held: bool
    last_turn: int


class PacedMatch(Match[Any]):
    """Held between the rules' steps, so that not even a seat that plays itself runs ahead.

    While it is held, `decision` is None although the game is not over.
    """

    def __init__(self, edition: Edition, state: State[Any], *, logged: bool = True) -> None:
        self.edition = edition
        self._released = False
        self._last_turn = 0
        super().__init__(edition.rules, state, logged=logged, halt=self._hold)

    @property
    def over(self) -> bool:
        return self.game.state.result is not None

    @property
    def held(self) -> bool:
        return self.decision is None and not self.over

    @property
    def settled(self) -> bool:
        """Whether no card or effect is half resolved."""
        return self.decision is None or self.decision.kind == self.edition.main_decision

    @property
    def moment(self) -> Moment:
        return Moment(self.position, len(self.history), self.decision is None, self._last_turn)

    @property
    def fingerprint(self) -> str:
        """The same for the same position, however often it is reached."""
        return fingerprint_of(self.position)

    def release(self) -> None:
        self._released = True
        self._last_turn = self.game.state.turn
        self._run(None)

    def return_to(self, moment: Moment) -> None:
        turn = moment.position.snapshot.turn
        del self.history[moment.answers :]
        self.turns = {n: state for n, state in self.turns.items() if n <= turn}
        self._released, self._last_turn = not moment.held, moment.last_turn
        self._enter(moment.position)

    def run_to_pause(self, skip: Collection[str]) -> None:
        """Go on to a real decision, a turn's boundary, a gap in the opponent's turn, or the end."""
        while not self.over:
            state, decision = self.game.state, self.decision
            if decision is None:
                if state.active != LEARNER or state.turn != self._last_turn:
                    return
                self.release()
            elif (
                is_forced(self.edition, decision)
                or decision.routine
                or (decision.seat == LEARNER and decision.kind in skip)
            ):
                self.answer(plain_answer(decision))
            else:
                return

    def fork(self, *, logged: bool = False) -> Match[Any]:
        """An ordinary match, as bots expect."""
        snapshot, answers, _ = self.position
        other = Match(self.rules, snapshot, logged=logged)
        other.replay(answers)
        other.history.clear()
        return other

    def _hold(self, _: State[Any]) -> bool:
        released, self._released = self._released, False
        return not released


def fingerprint_of(position: Position) -> str:
    return ";".join((position.snapshot.checksum(), *map(str, position.answers)))


def plain_answer(decision: Decision) -> Move:
    """The answer of someone who does as little as the rules let them."""
    if decision.default is not None:
        return decision.default
    return END if END in decision.options else decision.options[0]
