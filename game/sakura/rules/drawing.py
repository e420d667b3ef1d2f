"""Drawing, covering and rebuilding [9-7, 10-10]."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.engine.words import Phrase
from game.engine.zones import Place
from game.sakura.rules import checks, choices, damage, triggers
from game.sakura.rules.board import COVERED, DECK, DISCARD
from game.sakura.rules.events import Rebuilt
from game.sakura.rules.faces import Card
from game.sakura.rules.hooks import (
    AFTER_REBUILD,
    BEFORE_REBUILD,
    DRAWS,
    IMPATIENCE,
    INSTEAD_OF_DRAW,
    INSTEAD_OF_REBUILD,
    MAY,
    Amount,
    Damage,
    Permit,
)
from game.sakura.rules.turn_state import DREW, TurnRecord

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel


async def draw(duel: "Duel", seat: int, count: int) -> list[Card]:
    """Draw one card at a time, and return those that were drawn."""
    rules, deck = duel.state.seats[seat], DECK.places[seat]
    drawn = []
    if duel.hears(DRAWS):
        count = duel.amount(DRAWS, Amount(seat, count))
        duel.state.turn_records += (TurnRecord(seat, DREW, amount=count),)
    for _ in range(count):
        if INSTEAD_OF_DRAW in duel.listeners and await triggers.replaced(
            duel, INSTEAD_OF_DRAW, seat, seat
        ):
            continue
        if duel.state.piles.by_place.get(deck) or await rules.face_empty_deck(duel, seat):
            drawn.append(card := duel.state.piles.by_place[deck][0])
            duel.move_card(card, rules.hand_zone.places[seat])
            await duel.settle()
    return drawn


async def suffer_impatience(duel: "Duel", seat: int) -> None:
    await damage.deal(duel, impatience(duel, seat))


def impatience(duel: "Duel", seat: int) -> Damage:
    aura = duel.amount(IMPATIENCE, Amount(seat, 1)) if duel.hears(IMPATIENCE) else 1
    return Damage(seat, aura, 1, "impatience")


async def rebuild(duel: "Duel", seat: int, *, hurts: bool) -> None:
    if await triggers.replaced(duel, INSTEAD_OF_REBUILD, seat):
        return
    await checks.phase_effects(duel, BEFORE_REBUILD, seat)
    duel.emit(Rebuilt(seat))
    if hurts:
        await damage.deal(duel, Damage(seat, None, 1, "rebuild"))
    piles = duel.state.piles
    sources: tuple[Place, ...] = (DISCARD.places[seat], COVERED.places[seat])
    if duel.hears(MAY) and duel.query(MAY, Permit("reshuffle_discard", seat)).refusal:
        sources = (COVERED.places[seat],)
    duel.gather(sources, DECK.places[seat])
    duel.shuffle(DECK.places[seat])
    for card in reversed(piles(DECK, seat)):
        if card.face.card_class.rises:  # Those that rise stay in a random order [A 7].
            piles.move(card, DECK.places[seat], top=True)
    duel.announce(AFTER_REBUILD, seat)
    await duel.settle()


def coverable(duel: "Duel", seat: int) -> Sequence[Card]:
    hand = duel.state.seats[seat].hand(duel, seat)
    if MAY in duel.listeners:
        return [card for card in hand if not cover_refusal(duel, seat, card)]
    for card in hand:
        if MAY in card.face.own and cover_refusal(duel, seat, card):
            hand = tuple(each for each in hand if each is not card)
    return hand


def cover_refusal(duel: "Duel", seat: int, card: Card) -> Phrase | None:
    return duel.query(MAY, Permit("cover", seat, card), duel.context(seat, card)).refusal


async def cover_from_hand(
    duel: "Duel", seat: int, count: int, prompt: Phrase, *, optional: bool = False
) -> int:
    """Says how many cards were covered."""
    least = 0 if optional else None
    cards = await choices.cards(duel, seat, coverable(duel, seat), prompt, most=count, least=least)
    for card in cards:
        duel.move_card(card, duel.home(card, COVERED))
    await duel.settle()
    return len(cards)


def put_under_deck(duel: "Duel", seat: int, cards: Sequence[Card]) -> None:
    """The order in which they go under need not be shown [FAQ]."""
    piles = duel.state.piles
    # They travel in an order that says nothing, and are then laid as chosen.
    for card in sorted(cards, key=lambda card: (piles.place(card).key, card.face.id)):
        duel.move_card(card, duel.home(card, DECK))
    if len(cards) > 1:
        for card in cards:
            piles.move(card, duel.home(card, DECK))
        piles.forget(1 - seat, cards)
