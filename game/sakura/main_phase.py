"""A player's moves in the main phase [8-2].

The choice between the standard and the full-power action is read off the first move, unless a
start-of-main effect has already made the player declare it.
"""

from functools import cache, partial
from typing import TYPE_CHECKING

from game.engine.decisions import END, Decision, Move
from game.engine.words import Phrase, phrase
from game.sakura import basics, choices, drawing, plays, vigor
from game.sakura.board import COVERED, HAND, SPECIALS, USED
from game.sakura.faces import Card
from game.sakura.hooks import EXTRA_MOVES, MAY, ExtraMoves, Permit
from game.sakura.state import How

if TYPE_CHECKING:
    from game.sakura.duel import Duel

_PROMPT = phrase("ask.main")
_NO_VIGOR = phrase("why.no_vigor")
_STANDARD_CHOSEN = phrase("why.standard_chosen")
_FULL_POWER_CHOSEN = phrase("why.full_power_chosen")


@cache
def _move(verb: str, *cards: str) -> Move:
    return Move(verb, cards)


async def take_move(duel: "Duel", seat: int) -> bool:
    """Ask for one move and resolve it. Says whether the main phase goes on."""
    state = duel.state
    extra = ExtraMoves(seat, {})
    if duel.hears(EXTRA_MOVES) and state.action is not How.FULL_POWER:
        duel.query(EXTRA_MOVES, extra)
    options = (*_card_moves(duel, seat), *_basic_moves(duel, seat), *extra.moves, END)
    explain = partial(_explain, duel, seat)
    move = await duel.ask(
        Decision(
            seat, choices.Kind.MAIN, options, None, _PROMPT, always_asked=True, explain=explain
        )
    )
    if move == END:
        return False
    state.action = how = How.FULL_POWER if move.verb == "full" else How.NORMAL
    if move in extra.moves:
        await extra.moves[move]()
    elif move.verb in ("play", "full"):
        await plays.play_card(duel, seat, choices.named(_held(duel, seat), move.cards[0]), how)
    else:
        if move.cards:
            card = choices.named(duel.hand(seat), move.cards[0])
            duel.move_card(card, COVERED.places[card.owner])
        else:
            vigor.spend(duel, seat)
        action = next(each for each in basics.known(duel, seat) if each.name == move.verb)
        await basics.take(duel, seat, action)
    return how is How.NORMAL


def _held(duel: "Duel", seat: int) -> tuple[Card, ...]:
    return duel.state.piles(HAND, seat) + duel.state.piles(SPECIALS, seat)


def _card_moves(duel: "Duel", seat: int) -> dict[Move, None]:
    action = duel.state.action
    moves: dict[Move, None] = {}
    for card in _held(duel, seat):
        face = duel.face(card)
        refused = plays.refusal(duel, seat, card, How.NORMAL)
        if not refused and action is not How.FULL_POWER and face.subtype != "full_power":
            moves[_move("play", card.face.id)] = None
        if action is not How.NORMAL:
            if face.own:  # Only its own text can tell the two ways of playing apart.
                refused = plays.refusal(duel, seat, card, How.FULL_POWER)
            if not refused:
                moves[_move("full", card.face.id)] = None
    return moves


def _basic_moves(duel: "Duel", seat: int) -> list[Move]:
    if duel.state.action is How.FULL_POWER:
        return []
    payments: list[tuple[str, ...]] = [] if _vigor_refusal(duel, seat) else [()]
    payments += dict.fromkeys((card.face.id,) for card in drawing.coverable(duel, seat))
    if not payments:
        return []
    actions = [each for each in basics.known(duel, seat) if not basics.refusal(duel, seat, each)]
    return [_move(action.name, *payment) for action in actions for payment in payments]


def _vigor_refusal(duel: "Duel", seat: int) -> Phrase | None:
    if not duel.state.vigor[seat]:
        return _NO_VIGOR if duel.hand(seat) else phrase("why.cannot_pay")
    return duel.query(MAY, Permit("pay_vigor", seat)).refusal if duel.hears(MAY) else None


def _explain(duel: "Duel", seat: int, move: Move) -> Phrase | None:
    card = next((each for each in _held(duel, seat) if (each.face.id,) == move.cards), None)
    if move.cards and card is None:
        used = any((each.face.id,) == move.cards for each in duel.state.piles(USED, seat))
        return phrase("why.used" if used else "why.not_held")
    chosen = duel.state.action
    if chosen is How.FULL_POWER and move.verb != "full":
        return _FULL_POWER_CHOSEN
    if card is not None and move.verb == "full":
        if chosen is How.NORMAL and not duel.is_spent(seat):
            return _STANDARD_CHOSEN
        return plays.refusal(duel, seat, card, How.FULL_POWER)
    if card is not None and move.verb == "play":
        return plays.refusal(duel, seat, card, How.NORMAL) or phrase("why.needs_full_power")
    for action in basics.known(duel, seat):
        if action.name == move.verb:
            unpaid = drawing.cover_refusal(duel, seat, card) if card else _vigor_refusal(duel, seat)
            return basics.refusal(duel, seat, action) or unpaid
    return None
