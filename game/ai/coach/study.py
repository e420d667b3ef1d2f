"""One decision, the worlds that its seat imagines for it, and the lines that are tried in them.

The worlds depend only on what the seat knows and on the seed. Every line meets the same ones, so
a line has one chance, whoever proposed it and whatever else was tried.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from statistics import fmean
from typing import Any

from game.ai.beam_search import beam_search
from game.ai.coach.depths import DEPTHS, Outlook
from game.ai.coach.playouts import Playout, forced_win, played_on
from game.ai.evaluators import chance
from game.ai.forced_win import ForcedWinSearch
from game.ai.glance import played_out
from game.ai.registry import trained_judge
from game.ai.search import Effort, Line, Search
from game.ai.worlds import Answer, World
from game.engine.decisions import END, Move
from game.engine.match import Match
from game.engine.rng import Rng

_MEASURING, _PROPOSING, _WINNING, _TELLING = range(4)
_SIFTING_WORLDS = 2
_TELLING_WORLDS = 3
_LEAST_WORLDS = 2
_TO_PROVE = 600
"""Moves tried in each world to prove a line's win."""
_PLACES = 4
"""Lines whose chances agree to so many places are as good as each other."""


class Study:
    def __init__(
        self, match: Match[Any], outlook: Outlook, out_of_time: Callable[[], bool] = lambda: False
    ) -> None:
        assert match.decision is not None
        self.match, self.decision, self.seat = match, match.decision, match.decision.seat
        self.outlook, self.depth = outlook, DEPTHS[outlook.depth]
        self.judge = trained_judge(match.rules.name)._replace(sees_all=outlook.sees_all)
        self.is_free = self.decision.kind in self.judge.guides.free
        self.is_own_turn: bool = match.game.state.active == self.seat
        self._out_of_time = out_of_time
        self._count = self.depth.worlds
        self._deals, self._worlds = self._rng(_MEASURING), list[World]()
        self._playouts: dict[tuple[Line, int], Playout] = {}
        self._told: dict[Line, Line] = {}

    @cached_property
    def best(self) -> Line:
        return self._finalists[0]

    def top(self, count: int) -> list[Line]:
        """The best first. Lines that were sifted out come last, however they then measure."""
        found = self._finalists[:count]
        if len(found) < count:
            spare = [*self._candidates, *self._proposed(None, 2 * count)]
            found += self._ranked(self._distinct([*found, *spare])[len(found) : count])
        return found

    def way_on(self, played: Line) -> Line:
        """The best line that begins as `played` does, which may be `played` itself."""
        first = played[0].move
        known = [line for line in self._finalists if line[0].move == first]
        if not known:
            sought = [line for line in self._candidates if line[0].move == first]
            known = self._sifted([*sought, *self._proposed(first, self.depth.finalists)])[:2]
        given = self.own(played)
        return self._ranked([*known, given] if given[1:] or not known else known)[0]

    def chance(self, line: Line) -> float:
        return fmean(each.chance for each in self.playouts(line))

    def wins(self, line: Line) -> bool:
        return all(each.is_forced for each in self.playouts(line))

    def playouts(self, line: Line) -> list[Playout]:
        """One for each world. What looks like a forced win is tried in many more."""
        line = self.own(line)
        found = [self._playout(line, at) for at in range(self._count)]
        if all(each.is_forced for each in found):
            for at in range(len(found), self.depth.proof):
                found.append(self._playout(line, at))
                if not found[-1].is_forced and at >= 2 * self._count:
                    break
        return found

    def own(self, line: Line) -> Line:
        return tuple(answer for answer in line if answer.seat == self.seat)

    def answer(self, move: Move) -> Line:
        return (Answer(self.seat, self.decision.kind, move),)

    @cached_property
    def calm_worlds(self) -> list[World]:
        """A few in which the opponent answers with no hidden card."""
        rng = self._rng(_TELLING)
        return [
            World.sampled(self.match, self.judge, rng, wary=False) for _ in range(_TELLING_WORLDS)
        ]

    def told(self, line: Line) -> Line:
        """With the replies that it expects, to the end of the turn or the first unknown card."""
        if (line := self.own(line)) not in self._told:
            first, *others = (self._until_unknown(world, line) for world in self.calm_worlds)
            shared = 1
            while shared < len(first) and all(
                o[: shared + 1] == first[: shared + 1] for o in others
            ):
                shared += 1
            self._told[line] = first[:shared]
        return self._told[line]

    def world(self, at: int) -> World:
        while len(self._worlds) <= at:
            self._worlds.append(World.sampled(self.match, self.judge, self._deals))
        return self._worlds[at]

    def _rng(self, purpose: int) -> Rng:
        return Rng(Rng(self.outlook.seed).seed() + purpose)

    def _until_unknown(self, world: World, line: Line) -> Line:
        rollout = world.enter()
        for answer in world.enter().following(line).settled(self.seat).answers:
            before = self._known(rollout.match)
            rollout.give(answer.move)
            if self._known(rollout.match) != before:
                is_theirs = answer.seat != self.seat and bool(answer.move.cards)
                return rollout.answers[: -1 if is_theirs else None]
            if answer.move == END and answer.seat != self.seat:
                break
        return rollout.answers

    def _known(self, match: Match[Any]) -> tuple[int, ...]:
        """It changes when a card comes to light. One that is made in the open is no news."""
        state = match.game.state
        if self.judge.sees_all:
            return (state.rng.state,)
        return (state.piles.learned[self.seat] - len(state.piles.all()),)

    @cached_property
    def _win(self) -> Line:
        if not self.is_own_turn:
            return ()
        moves, rng = self.depth.win_search, self._rng(_WINNING)
        win = ForcedWinSearch(self.match, self.judge, moves, rng, self._out_of_time).win()
        return () if win is None else self.own(win.line)

    @cached_property
    def _candidates(self) -> list[Line]:
        found = self._sifted(self._proposed(None, 2 * self.depth.finalists))
        return self._distinct([self._win, *found] if self._win else found)

    @cached_property
    def _finalists(self) -> list[Line]:
        lines = self._candidates[: self.depth.finalists]
        if self._win and self._win not in lines:
            lines.append(self._win)
        for at in range(self.depth.worlds):
            if at >= _LEAST_WORLDS and self._out_of_time():
                self._count = at
                break
            for line in lines:
                self._playout(line, at)
        return self._distinct(self._ranked(lines))

    def _proposed(self, first: Move | None, count: int) -> list[Line]:
        depth, rng = self.depth, self._rng(_PROPOSING)
        if self.is_free:
            effort = Effort(depth.width, depth.proposing, count, 0)
            found = Search(self.match, self.judge, effort, rng, self._out_of_time).lines(first)
            return [self.own(line) for line in found]
        effort = Effort(1, 2 * depth.proposing, max(2, count // 2), 0)
        answers = Search(self.match, self.judge, effort, rng).lines(first)
        return [self._extended(line) for line in answers]

    def _extended(self, answer: Line) -> Line:
        """An answer in the seat's own turn, with the best turn that can be planned after it."""
        world = self.calm_worlds[0]
        after = world.enter().after(answer[0].move)
        is_blind = self._known(after.match) != self._known(world.enter().match)
        if not self.is_own_turn or self.decision.kind in self.judge.guides.unseen or is_blind:
            return answer
        width = max(2, self.depth.width // 2)
        return self.own(beam_search(world, width, answer[0].move, self._out_of_time)[0].answers)

    def _sifted(self, lines: Iterable[Line]) -> list[Line]:
        """By a first look, to the end of this turn."""
        lines = list(dict.fromkeys(lines))
        if not self.is_free or not lines[1:]:
            return lines
        worlds = [self.world(at) for at in range(_SIFTING_WORLDS)]

        def first_look(line: Line) -> float:
            ends = (played_out(world.enter().following(line)) for world in worlds)
            return round(fmean(chance(end.value(self.seat)) for end in ends), 2 * _PLACES)

        return sorted(lines, key=lambda line: (-first_look(line), len(line)))

    def _distinct(self, lines: Iterable[Line]) -> list[Line]:
        """Outside the main phase there is one line for each answer."""
        found: dict[Line, Line] = {}
        for line in lines:
            found.setdefault(self.own(self.told(line)) if self.is_free else line[:1], line)
        return list(found.values())

    def _ranked(self, lines: Sequence[Line]) -> list[Line]:
        def rank(line: Line) -> tuple[bool, float, int]:
            return not self.wins(line), -round(self.chance(line), 2 * _PLACES), len(line)

        return sorted(dict.fromkeys(lines), key=rank)

    def _playout(self, line: Line, at: int) -> Playout:
        if (line, at) not in self._playouts:
            self._playouts[line, at] = self._played(line, self.world(at))
        return self._playouts[line, at]

    def _played(self, line: Line, world: World) -> Playout:
        rollout = world.enter().following(line)
        result = rollout.match.game.state.result
        has_won = result is not None and result.winner == self.seat
        if self.is_own_turn and (has_won or line == self._win):
            start = world.enter().give(line[0].move)
            if won := forced_win(start, _TO_PROVE, [answer.move for answer in line]):
                return Playout(1.0, won, is_forced=True)
        planned = self.is_own_turn and not self.is_free and not line[1:]
        planned &= self.depth.turns > 1 and self.decision.kind not in self.judge.guides.unseen
        return played_on(rollout, self.seat, self.depth, planned=planned)
