"""Things to be said to a player, before any language has been chosen."""

from typing import Literal, get_args

import msgspec

Language = Literal["en", "ko", "ja"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


class Phrase(msgspec.Struct, frozen=True, omit_defaults=True):
    """The key of a translated sentence and the values for its blanks.

    A value's name says what it is: `card...` a card id, `term...` a glossary term, `who` a seat.
    """

    key: str
    values: dict[str, str | int] = {}


def phrase(key: str, /, **values: str | int) -> Phrase:
    return Phrase(key, values)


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
