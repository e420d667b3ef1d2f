"""A player's life, mana and deck."""

from typing import TYPE_CHECKING

from game.engine.zones import Zone
from game.spirit.board import DECK, GRAVEYARD, HAND, STARTING_LIFE
from game.spirit.events import Burned, DeckRanOut, LifeChanged, ManaChanged

if TYPE_CHECKING:
    from game.spirit.spirit_game import SpiritGame


def change_life(game: "SpiritGame", seat: int, amount: int) -> None:
    """Healing stops at the starting life (P2), and 0 life loses at once (P7)."""
    life = game.state.life
    before = life[seat]
    life[seat] = max(0, min(before + amount, max(before, STARTING_LIFE)))
    game.emit(LifeChanged(seat, life[seat], life[seat] - before))
    if not life[seat]:
        game.finish(1 - seat)


def change_mana(game: "SpiritGame", seat: int, *, active: int = 0, spent: int = 0) -> None:
    state = game.state
    if active or spent:
        state.mana[seat] += active
        state.spent[seat] += spent
        game.emit(ManaChanged(seat, state.mana[seat], state.spent[seat]))


def pay(game: "SpiritGame", seat: int, cost: int) -> None:
    if cost and seat == game.state.active:
        game.state.boost_unspent = False  # The boost is spent first (R2).
    change_mana(game, seat, active=-cost, spent=cost)


def draw(game: "SpiritGame", seat: int, amount: int) -> None:
    _take_from_deck(game, seat, amount, HAND)


def burn(game: "SpiritGame", seat: int, amount: int) -> None:
    game.emit(Burned(seat, min(amount, len(game.state.piles(DECK, seat)))))
    _take_from_deck(game, seat, amount, GRAVEYARD)


def _take_from_deck(game: "SpiritGame", seat: int, amount: int, target: Zone) -> None:
    """Take what is there, and lose only if that is too little (P7, P9, R16)."""
    cards = game.state.piles(DECK, seat)[:amount]
    for card in cards:
        game.move_card(card, target.places[seat])
    if len(cards) < amount:
        game.emit(DeckRanOut(seat))
        game.finish(1 - seat)
