"""Play Spirit's decks and set-up, for what deals either game."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from game.engine.dealer import Conditions, Dealer, Lineup
from game.engine.reading import InputError, located
from game.engine.rng import Rng
from game.engine.zones import SEAT_NAMES
from game.spirit.catalogue import catalogue
from game.spirit.decks import Deck, check_deck, deck_of, random_deck, starter_deck
from game.spirit.guesses import MAX_COPIES
from game.spirit.setup import new_spirit_game
from game.spirit.state import SpiritState


class SpiritDealer(Dealer[Deck]):
    most_copies = MAX_COPIES
    numbers: ClassVar[Mapping[str, tuple[int, int]]] = {
        f"{seat}.life": (1, 40) for seat in SEAT_NAMES
    }

    def named_deck(self, name: str) -> Deck:
        return starter_deck(name).deck

    def random_deck(self, rng: Rng) -> Deck:
        return random_deck(rng)

    def read_lineup(self, goddesses: Sequence[str], cards: Sequence[str]) -> Lineup:
        if goddesses:
            raise InputError("fault.deck.no_goddesses").at("goddesses")
        with located("cards"):
            deck = deck_of(map(self.choice_id, cards))
            check_deck(deck)
        return Lineup((), tuple(sorted(face.id for face in deck)))

    def choice_id(self, name: str) -> str:
        face = catalogue().find(name)
        if face.cost is None:
            raise InputError("fault.deck.not_for_decks", card=face.name)
        return face.id

    def pack(self, deck: Deck) -> Lineup:
        return Lineup((), tuple(face.id for face in deck))

    def unpack(self, lineup: Lineup) -> Deck:
        return deck_of(lineup.cards)

    def lay_out(self, decks: Sequence[Deck], seed: int, conditions: Conditions) -> SpiritState:
        state = new_spirit_game(decks, seed, first=conditions.first)
        for seat, name in enumerate(SEAT_NAMES):
            state.life[seat] = conditions.numbers.get(f"{name}.life", state.life[seat])
        return state
