"""What happened to a line in each imagined world, and the claims that can be made of it.

A number gets into a reason only as a `Claim`, which names the worlds that bear it out.
"""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from game.ai.search import Line
from game.engine.words import Phrase

USUALLY = 0.6
"""The least share of the worlds in which a plain statement must hold."""


class Fact(NamedTuple):
    """Something that can be counted in a world, such as the life lost to one card."""

    name: str
    card: str = ""
    target: str = ""


Tally = Counter[Fact]
"""One world's facts. What did not happen counts 0."""


class Claim(NamedTuple):
    line: Line
    """Empty for a claim about the position as it stands."""
    turns: int
    """For how many the line was played on."""
    fact: Fact
    value: int | None
    """What the fact comes to in `worlds` and in no other. None stands for anything above 0."""
    worlds: tuple[int, ...]
    of: int

    @property
    def n(self) -> int:
        """The number that a sentence shows."""
        return len(self.worlds) if self.value is None else self.value

    @property
    def share(self) -> float:
        return len(self.worlds) / self.of


class Evidence:
    def __init__(self, line: Line, turns: int, tallies: Sequence[Tally]) -> None:
        self.line, self.turns, self._tallies = line, turns, tallies

    def __call__(self, name: str, card: str = "", target: str = "") -> Claim:
        """What a fact most often comes to."""
        fact = Fact(name, card, target)
        values = [tally[fact] for tally in self._tallies]
        value = max(sorted(set(values)), key=values.count)
        return self._claim(fact, value, [each == value for each in values])

    def often(self, name: str, card: str = "", target: str = "") -> Claim:
        """In how many worlds it happened at all."""
        fact = Fact(name, card, target)
        return self._claim(fact, None, [tally[fact] > 0 for tally in self._tallies])

    def mean(self, name: str, card: str = "") -> float:
        return fmean(tally[Fact(name, card)] for tally in self._tallies)

    def facts(self, name: str, share: float = USUALLY) -> list[Fact]:
        """Those about a card that happened in at least this share, the most frequent first."""
        seen = Counter(
            fact
            for tally in self._tallies
            for fact, n in tally.items()
            if fact.name == name and fact.card and n > 0
        )
        found = (fact for fact, n in seen.items() if n >= share * len(self._tallies))
        return sorted(found, key=lambda fact: (-seen[fact], fact))

    def cards(self, name: str, share: float = USUALLY) -> list[str]:
        return [fact.card for fact in self.facts(name, share)]

    def _claim(self, fact: Fact, value: int | None, holds: Sequence[bool]) -> Claim:
        worlds = tuple(at for at, each in enumerate(holds) if each)
        return Claim(self.line, self.turns, fact, value, worlds, len(holds))


class Said(NamedTuple):
    """Words, and the claims on which they rest."""

    pieces: tuple[Phrase, ...] = ()
    claims: tuple[Claim, ...] = ()

    def then(self, other: "Said") -> "Said":
        """With another sentence after it."""
        gap = (Phrase("coach.because.gap"),) if self.pieces and other.pieces else ()
        return Said(self.pieces + gap + other.pieces, self.claims + other.claims)

    def given(self, *claims: Claim) -> "Said":
        """The words also take these to be so, though they show no number for them."""
        return Said(self.pieces, self.claims + claims)

    @property
    def held(self) -> set[int] | None:
        """The worlds in which all its plain statements hold. None if that is every one."""
        partly = [set(c.worlds) for c in self.claims if c.value is not None and c.share < 1]
        return set.intersection(*partly) if partly else None


def said(key: str, /, **values: Claim | str) -> Said:
    """A claim of how often also fills the blank `of`, with the number of worlds."""
    claims = tuple(value for value in values.values() if isinstance(value, Claim))
    blanks = {name: each.n if isinstance(each, Claim) else each for name, each in values.items()}
    for claim in (each for each in claims if each.value is None):
        blanks["of"] = claim.of
    return Said((Phrase(key, {**blanks}),), claims)


class Point(NamedTuple):
    """One thing to be said for a line."""

    weight: float
    """About how many lives it is worth. The weightiest is told."""
    topic: str
    said: Said
