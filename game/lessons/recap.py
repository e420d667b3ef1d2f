"""The story of a finished duel, told from the events that one seat was shown."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from game.engine.events import Event, TurnBegan
from game.engine.zones import SEATS
from game.sakura.rules.board import LIFE
from game.sakura.rules.events import AttackReached, DamageDealt, TokensMoved
from game.sakura.rules.hooks import Harm

Highlight = Literal["first", "hardest", "suffered", "last"]


class Blow(NamedTuple):
    turn: int
    seat: int
    """Who took it."""
    harm: Harm
    card: str | None
    """The attack's."""
    aura: int
    life: int


class Recap(NamedTuple):
    lives: dict[int, tuple[int, int]]
    """Both lives at the end of each turn. The first entry is from before the first turn."""
    blows: tuple[Blow, ...]

    def attacks_on(self, seat: int) -> list[Blow]:
        return [each for each in self.blows if each.seat == seat and each.harm == "attack"]

    def life_lost(self, seat: int) -> Counter[Harm]:
        lost: Counter[Harm] = Counter()
        for each in self.blows:
            lost[each.harm] += each.life * (each.seat == seat)
        return +lost

    def highlights(self, seat: int) -> list[tuple[Highlight, Blow]]:
        """Up to three attacks that took life, in the order in which they fell.

        They are the seat's last or hardest, the hardest that it suffered, and its first.
        """
        dealt, taken = ([b for b in self.attacks_on(s) if b.life] for s in (1 - seat, seat))
        found: dict[Highlight, Blow] = {}
        if dealt and dealt[-1] is self.blows[-1]:
            found["last"] = dealt.pop()
        if taken:
            found["suffered"] = max(taken, key=lambda each: each.life)
        hardest = max(dealt, key=lambda each: each.life, default=None)
        if hardest is not None and hardest is not dealt[0] and "last" not in found:
            found["hardest"] = hardest
        if dealt:
            found["first"] = dealt[0]
        order = {id(each): at for at, each in enumerate(self.blows)}
        return sorted(found.items(), key=lambda item: order[id(item[1])])


def recap_of(turn: int, lives: Sequence[int], events: Iterable[Event]) -> Recap:
    """`turn` and `lives` are those before the first event."""
    now, blows, card = list(lives), [], None
    history = {turn - 1: (now[0], now[1]), turn: (now[0], now[1])}
    for event in events:
        if isinstance(event, TurnBegan):
            turn = event.turn
        elif isinstance(event, AttackReached) and event.stage == "hit":
            card = event.attack.card
        elif isinstance(event, DamageDealt):
            by = card if event.harm == "attack" else None
            blows.append(Blow(turn, event.seat, event.harm, by, event.aura or 0, event.life or 0))
        elif isinstance(event, TokensMoved):
            for seat in SEATS:
                area = LIFE[seat].key
                now[seat] += event.amount * ((event.target == area) - (event.source == area))
        history[turn] = now[0], now[1]
    return Recap(history, tuple(blows))
