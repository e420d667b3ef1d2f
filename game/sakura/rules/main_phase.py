"""A player's moves in the main phase [8-2].

The choice between the standard and the full-power action is read off the first move, unless a
start-of-main effect has already made the player declare it.
"""

from functools import cache, partial
from typing import TYPE_CHECKING

from game.engine.decisions import END, Decision, Move
from game.engine.words import Phrase, phrase
from game.sakura.rules import basics, card_play, choices, drawing, vigor
from game.sakura.rules.board import COVERED, HAND, SPECIALS, USED
from game.sakura.rules.faces import ALL_OUT, Card, Face
from game.sakura.rules.hooks import (
    AS_IF_HELD,
    EXTRA_MOVES,
    MAY,
    OTHER_PLAYS,
    REWRITE,
    ExtraMoves,
    Gathered,
    OtherPlays,
    Permit,
)
from game.sakura.rules.turn_state import How

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel

_STANDARD, _FULL_POWER = How.NORMAL, How.FULL_POWER
_MAIN = choices.Kind.MAIN
_PROMPT = phrase("ask.main")
_NO_VIGOR = phrase("why.no_vigor")
_CANNOT_PAY = phrase("why.cannot_pay")
_STANDARD_CHOSEN = phrase("why.standard_chosen")
_FULL_POWER_CHOSEN = phrase("why.full_power_chosen")


@cache
def _play(face: Face) -> Move:
    return Move("play", (face.id,))


@cache
def _full(face: Face) -> Move:
    return Move("full", (face.id,))


async def take_move(duel: "Duel", seat: int) -> bool:
    """Ask for one move and resolve it. Says whether the main phase goes on."""
    state = duel.state
    extra = {}
    if duel.hears(EXTRA_MOVES) and state.action is not _FULL_POWER:
        extra = duel.query(EXTRA_MOVES, ExtraMoves(seat, {})).moves
    held = _held(duel, seat)
    others = {}
    if OTHER_PLAYS in duel.listeners:
        others = _fill(duel, OtherPlays(seat, held, {}, None)).moves
    options = (*_card_moves(duel, seat, held), *others, *_basic_moves(duel, seat), *extra, END)
    if state.beside_hand[seat] and (twins := card_play.beside_hand(duel, seat)[1]):
        plays = _card_moves(duel, seat, twins)
        options = (*(each._replace(number=card_play.SECOND) for each in plays), *options)
    explain = partial(_explain, duel, seat)
    move = await duel.ask(
        Decision(seat, _MAIN, options, prompt=_PROMPT, always_asked=True, explain=explain)
    )
    if move == END:
        return False
    state.action = how = _FULL_POWER if move.verb == "full" else state.action or _STANDARD
    if extra and move in extra:
        await extra[move]()
    elif others and move in others:
        await others[move](how)
    elif move.verb in ("play", "full"):
        among = duel.beside_hand(seat) if move.number else held
        await card_play.play_card(duel, seat, choices.named(among, move.cards[0]), how)
    else:
        action = basics.known(duel, seat)[move.verb]
        if move.cards:
            card = choices.named(duel.hand(seat), move.cards[0])
            duel.move_card(card, duel.home(card, COVERED))
        else:
            vigor.spend(duel, seat)
        await basics.take(duel, seat, action)
    return how is _STANDARD


def refused_plays(duel: "Duel", seat: int) -> dict[Move, Phrase]:
    """The other ways to play a card that a player might try and cannot, each with its reason."""
    refused: dict[Move, Phrase] = {}
    if duel.hears(OTHER_PLAYS):
        _fill(duel, OtherPlays(seat, _held(duel, seat), {}, refused))
    return refused


def _fill(duel: "Duel", plays: OtherPlays) -> OtherPlays:
    for card in plays.held:
        face = duel.face(card) if card.face.changeable else card.face
        if OTHER_PLAYS in face.own:
            for listener in face.own[OTHER_PLAYS]:
                listener.run(duel.context(plays.seat, card), plays)
    return duel.query(OTHER_PLAYS, plays)


def _held(duel: "Duel", seat: int) -> tuple[Card, ...]:
    piles = duel.state.piles.by_place
    held = piles.get(HAND.places[seat], ()) + piles.get(SPECIALS.places[seat], ())
    if duel.state.beside_hand[seat]:
        held += card_play.beside_hand(duel, seat)[0]
    if duel.hears(AS_IF_HELD):
        held += tuple(duel.query(AS_IF_HELD, Gathered(seat, [])).cards)
    return held


def _card_moves(duel: "Duel", seat: int, held: tuple[Card, ...]) -> dict[Move, None]:
    action = duel.state.action
    usual = card_play.playable(duel, seat, held, _STANDARD)
    moves: dict[Move, None] = {}
    rewritten = REWRITE in duel.listeners
    if action is _STANDARD:
        for card in usual:
            face = duel.face(card) if rewritten or card.face.changeable else card.face
            if face.subtype != "full_power":
                moves[_play(card.face)] = None
        return moves
    bans = duel.hears(MAY)
    for card in held:
        allowed, face = card in usual, card.face
        if rewritten or face.changeable:
            face = duel.face(card)
        elif not (allowed or bans or MAY in face.own or ALL_OUT in face.keywords):
            continue
        if allowed and action is None and face.subtype != "full_power":
            moves[_play(card.face)] = None
        if bans or ALL_OUT in face.keywords or MAY in face.own:
            allowed = bool(card_play.playable(duel, seat, (card,), _FULL_POWER))
        if allowed:
            moves[_full(card.face)] = None
    return moves


def _basic_moves(duel: "Duel", seat: int) -> tuple[Move, ...]:
    if duel.state.action is _FULL_POWER:
        return ()
    cards = drawing.coverable(duel, seat)
    by_vigor = duel.state.vigor[seat] and not (duel.hears(MAY) and _vigor_refusal(duel, seat))
    if not (cards or by_vigor):
        return ()
    paid = _paid(basics.available(duel, seat))
    moves = paid[None] if by_vigor else ()
    faces = []
    for card in cards:
        if card.face not in faces:
            faces.append(card.face)
            moves += paid[card.face]
    return moves


class _Paid(dict[Face | None, tuple[Move, ...]]):
    """Some basic actions as moves, by the card covered to pay for them."""

    def __init__(self, actions: tuple[str, ...]) -> None:
        self._actions = actions

    def __missing__(self, covered: Face | None) -> tuple[Move, ...]:
        cards = () if covered is None else (covered.id,)
        self[covered] = tuple(Move(action, cards) for action in self._actions)
        return self[covered]


_paid = cache(_Paid)


def _vigor_refusal(duel: "Duel", seat: int) -> Phrase | None:
    if not duel.state.vigor[seat]:
        return _NO_VIGOR if duel.hand(seat) else _CANNOT_PAY
    return duel.query(MAY, Permit("pay_vigor", seat)).refusal if duel.hears(MAY) else None


def _explain(duel: "Duel", seat: int, move: Move) -> Phrase | None:
    if reason := refused_plays(duel, seat).get(move):
        return reason
    card = next((each for each in _held(duel, seat) if (each.face.id,) == move.cards), None)
    if move.cards and card is None:
        used = any((each.face.id,) == move.cards for each in duel.state.piles(USED, seat))
        return phrase("why.used" if used else "why.not_held")
    chosen = duel.state.action
    if chosen is _FULL_POWER and move.verb != "full":
        return _FULL_POWER_CHOSEN
    if card is not None and move.verb == "full":
        if chosen is _STANDARD and not duel.is_spent(seat):
            return _STANDARD_CHOSEN
        return card_play.refusal(duel, seat, card, _FULL_POWER)
    if card is not None and move.verb == "play":
        return card_play.refusal(duel, seat, card, _STANDARD) or phrase("why.needs_full_power")
    if action := basics.known(duel, seat).get(move.verb):
        if card is not None and card not in duel.hand(seat):
            return phrase("why.not_held")
        unpaid = drawing.cover_refusal(duel, seat, card) if card else _vigor_refusal(duel, seat)
        return basics.refusal(duel, seat, action) or unpaid
    return None
