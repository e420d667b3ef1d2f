"""The decisions of a recorded game, found again even where today's rules would play it otherwise.

Each step between two of the record's snapshots is played by itself. One that still comes out as it
was recorded gives its decisions, and one that a changed card spoils is left out.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from game.engine.decisions import Move
from game.engine.edition import Edition
from game.engine.events import Log
from game.engine.match import Answered, Match
from game.engine.records import same_events
from game.engine.state import State

_FURTHEST = 80
"""How far from where they are expected a step's answers are looked for."""

Answers = Sequence[tuple[int, Move]]


class PlayedGame(NamedTuple):
    """What a review needs of a game."""

    game: str
    history: list[Answered]
    """Their positions count the events of `log`."""
    log: Log
    trail: Mapping[int, State[Any]]
    """The positions between steps, by the number of events before each."""
    lost_turns: frozenset[int] = frozenset()
    """The turns with a step whose decisions are missing."""

    @classmethod
    def of(cls, match: Match[Any], trail: Mapping[int, State[Any]] | None = None) -> "PlayedGame":
        """The match must have a log. `trail` also has the positions from before it was taken up."""
        assert match.log is not None
        trail = trail or match.trail
        earlier = (state.turn for events, state in trail.items() if events < match.prelude)
        return cls(match.rules.name, match.history, match.log, trail, frozenset(earlier))

    @property
    def last(self) -> State[Any]:
        return self.trail[max(self.trail)]

    def turn_starts(self) -> dict[int, int]:
        """For each turn, the number of events before it."""
        starts: dict[int, int] = {}
        for events, state in self.trail.items():
            starts.setdefault(state.turn, events)
        return starts


def retraced(
    edition: Edition, answers: Answers, log: Log, trail: Mapping[int, State[Any]]
) -> PlayedGame:
    history: list[Answered] = []
    lost, expected = set(), 0
    for (begun, state), (ended, after) in pairwise(trail.items()):
        step = _Step(edition, state, after, log.entries[begun:ended])
        if (found := step.found_among(answers, expected)) is None:
            lost.add(state.turn)
            continue
        expected, given = found
        for each in given:
            position = each.position._replace(events=begun + each.position.events)
            history.append(each._replace(position=position))
    return PlayedGame(edition.rules.name, history, log, trail, frozenset(lost))


class _Step(NamedTuple):
    edition: Edition
    before: State[Any]
    after: State[Any]
    events: Sequence[object]

    def found_among(self, answers: Answers, expected: int) -> tuple[int, list[Answered]] | None:
        """Where its answers end, and the decisions that they were given to.

        The record does not say where a step's answers begin, and after a step that is lost nobody
        knows. But any that bring the step about are as good as the true ones.
        """
        match = self._begun()
        if match.decision is None:
            return (expected, []) if self._came_about(match) else None
        for first in _nearest(expected, len(answers)):
            if match.history:
                match = self._begun()
            for at in range(first, len(answers)):
                asked, (seat, move) = match.decision, answers[at]
                if asked is None or asked.seat != seat or asked.why_not(move):
                    break
                match.answer(move)
                _go_on(match)
            if match.decision is None and self._came_about(match):
                return first + len(match.history), match.history
        return None

    def _begun(self) -> Match[Any]:
        match = Match(self.edition.rules, self.before, halt=lambda _: True)
        _go_on(match)
        return match

    def _came_about(self, match: Match[Any]) -> bool:
        """A later release may keep more in its state, or tell more in its events."""
        assert match.log is not None
        return bool(
            match.game.state.checksum() == self.after.checksum()
            or same_events(match.log.entries, self.events)
        )


def _go_on(match: Match[Any]) -> None:
    """A trail has no snapshot after a step without events, so that step is joined to the next."""
    while match.decision is None and not match.log and match.game.state.result is None:
        match.resume()


def _nearest(expected: int, count: int) -> Iterator[int]:
    for off in range(_FURTHEST):
        for at in dict.fromkeys((expected + off, expected - off)):
            if 0 <= at < count:
                yield at
