"""Charging, fading and disenchanting [9-2-3, 9-5, 10-6]."""

from typing import TYPE_CHECKING

from game.engine.hooks import Listener
from game.engine.words import phrase
from game.sakura.rules import choices, endings, tokens, triggers
from game.sakura.rules.board import AURA, COVERED, DUST, ENHANCEMENTS, IN_USE
from game.sakura.rules.events import CardTurned
from game.sakura.rules.faces import Card
from game.sakura.rules.hooks import (
    AFTER_CHARGE,
    BEFORE_CHARGE,
    CHARGE,
    CHARGING,
    DAMAGE_TAKEN,
    DISENCHANT,
    DISENCHANTED,
    INITIALIZE,
    INSTEAD_OF_DECAY,
    MAY,
    ROUTE,
    Amount,
    Damage,
    Flow,
    Permit,
)
from game.sakura.rules.turn_state import PLAIN, PlayOptions

if TYPE_CHECKING:
    from game.sakura.rules.card_context import Play
    from game.sakura.rules.duel import Duel


def charge_of(duel: "Duel", seat: int, card: Card, options: PlayOptions = PLAIN) -> int:
    """How many tokens the card would get: its charge, or all there are."""
    wanted = wanted_charge(duel, seat, card, options)
    return min(wanted, duel.state.tokens[DUST] + duel.state.tokens[AURA[seat]])


def wanted_charge(duel: "Duel", seat: int, card: Card, options: PlayOptions = PLAIN) -> int:
    face = duel.face(card)
    printed = max(0, (face.charge or 0) + options.charge)
    own = duel.context(seat, card) if CHARGE in face.own else None
    return duel.amount(CHARGE, Amount(seat, printed, card), own)


async def deploy(play: "Play") -> None:
    duel, seat, card = play.duel, play.seat, play.instance
    wanted = wanted_charge(duel, seat, card, play.options)
    if CHARGING in play.card.own or BEFORE_CHARGE in duel.listeners:
        before = play.tokens
        for each in triggers.due(duel, BEFORE_CHARGE, play):
            await each.listener.run(each.play, play)
        await play.resolve_text(CHARGING)
        wanted -= play.tokens - before
    total = min(wanted, play.dust + play.aura)
    amounts = range(max(0, total - play.dust), min(total, play.aura) + 1)
    prompt = phrase("ask.charge", card=card.face.id, n=total)
    from_aura = await choices.number(duel, seat, choices.Kind.CHARGE, amounts, prompt)
    with tokens.at_once(duel):
        await tokens.move(duel, Flow(DUST, card, total - from_aura, "charge", seat))
        await tokens.move(duel, Flow(AURA[seat], card, from_aura, "charge", seat))
    if AFTER_CHARGE in duel.listeners:
        for each in triggers.due(duel, AFTER_CHARGE, play):
            await each.listener.run(each.play, play)
    await duel.settle()
    await play.resolve_text(INITIALIZE)
    if duel.state.piles.place(card).zone is IN_USE:
        duel.move_card(card, ENHANCEMENTS.places[seat])
        await duel.settle()


async def decay(duel: "Duel") -> None:
    """Every enhancement of both players loses a token, all at once."""
    if in_play := duel.state.piles.both(ENHANCEMENTS):
        if duel.hears(INSTEAD_OF_DECAY):
            kept = [
                card for card in in_play if await triggers.replaced(duel, INSTEAD_OF_DECAY, card)
            ]
            in_play = tuple(card for card in in_play if card not in kept)
        flows = [Flow(card, DUST, 1, "decay") for card in in_play]
        if duel.hears(ROUTE):  # A card that catches others' tokens loses one that it already had.
            catching = tokens.diverted_to(duel, flows)
            flows.sort(key=lambda flow: flow.source not in catching)
        with tokens.at_once(duel):
            for flow in flows:
                await tokens.move(duel, flow)
        await duel.settle()


async def disenchant(play: "Play", _: None) -> None:
    duel, card = play.duel, play.instance
    state = duel.state
    if _is_spent(duel, card):
        duel.emit(CardTurned(play.seat, card.face.id, "disenchant"))
        silenced = duel.query(MAY, Permit("disenchant", play.seat, card)).refusal
        has_text = card.face in state.worded
        state.fading += (card,)
        if has_text:
            duel.gather_listeners()
        await endings.check(duel)  # Its Ongoing text may have been holding off a loss [FAQ].
        if not silenced:
            await play.resolve_text(DISENCHANT)
        state.fading = tuple(other for other in state.fading if other is not card)
        if has_text:
            duel.gather_listeners()
        if _is_spent(duel, card):
            duel.put_away(card)
        duel.announce(DISENCHANTED, play)
    duel.expiring.remove(card)


def _is_spent(duel: "Duel", card: Card) -> bool:
    return duel.state.piles.place(card).zone is ENHANCEMENTS and not duel.state.tokens.get(card)


def _wounded(play: "Play", damage: Damage) -> bool:
    return damage.seat == play.seat and bool(damage.life) and damage.harm != "rebuild"


async def _break_guard(play: "Play", _: Damage) -> None:
    duel, card = play.duel, play.instance
    if duel.state.piles.place(card).zone is ENHANCEMENTS:
        duel.emit(CardTurned(play.seat, card.face.id, "unguarded"))
        tokens.sweep(duel, card, DUST)
        duel.move_card(card, duel.home(card, COVERED))


UNGUARDED_TEXT = (ENHANCEMENTS, Listener(DAMAGE_TAKEN, _break_guard, _wounded, quiet=True))
