"""One decision, the worlds that its seat imagines for it, and the lines that are tried in them.

The worlds depend only on what the seat knows and on the seed. Every line meets the same ones, so
a line has one chance, whoever proposed it and whatever else was tried.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from statistics import fmean
from typing import Any

from game.ai.bluffs import calling_odds
from game.ai.coach.depths import DEPTHS, Outlook
from game.ai.coach.meters import Meter
from game.ai.coach.playouts import Playout, forced_win, played_on
from game.ai.coach.proposals import Proposer, known_cards
from game.ai.evaluators import chance
from game.ai.glance import played_out
from game.ai.registry import trained_judge
from game.ai.search import Line
from game.ai.worlds import Answer, World
from game.engine.decisions import END, PASS, YES, Move
from game.engine.match import Match
from game.engine.rng import Rng

_MEASURING, _PROPOSING, _TELLING = range(3)
_SIFTING_WORLDS = 2
_TELLING_WORLDS = 3
_LEAST_WORLDS = 2
_USUAL_WORK = 400
"""By a `Meter`, for all the lines in one world. With more there are fewer worlds, down to half."""
_FREE_LINES, _OTHER_LINES = 6, 3
"""About how many are played for a hint, in the main phase and outside it."""
_BEHIND = 0.04
"""A line that trails by so much in half of the worlds is not the best."""
_DRAWS = 4
"""The luck of a draw is judged from so many times the usual worlds."""
_TO_PROVE = 600
"""Moves tried in each world to prove a line's win."""
_PLACES = 8
"""Of two lines whose chances agree to so many places, the shorter is better."""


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
        seed = self._rng(_PROPOSING).seed()
        self._proposer = Proposer(match, self.judge, self.depth, seed, out_of_time)
        self._deals, self._worlds = self._rng(_MEASURING), list[World]()
        self._playouts: dict[tuple[Line, int], Playout] = {}
        self._told: dict[Line, Line] = {}
        self._luck: dict[Line, float] = {}

    @property
    def best(self) -> Line:
        return self._finalists[0]

    @cached_property
    def count(self) -> int:
        """Of the worlds. There are fewer where play in them is long work, or time runs out."""
        most, decision, meter = self.depth.worlds, self.decision, Meter(self.judge)
        if self.depth.turns == 1:
            return most
        usual = self.answer(
            END if END in decision.options else decision.default or decision.options[0]
        )
        for at in range(_LEAST_WORLDS):
            self._playouts[usual, at] = self._played(
                usual, self.world(at)._replace(judge=meter.judge)
            )
        lines = _FREE_LINES if self.is_free else min(len(decision.options), _OTHER_LINES)
        work = max(1, meter.work * lines // _LEAST_WORLDS)
        return max(most // 2, min(most, most * _USUAL_WORK // work))

    @cached_property
    def calling(self) -> float | None:
        """If the decision is whether to call a bluff, how often that should be done."""
        if self.decision.odds is None:
            return None
        return calling_odds(self.match, self.judge, self._rng(_PROPOSING))

    @cached_property
    def calm_worlds(self) -> list[World]:
        """A few in which the opponent answers with no hidden card."""
        rng = self._rng(_TELLING)
        return [
            World.sampled(self.match, self.judge, rng, wary=False) for _ in range(_TELLING_WORLDS)
        ]

    def top(self, count: int) -> list[Line]:
        """The best first. Lines that dropped out early come last, however they then measure."""
        found = self._finalists[:count]
        if len(found) < count:
            by_answer = not self.is_free
            spare = self._distinct([*found, *self._candidates], by_answer=by_answer)
            if len(spare) < min(count, len(self.decision.options) if by_answer else count):
                more = self._proposer.lines(2 * count)
                spare = self._distinct([*spare, *more], by_answer=by_answer)
            found += self._ranked(spare[len(found) : count])
        return found

    def way_on(self, played: Line) -> Line:
        """The best line that begins as `played` does, which may be `played` itself."""
        first = played[0].move
        known = [line for line in self._finalists if line[0].move == first]
        if not known:
            sought = [line for line in self._candidates if line[0].move == first]
            known = self._sifted([*sought, *self._proposer.lines(self.depth.finalists, first)])[:2]
        given = self.own(played)
        return self._ranked([*known, given] if given[1:] or not known else known)[0]

    def chance(self, line: Line) -> float:
        """Both answers to a bluff have the chance of mixing them, so neither is a mistake."""
        if self.calling is None:
            return self._measured(self.own(line))
        called, passed = (self._measured(self.answer(move)) for move in (YES, PASS))
        return self.calling * called + (1 - self.calling) * passed

    def wins(self, line: Line) -> bool:
        if not self._playout(self.own(line), 0).is_forced:
            return False
        return all(each.is_forced for each in self.trials(line))

    def playouts(self, line: Line) -> list[Playout]:
        """One for each world."""
        return [self._playout(self.own(line), at) for at in range(self.count)]

    def trials(self, line: Line) -> list[Playout]:
        """The playouts, and many more of what looks like a forced win."""
        line, found = self.own(line), self.playouts(line)
        if all(each.is_forced for each in found):
            for at in range(len(found), self.depth.proof):
                found.append(self._playout(line, at))
                if at >= 2 * self.count and not all(each.is_forced for each in found):
                    break
        return found

    def own(self, line: Line) -> Line:
        return tuple(answer for answer in line if answer.seat == self.seat)

    def answer(self, move: Move) -> Line:
        return (Answer(self.seat, self.decision.kind, move),)

    def told(self, line: Line) -> Line:
        """With the replies that it expects, to the end of the turn or the first unknown card."""
        if (line := self.own(line)) not in self._told:
            first, *others = (self._until_unknown(world, line) for world in self.calm_worlds)
            shared = len(first)
            while shared > 1 and any(other[:shared] != first[:shared] for other in others):
                shared -= 1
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
            before = known_cards(rollout)
            rollout.give(answer.move)
            if known_cards(rollout) != before:
                is_imagined = answer.seat != self.seat and bool(answer.move.cards)
                return rollout.answers[: -1 if is_imagined else None]
        return rollout.answers

    @cached_property
    def _candidates(self) -> list[Line]:
        found = self._sifted(self._proposer.lines(2 * self.depth.finalists))
        return self._distinct([win, *found] if (win := self._proposer.win) else found)

    @cached_property
    def _finalists(self) -> list[Line]:
        if self.calling is not None:
            moves = (YES, PASS) if self.calling > 0.5 else (PASS, YES)
            return [self.answer(move) for move in moves]
        lines = self._candidates[: self.depth.finalists]
        if wins := [line for line in lines if self.wins(line)]:
            return self._distinct(self._ranked(wins), by_answer=not self.is_free)
        for at in range(1, self.count + 1):
            means = {
                line: fmean(self._playout(line, each).chance for each in range(at))
                for line in lines
            }
            if at >= _LEAST_WORLDS and self._out_of_time():
                self.count = at
                break
            if self.is_free and 2 * at >= self.count:
                lines = [line for line in lines if means[line] > max(means.values()) - _BEHIND]
        return self._distinct(self._ranked(lines), by_answer=not self.is_free)

    def _sifted(self, lines: Iterable[Line]) -> list[Line]:
        """By a first look, to the end of this turn."""
        lines = list(dict.fromkeys(lines))
        if not self.is_free or not lines[1:]:
            return lines
        worlds = [self.world(at) for at in range(_SIFTING_WORLDS)]

        def first_look(line: Line) -> float:
            ends = (played_out(world.enter().following(line)) for world in worlds)
            return round(fmean(chance(end.value(self.seat)) for end in ends), _PLACES)

        return sorted(lines, key=lambda line: (-first_look(line), len(line)))

    def _distinct(self, lines: Iterable[Line], *, by_answer: bool = False) -> list[Line]:
        """Without those that would be told just as an earlier one is."""
        found: dict[Line, Line] = {}
        for line in lines:
            found.setdefault(line[:1] if by_answer else self.own(self.told(line)), line)
        return list(found.values())

    def _ranked(self, lines: Sequence[Line]) -> list[Line]:
        def rank(line: Line) -> tuple[bool, float, int, int]:
            cards = sum(len(answer.move.cards) for answer in line)
            return not self.wins(line), -round(self.chance(line), _PLACES), len(line), cards

        return sorted(dict.fromkeys(lines), key=rank)

    def _measured(self, line: Line) -> float:
        if self.wins(line):
            return 1.0
        if line not in self._luck:
            self._luck[line] = self._luck_of_the_draw(line)
        mean = fmean(each.chance for each in self.trials(line))
        return min(1.0, max(0.0, mean - self._luck[line]))

    def _luck_of_the_draw(self, line: Line) -> float:
        """How much kinder these worlds' draws are than most, after an answer such as a rebuild."""
        if self.is_free or line[1:] or self.depth.turns == 1:
            return 0.0
        start = self.world(0).enter()
        if known_cards(start.after(line[0].move)) == known_cards(start):
            return 0.0
        many = _DRAWS * self.depth.worlds
        drawn = (self.world(at).enter().after(line[0].move) for at in range(many))
        chances = [chance(each.value(self.seat)) for each in drawn]
        return fmean(chances[: self.count]) - fmean(chances)

    def _playout(self, line: Line, at: int) -> Playout:
        if (line, at) not in self._playouts:
            self._playouts[line, at] = self._played(line, self.world(at))
        return self._playouts[line, at]

    def _played(self, line: Line, world: World) -> Playout:
        rollout = world.enter().following(line)
        result = rollout.match.game.state.result
        has_won = result is not None and result.winner == self.seat
        if self.is_own_turn and (has_won or line == self._proposer.win):
            start = world.enter().give(line[0].move)
            if won := forced_win(start, _TO_PROVE, [answer.move for answer in line]):
                return Playout(1.0, won, is_forced=True)
        planned = self._proposer.plans_on and not line[1:] and self.depth.turns > 1
        return played_on(rollout, self.seat, self.depth, planned=planned)
