"""The driver: steps a game's rules, takes answers, and can go back or branch off."""

from collections.abc import Callable, Coroutine, Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.decisions import PASS, Decision, IllegalMove, Move
from game.engine.events import Forfeit, GameEnded, Log, Result
from game.engine.game import Game, GameOver
from game.engine.state import State
from game.engine.words import phrase

G = TypeVar("G", bound=Game[Any])


class Position(NamedTuple):
    """Any moment of a match: the state before the current step, and the answers given since."""

    snapshot: State[Any]
    answers: tuple[Move, ...]
    events: int
    """How long the log was at the snapshot."""


class Answered(NamedTuple):
    seat: int
    move: Move
    kind: str
    position: Position
    horizon: tuple[int, ...]
    choices: int
    """How many answers there were to choose from."""
    routine: bool


class Match(Generic[G]):
    """One game from a given state. It always stands at a decision, at its end, or at `halt`.

    Effects in progress are coroutines, which cannot be copied. So the state is copied between
    steps, and a moment inside a step is reached again by replaying that step's answers.
    """

    def __init__(
        self,
        rules: type[G],
        state: State[Any],
        *,
        logged: bool = True,
        past: Log | None = None,
        halt: Callable[[Any], bool] | None = None,
    ) -> None:
        self.rules = rules
        self.log = (past or Log()) if logged else None
        self.prelude = len(past or ())
        """How many events of the log came before the state that this match was given."""
        self.halt = halt
        self.history: list[Answered] = []
        self.turns: dict[int, State[Any]] = {}
        """The first snapshot of each turn."""
        self.trail: dict[int, State[Any]] = {}
        """While there is a log: the first snapshot at each length that it had between steps."""
        self.decision: Decision | None = None
        self._running: Coroutine[Any, Any, None] | None = None
        self._enter(Position(state, (), self.prelude))

    @property
    def position(self) -> Position:
        return Position(self._snapshot, self._answers, self._events)

    def answer(self, move: Move) -> None:
        """Answer the open decision. A refused answer raises `IllegalMove` and changes nothing."""
        decision = self.decision
        if decision is None:
            raise IllegalMove(move, phrase("why.game_over"))
        if move not in decision.options:
            if reason := decision.why_not(move):
                raise IllegalMove(move, reason)
            move = decision.spelled(move)
        seat, choices = decision.seat, len(decision.options)
        horizon = self.game.state.horizon(seat)
        self.history.append(
            Answered(seat, move, decision.kind, self.position, horizon, choices, decision.routine)
        )
        self._send(move)

    def forfeit(self, seat: int, how: Forfeit) -> None:
        """End the match as a loss for a seat, whoever is asked and whatever is in progress."""
        if self._running is None:
            raise IllegalMove(Move("concede"), phrase("why.game_over"))
        self._running.close()
        self._running = None
        self.game.state.result = result = Result(1 - seat, how)
        self.game.emit(GameEnded(result))
        self._run(None)

    def fork(self, *, logged: bool = False) -> "Match[G]":
        """An independent match at the same decision, with no past."""
        other = Match(self.rules, self._snapshot, logged=logged, halt=self.halt)
        if self._running is not None and other._running is None:
            other.resume()
        for move in self._answers:
            other._send(move)
        return other

    def resume(self) -> None:
        """Take the step at which `halt` stopped the match."""
        self._running = self.game.step()
        self._run(None)

    def undoable(self, seat: int) -> Iterator[int]:
        """The indices in `history` of the answers that `seat` may take back, the latest first.

        They end where the other seat has answered, or something new has come to light.
        """
        if self.decision is None or self.decision.seat != seat:
            return
        horizon = self.game.state.horizon(seat)
        for at in reversed(range(len(self.history))):
            if self.history[at].seat != seat or self.history[at].horizon != horizon:
                return
            yield at

    def last_move(self, seat: int, *, asks_all: bool = True) -> list[int]:
        """The indices in `history` of the answers that make up the move `seat` may take back.

        Those that are given for a player do not count, since they would be given again at once:
        routine ones and, unless an interface `asks_all`, those to questions with one answer.
        """
        answers: list[int] = []
        for at in self.undoable(seat):
            given = self.history[at]
            if not given.routine and (asks_all or given.choices > 1 or given.kind == "main"):
                answers.insert(0, at)
            if given.kind == "main":
                break
        return answers

    def is_part_of(self, move: Sequence[int]) -> bool:
        """Whether the open question belongs to a `last_move`, which cancelling would take back."""
        if self.decision is None or self.decision.kind == "main" or not move:
            return False
        return self.history[move[-1]].move != PASS

    def is_mid_turn(self, seat: int) -> bool:
        """Whether the last answer was the seat's own, and it has another free move this turn."""
        asked = self.decision
        if asked is None or asked.seat != seat or asked.kind != "main" or not self.history:
            return False
        last = self.history[-1]
        return last.seat == seat and last.position.snapshot.turn == self.game.state.turn

    def can_undo(self, seat: int) -> bool:
        return next(self.undoable(seat), None) is not None

    def undo(self, seat: int) -> None:
        if not self.can_undo(seat):
            raise IllegalMove(Move("undo"), phrase("why.no_undo"))
        self.rewind(len(self.history) - 1)

    def rewind(self, answers: int) -> None:
        """Go back to when only so many answers had been given, whatever was learnt since."""
        if answers < len(self.history):
            position = self.history[answers].position
            del self.history[answers:]
            self.turns = {n: s for n, s in self.turns.items() if n <= position.snapshot.turn}
            self._enter(position)

    def replay(self, answers: Sequence[Move]) -> int:
        """Give answers for as long as they are legal, and say how many were."""
        for given, move in enumerate(answers):
            if self.decision is None or self.decision.why_not(move):
                return given
            self.answer(move)
        return len(answers)

    def _enter(self, position: Position) -> None:
        if self._running is not None:
            self._running.close()
            self._running = None
        if self.log is not None:
            del self.log.entries[position.events :]
            self.trail = {n: state for n, state in self.trail.items() if n <= position.events}
        self.game = self.rules(position.snapshot.copy(), self.log)
        self._run(None)
        for move in position.answers:
            self._send(move)

    def _send(self, move: Move) -> None:
        self._answers += (move,)
        self._run(move)

    def _run(self, move: Move | None) -> None:
        game = self.game
        while True:
            if self._running is None:
                state = game.state
                self._snapshot: State[Any] = state.copy()
                self._answers: tuple[Move, ...] = ()
                self._events = 0 if self.log is None else len(self.log)
                self.turns.setdefault(state.turn, self._snapshot)
                if self.log is not None:
                    self.trail.setdefault(self._events, self._snapshot)
                if state.result is not None or (self.halt and self.halt(state)):
                    self.decision = None
                    return
                self._running, move = game.step(), None
            try:
                self.decision = self._running.send(move)
            except (StopIteration, GameOver):
                self._running = None
            else:
                return
