"""Decks: what makes one legal, the ready ones, stock ones and random ones."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import msgspec

from game.engine.reading import InputError, convert, fold, located, read_toml, unknown
from game.engine.rng import Rng
from game.engine.split_files import read_split
from game.engine.words import Phrase, Translated, phrase
from game.resources import ASSETS
from game.sakura.catalogue import catalogue
from game.sakura.decks.stock import stock_cards
from game.sakura.rules.faces import NORMAL, SPECIAL, Face, Goddess

DECK_SIZE = {NORMAL: 7, SPECIAL: 3}


class Deck(NamedTuple):
    goddesses: tuple[Goddess, ...]
    cards: tuple[Face, ...]

    @property
    def is_first_duel(self) -> bool:
        return not self.goddesses[0].number

    @property
    def pool(self) -> tuple[Face, ...]:
        """A card that both goddesses have is in it once."""
        return _pool(*self.goddesses)

    @property
    def banned(self) -> tuple[Face, ...]:
        """The cards of the pool that this season bars to this pair of forms."""
        return _banned(*self.goddesses)

    def of_class(self, back: str) -> tuple[Face, ...]:
        return tuple(face for face in self.cards if face.back == back)

    def holding(self, cards: Iterable[Face]) -> "Deck":
        """The same pair with those of these cards that are in its pool, normal cards first."""
        held = set(cards)
        ordered = (f for back in DECK_SIZE for f in self.pool if f.back == back and f in held)
        return Deck(self.goddesses, tuple(ordered))

    def is_for(self, pair: Iterable[Goddess]) -> bool:
        return set(self.goddesses) == set(pair)


class ReadyDeck(NamedTuple):
    id: str
    deck: Deck
    plan: Translated
    """A sentence on how to play it."""
    rival: str | None
    """The only deck that a First Duel deck may face."""
    goes_first: bool


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    goddesses: list[str]
    cards: list[str]
    plan: Translated
    rival: str | None = None
    goes_first: bool = False


class _Restriction(msgspec.Struct, forbid_unknown_fields=True):
    forms: frozenset[str]
    card: str


@cache
def _restrictions() -> list[_Restriction]:
    path = ASSETS / "decks" / "sakura-restrictions.toml"
    with located(path):
        return convert(read_toml(path)["restriction"], list[_Restriction])


@cache
def _pool(*goddesses: Goddess) -> tuple[Face, ...]:
    return tuple(dict.fromkeys([face for goddess in goddesses for face in goddess.pool]))


@cache
def _banned(*goddesses: Goddess) -> tuple[Face, ...]:
    forms = {goddess.id for goddess in goddesses}
    barred = [each.card for each in _restrictions() if each.forms <= forms]
    return tuple(face for face in _pool(*goddesses) if face.id in barred)


def check_deck(deck: Deck) -> None:
    """Raise an error unless the deck is legal in normal play or in the First Duel [2-1, 3-1]."""
    numbers = [goddess.number for goddess in deck.goddesses]
    if numbers != [0] and (len(numbers) != 2 or len(set(numbers)) != 2 or 0 in numbers):
        raise InputError("fault.deck.pair_or_set")
    for face in deck.cards:
        if face not in deck.pool:
            raise InputError("fault.deck.foreign", card=face.name)
        if deck.cards.count(face) > 1:
            raise InputError("fault.deck.twice", card=face.name)
        if face in deck.banned:
            first, second = (goddess.name for goddess in deck.goddesses)
            raise InputError("fault.deck.banned", card=face.name, first=first, second=second)
    for back, size in DECK_SIZE.items():
        if (count := sum(face.back == back for face in deck.cards)) != size:
            raise InputError(
                "fault.deck.normals" if back == NORMAL else "fault.deck.specials",
                size=size,
                n=count,
            )


def is_legal(deck: Deck) -> bool:
    try:
        check_deck(deck)
    except InputError:
        return False
    return True


def why_banned(deck: Deck, face: Face) -> Phrase | None:
    if face not in deck.banned:
        return None
    first, second = (goddess.id for goddess in deck.goddesses)
    return phrase("decks.why.banned", card=face.id, card_first=first, card_second=second)


def why_not_add(deck: Deck, face: Face) -> Phrase | None:
    """Why a card of the pool that is not in an unfinished deck cannot join it."""
    size = DECK_SIZE[face.back]
    full = len(deck.of_class(face.back)) >= size
    return why_banned(deck, face) or (
        phrase(f"decks.why.full_{face.back}", n=size) if full else None
    )


def why_unfinished(deck: Deck) -> Phrase | None:
    for back, size in DECK_SIZE.items():
        if (missing := size - len(deck.of_class(back))) > 0:
            return phrase(f"decks.why.more_{back}", n=missing)
    return None


def draft(pair: Sequence[Goddess], cards: Iterable[Face]) -> Deck:
    """An unfinished deck of as many of these cards as the pair may take."""
    deck = Deck(tuple(pair), ())
    for face in cards:
        if face in deck.pool and not why_not_add(deck, face):
            deck = deck.holding((*deck.cards, face))
    return deck


@cache
def ready_decks() -> dict[str, ReadyDeck]:
    return read_split(ASSETS / "decks" / "sakura.toml", _ready_decks_in)


def _ready_decks_in(file: dict[str, object]) -> dict[str, ReadyDeck]:
    cards = catalogue()
    decks = {}
    for name, table in file.items():
        with located(name):
            entry = convert(table, _Entry)
            goddesses = tuple(map(cards.goddess, entry.goddesses))
            deck = Deck(goddesses, tuple(map(cards.find, entry.cards)))
            check_deck(deck)
        decks[name] = ReadyDeck(name, deck, entry.plan, entry.rival, entry.goes_first)
    return decks


def ready_deck(name: str) -> ReadyDeck:
    if fold(name) not in ready_decks():
        raise unknown("deck", name, ready_decks())
    return ready_decks()[fold(name)]


def ready_decks_for(pair: Sequence[Goddess]) -> list[ReadyDeck]:
    return [ready for ready in ready_decks().values() if ready.deck.is_for(pair)]


def stock_deck(pair: Sequence[Goddess]) -> Deck:
    """A plain deck for any two forms, with no network: their ready deck, if they have one."""
    empty = Deck(tuple(pair), ())
    for ready in ready_decks_for(pair):
        return empty.holding(ready.deck.cards)
    allowed = [face for face in empty.pool if face not in empty.banned]
    return empty.holding(stock_cards(pair, allowed, DECK_SIZE))


def random_deck(rng: Rng, pair: Sequence[Goddess] = ()) -> Deck:
    """Random cards of two given forms, or else of any forms of any two goddesses."""
    if not pair:
        two = sorted(rng.shuffled(catalogue().roster())[:2], key=lambda goddess: goddess.number)
        pair = [rng.choice(catalogue().forms_of(goddess)) for goddess in two]
    empty = Deck(tuple(pair), ())
    banned = empty.banned
    pool = [face for face in rng.shuffled(empty.pool) if face not in banned]
    cards = [
        face
        for back, size in DECK_SIZE.items()
        for face in [each for each in pool if each.back == back][:size]
    ]
    return Deck(tuple(pair), tuple(cards))
