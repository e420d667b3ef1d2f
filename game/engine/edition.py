"""What a game tells the rest: its rules, decks and cards, and how its positions are written."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from game.engine.advice import Adviser
from game.engine.dealer import Dealer
from game.engine.decisions import Move
from game.engine.events import Event
from game.engine.game import Game
from game.engine.match import Match
from game.engine.public_questions import PublicQuestion
from game.engine.reading import InputError, fold, unknown
from game.engine.state import State
from game.engine.words import Phrase, Translated
from game.engine.zones import SEAT_NAMES

MAX_MOVE_LENGTH = 1000
# A move or a fact may say whose card it is, and which of that name: "b:tyr#2".
MENTION = re.compile(r"([ab]:|)(.*?)(#\d+|)")


class Cards(NamedTuple):
    """A pile's card ids, as a fact about a position."""

    ids: tuple[str, ...]
    ordered: bool = False


class Counts(NamedTuple):
    """A number for each of some cards, as a fact about a position."""

    by_id: Mapping[str, int]
    partial: bool = False
    """Only the cards that a scenario names are compared. "CARD#2" is the second of a name."""


@dataclass(frozen=True)
class WordOrNumber:
    """A fact that may be either, so that expecting the one is no error while it is the other."""

    value: Any


Fact = bool | int | str | tuple[int | str, ...] | Cards | Counts | WordOrNumber
Facts = dict[str, Fact]
"""Facts by their dotted keys, such as "b.life"."""


class Written(NamedTuple):
    """A position as a `start` table."""

    start: dict[str, Any]
    lost: tuple[str, ...]
    """A word for each kind of thing in the position that the table cannot say."""


class Vocabulary(NamedTuple):
    """What a level may name."""

    places: tuple[str, ...]
    card_parts: tuple[str, ...]
    decisions: tuple[str, ...]


def both_seats(names: str) -> list[str]:
    return [f"{seat}.{name}" for seat in SEAT_NAMES for name in names.split()]


class ListedCard(NamedTuple):
    id: str
    name: Translated
    text: Translated
    printed: Mapping[str, object]
    """Its id, type, numbers and the like, as `cards` prints them. One that it lacks is None."""
    made_up: bool = False
    """It is in no printed game, being a practice card for the lessons or a marker."""


class Edition(ABC):
    rules: ClassVar[type[Game[Any]]]
    events: ClassVar[tuple[type[Event], ...]]
    adviser: ClassVar[Adviser]
    dealer: ClassVar[Dealer[Any]]
    vocabulary: ClassVar[Vocabulary]
    puzzle_folders: ClassVar[tuple[str, ...]]
    """Its folders under `levels/puzzles/`, in order. A folder is one shelf on the map."""
    main_decision: ClassVar[str]
    """The kind of decision in which the turn's player acts freely."""
    bare_verbs: tuple[str, ...]
    card_verbs: tuple[str, ...]
    number_verbs: tuple[str, ...]

    @abstractmethod
    def listing(self) -> Iterator[ListedCard]:
        """Every card."""

    @abstractmethod
    def card_id(self, name: str) -> str:
        """The id for a card's id, or for its name in any language."""

    @abstractmethod
    def card_name(self, card: str) -> Translated:
        """The name for an id that `card_id` gave."""

    @abstractmethod
    def in_words(self, reason: Phrase) -> str:
        """A sentence of the game's, for a terminal."""

    @abstractmethod
    def position(self, start: Mapping[str, Any]) -> State[Any]:
        """The state that a scenario's `start` table describes."""

    @abstractmethod
    def facts(self, game: Any) -> Facts:
        """The position under the keys of `start`, secrets included."""

    @abstractmethod
    def write_start(self, state: Any, seat: int) -> Written | None:
        """The position with `seat` as a, or None at a point where no scenario can begin."""

    @abstractmethod
    def restore(self, stored: object) -> State[Any]:
        """The state that `State.store` wrote, once it has been through JSON."""

    @abstractmethod
    def lineup(self, setup: Any, seat: int) -> tuple[str, ...]:
        """The ids of what a seat brought to a game, as its results are counted."""

    @abstractmethod
    def deal_again(
        self, setup: Any, seed: int, first: int | None, *, swapped: bool = False
    ) -> State[Any]:
        """The same decks dealt afresh, each to the other seat if they are `swapped`.

        A game that began in the middle begins there again.
        """

    @abstractmethod
    def public_question(self, match: Match[Any]) -> PublicQuestion | None:
        """The open decision as it can be put with both seats watching, if it can."""

    def named(self, mention: str) -> str:
        """A card for an error to show. Its id follows if an author could not use the name."""
        parts = MENTION.fullmatch(mention)
        assert parts is not None
        whose, card, nth = parts.groups()
        name = self.card_name(card)["en"]
        with suppress(InputError):
            if self.card_id(name) == card:
                return whose + name + nth
        return f"{whose}{name}{nth} ({card})"

    def move_in_words(self, move: Move) -> str:
        """A move for an error to show, without its seat."""
        return self.write_move(move._replace(cards=tuple(map(self.named, move.cards))))

    def write_move(self, move: Move) -> str:
        """As `read_move` reads it, without its seat."""
        is_paid = move.cards and move.verb in self.bare_verbs
        return f"{move.verb} covering {move.cards[0]}" if is_paid else str(move)

    def read_move(self, text: str) -> tuple[int, Move]:
        """A seat and its move, from text such as "a play Slash"."""
        if len(text) > MAX_MOVE_LENGTH:
            raise InputError("fault.move.too_long", most=MAX_MOVE_LENGTH)
        words = " ".join(unicodedata.normalize("NFKC", text).split()).split(maxsplit=2)
        if len(words) < 2 or fold(words[0]) not in SEAT_NAMES:
            raise InputError("fault.move.form", text=repr(text))
        seat = SEAT_NAMES.index(fold(words[0]))
        return seat, self._read_action(fold(words[1]), words[2] if words[2:] else "")

    def _read_action(self, verb: str, rest: str) -> Move:
        if verb in self.number_verbs:
            if not rest.isdecimal() or len(rest) > 4:
                raise InputError("fault.move.number", verb=repr(verb), got=repr(rest))
            return Move(verb, number=int(rest))
        if verb in self.card_verbs:
            if not rest:
                raise InputError("fault.move.card", verb=repr(verb))
            names, _, nth = rest.partition("#")
            if nth and (not nth.isdecimal() or len(nth) > 4):
                raise InputError("fault.move.nth", got=repr(nth))
            cards = tuple(self.card_id(name) for name in names.split(","))
            return Move(verb, cards, int(nth) if nth and int(nth) > 1 else None)
        if verb not in self.bare_verbs:
            raise unknown("move", verb, self.bare_verbs + self.card_verbs + self.number_verbs)
        if rest:
            raise InputError("fault.move.bare", verb=repr(verb), got=repr(rest))
        return Move(verb)
