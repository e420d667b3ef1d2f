"""Finding good ways to play out a turn in one world."""

from collections import Counter
from collections.abc import Callable, Hashable

from game.ai.glance import ended, steps
from game.ai.worlds import Rollout, World
from game.engine.decisions import Move

_DEEPEST = 16
_CROWDING = 0.04
"""In log-odds, what a position loses for each better one of its sort that is already kept."""
_HOPELESS = 0.8
"""A position this much worse than a turn already ended is not played on."""


def beam_search(
    world: World, width: int, first: Move | None, out_of_time: Callable[[], bool]
) -> list[Rollout]:
    """Ended turns, the best first and each of another sort.

    A plain beam fills up with the same basic actions, reordered and paid for with other cards, and
    loses the line that must first step the wrong way. This one keeps some of every sort.
    """
    seat, root = world.seat, world.enter()
    beam = [root if first is None else root.after(first)]
    ends: dict[Hashable, Rollout] = {}
    met: set[float] = set()
    for _ in range(_DEEPEST):
        reached = []
        for rollout in (each for each in beam if not each.is_over):
            for _, value, child in steps(rollout):
                if child.is_over:
                    if (sort := _sort(child)) not in ends or value > ends[sort].value(seat):
                        ends[sort] = child
                elif value not in met:  # Other orders of the same moves come to the same value.
                    met.add(value)
                    reached.append(child)
            if ends and out_of_time():
                break
        least = max((end.value(seat) for end in ends.values()), default=0) - _HOPELESS
        hopeful = [each for each in reached if not ends or each.value(seat) > least]
        if not hopeful or (ends and out_of_time()):
            break
        beam = _varied(hopeful, width)
    return sorted(ends.values(), key=lambda end: -end.value(seat)) or [ended(beam[0])]


def _sort(rollout: Rollout) -> Hashable:
    """Lines are of one sort if they play the same cards and leave the board alike."""
    guides = rollout.world.judge.guides
    moves = (answer.move for answer in rollout.answers if answer.kind in guides.free)
    played = frozenset([move for move in moves if not guides.is_basic(move)])
    return played, guides.stance(rollout.match.game)


def _varied(found: list[Rollout], width: int) -> list[Rollout]:
    met: Counter[Hashable] = Counter()
    crowded = []
    for rollout in sorted(found, key=lambda each: -each.value(each.world.seat)):
        sort = _sort(rollout)
        crowded.append((rollout.value(rollout.world.seat) - _CROWDING * met[sort], rollout))
        met[sort] += 1
    return [rollout for _, rollout in sorted(crowded, key=lambda each: -each[0])[:width]]
