"""The duel's decks and set-up, for what deals either game."""

import re
from collections.abc import Mapping, Sequence
from typing import ClassVar

from game.engine.dealer import Conditions, Dealer, Lineup
from game.engine.reading import InputError, located
from game.engine.rng import Rng
from game.sakura.catalogue import catalogue
from game.sakura.decks.codes import read_code
from game.sakura.decks.deck import Deck, check_deck, random_deck, ready_deck, stock_deck
from game.sakura.rules import board
from game.sakura.rules.state import DuelState
from game.sakura.setup import new_duel
from game.sakura.twists.giving import give_twists


class DuelDealer(Dealer[Deck]):
    has_goddesses = has_automa = has_twists = True
    most_copies = 1
    numbers: ClassVar[Mapping[str, tuple[int, int]]] = {
        "distance": (0, board.DISTANCE_CAP),
        "dust": (0, 20),
        **{area.key: (1, 20) for area in board.LIFE},
        **{area.key: (0, board.AURA_CAP) for area in board.AURA},
        **{area.key: (0, 10) for area in board.FLARE},
    }

    def named_deck(self, name: str) -> Deck:
        """An id begins with a letter, and has none of the punctuation of a link."""
        is_id = re.fullmatch(r"[^\W\d][\w\s-]*", name.strip())
        return ready_deck(name).deck if is_id else read_code(name)

    def random_deck(self, rng: Rng) -> Deck:
        return random_deck(rng)

    def read_lineup(self, goddesses: Sequence[str], cards: Sequence[str]) -> Lineup:
        with located("goddesses"):
            pair = tuple(map(catalogue().goddess, map(self.choice_id, goddesses)))
            if len(pair) != 2 or pair[0].number == pair[1].number:
                raise InputError("fault.deck.pair")
        with located("cards"):
            deck = Deck(pair, tuple(map(catalogue().find, cards)))
            if cards:
                check_deck(deck)
        return duel_lineup(deck if cards else stock_deck(pair))

    def choice_id(self, name: str) -> str:
        form = catalogue().goddess(name)
        if not form.number:
            raise InputError("fault.deck.set", name=form.name)
        return form.id

    def pack(self, deck: Deck) -> Lineup:
        return _ids(deck)

    def unpack(self, lineup: Lineup) -> Deck:
        return duel_deck(lineup)

    def lay_out(self, decks: Sequence[Deck], seed: int, conditions: Conditions) -> DuelState:
        first, automa, variants, numbers, twists = conditions
        state = new_duel(decks, seed, first=first, automa=automa, variants=variants)
        for area in board.AREAS:
            state.tokens[area] = numbers.get(area.key, state.tokens[area])
        state.turn_start_distance = state.tokens[board.DISTANCE]
        if twists:
            give_twists(state, 0, twists)
        return state


def duel_deck(lineup: Lineup) -> Deck:
    pair = tuple(map(catalogue().goddess, lineup.goddesses))
    return Deck(pair, tuple(map(catalogue().find, lineup.cards)))


def duel_lineup(deck: Deck) -> Lineup:
    """In the order of the pool, so that the same cards always give the same lineup."""
    return _ids(deck.holding(deck.cards))


def _ids(deck: Deck) -> Lineup:
    return Lineup(tuple(form.id for form in deck.goddesses), tuple(face.id for face in deck.cards))
