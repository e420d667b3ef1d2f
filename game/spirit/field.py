"""Entering the field, leaving it, and being destroyed."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.engine.words import Phrase, phrase
from game.engine.zones import Zone
from game.spirit.board import FIELD, GRAVEYARD, MAX_ANIMA, MAX_OBJECTS, SUPPLY
from game.spirit.events import Cause, Destroyed, Withstood
from game.spirit.faces import Card
from game.spirit.state import Unit

if TYPE_CHECKING:
    from game.spirit.spirit_game import SpiritGame


def no_room(game: "SpiritGame", seat: int, *, anima: bool = True) -> Phrase | None:
    """Why the seat's field cannot take another anima, or another object (R3)."""
    held = len(game.anima(seat))
    if anima:
        return phrase("spirit.why.anima_full", most=MAX_ANIMA) if held >= MAX_ANIMA else None
    objects = len(game.state.piles(FIELD, seat)) - held
    return phrase("spirit.why.objects_full", most=MAX_OBJECTS) if objects >= MAX_OBJECTS else None


def enter(game: "SpiritGame", card: Card) -> None:
    game.state.units[card] = Unit(card.face, fresh=True)
    game.move_card(card, FIELD.places[card.owner])
    game.trigger(card, "arrive")


def leave(game: "SpiritGame", card: Card, target: Zone) -> None:
    """A card goes to the bottom of a deck (R15), and a token nowhere at all (R18)."""
    del game.state.units[card]
    game.move_card(card, (SUPPLY if card.face.type == "token" else target).places[card.owner])


def destroy(game: "SpiritGame", cards: Iterable[Card], cause: Cause, by: int | None) -> None:
    """Destroy cards at the same moment. `by` is whose effect did it; None blames the opponent."""
    doomed = []
    for card in in_order(game, cards):
        if _withstands(game, card, cause):
            game.emit_about(Withstood, card)
        else:
            doomed.append(card)
    for card in doomed:
        game.trigger(card, "fall", by_opponent=by != card.owner)
        game.emit_about(Destroyed, card, cause)
        leave(game, card, GRAVEYARD)


def in_order(game: "SpiritGame", cards: Iterable[Card]) -> list[Card]:
    """Those of the cards still on the field: the turn player's first, and oldest first (R11)."""
    state, wanted = game.state, list(cards)
    both = state.piles(FIELD, state.active) + state.piles(FIELD, 1 - state.active)
    return [card for card in both if card in wanted]


def check_power(game: "SpiritGame", by: int | None) -> None:
    """Zero power destroys, unless that is what is printed (P15, P16)."""
    while spent := [
        card for card, unit in game.state.units.items() if unit.face.power and not game.power(card)
    ]:
        destroy(game, spent, "zero_power", by)


def _withstands(game: "SpiritGame", card: Card, cause: Cause) -> bool:
    if cause == "zero_power":
        return False
    if game.state.units[card].sheltered and not game.has(card, "unaffected"):
        return True
    return cause == "effect" and game.has(card, "indestructible")
