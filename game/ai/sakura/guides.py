"""What steers a search through a duel."""

from collections.abc import Sequence
from operator import attrgetter

from game.ai.judges import Guides
from game.ai.sakura.mechanisms import life_ahead
from game.engine.decisions import Move
from game.sakura.catalogue import catalogue
from game.sakura.rules.basics import FIVE
from game.sakura.rules.board import (
    AURA,
    AURA_CAP,
    DRAWS_PER_TURN,
    ENHANCEMENTS,
    FLARE,
    SPECIALS,
)
from game.sakura.rules.choices import Kind
from game.sakura.rules.duel import Duel
from game.sakura.rules.faces import ALL_OUT
from game.sakura.rules.hooks import OTHER_PLAYS
from game.sakura.rules.seats import PLAYER
from game.sakura.rules.state import DuelState, Step
from game.sakura.rules.turn_state import BASIC, PLAYED

_FLARE_TO_FIND = 3
_ANY_TRICK_WILL_DO = 2
_MOST_IN_A_TURN = 7
_UNBLOCKABLE = AURA_CAP
_OPPOSITES = {
    "advance": (f"{BASIC}retreat", f"{BASIC}breakaway"),
    "retreat": (f"{BASIC}advance",),
    "breakaway": (f"{BASIC}advance",),
}


def may_finish(duel: Duel, seat: int) -> bool:
    """Each card counts for its printed damage, and for a point more if it has text."""
    state = duel.state
    piles, tokens = state.piles, state.tokens
    flare = tokens[FLARE[seat]] + _FLARE_TO_FIND
    cards = (*duel.hand(seat), *piles(SPECIALS, seat), *piles(ENHANCEMENTS, seat))
    faces = [face for card in cards if ((face := duel.face(card)).cost or 0) <= flare]
    all_stats = [each for face in faces for each in (face.stats, *face.attacks) if each]
    all_stats += [attack.printed for attack in state.attacks]
    tricks = sum([bool(face.own) for face in faces]) + len(state.boosts)
    tricks += DRAWS_PER_TURN * (state.step == Step.START)
    life, shield = life_ahead(state, 1 - seat), tokens[AURA[1 - seat]]
    blows = sum([_UNBLOCKABLE if each.aura is None else each.aura for each in all_stats])
    if blows + 2 * tricks < shield:
        return False
    if life <= _ANY_TRICK_WILL_DO:
        in_hand = any(card.face.type == "action" for card in duel.hand(seat))
        return bool(all_stats or in_hand or state.step == Step.START)
    most = sum([stats.life or 0 for stats in all_stats]) + tricks
    return life <= min(most - shield // 3, _MOST_IN_A_TURN)


def worth_trying(options: Sequence[Move]) -> list[Move]:
    """The full-power action with a card that gains nothing by it only cuts the turn short."""
    plain = {move.cards for move in options if move.verb == "play"}
    faces = catalogue().faces
    return [
        move
        for move in options
        if move.verb != "full"
        or move.cards not in plain
        or ALL_OUT in faces[move.cards[0]].keywords
        or OTHER_PLAYS in faces[move.cards[0]].own
    ]


def is_basic(move: Move) -> bool:
    return move.verb in FIVE


def turns_back(duel: Duel, move: Move) -> bool:
    opposite = _OPPOSITES.get(move.verb, ())
    for record in reversed(duel.state.turn_records):
        if record.kind == PLAYED or record.kind in opposite:
            return record.kind in opposite
    return False


def rests(state: DuelState) -> bool:
    return state.step == Step.MAIN and state.seats[state.active] is PLAYER


def calm(state: DuelState) -> None:
    state.seats = tuple(rules.passive for rules in state.seats)


GUIDES = Guides(
    free=frozenset((Kind.MAIN,)),
    surprises=frozenset((Kind.REACTION, Kind.CHALLENGE)),
    unseen=frozenset((Kind.MULLIGAN,)),
    worth_trying=worth_trying,
    rests=rests,
    may_finish=may_finish,
    is_basic=is_basic,
    stance=attrgetter("distance"),
    turns_back=turns_back,
)
GREEDY_GUIDES = Guides(GUIDES.free, GUIDES.surprises, worth_trying=worth_trying, calm=calm)
