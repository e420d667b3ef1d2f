"""The automa's turn: its start phase, then its queue from left to right."""

from typing import TYPE_CHECKING

from game.sakura.automa import specials, steps, trials
from game.sakura.automa.kit import (
    FRONT,
    MOVEMENT,
    QUEUE,
    TRIED,
    activate_movement,
    consult_fate,
    say,
    untried,
)
from game.sakura.rules import basics, drawing, enhancements, vigor
from game.sakura.rules.basics import FOCUS, RECOVER
from game.sakura.rules.board import COVERED, DRAWS_PER_TURN, VIGOR_CAP
from game.sakura.rules.faces import SPECIAL, Card
from game.sakura.rules.side import Side
from game.sakura.rules.turn_state import TurnRecord

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel

_FULL_QUEUE = 3


async def start_phase(duel: "Duel", seat: int) -> None:
    await _vigor_step(duel, seat)
    await enhancements.decay(duel)
    specials.replace_stranded(duel, seat)
    queued = len(duel.hand(seat))
    say(duel, seat, "draws" if queued < _FULL_QUEUE else "no_draw", n=queued)
    if queued < _FULL_QUEUE:
        await drawing.draw(duel, seat, DRAWS_PER_TURN)


async def try_next_card(duel: "Duel", seat: int) -> bool:
    """Says whether there was a card left to try."""
    card = next(iter(untried(duel, seat)), None)
    if card is None:
        if await _try_card_beside_queue(duel, seat):
            return True
        await steps.closing_retreat(duel, seat)
        return False
    duel.state.turn_records += (TurnRecord(seat, TRIED, card),)
    kind = duel.face(card).type
    side = Side(duel, seat)
    budget = side.trait(MOVEMENT) + (side.vigor if side.can_pay_vigor(1) else 0)
    plan = steps.plan(duel, seat, card, budget if kind == "attack" else 0)
    if plan.objection is None:
        reason = "steps" if plan.steps else f"plays.{kind}"
        say(duel, seat, reason, card=card.face.id, n=len(plan.steps))
        await steps.walk(duel, seat, plan.steps)
        # The player's text may have answered a step, and spoilt the plan.
        if card in duel.state.piles(QUEUE, seat) and trials.is_legal(duel, seat, card, None):
            await specials.play(duel, seat, card)
    elif card.face.back == SPECIAL:
        specials.strand(duel, seat, card, plan.objection)
    elif drawing.cover_refusal(duel, seat, card):
        say(duel, seat, "waits.illegal", card=card.face.id)
    elif kind == "attack":
        await _pass_over_attack(duel, seat, card, plan.objection)
    else:
        await _fall_back(duel, seat, card, plan.objection)
    return True


async def _try_card_beside_queue(duel: "Duel", seat: int) -> bool:
    """It keeps reactions for the player's turn. The rest get no steps and no fallback (R24)."""
    tried = [record.card for record in duel.state.did(seat, TRIED)]
    for card in specials.beside_queue(duel, seat):
        if card not in tried and duel.face(card).subtype != "reaction":
            duel.state.turn_records += (TurnRecord(seat, TRIED, card),)
            if not trials.objection(duel, seat, card, None):
                say(duel, seat, f"plays.{duel.face(card).type}", card=card.face.id)
                await specials.play(duel, seat, card)
                return True
    return False


async def _vigor_step(duel: "Duel", seat: int) -> None:
    if duel.state.flinch[seat] or duel.state.vigor[seat] < VIGOR_CAP:
        say(duel, seat, "flinched" if duel.state.flinch[seat] else "vigor")
        vigor.gain(duel, seat, 1)
        return
    if consult_fate(duel, seat, "full_vigor.") != FRONT:
        activate_movement(duel, seat)
    elif not basics.refusal(duel, seat, FOCUS):
        await basics.take(duel, seat, FOCUS)


async def _pass_over_attack(duel: "Duel", seat: int, card: Card, objection: str) -> None:
    """Cases (A) and (B) of the solo rules (R6)."""
    goal = trials.nearest_in_range(duel, seat, card)
    in_range = goal == duel.distance
    reason = "out_of_reach" if objection == "illegal" and not in_range else objection
    _cover(duel, seat, card, reason)
    if in_range or trials.attacks_to_come(duel, seat, card):
        say(duel, seat, "saves_up" if not in_range else "saves_up_in_range")
        activate_movement(duel, seat)
    else:
        await steps.edge_toward(duel, seat, card, goal)


async def _fall_back(duel: "Duel", seat: int, card: Card, objection: str) -> None:
    _cover(duel, seat, card, objection)
    if action := steps.first_legal(duel, seat, (RECOVER, FOCUS)):
        say(duel, seat, f"fallback.{action.name}")
        await basics.take(duel, seat, action)


def _cover(duel: "Duel", seat: int, card: Card, reason: str) -> None:
    say(duel, seat, f"covers.{reason}", card=card.face.id)
    duel.move_card(card, duel.home(card, COVERED))
