"""The life that the opponent can surely take: by the printed attacks of cards they surely have."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from game.sakura.forecast.outlook import Hit, Outlook, Threat
from game.sakura.rules.board import AURA_CAP

_MOST_CARDS = 6


def sure_loss(outlook: Outlook, distance: int) -> int:
    """Whichever sides the seat chooses, so long as it plays no reaction."""
    if not outlook.is_calm:
        return 0
    turns = _turns if outlook.queue is None else _automas_turn
    losses = (_best_defence(hits, outlook.aura) for hits in turns(outlook, distance))
    return min(outlook.life, max(losses, default=0))


def _best_defence(hits: Sequence[Hit], aura: int) -> int:
    saved = {0: 0}
    for hit in hits:
        for spent, life in list(saved.items()) if hit.aura is not None else ():
            if (total := spent + min(hit.aura or 0, AURA_CAP)) <= aura:
                saved[total] = max(saved.get(total, 0), life + hit.life)
    return sum(hit.life for hit in hits) - max(saved.values())


def _turns(outlook: Outlook, distance: int) -> Iterator[list[Hit]]:
    """A walk in one direction, and then some attacks."""
    known = [threat for threat in outlook.threats if threat.exact != "no"][:_MOST_CARDS]
    for threat in known:
        if threat.full_power and threat.cost <= outlook.flare and _lands(threat, distance):
            yield [threat.plain.hits[0]]
    for goal in range(outlook.farthest + 1) if known else ():
        steps = abs(goal - distance)
        if not _can_walk(outlook, distance, goal):
            continue
        usable = [threat for threat in known if _lands(threat, goal) and not threat.full_power]
        for size in range(1, len(usable) + 1):
            for some in combinations(usable, size):
                if (
                    steps + sum(each.cards for each in some) <= outlook.cards + outlook.vigor
                    and sum(each.cost for each in some) <= outlook.flare
                    and sum(each.exact == "last" for each in some) <= 1
                ):
                    yield [each.plain.hits[0] for each in some]


def _automas_turn(outlook: Outlook, distance: int) -> Iterator[list[Hit]]:
    """Its queue from the left, for as long as each card is in range or an advance away."""
    hits, goal = [], distance
    for threat in (outlook.threats[at] for at in (outlook.queue or ())[:_MOST_CARDS]):
        if threat.exact == "no":
            break
        goal = min(goal, max(threat.plain.hits[0].range or (goal,)))
        can_pay = distance - goal <= outlook.vigor
        if not (_lands(threat, goal) and can_pay and _can_walk(outlook, distance, goal)):
            break
        hits.append(threat.plain.hits[0])
        if threat.exact == "last":
            break
    yield hits


def _lands(threat: Threat, distance: int) -> bool:
    return distance in (threat.plain.hits[0].range or ())


def _can_walk(outlook: Outlook, distance: int, goal: int) -> bool:
    if goal >= distance:
        return goal - distance <= outlook.their_aura
    return goal >= outlook.mastery and outlook.their_aura + distance - goal <= AURA_CAP
