"""A moment dealt anew for one seat, whichever seat is to answer in it.

A sampled world keeps the open decision, whose options would show the other seat's hand. So the
whole step is played again from a new deal, and kept if the seat sees the same happen.
"""

from collections.abc import Iterator
from typing import Any

from game.ai.worker import Moment
from game.engine.decisions import Move
from game.engine.events import Event, Log
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.state import State

_TRIES = 400
"""The most times that the step is played again for one deal, so that no click hangs the window."""


def lookalikes(moment: Moment, seat: int, rng: Rng) -> Iterator[Match[Any]]:
    """Nothing true but what `seat` knows goes into them, so after a shuffle there may be none."""
    truth = moment.match(logged=True)
    while (match := _Guesser(truth, seat, rng, keeps_shuffles=False).search()) is not None:
        yield match.fork()


def guessed(truth: Match[Any], seat: int, rng: Rng) -> Match[Any] | None:
    """A match at the same decision that `seat` cannot tell from this one, or None if none is found.

    `truth` must have been entered at the start of its step, and have a log. If the step has
    shuffled, the random state is kept, so that the seat draws the same cards again.
    """
    return _Guesser(truth, seat, rng, keeps_shuffles=True).search()


class _Guesser:
    def __init__(self, truth: Match[Any], seat: int, rng: Rng, *, keeps_shuffles: bool) -> None:
        self._truth, self._seat, self._rng, self._keeps_shuffles = truth, seat, rng, keeps_shuffles
        self._seen, self._view = self._told(truth), truth.game.view(seat)
        self._tries = 0

    def search(self) -> Match[Any] | None:
        while self._tries < _TRIES:
            match = self._played_alike(self._deal())
            if match is not None and self._looks_the_same(match):
                return match
        return None

    def _deal(self) -> State[Any]:
        """The cards that the step has turned up stay put, or few deals would fit."""
        before, now = self._truth.position.snapshot, self._truth.game.state
        state = before.copy()
        with state.piles.pinning(self._seat, now.piles):
            state.redeal(self._seat, self._rng)
        if self._keeps_shuffles and now.rng.state != before.rng.state:
            state.rng = Rng(before.rng.state)
        return state

    def _played_alike(self, state: State[Any]) -> Match[Any] | None:
        """The other seat's true answers may name its hidden cards, so they are guessed too."""
        match = self._begun(state, ())
        for given in self._truth.history:
            asked, answers = match.decision, match.position.answers
            if asked is None or (asked.seat, asked.kind) != (given.seat, given.kind):
                return None
            own = asked.seat == self._seat
            for move in [given.move] if own else self._rng.shuffled(asked.options):
                if self._tries >= _TRIES:
                    return None
                match = self._begun(state, answers)
                if match.replay([move]) and self._fits_so_far(match, len(answers) + 1):
                    break
            else:
                return None
        return match

    def _begun(self, state: State[Any], answers: tuple[Move, ...]) -> Match[Any]:
        assert self._truth.log is not None
        self._tries += 1
        past = Log()
        past.entries = self._truth.log.entries[: self._truth.position.events]
        match = Match(self._truth.rules, state, past=past)
        match.replay(answers)
        return match

    def _told(self, match: Match[Any]) -> list[Event]:
        assert match.log is not None
        return [entry[self._seat] for entry in match.log.entries[self._truth.position.events :]]

    def _fits_so_far(self, match: Match[Any], answers: int) -> bool:
        told = self._told(match)
        return len(match.position.answers) == answers and told == self._seen[: len(told)]

    def _looks_the_same(self, match: Match[Any]) -> bool:
        asked, true = match.decision, self._truth.decision
        if asked is None or true is None:
            return asked is true
        return (
            (asked.seat, asked.kind) == (true.seat, true.kind)
            and (asked.seat != self._seat or set(asked.options) == set(true.options))
            and self._told(match) == self._seen
            and match.game.view(self._seat) == self._view
        )
