"""What a game's set-up says of its decks: which they were, and how to deal them again."""

from collections import Counter

from game.engine.zones import SEATS
from game.spirit.board import DECK
from game.spirit.decks import Deck, colours_of, starter_decks
from game.spirit.setup import new_spirit_game
from game.spirit.state import SpiritState, Step


def lineup(setup: SpiritState, seat: int) -> tuple[str, ...]:
    """The id of a starter deck, or else the colours of the cards."""
    deck = _deck(setup, seat)
    starters = (each.id for each in starter_decks().values() if Counter(each.deck) == Counter(deck))
    return tuple(starters) or colours_of(deck)


def deal_again(setup: SpiritState, seed: int, first: int | None, swapped: bool) -> SpiritState:
    if setup.step != Step.DEAL:
        return setup
    return new_spirit_game([_deck(setup, seat ^ swapped) for seat in SEATS], seed, first=first)


def _deck(setup: SpiritState, seat: int) -> Deck:
    return tuple(card.face for card in setup.piles(DECK, seat))
