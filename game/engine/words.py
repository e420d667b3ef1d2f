"""Things to be said to a player, before any language has been chosen."""

from typing import Literal, get_args

import msgspec

Language = Literal["en", "ko", "ja"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


class Translated(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One text in each language. A missing translation falls back on any that is there."""

    en: str = ""
    ko: str = ""
    ja: str = ""

    def __getitem__(self, language: Language) -> str:
        text: str = getattr(self, language)
        return text or self.en or self.ja or self.ko

    def __bool__(self) -> bool:
        return bool(self.en or self.ko or self.ja)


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
