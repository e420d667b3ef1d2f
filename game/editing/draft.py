"""A position while it is being edited, and the things in it that can be set."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from game.engine.starts import copy_names
from game.engine.zones import SEAT_NAMES

BOX = "unpicked"
"""The zone of the cards that are not in the game, and can be brought in."""


class Piece(NamedTuple):
    """One card, with what lies on it or is true of it. A note that is unset is left out."""

    card: str
    notes: Mapping[str, Any] = {}


class CardAt(NamedTuple):
    place: str
    """Such as "a.hand"."""
    number: int
    """From 0."""


class Setting(NamedTuple):
    """One value that can be changed: a key of `start`, or a note on a card."""

    key: str
    choices: tuple[Any, ...]
    """In order. The first is the value of a note that is unset."""
    term: str | None = None
    """The glossary term that explains it, if that is not its name."""
    card: CardAt | None = None
    holds_tokens: bool = False
    """It counts tokens of the kind that can be carried from place to place."""
    lists_cards: bool = False
    """Its value is a list of some of the choices, which are cards."""

    @property
    def name(self) -> str:
        return self.key.rpartition(".")[2]

    @property
    def seat(self) -> int | None:
        return seat_of(self.key) if "." in self.key else None


@dataclass(frozen=True)
class Draft:
    values: Mapping[str, Any]
    """What `start` says under its dotted keys, other than of cards. Defaults are left out."""
    piles: Mapping[str, tuple[Piece, ...]]

    def pile(self, place: str) -> tuple[Piece, ...]:
        return self.piles.get(place, ())

    def piece(self, at: CardAt) -> Piece:
        return self.piles[at.place][at.number]

    def named(self, places: Iterable[str]) -> dict[str, CardAt]:
        """The cards in some piles, under the names by which `start` tells copies apart."""
        there = [CardAt(place, n) for place in places for n in range(len(self.pile(place)))]
        return dict(zip(copy_names(self.piece(at).card for at in there), there, strict=True))

    def with_value(self, key: str, value: Any) -> "Draft":
        return replace(self, values={**self.values, key: value})

    def with_pile(self, place: str, pieces: Iterable[Piece]) -> "Draft":
        return replace(self, piles={**self.piles, place: tuple(pieces)})

    def with_note(self, at: CardAt, note: str, value: Any) -> "Draft":
        pile = list(self.piles[at.place])
        notes = {**pile[at.number].notes, note: value}
        pile[at.number] = Piece(pile[at.number].card, {k: v for k, v in notes.items() if v})
        return self.with_pile(at.place, pile)

    def adding(self, place: str, piece: Piece, *, on_top: bool = False) -> "Draft":
        pile = self.pile(place)
        return self.with_pile(place, (piece, *pile) if on_top else (*pile, piece))

    def without(self, at: CardAt) -> "Draft":
        pile = self.piles[at.place]
        return self.with_pile(at.place, pile[: at.number] + pile[at.number + 1 :])


def seat_of(key: str) -> int:
    return SEAT_NAMES.index(key[0])


def zone_of(place: str) -> str:
    return place[2:]


def key_for(seat: int, name: str) -> str:
    return f"{SEAT_NAMES[seat]}.{name}"


def counts(least: int, most: int) -> tuple[int, ...]:
    return tuple(range(least, most + 1))
