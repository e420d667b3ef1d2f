"""Laying out a new game (P1)."""

from collections.abc import Sequence

from game.engine.zones import SEATS
from game.spirit.board import DECK, MAX_ANIMA, SUPPLY
from game.spirit.catalogue import catalogue
from game.spirit.decks import Deck
from game.spirit.state import SpiritState


def empty_table(seed: int) -> SpiritState:
    """Both seats get every kind of token, so that the supply says nothing about their decks."""
    cards = catalogue()
    state = SpiritState(seed, cards.pool)
    state.hooks = cards.hooks
    for seat in SEATS:
        for face in cards.tokens * MAX_ANIMA:
            state.piles.create(face, seat, SUPPLY)
    return state


def new_spirit_game(decks: Sequence[Deck], seed: int, *, first: int | None = None) -> SpiritState:
    """A game before the opening hands. The first player is random unless given (R1)."""
    state = empty_table(seed)
    for seat, deck in enumerate(decks):
        for face in deck:
            state.piles.create(face, seat, DECK)
        state.piles.shuffle(DECK.places[seat], state.rng)
    state.active = state.first = state.rng.choice(SEATS) if first is None else first
    state.boost[1 - state.first] = True
    return state
