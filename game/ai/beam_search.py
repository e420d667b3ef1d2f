"""Finding good ways to play out a turn in one world."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from typing import Any, NamedTuple

from game.ai.worlds import Rollout, World
from game.engine.decisions import END, Move

_DEEPEST = 14
_PAYMENTS = 2
_CROWDING = 0.04
"""In log-odds, what a position loses for each better one of its sort that is already kept."""


def plain_beam(
    world: World, width: int, first: Move | None, out_of_time: Callable[[], bool]
) -> list[Rollout]:
    """Ended turns, the best first. It tries every move from the `width` best positions."""
    seat = world.seat
    beam = [world.enter()]
    ends: dict[float, Rollout] = {}
    for depth in range(_DEEPEST):
        reached: dict[float, Rollout] = {}
        for rollout in beam:
            for move in rollout.options() if depth or first is None else (first,):
                child = rollout.after(move)
                # Orders of the same moves come to the same value, and one of them is enough.
                value = round(child.value(seat), 9)
                if child.decision is None:
                    ends.setdefault(value, child)
                else:
                    value += world.judge.guides.promise(child.match.game, seat)
                    reached.setdefault(value, child)
        beam = [reached[value] for value in sorted(reached, reverse=True)[:width]]
        if not beam or (ends and out_of_time()):
            break
    return [ends[value] for value in sorted(ends, reverse=True)] or beam[:1]


def varied_beam(
    world: World, width: int, first: Move | None, out_of_time: Callable[[], bool]
) -> list[Rollout]:
    """Ended turns, the best first and each of another sort.

    A plain beam fills up with the same basic actions, reordered and paid for with other cards, and
    loses the line that must first step the wrong way. This one keeps some of every sort.
    """
    seat, root = world.seat, world.enter()
    explorer = _Explorer(seat, _PAYMENTS, world.judge.guides.promise)
    beam = [root if first is None else root.after(first)]
    stops = [(beam[0].value(seat), beam[0])]
    for _ in range(_DEEPEST):
        reached = [step for rollout in beam if rollout.decision for step in explorer.steps(rollout)]
        stops += [(value, child) for _, value, child in reached]
        beam = _varied([(hope, child) for hope, _, child in reached if child.decision], width)
        if not beam or out_of_time():
            break
    best: dict[Hashable, tuple[float, Rollout]] = {}
    for stop in _varied(stops, width):
        end = _ended(stop)
        value, sort = end.value(seat), _sort(stop)
        if sort not in best or value > best[sort][0]:
            best[sort] = (value, end)
    return [end for _, end in sorted(best.values(), key=_highest_first)]


def brisk_play(rollout: Rollout) -> Rollout:
    """As `Rollout.played_out`, but sooner, since it tries fewer ways to pay and to end the turn."""
    rollout = rollout.settled()
    while (decision := rollout.decision) is not None:
        value, explorer = rollout.value(decision.seat), _Explorer(decision.seat, 1, lambda *_: 0.0)
        steps = [(after, child) for _, after, child in explorer.steps(rollout) if after > value]
        rollout = min(steps, key=_highest_first)[1] if steps else _ended(rollout)
    return rollout


class _Step(NamedTuple):
    hope: float
    """The value, with the promise of the rest of the turn."""
    value: float
    rollout: Rollout


class _Explorer:
    """Tries a seat's moves, but for those that are unlikely to lead anywhere new or better."""

    def __init__(self, seat: int, payments: int, promise: Callable[[Any, int], float]) -> None:
        self._seat, self._payments, self._promise = seat, payments, promise
        self._hopes: dict[Hashable, float] = {}
        self._met: set[float] = set()

    def steps(self, rollout: Rollout) -> Iterator[_Step]:
        """The positions one move on that it has not met yet.

        Which card should pay for a basic action hardly depends on the action. So every card is
        tried with one action, and only the cheapest few with the others.
        """
        moves = [move for move in rollout.options() if move != END]
        paid = [move for move in moves if move.cards and rollout.world.judge.guides.is_basic(move)]
        probes = [move for move in paid if move.verb == paid[0].verb]
        for move in moves:
            if move in probes or move not in paid:
                yield from self._step(rollout, move)
        probes.sort(key=lambda move: -self._hopes[_route(rollout, move)])
        cheapest = [move.cards for move in probes[: self._payments]]
        for move in paid:
            if move.cards in cheapest and move not in probes:
                yield from self._step(rollout, move)

    def _step(self, rollout: Rollout, move: Move) -> Iterator[_Step]:
        if (route := _route(rollout, move)) in self._hopes:
            return
        child = rollout.after(move)
        hope = value = child.value(self._seat)
        if child.decision is not None:
            hope += self._promise(child.match.game, self._seat)
        self._hopes[route] = hope
        if (mark := round(hope, 9)) not in self._met:
            self._met.add(mark)
            yield _Step(hope, value, child)


def _route(rollout: Rollout, move: Move) -> Hashable:
    """The same for any order of a run of basic actions, whichever card pays for which."""
    answers, guides = rollout.answers, rollout.world.judge.guides
    if not guides.is_basic(move):
        return answers, move
    at = len(answers)
    while at and answers[at - 1].kind in guides.free and guides.is_basic(answers[at - 1].move):
        at -= 1
    run = [move, *(answer.move for answer in answers[at:])]
    return answers[:at], *sorted([each.verb for each in run]), *sorted([each.cards for each in run])


def _ended(rollout: Rollout) -> Rollout:
    return rollout if rollout.decision is None else rollout.after(END)


def _sort(rollout: Rollout) -> Hashable:
    """Lines are of one sort if they play the same cards and leave the board alike."""
    guides = rollout.world.judge.guides
    moves = (answer.move for answer in rollout.answers if answer.kind in guides.free)
    played = frozenset([move for move in moves if not guides.is_basic(move)])
    return played, guides.stance and guides.stance(rollout.match.game)


def _varied(found: list[tuple[float, Rollout]], width: int) -> list[Rollout]:
    met: Counter[Hashable] = Counter()
    crowded = []
    for value, rollout in sorted(found, key=_highest_first):
        crowded.append((value - _CROWDING * met[sort := _sort(rollout)], rollout))
        met[sort] += 1
    return [rollout for _, rollout in sorted(crowded, key=_highest_first)[:width]]


def _highest_first(valued: tuple[float, Rollout]) -> float:
    return -valued[0]
