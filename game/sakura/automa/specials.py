"""The flare ladder, and the life of the automa's specials (R12, R19 to R23)."""

from typing import TYPE_CHECKING

from msgspec import structs

from game.engine.zones import Zone
from game.sakura.automa import steps, trials
from game.sakura.automa.kit import (
    CARRYING,
    KEEN_COUNTER,
    LADDER,
    MOVEMENT,
    QUEUE,
    REPLACED,
    SPECIALS_DRAWN,
    STRANDED,
    STRONG,
    WEAK,
    has_variant,
    say,
    special_deck,
)
from game.sakura.rules import attacks, card_play, endings, tokens, triggers
from game.sakura.rules.attack_stats import DAMAGE_CANCELLED
from game.sakura.rules.board import DUST, FLARE, LIFE, OUTSIDE
from game.sakura.rules.faces import Card
from game.sakura.rules.hooks import INSTEAD_OF_RESOLVING, Flow
from game.sakura.rules.turn import PhaseEnded
from game.sakura.rules.turn_state import Attack, How, Spot, TurnRecord

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel


async def play(duel: "Duel", seat: int, card: Card, against: Attack | None = None) -> None:
    """Play any card from the queue. What a special carried goes to dust afterwards."""
    carried = duel.state.tokens.get(card, 0)
    if carried:
        duel.state.turn_records += (TurnRecord(seat, CARRYING, card, carried),)
    try:
        await card_play.play_card(duel, seat, card, trials.how_played(against), against)
    except PhaseEnded:
        _drop(duel, seat, card, carried)
        raise
    _drop(duel, seat, card, carried)
    if card.face.cost_text == "0" and (weak := duel.state.piles(WEAK, seat)):
        say(duel, seat, "cost_zero", card=card.face.id)
        duel.move_card(weak[0], QUEUE.places[seat])
    await duel.settle()


async def react(duel: "Duel", seat: int, card: Card, attack: Attack) -> bool:
    """Play a card that was just turned up, if it is a usable reaction. Says whether it was."""
    name = card.face.id
    if not card_play.is_reaction(duel, seat, card):
        say(duel, seat, "waits.no_reaction", card=name)
        return False
    if triggers.due(duel, INSTEAD_OF_RESOLVING, duel.context(seat, card, How.REACTION, attack)):
        say(duel, seat, "waits.replaced", card=name)
        return False
    keen = has_variant(duel, seat, KEEN_COUNTER) and duel.face(card).type == "attack"
    plan = steps.plan(duel, seat, card, duel.state.trait(MOVEMENT, seat) if keen else 0, attack)
    if plan.objection:
        say(duel, seat, f"waits.{plan.objection}", card=name)
        return False
    say(duel, seat, "keen_counter" if plan.steps else "reacts", card=name, n=len(plan.steps))
    await steps.walk(duel, seat, plan.steps)
    if plan.steps and not trials.is_legal(duel, seat, card, attack):
        return False
    await play(duel, seat, card, attack)
    return True


def beside_queue(duel: "Duel", seat: int) -> list[Card]:
    """The cards that a goddess's zone lets it play, lowest id first."""
    return sorted(duel.beside_hand(seat), key=lambda card: card.face.id)


async def react_from_beside(duel: "Duel", seat: int, attack: Attack) -> None:
    for card in beside_queue(duel, seat):
        if not trials.objection(duel, seat, card, attack):
            say(duel, seat, "reacts", card=card.face.id)
            await play(duel, seat, card, attack)
            return


async def gain_flare(duel: "Duel", seat: int, flow: Flow) -> int:
    """Flare arrives one token at a time, and any one may turn up a special."""
    attack, owed, moved = flow.attack, flow.amount, 0
    with tokens.at_once(duel):
        while moved < owed and (flow.source is OUTSIDE or duel.state.tokens[flow.source]):
            tokens.shift(duel, structs.replace(flow, amount=1))
            moved += 1
            if flow.source in LIFE and not duel.state.tokens[flow.source]:
                owed = moved  # Should it come back to life, this damage is over.
            with tokens.interrupting(duel):
                await endings.check(duel)
                card = _climb(duel, seat)
                if card is None or attack is None or not await react(duel, seat, card, attack):
                    continue
            if failure := attacks.failure(duel, attack):
                attack.broken_off = True
                attacks.tell(duel, failure, attack)
                break
            now = attacks.values(duel, attack)
            owed = 0 if DAMAGE_CANCELLED in now.keywords else min(owed, now.life or 0)
    return moved


def strand(duel: "Duel", seat: int, card: Card, objection: str) -> None:
    say(duel, seat, f"stranded.{objection}", card=card.face.id)
    duel.move_card(card, STRANDED.places[seat])


def replace_stranded(duel: "Duel", seat: int) -> None:
    for card in duel.state.piles(STRANDED, seat):
        heir = _top(duel, seat, special_deck(card.face))
        say(duel, seat, "no_heir" if heir is None else "replaces", card=card.face.id)
        if heir is not None:
            duel.move_card(heir, QUEUE.places[seat])
        _move_all(duel, seat, card, heir or DUST)
        duel.move_card(card, REPLACED.places[seat])


def _climb(duel: "Duel", seat: int) -> Card | None:
    drawn = duel.state.trait(SPECIALS_DRAWN, seat)
    if drawn == len(LADDER) or duel.state.tokens[FLARE[seat]] < LADDER[drawn][0]:
        return None
    flare, deck = LADDER[drawn]
    card = _top(duel, seat, deck)
    if card is not None:
        say(duel, seat, f"ladder.{duel.state.piles.place(card).zone.name}", flare=flare)
        duel.set_trait(SPECIALS_DRAWN, seat, drawn + 1)
        duel.move_card(card, QUEUE.places[seat])
        _move_all(duel, seat, FLARE[seat], card)
    return card


def _top(duel: "Duel", seat: int, deck: Zone) -> Card | None:
    """The top of a special deck, or of the other one when it is empty (R20)."""
    piles = duel.state.piles
    cards = piles(deck, seat) or piles(STRONG if deck is WEAK else WEAK, seat)
    return cards[0] if cards else None


def _drop(duel: "Duel", seat: int, card: Card, carried: int) -> None:
    if carried:
        duel.state.turn_records += (TurnRecord(seat, CARRYING, card),)
    if left := min(carried, duel.state.tokens.get(card, 0)):
        tokens.shift(duel, Flow(card, DUST, left, "cost", seat))


def _move_all(duel: "Duel", seat: int, source: Spot, target: Spot) -> None:
    if held := duel.state.tokens.get(source, 0):
        tokens.shift(duel, Flow(source, target, held, "rule", seat))
