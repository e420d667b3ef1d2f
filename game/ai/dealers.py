"""How each game's decks are found and laid out, for games between bots."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from game.engine.rng import Rng
from game.engine.state import State
from game.sakura.catalogue import catalogue as sakura_catalogue
from game.sakura.decks import deck as sakura_decks
from game.sakura.setup import new_duel
from game.spirit import decks as spirit_decks
from game.spirit.setup import new_spirit_game

D = TypeVar("D")


class Dealer(ABC, Generic[D]):
    has_automa = False

    @abstractmethod
    def ready_deck(self, name: str) -> D: ...

    @abstractmethod
    def random_deck(self, rng: Rng) -> D: ...

    def fair_deck(self, rng: Rng) -> D:
        """A deck to learn from: random ones alone would teach only how bad decks fare."""
        return self.random_deck(rng)

    @abstractmethod
    def lay_out(self, decks: Sequence[D], seed: int, automa: int | None) -> State[Any]:
        """A new game in which the first seat goes first, unless it is the automa."""

    @abstractmethod
    def pack(self, deck: D) -> Any:
        """A deck by its ids. Cards hold functions, so they cannot be sent to another process."""

    @abstractmethod
    def unpack(self, packed: Any) -> D: ...


class _SakuraDealer(Dealer[sakura_decks.Deck]):
    has_automa = True

    def ready_deck(self, name: str) -> sakura_decks.Deck:
        return sakura_decks.ready_deck(name).deck

    def random_deck(self, rng: Rng) -> sakura_decks.Deck:
        return sakura_decks.random_deck(rng)

    def fair_deck(self, rng: Rng) -> sakura_decks.Deck:
        deck = self.random_deck(rng)
        return sakura_decks.suggested_deck(deck.goddesses) if rng.below(2) else deck

    def lay_out(
        self, decks: Sequence[sakura_decks.Deck], seed: int, automa: int | None
    ) -> State[Any]:
        return new_duel(decks, seed, first=0, automa=automa)

    def pack(self, deck: sakura_decks.Deck) -> tuple[list[str], list[str]]:
        return [goddess.id for goddess in deck.goddesses], [face.id for face in deck.cards]

    def unpack(self, packed: tuple[list[str], list[str]]) -> sakura_decks.Deck:
        known, (goddesses, cards) = sakura_catalogue(), packed
        return sakura_decks.Deck(
            tuple(map(known.goddess, goddesses)), tuple(map(known.find, cards))
        )


class _SpiritDealer(Dealer[spirit_decks.Deck]):
    def ready_deck(self, name: str) -> spirit_decks.Deck:
        return spirit_decks.starter_deck(name).deck

    def random_deck(self, rng: Rng) -> spirit_decks.Deck:
        return spirit_decks.random_deck(rng)

    def lay_out(
        self, decks: Sequence[spirit_decks.Deck], seed: int, automa: int | None
    ) -> State[Any]:
        return new_spirit_game(decks, seed, first=0)

    def pack(self, deck: spirit_decks.Deck) -> list[str]:
        return [face.id for face in deck]

    def unpack(self, packed: list[str]) -> spirit_decks.Deck:
        return spirit_decks.deck_of(packed)


DEALERS: dict[str, Dealer[Any]] = {"sakura": _SakuraDealer(), "spirit": _SpiritDealer()}
