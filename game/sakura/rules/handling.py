"""Moving cards at an effect's word. A card that is banned from going somewhere stays put."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.engine.zones import Zone
from game.sakura.rules import drawing, tokens, triggers
from game.sakura.rules.board import COVERED, DECK, DUST, REMOVED, SEALED, SPECIALS, USED
from game.sakura.rules.faces import Card
from game.sakura.rules.hooks import BECAME_UNUSED, MAY, Act, Permit

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel


def may(duel: "Duel", act: Act, card: Card, by: int | None = None) -> bool:
    """Whether something may be done with a card, by its holder unless another seat is given."""
    holder = duel.state.piles.place(card).seat
    permit = Permit(act, holder if by is None else by, card)
    return not duel.query(MAY, permit, duel.context(holder, card)).refusal


async def send(duel: "Duel", cards: Iterable[Card], zone: Zone) -> None:
    """Put cards in their owners' piles, in an order that says nothing of where they lay."""
    for card in sorted(cards, key=lambda card: card.face.id):
        duel.move_card(card, duel.home(card, zone))
    await duel.settle()


async def cover(duel: "Duel", cards: Iterable[Card], *, openly: bool = False) -> None:
    """`openly` is for a card that the opponent picked, and so does not lose sight of."""
    for card in [card for card in cards if may(duel, "cover", card)]:
        duel.move_card(card, duel.home(card, COVERED), openly=openly)
    await duel.settle()


async def to_hand(duel: "Duel", card: Card) -> None:
    if may(duel, "return", card):
        zone = duel.state.seats[duel.state.owner(card)].hand_zone
        await send(duel, [card], zone)


async def on_deck(duel: "Duel", card: Card, *, openly: bool = False) -> None:
    if may(duel, "return", card):
        duel.move_card(card, duel.home(card, DECK), top=True, openly=openly)
        await duel.settle()


async def under_deck(duel: "Duel", seat: int, cards: Iterable[Card]) -> None:
    drawing.put_under_deck(duel, seat, [card for card in cards if may(duel, "return", card)])
    await duel.settle()


async def remove(duel: "Duel", cards: Iterable[Card]) -> None:
    """Take cards out of the game. Their tokens go to dust."""
    cards = list(cards)
    with tokens.at_once(duel):
        for card in cards:
            tokens.sweep(duel, card, DUST)
    await send(duel, cards, REMOVED)


async def seal(duel: "Duel", card: Card, under: Card) -> None:
    if may(duel, "seal", card):
        put_under(duel, card, under)
        await duel.settle()


def put_under(duel: "Duel", card: Card, host: Card, zone: Zone = SEALED) -> None:
    """Seal a card that may be. State checks are left to the caller."""
    duel.state.seals += ((card, host),)
    duel.move_card(card, duel.home(card, zone))
    if duel.state.piles.place(card).zone is not zone:  # Text sent it elsewhere.
        duel.state.seals = duel.state.seals[:-1]
    duel.gather_listeners()  # A card may copy what is sealed.


def sealed_under(duel: "Duel", host: Card) -> list[Card]:
    return [card for card, under in duel.state.seals if under is host]


def can_be_unused(duel: "Duel", card: Card) -> bool:
    owner = duel.state.owner(card)
    banned = duel.query(MAY, Permit("ready", owner, card)).refusal
    return duel.state.seats[owner].regains_specials and not banned


def turn_unused(duel: "Duel", card: Card) -> None:
    """For one that `can_be_unused`. State checks are left to the caller."""
    text = duel.face(card).own.get(BECAME_UNUSED, ())
    place = duel.home(card, SPECIALS)
    duel.move_card(card, place)
    duel.pending += [triggers.Due(each, duel.context(place.seat, card), None) for each in text]


async def make_unused(duel: "Duel", cards: Iterable[Card]) -> None:
    """Turn specials face down, from wherever they lie face up."""
    for card in cards:
        if can_be_unused(duel, card):
            turn_unused(duel, card)
        elif duel.state.piles.place(card).zone is not USED:
            duel.move_card(card, duel.home(card, USED))
    await duel.settle()
