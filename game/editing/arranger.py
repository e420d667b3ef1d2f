"""What a game tells the editor: where its cards can lie, what can be set, and how it is written."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from game.editing.draft import CardAt, Draft, Piece, Setting, counts
from game.engine.edition import Edition
from game.engine.expectations import flatten
from game.engine.starts import copy_names, split_copy, start_table
from game.engine.words import Phrase, Translated
from game.engine.zones import SEAT_NAMES

FLAG = (False, True)
TURN_SETTINGS = (
    Setting("active", SEAT_NAMES),
    Setting("phase", ("setup", "start", "main")),
    Setting("turn", counts(1, 999)),
)


class Pile(NamedTuple):
    place: str
    ordered: bool = False
    note: str | None = None
    """If `start` writes it as a table: the note that is each card's value there."""
    always_written: bool = False
    """Left out of `start`, it would not be empty."""


class NoteKey(NamedTuple):
    """A key of `start` that gives one note of the cards in some piles."""

    key: str
    note: str
    places: Sequence[str]
    is_list: bool = False
    """It lists the cards whose note is true. Otherwise it is a table of the notes."""


class Doubt(NamedTuple):
    """Something that the rules can play on from, but that an ordinary game would not come to."""

    seat: int | None
    words: Translated | Phrase


class Arranger(ABC):
    """Its methods raise `InputError` for what cannot be. `Edition.position` has the last word."""

    edition: Edition

    def read(self, start: Mapping[str, Any]) -> Draft:
        """From a table that `write_start` made."""
        values = dict(flatten(start))
        draft = Draft(values, {})
        piles, note_keys = self.piles(draft), self.note_keys(draft)
        for pile in piles:
            held = values.pop(pile.place, ())
            draft = draft.with_pile(
                pile.place,
                (Piece(split_copy(n)[0], {pile.note: held[n]} if pile.note else {}) for n in held),
            )
        for key, note, places, is_list in note_keys:
            named, given = draft.named(places), values.pop(key, ())
            for name in given:
                draft = draft.with_note(named[name], note, is_list or given[name])
        return draft

    def start(self, draft: Draft) -> dict[str, Any]:
        values = dict(draft.values)
        for place, _, note, always_written in self.piles(draft):
            pieces = draft.pile(place)
            cards = [piece.card for piece in pieces]
            if note and pieces:
                notes = (piece.notes.get(note, 0) for piece in pieces)
                values[place] = dict(zip(copy_names(cards), notes, strict=True))
            elif pieces or always_written:
                values[place] = cards
        for key, note, places, is_list in self.note_keys(draft):
            noted = ((name, draft.piece(at).notes) for name, at in draft.named(places).items())
            if table := {name: each[note] for name, each in noted if note in each}:
                values[key] = list(table) if is_list else table
        return start_table(values, 0)

    def cards_in(self, draft: Draft, place: str) -> tuple[Piece, ...]:
        return draft.pile(place)

    def places(self, draft: Draft) -> list[str]:
        """Everywhere that a card can be put, each seat's box included."""
        return [pile.place for pile in self.piles(draft)]

    def is_ordered(self, draft: Draft, place: str) -> bool:
        return any(pile.ordered for pile in self.piles(draft) if pile.place == place)

    def after_listing(self, draft: Draft) -> Draft:
        """Put right the piles, once a setting that lists cards has changed."""
        return draft

    def seats_automa(self, draft: Draft) -> bool | None:
        """Whether b is the automa. None in a game that has none."""
        return None

    def with_automa(self, draft: Draft, seated: bool) -> Draft:
        raise NotImplementedError

    @abstractmethod
    def nearest_step(self, step: str) -> str:
        """The step at which a `start` table can begin that is most like this one."""

    @abstractmethod
    def piles(self, draft: Draft) -> list[Pile]:
        """Those of both seats that `start` has. It reads only the draft's values."""

    @abstractmethod
    def note_keys(self, draft: Draft) -> list[NoteKey]:
        """It reads only the draft's values."""

    @abstractmethod
    def settings(self, draft: Draft) -> list[Setting]: ...

    @abstractmethod
    def card_settings(self, draft: Draft, at: CardAt) -> list[Setting]: ...

    @abstractmethod
    def moved(self, draft: Draft, at: CardAt, place: str) -> Draft:
        """With a card in another pile. It goes on top of one that has an order."""

    @abstractmethod
    def with_lineup(self, draft: Draft, seat: int, names: Sequence[str]) -> Draft:
        """With other goddesses for a seat, or another starter deck."""

    @abstractmethod
    def gathered(self, draft: Draft) -> Draft:
        """With every card back where it was dealt, and every number as it began."""

    @abstractmethod
    def doubts(self, state: Any) -> list[Doubt]: ...
