"""What a campaign needs of each game: its decks, what can be won, and dealing a bout."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

import msgspec

from game import games
from game.ai.simulation import AUTOMA
from game.engine.reading import InputError, located
from game.engine.state import State
from game.engine.words import Translated
from game.engine.zones import SEAT_NAMES
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import Deck, check_deck, suggested_deck
from game.sakura.rules import board
from game.sakura.rules.twist_schema import Twist
from game.sakura.setup import new_duel
from game.sakura.twists.giving import give_twists
from game.spirit import decks as spirit_decks
from game.spirit.catalogue import catalogue as spirit_catalogue
from game.spirit.guesses import MAX_COPIES
from game.spirit.setup import new_spirit_game


class Lineup(msgspec.Struct, frozen=True):
    """What a seat brings, by id. A card is named once for each copy."""

    goddesses: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()


class Bout(NamedTuple):
    """A whole game against one opponent."""

    opponent: Lineup
    bot: str
    name: Translated
    glyph: str
    variants: tuple[str, ...]
    start: Mapping[str, int]
    twists: tuple[Twist, ...]


class Kit(ABC):
    game: ClassVar[str]
    usual_bot: ClassVar[str]
    most_copies: ClassVar[int]
    numbers: ClassVar[Mapping[str, tuple[int, int]]]
    """The facts that `start` may set, each with its least and its greatest value."""

    def __init__(self) -> None:
        self.edition = games.edition(self.game)

    @abstractmethod
    def lineup(self, goddesses: Sequence[str], cards: Sequence[str]) -> Lineup:
        """From names in any language. Raises `InputError` unless it is a legal deck."""

    @abstractmethod
    def prize(self, name: str) -> str:
        """The id of something that can be won."""

    @abstractmethod
    def needs(self, lineup: Lineup) -> Counter[str]:
        """The prizes that a player must own to bring this."""

    @abstractmethod
    def deal(self, bout: Bout, mine: Lineup, seed: int) -> State[Any]:
        """The game before the opening hands, with the player as seat a."""

    def allows(self, lineup: Lineup, owned: Counter[str]) -> bool:
        try:
            return self.lineup(lineup.goddesses, lineup.cards) == lineup and (
                self.needs(lineup) <= owned
            )
        except InputError:
            return False


class DuelKit(Kit):
    game = "sakura"
    usual_bot = AUTOMA
    most_copies = 1
    numbers: ClassVar[Mapping[str, tuple[int, int]]] = {
        "distance": (0, board.DISTANCE_CAP),
        "dust": (0, 20),
        **{area.key: (1, 20) for area in board.LIFE},
        **{area.key: (0, board.AURA_CAP) for area in board.AURA},
        **{area.key: (0, 10) for area in board.FLARE},
    }

    def lineup(self, goddesses: Sequence[str], cards: Sequence[str]) -> Lineup:
        with located("goddesses"):
            pair = tuple(map(catalogue().goddess, map(self.prize, goddesses)))
            if len(pair) != 2 or pair[0].number == pair[1].number:
                raise InputError("fault.deck.pair")
        with located("cards"):
            deck = Deck(pair, tuple(map(catalogue().find, cards)))
            if cards:
                check_deck(deck)
        return duel_lineup(deck if cards else suggested_deck(pair))

    def prize(self, name: str) -> str:
        form = catalogue().goddess(name)
        if not form.number:
            raise InputError("fault.deck.set", name=form.name)
        return form.id

    def needs(self, lineup: Lineup) -> Counter[str]:
        return Counter(lineup.goddesses)

    def deal(self, bout: Bout, mine: Lineup, seed: int) -> State[Any]:
        automa = 1 if bout.bot == AUTOMA else None
        both = [duel_deck(mine), duel_deck(bout.opponent)]
        state = new_duel(both, seed, automa=automa, variants=bout.variants)
        for area in board.AREAS:
            state.tokens[area] = bout.start.get(area.key, state.tokens[area])
        state.turn_start_distance = state.tokens[board.DISTANCE]
        give_twists(state, 0, bout.twists)
        return state


class SpiritKit(Kit):
    game = "spirit"
    usual_bot = "novice"
    most_copies = MAX_COPIES
    numbers: ClassVar[Mapping[str, tuple[int, int]]] = {
        f"{seat}.life": (1, 40) for seat in SEAT_NAMES
    }

    def lineup(self, goddesses: Sequence[str], cards: Sequence[str]) -> Lineup:
        if goddesses:
            raise InputError("fault.deck.no_goddesses").at("goddesses")
        with located("cards"):
            deck = spirit_decks.deck_of(map(self.prize, cards))
            spirit_decks.check_deck(deck)
        return Lineup((), tuple(sorted(face.id for face in deck)))

    def prize(self, name: str) -> str:
        face = spirit_catalogue().find(name)
        if face.cost is None:
            raise InputError("fault.deck.not_for_decks", card=face.name)
        return face.id

    def needs(self, lineup: Lineup) -> Counter[str]:
        return Counter(lineup.cards)

    def deal(self, bout: Bout, mine: Lineup, seed: int) -> State[Any]:
        both = [spirit_decks.deck_of(each.cards) for each in (mine, bout.opponent)]
        state = new_spirit_game(both, seed)
        for seat, name in enumerate(SEAT_NAMES):
            state.life[seat] = bout.start.get(f"{name}.life", state.life[seat])
        return state


KITS: dict[str, type[Kit]] = {kit.game: kit for kit in (DuelKit, SpiritKit)}


def duel_deck(lineup: Lineup) -> Deck:
    pair = tuple(map(catalogue().goddess, lineup.goddesses))
    return Deck(pair, tuple(map(catalogue().find, lineup.cards)))


def duel_lineup(deck: Deck) -> Lineup:
    cards = deck.holding(deck.cards).cards
    return Lineup(tuple(form.id for form in deck.goddesses), tuple(face.id for face in cards))
