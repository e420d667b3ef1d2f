"""The lines that are worth measuring from one decision."""

from collections.abc import Callable
from functools import cached_property
from itertools import zip_longest
from typing import Any

from game.ai.beam_search import beam_search
from game.ai.coach.depths import Depth
from game.ai.forced_win import ForcedWinSearch
from game.ai.judges import Judge
from game.ai.registry import profile
from game.ai.search import Effort, Line, Search
from game.ai.worlds import Rollout, World
from game.engine.decisions import Move
from game.engine.match import Match
from game.engine.rng import Rng

_IN_PASSING = 5
"""Outside the main phase the search for a forced win is so many times shorter, like the rival's."""


def known_cards(rollout: Rollout) -> int:
    """It changes when a card comes to light. One that is made in the open is no news."""
    state = rollout.match.game.state
    if rollout.world.judge.sees_all:
        return int(state.rng.state)
    return int(state.piles.learned[rollout.world.seat] - len(state.piles.all()))


def moves_for_a_win(match: Match[Any], depth: Depth) -> int:
    """How many a search for a forced win may try."""
    return round(profile(match.rules.name).levels["master"].win_search * depth.win_search)


class Proposer:
    """Its lines hold only the deciding seat's answers."""

    def __init__(
        self,
        match: Match[Any],
        judge: Judge,
        depth: Depth,
        seed: int,
        out_of_time: Callable[[], bool],
    ) -> None:
        assert match.decision is not None
        self._match, self._judge, self._depth = match, judge, depth
        self._seed, self._out_of_time = seed, out_of_time
        self._seat, kind = match.decision.seat, match.decision.kind
        self._is_free = kind in judge.guides.free
        self._is_own_turn: bool = match.game.state.active == self._seat
        self.plans_on = self._is_own_turn and not self._is_free and kind not in judge.guides.unseen
        """The decision is a question on the way to the seat's main phase, or within it."""

    @cached_property
    def win(self) -> Line:
        """One that forces a win in some world, if the search finds any."""
        if not self._is_own_turn:
            return ()
        moves = moves_for_a_win(self._match, self._depth) // (1 if self._is_free else _IN_PASSING)
        search = ForcedWinSearch(
            self._match, self._judge, moves, Rng(self._seed), self._out_of_time
        )
        return () if (win := search.win()) is None else self._own(win.line)

    def lines(self, count: int, first: Move | None = None) -> list[Line]:
        """The most promising first, from a given first move or from any."""
        depth, rng = self._depth, Rng(self._seed)
        if self._is_free:
            effort = Effort(depth.width, depth.proposing, count, 0)
            search = Search(self._match, self._judge, effort, rng, self._out_of_time)
            return [self._own(line) for line in search.lines(first)]
        effort = Effort(1, 2 * depth.proposing, max(2, count // 2), 0)
        answers = Search(self._match, self._judge, effort, rng).lines(first)
        if not self.plans_on:
            return answers
        world = World.sampled(self._match, self._judge, rng, wary=False)
        turns = [self._turns(world, answer) for answer in answers]
        return [line for rank in zip_longest(*turns) for line in rank if line]

    def _own(self, line: Line) -> Line:
        return tuple(answer for answer in line if answer.seat == self._seat)

    def _turns(self, world: World, answer: Line) -> list[Line]:
        """An answer with the best turns that can be planned after it before a card is drawn."""
        start, values = world.enter(), dict[Line, float]()
        known, width = known_cards(start), max(2, self._depth.width // 2)
        for opening in self._openings(start.branch().give(answer[0].move), known):
            if opening.decision is None:
                values[self._own(opening.answers)] = opening.value(self._seat)
                continue
            later = World.sampled(opening.match, self._judge, Rng(self._seed), wary=False)
            end = beam_search(later, width, None, self._out_of_time)[0]
            values[self._own(opening.answers + end.answers)] = end.value(self._seat)
        return sorted(values, key=lambda line: -values[line])[:2] or [answer]

    def _openings(self, rollout: Rollout, known: int) -> list[Rollout]:
        """The quiet positions that the seat's further answers lead to.

        Each is tried, since the answer that looks best at once may not be the one that the turn
        needs: damage taken on life can pay for a special.
        """
        found: dict[float, Rollout] = {}
        waiting = [rollout]
        while waiting and len(found) < self._depth.finalists:
            each = waiting.pop(0)
            if known_cards(each) != known:
                return []
            if each.is_quiet():
                found.setdefault(each.value(self._seat), each)
                continue
            asked, options = each.decision, each.options()
            assert asked is not None
            if asked.seat != self._seat or len(options) + len(waiting) > 2 * self._depth.finalists:
                waiting.append(each.give_best())
            else:
                waiting += [each.branch().give(move) for move in options]
        return list(found.values())
