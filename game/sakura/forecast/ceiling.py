"""The most life that some threats can take, found by branch and bound in a more lenient game.

In that game the order of plays is free, steps cost only how far out and in they reach, and any
card or vigor buys a step or a flare. An attack may always be taken on aura, and lands on life if
its aura damage is more than what all the others leave. So nothing real can do better.
"""

from collections.abc import Generator, Iterator, Sequence
from itertools import accumulate, product
from operator import ge
from typing import NamedTuple, get_args

from game.sakura.forecast.outlook import Blow, Hit, Limit, Outlook, together

BARE = -1
"""The aura of a seat that takes everything on life."""
_RAISED_BY_DRAWS = ("unknown", "rebuilt")
_NODES_AT_A_TIME = 100
_MOST_NODES = 4000
"""A search that has gone on so long settles for the bound that it began with."""


class Play(NamedTuple):
    """A threat as the search sees it."""

    threat: int
    """Its index."""
    blow: Blow
    cards: int
    cost: int
    limits: tuple[Limit, ...] = ()
    backs: int = 0


class Plan(NamedTuple):
    """One kind of turn: what happens in any case, and what may be added."""

    given: tuple[Play, ...]
    optional: tuple[Play, ...]
    cards: int
    vigor: int


class Loss(NamedTuple):
    life: int
    threats: tuple[int, ...] = ()
    """The indices of those that take it."""


class _Option(NamedTuple):
    """One way to use a blow: the life and the aura that it takes, and what it gives."""

    life: int
    aura: int
    draws: int
    actions: int
    flare: int
    cards: int
    """Those drawn, less those spent."""


class _Item(NamedTuple):
    """A play, with the most that any of its options takes or gives once it is paid for."""

    life: int
    aura: int
    cards: int
    actions: int
    draws: int
    options: list[_Option]
    play: Play


class _Turn:
    """A walk, and the aura that the hits on life are to meet."""

    def __init__(self, bonus: Blow, start: int, near: int, far: int, aura: int, left: int) -> None:
        self._bonus, self._near, self._far, self._left = bonus, near, far, left
        self.inward, self.outward, self.needed = start - near, far - start, aura - left
        self._known: dict[int, list[_Option]] = {}

    def item(self, play: Play) -> _Item:
        options = self._options(play.blow)
        draws = max([each.draws for each in options])
        gain = max([each.draws + each.actions + max(0, each.flare - play.cost) for each in options])
        aura = max([each.aura for each in options])
        return _Item(
            options[0].life, aura, draws - play.cards, gain - play.cards, draws, options, play
        )

    def _options(self, blow: Blow) -> list[_Option]:
        """None is worse than another in every way. The first takes the most life."""
        if known := self._known.get(id(blow)):
            return known
        inward, outward = self.inward, self.outward
        steps = min(blow.closer, inward) + min(blow.away, outward) + blow.moves
        actions = blow.actions + min(inward + outward, steps)
        found = [
            _Option(
                blow.damage,
                min(self.needed, blow.strips),
                blow.draws,
                actions,
                blow.flare,
                blow.draws - blow.spends,
            )
        ]
        for printed in blow.hits:
            if _reaches(printed, self._near, self._far):
                hit = _modified(printed, self._bonus)
                lands = hit.aura is None or hit.aura > self._left
                ways = [_Option(hit.life * lands, 0, 0, 0, 0, 0)]
                if self.needed and hit.aura:
                    ways.append(_Option(0, hit.aura, 0, 0, 0, 0))
                found = self._with_one_of(found, ways)
        for pick in blow.picks:
            ways = _undominated([option for each in pick for option in self._options(each)])
            found = self._with_one_of(found, ways)
        self._known[id(blow)] = found
        return found

    def _with_one_of(self, options: list[_Option], ways: list[_Option]) -> list[_Option]:
        return _undominated(
            [
                _Option(
                    a[0] + b[0],
                    min(self.needed, a[1] + b[1]),
                    a[2] + b[2],
                    a[3] + b[3],
                    a[4] + b[4],
                    a[5] + b[5],
                )
                for a in options
                for b in ways
            ]
        )


def _undominated(options: list[_Option]) -> list[_Option]:
    kept: list[_Option] = []
    for option in sorted(options, reverse=True):
        if not any(all(map(ge, other, option)) for other in kept):
            kept.append(option)
    return kept


def plans(outlook: Outlook, plays: Sequence[Play]) -> list[Plan]:
    """A standard action, one with every bonus to all attacks, and each full-power card."""
    threats = outlook.threats
    given = tuple(play for play in plays if threats[play.threat].in_force)
    others = [play for play in plays if not threats[play.threat].in_force]
    usual = tuple(play for play in others if not threats[play.threat].full_power)
    found = [Plan(given, usual, outlook.cards, outlook.vigor)]
    if bonuses := [play for play in usual if play.blow.modifies]:
        blow = together(play.blow for play in bonuses)
        bonus = Blow(each_aura=blow.each_aura, each_life=blow.each_life, swaps=blow.swaps)
        cards, cost = min(play.cards for play in bonuses), min(play.cost for play in bonuses)
        paid = Play(bonuses[0].threat, bonus, cards, cost)
        rest = tuple(
            play._replace(cards=play.cards - cards, cost=play.cost - cost)
            if play in bonuses
            else play
            for play in usual
        )
        found.append(Plan((*given, paid), rest, outlook.cards, outlook.vigor))
    for play in others:
        if threats[play.threat].full_power and play.blow.hurts:
            found.append(Plan((*given, play._replace(cards=0)), (), 0, 0))
    return found


def greatest_loss(
    outlook: Outlook, kinds: Sequence[Plan], distance: int, aura: int, floor: int = 0
) -> Generator[None, None, Loss]:
    """It pauses after each short piece of work. No step goes under `floor`."""
    best = Loss(0)
    for plan in kinds:
        given = together(play.blow for play in plan.given)
        base = Play(-1, given, sum(p.cards for p in plan.given), sum(p.cost for p in plan.given))
        plays = (base, *plan.optional)
        gains = (play.blow.greatest(_gain) - play.cards for play in plays)
        spare = plan.cards + plan.vigor + sum(max(0, gain) for gain in gains)
        hits = {_modified(hit, given) for play in plays for hit in play.blow.every_hit()}
        ranges = {hit.range for hit in hits if hit.range and distance not in hit.range}
        ranges |= {(distance + play.backs,) for play in plays if play.backs}
        for near, far in _walks(ranges, distance, spare, floor):
            auras = {h.aura - 1 for h in hits if h.aura and h.life and _reaches(h, near, far)}
            for left in sorted({aura, *(n for n in auras if n < aura)}, reverse=True):
                turn = _Turn(given, distance, near, far, aura, left)
                items = [turn.item(play) for play in plays if play.backs <= turn.outward]
                if found := (yield from _search(outlook, plan, turn, items, best.life)):
                    hurting = (play.threat for play in plan.given if play.blow.hurts)
                    best = Loss(min(found.life, outlook.life), (*hurting, *found.threats))
                yield
                if best.life >= outlook.life:
                    return best
    return best


def _gain(blow: Blow) -> int:
    return blow.closer + blow.away + blow.moves + blow.actions + blow.draws


def _modified(hit: Hit, by: Blow) -> Hit:
    if not by.modifies:
        return hit
    aura, life = hit.aura, hit.life
    if by.swaps:  # A life damage of 0 may stand for "-", which no aura can take.
        aura, life = max(aura, life) if aura is not None and life else None, max(aura or 0, life)
    return Hit(hit.range, None if aura is None else aura + by.each_aura, life + by.each_life)


def _reaches(hit: Hit, near: int, far: int) -> bool:
    return hit.range is None or any(near <= each <= far for each in hit.range)


def _walks(
    ranges: set[tuple[int, ...]], distance: int, spare: int, floor: int
) -> Iterator[tuple[int, int]]:
    """The nearest and farthest distances of each walk that comes into some of the ranges."""
    nears = {max((n for n in each if floor <= n < distance), default=distance) for each in ranges}
    fars = {min((n for n in each if n > distance), default=distance) for each in ranges}
    walks = product(sorted({distance, *nears}, reverse=True), sorted({distance, *fars}))
    return ((near, far) for near, far in walks if far - near <= spare)


def _onward(values: list[int]) -> list[int]:
    """The sum from each place to the end."""
    return list(accumulate(reversed(values), initial=0))[::-1]


def _search(
    outlook: Outlook, plan: Plan, turn: _Turn, items: list[_Item], beat: int
) -> Generator[None, None, Loss | None]:
    """The best choice of items that takes the aura needed, if it takes more life than `beat`."""
    base = items[0]
    useful = [item for item in items[1:] if item.life or item.aura or item.actions > 0]
    useful.sort(key=lambda item: (-item.life, -item.aura))
    held_life = _onward([item.life for item in useful if item.cards < 0])
    other_life = _onward([item.life * (item.cards >= 0) for item in useful])
    more_cards = _onward([max(0, item.cards) for item in useful])
    last, plays = len(held_life) - 1, max(0, plan.cards + base.cards + more_cards[0])
    bound = base.life + held_life[0] - held_life[min(last, plays)] + other_life[0]
    if bound <= beat:
        return None
    held_before = list(accumulate((item.cards < 0 for item in useful), initial=0))
    more_aura = _onward([item.aura for item in useful])
    more_draws = _onward([item.draws for item in useful])
    more_actions = _onward([max(0, item.actions) for item in useful])
    room = dict.fromkeys(get_args(Limit), 0) | outlook.limits
    chosen: list[int] = []
    best: Loss | None = None
    nodes = 0

    def take(
        item: _Item, then: int, life: int, owed: int, cards: int, vigor: int, flare: int, drawn: int
    ) -> Iterator[None]:
        nonlocal best, beat, nodes
        cards, flare = cards - item.play.cards, flare - item.play.cost
        for dealt, taken, draws, actions, gained, more in item.options:
            nodes += 1
            if not nodes % _NODES_AT_A_TIME:
                yield
            now = (life + dealt, owed - taken, cards + more, vigor + actions, flare + gained)
            total, due, held, spare, purse = now
            slack = held + spare + min(purse, 0)
            short = -min(room["unknown"], room["rebuilt"]) - drawn - draws
            is_paid = min(held, slack, -short, held + purse + spare - unspendable) >= 0
            if total > beat and due <= 0 and is_paid:
                beat, best = total, Loss(total, tuple(chosen))
            for at in range(then, len(useful)):
                plays, first = held + more_cards[at], held_before[at]
                if plays < 0 or slack + more_actions[at] < 0 or due > more_aura[at]:
                    break
                most = held_life[first] - held_life[min(last, first + plays)] + other_life[at]
                if total + most <= beat or short > more_draws[at]:
                    break
                if nodes > _MOST_NODES or beat >= outlook.life:
                    return
                play = useful[at].play
                if any(room[each] <= 0 and each not in _RAISED_BY_DRAWS for each in play.limits):
                    continue
                chosen.append(play.threat)
                for limit in play.limits:
                    room[limit] -= 1
                yield from take(useful[at], at + 1, *now, drawn + draws)
                for limit in play.limits:
                    room[limit] += 1
                chosen.pop()

    vigor = plan.vigor - turn.inward - turn.outward
    # The automa's vigor and movement buy steps, and never flare.
    unspendable = vigor if outlook.queue is not None else min(vigor, 0)
    yield from take(base, 0, 0, turn.needed, plan.cards, vigor, outlook.flare, 0)
    if nodes > _MOST_NODES and beat < outlook.life:
        return Loss(bound, best.threats if best else ())
    return best
