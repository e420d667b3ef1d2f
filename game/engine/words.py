"""Things to be said to a player, before any language has been chosen."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Self

import msgspec

from game.engine.languages import ENGLISH, LANGUAGES, Language

# A saved match's checksums cover the texts of its twists. So these keys are stored even when they
# are empty, as they were in the first release, and any other only when it has a text.
_ALWAYS_STORED = ("en", "ko", "ja")
_FALLBACKS = (ENGLISH, *sorted(set(LANGUAGES) - {ENGLISH}))

if TYPE_CHECKING:

    class _Texts(msgspec.Struct, frozen=True, kw_only=True):
        """The one field that code may name."""

        en: str = ""

else:
    _Texts = msgspec.defstruct(
        "_Texts",
        [(each, str, "" if each in _ALWAYS_STORED else msgspec.UNSET) for each in LANGUAGES],
        frozen=True,
        kw_only=True,
    )


class Translated(_Texts, frozen=True, forbid_unknown_fields=True):
    """One text, with a field for each language. A missing one falls back on English, or on any."""

    @classmethod
    def build(cls, text_in: Callable[[Language], str]) -> Self:
        return cls(**{language: text for language in LANGUAGES if (text := text_in(language))})

    def written(self, language: Language) -> str:
        """The text in just this language, which is empty if there is none."""
        return getattr(self, language) or ""

    def __getitem__(self, language: Language) -> str:
        return self.written(language) or next(filter(None, map(self.written, _FALLBACKS)), "")

    def __bool__(self) -> bool:
        return any(map(self.written, LANGUAGES))


Value = str | int | Translated


class Phrase(msgspec.Struct, frozen=True, omit_defaults=True):
    """The key of a translated sentence and the values for its blanks.

    A value's name says what it is: `card...` a card id, `term...` a glossary term, `who` a seat.
    A name that is in no catalogue, such as a twist's, travels as its own translations.
    """

    key: str
    values: dict[str, Value] = {}


def phrase(key: str, /, **values: Value) -> Phrase:
    return Phrase(key, values)
