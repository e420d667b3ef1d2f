"""The forecast itself: for each distance, the life that is at risk, and to what."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from statistics import median_low
from typing import NamedTuple

from game.sakura.forecast.ceiling import BARE, Plan, Play, greatest_loss, plans
from game.sakura.forecast.certain import sure_loss
from game.sakura.forecast.outlook import Outlook, Threat


class Risk(NamedTuple):
    """No figure is more than the seat's life. All but `worst` suppose that it does not react."""

    distance: int
    sure: int
    """What known cards can take, whichever sides the seat chooses."""
    likely: int
    """What the median hand takes by its printed numbers, if aura takes all that it can."""
    heavy: int
    """The same for the best of the hands."""
    most: int
    """The ceiling, if aura takes all that it can."""
    worst: int
    """The ceiling whatever the seat answers."""
    culprits: tuple[int, ...]
    """The indices of the threats that make up `most`."""


class Reach(NamedTuple):
    threat: Threat
    steps: int
    """How far the opponent must move first."""


class Forecast:
    """It is worked out a little at a time, so that no frame waits for it."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.risks: dict[int, Risk] = {}
        threats = outlook.threats
        self._within_means = self._affordable(range(len(threats)))
        named = (threats[at] for at in self._within_means if threats[at].ceiling.unbounded)
        self.unbounded = list({threat.name: threat for threat in named}.values())
        """With any of these, the ceilings hold only so long as they stay out of the turn."""

    def is_lethal(self, loss: int) -> bool:
        return 0 < self.outlook.life <= loss and not self.outlook.is_spared

    def is_safe(self, risk: Risk) -> bool:
        """Whether the ceiling leaves the seat some life."""
        return not self.unbounded and risk.most < self.outlook.life

    def at(self, distance: int) -> Risk:
        deque(self.work([distance]), maxlen=0)
        return self.risks[distance]

    def work(self, distances: Iterable[int]) -> Iterator[None]:
        """Fill in `risks`. It pauses after each short piece of work."""
        outlook, threats = self.outlook, self.outlook.threats
        unprovoked = [at for at, threat in enumerate(threats) if not threat.provoked]
        careful = self._plans(self._affordable(unprovoked))
        careless = self._plans(self._within_means)
        in_force = [at for at, threat in enumerate(threats) if threat.in_force]
        hands = [self._plans((*in_force, *hand), plain=True) for hand in outlook.hands]
        yield
        for distance in distances:
            if distance in self.risks:
                continue
            most = yield from greatest_loss(outlook, careful, distance, outlook.aura)
            worst = yield from greatest_loss(outlook, careless, distance, BARE)
            losses = []
            for hand in hands:
                floor = min(distance, outlook.mastery)
                losses.append(
                    (yield from greatest_loss(outlook, hand, distance, outlook.aura, floor)).life
                )
            sure = sure_loss(outlook, distance)
            likely = max(sure, min(most.life, median_low(losses or [0])))
            heavy = max(sure, min(most.life, max(losses, default=0)))
            self.risks[distance] = Risk(
                distance, sure, likely, heavy, most.life, max(worst.life, most.life), most.threats
            )

    def reaches(self, distance: int) -> list[Reach]:
        """The cards whose printed attacks or damage could land, the readiest first."""
        outlook, found = self.outlook, []
        for threat in (outlook.threats[at] for at in self._within_means):
            blow = threat.plain
            ranges = [hit.range or (distance,) for hit in blow.hits[:1]] or [(distance,)]
            steps = min(abs(each - distance) for each in ranges[0])
            means = 0 if threat.full_power else outlook.cards + outlook.vigor - threat.cards
            if (blow.hits or blow.damage) and steps + max(0, threat.cost - outlook.flare) <= means:
                found.append(Reach(threat, steps))

        def remoteness(reach: Reach) -> tuple[bool, int, int]:
            chance, owed = reach.threat.chance, max(0, reach.threat.cost - outlook.flare)
            return not chance, reach.steps + owed, -chance

        return sorted(found, key=remoteness)

    def _affordable(self, indices: Sequence[int]) -> list[int]:
        """Those that all the flare to be had could pay for. Each may bring more."""
        outlook, found = self.outlook, list[int]()
        purse = outlook.flare + outlook.cards + (outlook.vigor if outlook.queue is None else 0)
        while more := [
            at
            for at in indices
            if at not in found
            and max(outlook.threats[at].cost, outlook.threats[at].flare_needed) <= purse
        ]:
            found += more
            for threat in (outlook.threats[at] for at in more):
                gain = threat.ceiling.greatest(lambda each: each.flare + each.actions + each.draws)
                purse += max(0, gain - threat.cards)
        return sorted(found)

    def _plans(self, indices: Iterable[int], *, plain: bool = False) -> list[Plan]:
        threats = ((at, self.outlook.threats[at]) for at in indices)
        plays = [
            Play(at, t.plain, t.cards, t.cost, (), t.backs)
            if plain
            else Play(at, t.ceiling, t.cards, t.cost, t.limits, t.backs)
            for at, t in threats
        ]
        return plans(self.outlook, plays)
