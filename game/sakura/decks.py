"""Decks: what makes one legal, the ready ones, and random ones."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import msgspec

from game.engine.reading import InputError, convert, fold, located, read_toml, unknown
from game.engine.rng import Rng
from game.engine.words import Translated
from game.resources import ASSETS
from game.sakura.catalogue import catalogue
from game.sakura.faces import NORMAL, SPECIAL, Face, Goddess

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
        return tuple(dict.fromkeys(face for goddess in self.goddesses for face in goddess.pool))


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


def check_deck(deck: Deck) -> None:
    """Raise an error unless the deck is legal in normal play or in the First Duel [2-1, 3-1]."""
    numbers = [goddess.number for goddess in deck.goddesses]
    if numbers != [0] and (len(numbers) != 2 or len(set(numbers)) != 2 or 0 in numbers):
        raise InputError("a deck needs two different goddesses, or one First Duel set")
    for face in deck.cards:
        if face not in deck.pool:
            raise InputError(f"{face.id} does not belong to the deck's goddesses")
        if deck.cards.count(face) > 1:
            raise InputError(f"{face.id} is in the deck twice")
    for back, size in DECK_SIZE.items():
        if (count := sum(face.back == back for face in deck.cards)) != size:
            raise InputError(f"a deck needs {size} {back} cards, not {count}")


@cache
def ready_decks() -> dict[str, ReadyDeck]:
    path = ASSETS / "decks" / "sakura.toml"
    cards = catalogue()
    decks = {}
    for name, table in read_toml(path).items():
        with located(f"{path}: {name}"):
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


def random_deck(rng: Rng, pair: Sequence[Goddess] = ()) -> Deck:
    """Random cards of two given forms, or else of any forms of any two goddesses."""
    if not pair:
        two = sorted(rng.shuffled(catalogue().roster())[:2], key=lambda goddess: goddess.number)
        pair = [rng.choice(catalogue().forms_of(goddess)) for goddess in two]
    pool = rng.shuffled(Deck(tuple(pair), ()).pool)
    cards = [
        face
        for back, size in DECK_SIZE.items()
        for face in [each for each in pool if each.back == back][:size]
    ]
    return Deck(tuple(pair), tuple(cards))
