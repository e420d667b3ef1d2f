"""A question put to one seat, and the answers to it."""

from collections.abc import Awaitable, Callable, Coroutine, Generator, Sequence
from itertools import combinations, permutations
from typing import Any, Generic, NamedTuple, Never, TypeVar

import msgspec

from game.engine.rng import Rng
from game.engine.words import Phrase, phrase

T = TypeVar("T")

_GRAIN = 1000


class Move(NamedTuple):
    """An answer. It names cards by id, never by position, so that it can be stored and read.

    Beside a card, `number` picks the second or a later one of that name.
    """

    verb: str
    cards: tuple[str, ...] = ()
    number: int | None = None

    def __str__(self) -> str:
        rest = ", ".join(self.cards)
        if self.number is not None:
            rest += f"#{self.number}" if rest else str(self.number)
        return f"{self.verb} {rest}".strip()


PASS = Move("pass")
YES = Move("yes")
END = Move("end")


class Pick(NamedTuple):
    """The shape of a choice among cards, for an interface that builds it one card at a time."""

    cards: tuple[str, ...]
    least: int
    most: int
    ordered: bool = False
    places: tuple[str, ...] = ()
    """Where each card lies, such as "a.hand", if the game says."""
    likely: tuple[str, ...] = ()
    """Of many single cards, those worth a bot's trying, the most promising first."""

    def move(self, chosen: Sequence[str]) -> Move:
        if not chosen:
            return PASS
        return Move("choose", tuple(chosen if self.ordered else sorted(chosen)))

    def moves(self) -> tuple[Move, ...]:
        arrange = permutations if self.ordered else combinations
        cards = self.cards if self.ordered else sorted(self.cards)
        sizes = range(self.least, self.most + 1)
        picks = dict.fromkeys([chosen for size in sizes for chosen in arrange(cards, size)])
        return tuple([Move("choose", chosen) if chosen else PASS for chosen in picks])


class Decision(msgspec.Struct, eq=False):
    """Awaiting a decision pauses the rules until `seat` answers with one of `options`."""

    seat: int
    kind: str
    options: tuple[Move, ...]
    default: Move | None = None
    prompt: Phrase | None = None
    labels: tuple[Phrase, ...] = ()
    """What each option does, where its move does not say."""
    pick: Pick | None = None
    always_asked: bool = False
    """Put even when there is one answer, since skipping it would tell the opponent so."""
    routine: bool = False
    """Every answer comes to the same, so an interface may give the default without asking."""
    explain: Callable[[Move], Phrase | None] | None = None
    odds: Callable[[], float] | None = None
    """For calling a bluff: how often a careful player says yes, on what the seat knows alone."""
    suggested: Move | None = None
    """What an interface offers first, where the default would throw something away."""

    def __await__(self) -> Generator["Decision", Move, Move]:
        return (yield self)

    def guess(self, rng: Rng) -> Move:
        """An answer drawn by `odds`."""
        assert self.odds is not None
        return YES if rng.below(_GRAIN) < self.odds() * _GRAIN else PASS

    def spelled(self, move: Move) -> Move:
        """The move as `options` spells it: cards whose order has no meaning are sorted."""
        return self.pick.move(move.cards) if self.pick and move.verb == "choose" else move

    def why_not(self, move: Move) -> Phrase | None:
        """Why a move would be refused, or None if it is legal."""
        if self.spelled(move) in self.options:
            return None
        return (self.explain and self.explain(move)) or phrase("why.not_now")


class Foregone(msgspec.Struct, Generic[T], frozen=True):
    """Awaiting it gives its value at once."""

    value: T

    def __await__(self) -> Generator[Never, None, T]:
        yield from ()
        return self.value


class _Nothing:
    __await__: Any = staticmethod(().__iter__)  # No frame of Python runs.


NOTHING: Awaitable[None] = _Nothing()
"""For a verb that finds nothing to do, and so need not make a coroutine."""


class IllegalMove(Exception):
    """An answer was refused, and nothing changed."""

    def __init__(self, move: Move, reason: Phrase) -> None:
        super().__init__(f"{move}: {reason.key} {reason.values}")
        self.reason = reason


def resolve(effect: Coroutine[Any, Any, T], answer: Callable[[Decision], Move]) -> T:
    """Run an effect to its end, answering its decisions on the spot."""
    try:
        decision = effect.send(None)
        while True:
            decision = effect.send(answer(decision))
    except StopIteration as stop:
        result: T = stop.value
        return result
