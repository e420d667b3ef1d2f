"""Dealing a duel again from nothing but its set-up."""

from game.engine.zones import SEATS
from game.sakura.automa import kit
from game.sakura.automa.seat import AUTOMA
from game.sakura.decks.deck import Deck
from game.sakura.rules.board import DECK, SPECIALS
from game.sakura.rules.state import DuelState, Step
from game.sakura.setup import new_duel
from game.sakura.twists.giving import gifts, give_twists


def deal_again(setup: DuelState, seed: int, first: int | None, swapped: bool) -> DuelState:
    """The First Duel keeps its first player, whom its decks decide."""
    if setup.step != Step.DEAL or not all(setup.goddesses):
        return setup
    decks = [_deck(setup, seat ^ swapped) for seat in SEATS]
    if first is None and decks[0].is_first_duel:
        first = setup.active ^ swapped
    automa = next((seat for seat in SEATS if setup.seats[seat ^ swapped] is AUTOMA), None)
    variants = () if automa is None else map(str, setup.trait(kit.VARIANTS, automa ^ swapped))
    state = new_duel(decks, seed, first=first, automa=automa, variants=variants)
    for seat in SEATS:
        give_twists(state, seat, (rule.twist for rule in setup.twists(seat ^ swapped)))
    return state


def _deck(setup: DuelState, seat: int) -> Deck:
    faces = [card.face for card in setup.piles(DECK, seat) + setup.piles(SPECIALS, seat)]
    given = (gift for s in SEATS for rule in setup.twists(s) for gift in gifts(rule.twist, s))
    for holder, face, tokens in given:
        if holder == seat and not tokens and face in faces:
            faces.remove(face)
    return Deck(setup.goddesses[seat], tuple(faces))
