"""A position being edited. It is always one that the rules can play on from."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from game.editing.arranger import Arranger, Doubt
from game.editing.draft import CardAt, Draft, Piece, Setting
from game.editing.sakura.arranger import DuelArranger
from game.editing.spirit import SpiritArranger
from game.engine.edition import Facts
from game.engine.reading import InputError
from game.engine.starts import written
from game.engine.state import State

_ARRANGERS: dict[str, Callable[[], Arranger]] = {"sakura": DuelArranger, "spirit": SpiritArranger}


class _Version(NamedTuple):
    draft: Draft
    state: State[Any]
    facts: Facts


class PositionEditor:
    """A change that cannot be made raises an `InputError` that says why, and changes nothing."""

    def __init__(self, game: str, state: State[Any], seat: int = 0) -> None:
        """From a state between two steps. `seat`, which is not the automa's, becomes a."""
        self.game, self._arranger = game, _ARRANGERS[game]()
        self.edition = self._arranger.edition
        near = state.copy()
        near.step = self._arranger.nearest_step(state.step)
        if (taken := self.edition.write_start(near, seat)) is None:
            raise InputError("fault.editor.game_over")
        self.lost = ("moment",) * (near.step != state.step) + taken.lost
        """What the position had that a draft cannot, as in `Written.lost`."""
        self._versions = [self._built(self._read(taken.start))]
        self._at = 0

    @property
    def draft(self) -> Draft:
        return self._versions[self._at].draft

    @property
    def state(self) -> State[Any]:
        return self._versions[self._at].state.copy()

    @property
    def start(self) -> dict[str, Any]:
        return self._arranger.start(self.draft)

    @property
    def places(self) -> list[str]:
        return self._arranger.places(self.draft)

    @property
    def settings(self) -> list[Setting]:
        return self._arranger.settings(self.draft)

    @property
    def doubts(self) -> list[Doubt]:
        return self._arranger.doubts(self.state)

    @property
    def seats_automa(self) -> bool | None:
        """Whether b is the automa. None in a game that has none."""
        return self._arranger.seats_automa(self.draft)

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at + 1 < len(self._versions)

    def cards_in(self, place: str) -> tuple[Piece, ...]:
        return self._arranger.cards_in(self.draft, place)

    def is_ordered(self, place: str) -> bool:
        return self._arranger.is_ordered(self.draft, place)

    def card_settings(self, at: CardAt) -> list[Setting]:
        return self._arranger.card_settings(self.draft, at)

    def value(self, setting: Setting) -> Any:
        if setting.card is not None:
            return self.draft.piece(setting.card).notes.get(setting.key, setting.choices[0])
        return written(self._versions[self._at].facts[setting.key])

    def why_not_move(self, at: CardAt, place: str) -> InputError | None:
        return self._why_not(lambda: self._arranger.moved(self.draft, at, place))

    def why_not_set(self, setting: Setting, value: Any) -> InputError | None:
        return self._why_not(lambda: _with(self.draft, setting, value))

    def against(self, *, automa: bool) -> State[Any]:
        """The position, with b's cards laid out for the automa or for a player."""
        if bool(self.seats_automa) == automa:
            return self.state
        return self._built(self._arranger.with_automa(self.draft, automa)).state

    def move(self, at: CardAt, place: str) -> None:
        self._commit(self._arranger.moved(self.draft, at, place))

    def set(self, setting: Setting, value: Any) -> None:
        draft = _with(self.draft, setting, value)
        if setting.lists_cards:
            draft = self._arranger.after_listing(self._built(draft).draft)
        self._commit(draft)

    def move_token(self, source: Setting, target: Setting) -> None:
        if source == target:
            return
        left, held = self.value(source) - 1, self.value(target) + 1
        if left < 0:
            raise InputError("fault.editor.no_token")
        if held not in target.choices:
            raise InputError("fault.editor.full", n=target.choices[-1])
        self._commit(_with(_with(self.draft, source, left), target, held))

    def set_lineup(self, seat: int, names: Sequence[str]) -> None:
        self._commit(self._arranger.with_lineup(self.draft, seat, names))

    def seat_automa(self, seated: bool) -> None:
        self._commit(self._arranger.with_automa(self.draft, seated))

    def swap_sides(self) -> None:
        if self.seats_automa:
            raise InputError("fault.editor.automa_stays")
        swapped = self.edition.write_start(self.state, 1)
        assert swapped is not None
        self._commit(self._read(swapped.start))

    def gather(self) -> None:
        self._commit(self._arranger.gathered(self.draft))

    def undo(self) -> None:
        self._at -= self.can_undo

    def redo(self) -> None:
        self._at += self.can_redo

    def _read(self, start: dict[str, Any]) -> Draft:
        """A value that is its default is left out, so that it follows whatever it depends on."""
        draft, _, facts = self._built(self._arranger.read(start))
        for key in [key for key in draft.values if key in facts and "goddesses" not in key]:
            less = Draft({k: v for k, v in draft.values.items() if k != key}, draft.piles)
            with suppress(InputError):
                if self._built(less).facts == facts:
                    draft = less
        return draft

    def _built(self, draft: Draft) -> _Version:
        try:
            state = self.edition.position(self._arranger.start(draft))
        except InputError as error:  # Its places are keys of a file, which a player never sees.
            raise _in_plain_words(error) from None
        return _Version(draft, state, self.edition.facts(self.edition.rules(state.copy())))

    def _why_not(self, change: Callable[[], Draft]) -> InputError | None:
        try:
            self._built(change())
        except InputError as error:
            return error
        return None

    def _commit(self, draft: Draft) -> None:
        if draft != self.draft:
            self._versions[self._at + 1 :] = [self._built(draft)]
            self._at += 1


def _with(draft: Draft, setting: Setting, value: Any) -> Draft:
    if setting.card is None:
        return draft.with_value(setting.key, value)
    return draft.with_note(setting.card, setting.key, value)


def _in_plain_words(error: InputError) -> InputError:
    if error.key == "fault.position.stock":
        return InputError("fault.editor.stock", n=error.values["n"])
    error.places = ()
    return error
