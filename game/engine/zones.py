"""Cards, the zones they lie in, and who knows which card is where."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum
from typing import Annotated, Generic, Protocol, Self, TypeVar

import msgspec

from game.engine.rng import Rng

SEATS = (0, 1)
SEAT_NAMES = ("a", "b")

StoredSeat = Annotated[int, msgspec.Meta(ge=0, le=1)]
_EACH_SEAT = msgspec.Meta(min_length=len(SEATS), max_length=len(SEATS))

Viewer = int | None
"""A seat, or None for someone who may see everything (a replay, open hands)."""

ONLOOKER = 2
"""The viewer who knows what both seats know, and nothing else."""


class Audience(Enum):
    NOBODY = 0
    HOLDER = 1
    BOTH = 2

    def includes(self, viewer: Viewer, holder: int) -> bool:
        if viewer is None or self is Audience.BOTH:
            return True
        return self is Audience.HOLDER and viewer == holder


class Printed(Protocol):
    """What the engine needs to know of a card's printed face."""

    @property
    def id(self) -> str: ...

    @property
    def back(self) -> str:
        """What both players can tell from a face-down card."""


F = TypeVar("F", bound=Printed)


class Card(Generic[F]):
    """One physical card. It never changes, so every copy of a state shares it."""

    __slots__ = ("face", "index", "owner")

    def __init__(self, index: int, face: F, owner: int) -> None:
        self.index = index
        self.face = face
        self.owner = owner

    def __repr__(self) -> str:
        return f"<{SEAT_NAMES[self.owner]}'s {self.face.id}>"


class Zone:
    """A kind of pile, of which each seat has one.

    An `outside` zone holds cards that never entered the game. A `sealed` zone's hidden cards are
    known not to be anywhere else.
    """

    __slots__ = ("audience", "name", "ordered", "outside", "places", "sealed")

    def __init__(
        self,
        name: str,
        audience: Audience,
        *,
        ordered: bool = False,
        outside: bool = False,
        sealed: bool = False,
    ) -> None:
        self.name = name
        self.audience = audience
        self.ordered = ordered
        self.outside = outside
        self.sealed = sealed
        self.places = (Place(self, 0), Place(self, 1))


class Place:
    """One seat's pile in one zone."""

    __slots__ = ("hidden_from", "key", "seat", "seen_by", "zone")

    def __init__(self, zone: Zone, seat: int) -> None:
        self.zone = zone
        self.seat = seat
        self.key = f"{SEAT_NAMES[seat]}.{zone.name}"
        self.seen_by = tuple(each for each in SEATS if zone.audience.includes(each, seat))
        self.hidden_from = tuple(each for each in SEATS if each not in self.seen_by)


class CardView(msgspec.Struct, frozen=True, omit_defaults=True):
    """A card as one viewer sees it. A card they do not know has no face and no tag."""

    back: str
    face: str | None = None
    tag: int = 0


class StoredPiles(msgspec.Struct):
    cards: list[tuple[str, StoredSeat]]
    piles: dict[str, list[int]]
    tags: Annotated[list[list[tuple[int, int]]], _EACH_SEAT]
    learned: Annotated[list[int], _EACH_SEAT]


_FORGOTTEN = 0


class Piles(Generic[F]):
    """Where every card is, and what each seat knows of that.

    A seat knows a card while it holds a tag for it. Tags are numbered in the order the seat learnt
    the cards, and a card that is lost from sight gets a new one, so a tag gives nothing away.
    """

    __slots__ = ("_places", "_tags", "by_place", "learned")

    def __init__(self) -> None:
        self.by_place: dict[Place, tuple[Card[F], ...]] = {}
        """For the hottest paths to read. A pile that was never used is missing."""
        self._places: dict[Card[F], Place] = {}
        self._tags: tuple[dict[Card[F], int], dict[Card[F], int]] = ({}, {})
        self.learned = [0, 0]

    def copy(self) -> Self:
        other = object.__new__(type(self))
        other.by_place = self.by_place.copy()
        other._places = self._places.copy()
        other._tags = (self._tags[0].copy(), self._tags[1].copy())
        other.learned = self.learned.copy()
        return other

    def __call__(self, zone: Zone, seat: int) -> tuple[Card[F], ...]:
        """A pile's cards; in an ordered zone the top one comes first."""
        return self.by_place.get(zone.places[seat], ())

    def both(self, zone: Zone) -> tuple[Card[F], ...]:
        first, second = zone.places
        return self.by_place.get(first, ()) + self.by_place.get(second, ())

    def all(self) -> list[Card[F]]:
        """Every card, in the order of their indexes."""
        return list(self._places)

    def place(self, card: Card[F]) -> Place:
        return self._places[card]

    def create(self, face: F, owner: int, zone: Zone, holder: int | None = None) -> Card[F]:
        """A new card, in its owner's pile unless another seat holds it."""
        card = Card(len(self._places), face, owner)
        place = self._places[card] = zone.places[owner if holder is None else holder]
        self.by_place[place] = (*self.by_place.get(place, ()), card)
        for seat in place.seen_by:
            self.learn(seat, card)
        return card

    def move(
        self, card: Card[F], target: Place, *, top: bool = False, openly: bool = False
    ) -> Place:
        """Move a card, and say where it came from. `openly`: both seats see which one goes."""
        piles, source = self.by_place, self._places[card]
        pile = piles[source]
        if len(pile) > 1 and target.hidden_from and not (openly or source.zone.ordered):
            for seat in source.hidden_from:
                if seat in target.hidden_from and any(map(self._tags[seat].get, pile)):
                    self._lose_track(seat, card, pile)
        at = pile.index(card)
        piles[source] = pile[:at] + pile[at + 1 :] if at else pile[1:]
        pile = piles.get(target, ())
        piles[target] = (card,) + pile if top else pile + (card,)  # noqa: RUF005 (faster)
        self._places[card] = target
        for seat in target.seen_by:
            if not (tags := self._tags[seat]).get(card):
                tags[card] = self.learned[seat] = self.learned[seat] + 1
        return source

    def gather(self, sources: Iterable[Place], target: Place) -> None:
        """Put whole piles under one that is about to be shuffled."""
        for source in sources:
            if pile := self.by_place.pop(source, ()):
                self.by_place[target] = self.by_place.get(target, ()) + pile
                self._places.update(dict.fromkeys(pile, target))

    def _lose_track(self, seat: int, card: Card[F], pile: tuple[Card[F], ...]) -> None:
        """Any card of a hidden pile with the same back may have been the one that left."""
        alike = [each for each in pile if each.face.back == card.face.back]
        if len(alike) > 1:
            self.forget(seat, alike)

    def shuffle(self, place: Place, rng: Rng) -> None:
        pile = self.by_place[place] = tuple(rng.shuffled(self.by_place.get(place, ())))
        for seat in SEATS:
            self.forget(seat, pile)

    def learn(self, seat: int, card: Card[F]) -> None:
        if not self._tags[seat].get(card):
            self.learned[seat] += 1
            self._tags[seat][card] = self.learned[seat]

    def note_news(self, seat: int) -> None:
        """A seat has learnt a secret that is no card."""
        self.learned[seat] += 1

    def forget(self, seat: int, cards: Iterable[Card[F]]) -> None:
        tags = self._tags[seat]
        for card in cards:
            if card in tags:
                tags[card] = _FORGOTTEN

    def knows(self, seat: int, card: Card[F]) -> bool:
        return bool(self._tags[seat].get(card))

    def has_seen(self, seat: int, card: Card[F]) -> bool:
        if seat == ONLOOKER:
            return all(card in tags for tags in self._tags)
        return card in self._tags[seat]

    def acquaintance(self, seat: int, cards: Iterable[Card[F]]) -> tuple[int | None, ...]:
        """For each card: its tag if the seat knows it, 0 if it has lost track, else None."""
        return tuple(map(self._tags[seat].get, cards))

    def see(self, viewer: Viewer, card: Card[F]) -> CardView:
        if viewer == ONLOOKER:
            is_known = self.knows(0, card) and self.knows(1, card)
            return self.see(None, card) if is_known else CardView(card.face.back)
        tag = card.index + 1 if viewer is None else self._tags[viewer].get(card)
        return CardView(card.face.back, card.face.id, tag) if tag else CardView(card.face.back)

    def see_pile(self, viewer: Viewer, place: Place) -> tuple[CardView, ...]:
        cards = [self.see(viewer, card) for card in self.by_place.get(place, ())]
        if viewer == ONLOOKER and place.hidden_from and not place.zone.ordered:
            cards.sort(key=lambda card: (not card.tag, card.face or "", card.back, card.tag))
        elif viewer in place.hidden_from and not place.zone.ordered:
            cards.sort(key=lambda card: (not card.tag, card.tag, card.back))
        return tuple(cards)

    def redeal(self, seat: int, rng: Rng) -> None:
        """Deal the cards that `seat` cannot place anew, whatever their true places were."""
        groups: dict[tuple[int, str, str], list[tuple[Place, int]]] = {}
        piles = {place: list(pile) for place, pile in self.by_place.items()}
        for place in sorted(piles, key=lambda place: (not place.zone.outside, place.key)):
            pile = piles[place]
            if seat in place.hidden_from and not place.zone.ordered:
                pile.sort(key=lambda card: (self._tags[seat].get(card, 0), card.face.back))
            for at, card in enumerate(pile):
                if not self.knows(seat, card):
                    group = (card.owner, card.face.back, place.key if place.zone.sealed else "")
                    groups.setdefault(group, []).append((place, at))
        for _, slots in sorted(groups.items()):
            hidden = (piles[place][at] for place, at in slots)
            cards = rng.shuffled(sorted(hidden, key=lambda card: card.face.id))
            # A card that has been seen is in the game, so the outside slots take unseen ones.
            cards.sort(key=lambda card: self.has_seen(seat, card))
            outside = sum(place.zone.outside for place, _ in slots)
            cards[outside:] = rng.shuffled(cards[outside:])
            self.forget(1 - seat, cards)
            for (place, at), card in zip(slots, cards, strict=True):
                piles[place][at] = card
                self._places[card] = place
                if 1 - seat in place.seen_by:
                    self.learn(1 - seat, card)
        self.by_place = {place: tuple(pile) for place, pile in piles.items()}

    @contextmanager
    def pinning(self, seat: int, later: Self) -> Iterator[None]:
        """A redeal in here leaves alone the cards that `seat` has come to know by `later`."""
        tags, learned = self._tags[seat], self.learned[seat]
        pinned = {
            card: tags.get(card)
            for card in self._places
            if later.knows(seat, card) and not self.knows(seat, card)
        }
        for card in pinned:
            self.learn(seat, card)
        yield
        self.learned[seat] = learned
        for card, tag in pinned.items():
            if tag is None:
                del tags[card]
            else:
                tags[card] = tag

    def redeal_stock(self, seat: int, home: Place, stock: Collection[F], rng: Rng) -> None:
        """Before a redeal, choose anew which cards of a stock have left its sealed place."""
        hidden = [
            card
            for card in self._places
            if card.owner == home.seat and card.face in stock and not self.knows(seat, card)
        ]
        slots = sorted(hidden, key=lambda card: self._places[card] is not home)
        cards = rng.shuffled(sorted(hidden, key=lambda card: card.face.id))
        self._exchange(dict(zip(slots, cards, strict=True)))
        # Having been laid out, none of them can be dealt to a pile outside the game.
        self._tags[seat].update(dict.fromkeys(hidden, _FORGOTTEN))

    def line_up(self, seat: int, cards: Iterable[Card[F]]) -> None:
        """Before a redeal, which cannot tell twins apart, put those unknown in a fixed order."""
        slots = [card for card in cards if not self.knows(seat, card)]
        self._exchange(dict(zip(slots, sorted(slots, key=lambda card: card.index), strict=True)))

    def _exchange(self, dealt: Mapping[Card[F], Card[F]]) -> None:
        """Put each value where its key lies."""
        places = {card: self._places[slot] for slot, card in dealt.items()}
        for place in dict.fromkeys(places.values()):
            self.by_place[place] = tuple(dealt.get(card, card) for card in self.by_place[place])
        self._places |= places

    def recast(self, faces: Mapping[Card[F], F]) -> None:
        """Put other cards in the places of these, for a world that is only imagined."""
        new = {card: Card(card.index, face, card.owner) for card, face in faces.items()}
        self.by_place = {
            place: tuple([new.get(card, card) for card in pile])
            for place, pile in self.by_place.items()
        }
        self._places = {new.get(card, card): place for card, place in self._places.items()}
        for tags in self._tags:
            for card in new:
                if tag := tags.pop(card, _FORGOTTEN):
                    tags[new[card]] = tag

    def store(self) -> StoredPiles:
        return StoredPiles(
            cards=[(card.face.id, card.owner) for card in self._places],
            piles={
                place.key: [card.index for card in pile]
                for place, pile in self.by_place.items()
                if pile
            },
            tags=[sorted((card.index, tag) for card, tag in tags.items()) for tags in self._tags],
            learned=self.learned.copy(),
        )

    @classmethod
    def restore(
        cls, stored: StoredPiles, face: Callable[[str], F], places: Mapping[str, Place]
    ) -> Self:
        piles = cls()
        cards = [Card(at, face(name), owner) for at, (name, owner) in enumerate(stored.cards)]
        piles.by_place = {
            places[key]: tuple(cards[index] for index in pile) for key, pile in stored.piles.items()
        }
        found = {card: place for place, pile in piles.by_place.items() for card in pile}
        piles._places = {card: found[card] for card in cards}
        for seat in SEATS:
            piles._tags[seat].update((cards[index], tag) for index, tag in stored.tags[seat])
        piles.learned = stored.learned.copy()
        return piles
