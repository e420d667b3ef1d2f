"""Putting twists into a position."""

from collections.abc import Iterable, Iterator

from game.engine.hooks import Lasting
from game.engine.reading import InputError
from game.engine.zones import SEATS
from game.sakura.rules.board import DECK, ENHANCEMENTS, OUTSIDE
from game.sakura.rules.faces import SPECIAL, Face
from game.sakura.rules.state import DuelState, Step
from game.sakura.rules.turn import WHOLE_GAME
from game.sakura.rules.twist_schema import Twist
from game.sakura.twists.library import gift_face
from game.sakura.twists.rules import rule_of

MAX_TWISTS = 16


def give_twists(
    state: DuelState, seat: int, twists: Iterable[Twist], *, stacked: bool = False
) -> None:
    """Give a seat some twists, before a match is made of the position.

    Their cards are laid out only before the opening hands. In a position that is `stacked`, as a
    `start` table is, nothing is shuffled, and a card already in its pile counts as given.
    """
    for twist in twists:
        _check_room(state, seat, twist)
        state.lasting += (Lasting(rule_of(twist), seat, WHOLE_GAME),)
        if state.step == Step.DEAL:
            for holder, face, tokens in gifts(twist, seat):
                _lay_out(state, holder, face, tokens, stacked)
    state.index_hooks()


def gifts(twist: Twist, seat: int) -> Iterator[tuple[int, Face, int]]:
    """Each card of a seat's twist, with who gets it and the tokens on it."""
    for gift in twist.cards:
        for holder in {"you": (seat,), "foe": (1 - seat,), "both": SEATS}[gift.who]:
            yield holder, gift_face(gift), gift.tokens


def _check_room(state: DuelState, seat: int, twist: Twist) -> None:
    held = [rule.twist for rule in state.twists(seat)]
    if len(held) == MAX_TWISTS:
        raise InputError("fault.twist.too_many", most=MAX_TWISTS)
    if twist in held:
        raise InputError("fault.twist.twice", name=repr(twist.id))
    everyones = (rule.twist for each in SEATS for rule in state.twists(each))
    if any(other.id == twist.id and other != twist for other in everyones):
        raise InputError("fault.twist.namesakes", name=repr(twist.id))


def _lay_out(state: DuelState, seat: int, face: Face, tokens: int, stacked: bool) -> None:
    unplayed = state.seats[seat].unused_zone(face) if face.back == SPECIAL else DECK
    zone = ENHANCEMENTS if tokens else unplayed
    if stacked and any(card.face is face for card in state.piles(zone, seat)):
        return
    card = state.piles.create(face, seat, zone)
    if tokens:
        state.tokens[card] = tokens
        state.tokens[OUTSIDE] = state.tokens.get(OUTSIDE, 0) - tokens
    if zone.ordered and not stacked:
        state.piles.shuffle(zone.places[seat], state.rng)
