"""Decks: what makes one legal (R1), the starter decks, and random ones."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import msgspec

from game.engine.reading import InputError, convert, fold, located, read_toml, unknown
from game.engine.rng import Rng
from game.engine.words import Phrase, Translated, phrase
from game.resources import ASSETS
from game.spirit.catalogue import catalogue
from game.spirit.faces import COLOURS, Colour, Face
from game.spirit.guesses import DECK_SIZE, MAX_COLOURS, MAX_COPIES, guess_cards

Deck = tuple[Face, ...]
"""One entry for each copy."""


class StarterDeck(NamedTuple):
    id: str
    deck: Deck
    name: Translated
    plan: Translated
    """A sentence on how to play it."""


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    name: Translated
    plan: Translated
    cards: dict[str, int]


def deck_of(names: Iterable[str]) -> Deck:
    return tuple(map(catalogue().find, names))


def colours_of(deck: Iterable[Face]) -> tuple[Colour, ...]:
    present = {colour for face in deck for colour in face.colours}
    return tuple(colour for colour in COLOURS if colour in present)


def deck_faults(deck: Sequence[Face]) -> list[Phrase]:
    """Every reason why a deck is not legal; none if it is."""
    faults = _card_faults(deck)
    if len(deck) != DECK_SIZE:
        faults.append(phrase("spirit.deck.size", n=len(deck), size=DECK_SIZE))
    return faults


def check_deck(deck: Sequence[Face]) -> None:
    """Raise the first reason why a deck is not legal."""
    for fault in deck_faults(deck):
        card = fault.values.get("card")
        name = {} if card is None else {"card": catalogue().find(str(card)).name}
        raise InputError(fault.key, **fault.values | name)


def why_not_add(deck: Sequence[Face], face: Face) -> Phrase | None:
    """Why a deck that is being built cannot take one more of a card."""
    if len(deck) >= DECK_SIZE:
        return phrase("spirit.deck.full", size=DECK_SIZE)
    before = _card_faults(deck)
    return next((fault for fault in _card_faults((*deck, face)) if fault not in before), None)


def _card_faults(deck: Sequence[Face]) -> list[Phrase]:
    faults = []
    for face, copies in Counter(deck).items():
        if face.cost is None:
            faults.append(phrase("spirit.deck.not_a_deck_card", card=face.id))
        elif copies > MAX_COPIES:
            faults.append(phrase("spirit.deck.copies", card=face.id, n=copies, most=MAX_COPIES))
    if (colours := len(colours_of(deck))) > MAX_COLOURS:
        faults.append(phrase("spirit.deck.colours", n=colours, most=MAX_COLOURS))
    return faults


@cache
def starter_decks() -> dict[str, StarterDeck]:
    path = ASSETS / "decks" / "spirit.toml"
    decks = {}
    for name, table in read_toml(path).items():
        with located(f"{path}: {name}"):
            entry = convert(table, _Entry)
            deck = deck_of(card for card, copies in entry.cards.items() for _ in range(copies))
            check_deck(deck)
        decks[name] = StarterDeck(name, deck, entry.name, entry.plan)
    return decks


def starter_deck(name: str) -> StarterDeck:
    if fold(name) not in starter_decks():
        raise unknown("deck", name, starter_decks())
    return starter_decks()[fold(name)]


def random_deck(rng: Rng) -> Deck:
    return tuple(guess_cards(catalogue().pool, (), DECK_SIZE, rng))
