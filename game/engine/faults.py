"""The error for input that cannot be used, which names the file, the place and the cause."""

import difflib
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Self

from game.engine.languages import Language
from game.engine.plain_text import fold, printable
from game.engine.sentences import filled, sentence_for
from game.engine.words import Phrase, Translated, Value

_LONGEST_MESSAGE = 2000
_LONGEST_PART = 400
_LONGEST_NAME = 80
_MOST_LISTED = 8


class InputError(Exception):
    """Input that cannot be used: the key of a sentence, its values, and where the fault lies.

    It is worded only when it is shown, always on one line. `str` gives the English.
    """

    def __init__(self, key: str, /, **values: Value | Phrase) -> None:
        super().__init__(key)
        self.key, self.values = key, values
        self.places: tuple[str, ...] = ()

    def at(self, *places: object) -> Self:
        """Put a file's name, or keys as the file spells them, in front."""
        self.places = (*(printable(each, _LONGEST_PART) for each in places if each), *self.places)
        return self

    @property
    def text(self) -> Translated:
        return Translated.build(self._worded)

    def __str__(self) -> str:
        return self._worded("en")

    def _worded(self, language: Language) -> str:
        return printable(": ".join((*self.places, self._cause(language))), _LONGEST_MESSAGE)

    def _cause(self, language: Language) -> str:
        values = {name: _value(value, language) for name, value in self.values.items()}
        return filled(sentence_for(language, self.key, self.values), values)


class TerminalError(InputError):
    """A fault that only a terminal can show, in English: in a command, or in the game's assets."""

    def _cause(self, language: Language) -> str:
        return self.key


def _value(value: Value | Phrase, language: Language) -> str:
    if isinstance(value, Phrase):
        inner = {name: _value(each, language) for name, each in value.values.items()}
        return filled(sentence_for(language, value.key, value.values), inner)
    return value[language] if isinstance(value, Translated) else printable(value, _LONGEST_PART)


@contextmanager
def located(*places: object) -> Iterator[None]:
    """Put a file's name or a key in front of any input error raised inside."""
    try:
        yield
    except InputError as error:
        error.at(*places)
        raise


def unknown(what: str, name: str, known: Iterable[str]) -> InputError:
    """`what` is a key under `fault.what`."""
    kind, name = Phrase(f"fault.what.{what}"), printable(name, _LONGEST_NAME)
    names, typed = {_letters(each): each for each in known}, repr(name)
    # Many names are two kanji, of which a slip leaves only half.
    likeness = 0.5 if len(name) == len(_letters(name)) == 2 and not name.isascii() else 0.6
    if meant := nearest(name, names.values(), likeness):
        return InputError("fault.unknown_near", what=kind, name=typed, nearest=repr(meant))
    if 0 < len(names) <= _MOST_LISTED:
        listed = ", ".join(names.values())
        return InputError("fault.unknown_among", what=kind, name=typed, names=listed)
    return InputError("fault.unknown", what=kind, name=typed)


def nearest(name: str, known: Iterable[str], likeness: float) -> str | None:
    """What may have been meant, if anything is at least so alike, from 0 to 1."""
    names = {_letters(each): each for each in known}
    close = difflib.get_close_matches(_letters(name[:_LONGEST_NAME]), names, 1, likeness)
    return names[close[0]] if close else None


def _letters(name: str) -> str:
    """A slip in Hangul changes one letter of a syllable."""
    return unicodedata.normalize("NFD", fold(name))
