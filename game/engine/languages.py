"""The table of languages: all that the code knows of each (docs/translating.md)."""

from typing import TYPE_CHECKING, Literal

import msgspec
import tomli

from game.resources import ASSETS

FontFace = Literal["jp", "kr", "sc", "tc", "hk"]
"""The regional faces of Noto CJK, in the order in which its collections hold them."""


class LanguageRecord(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    """In the language itself."""
    complete: bool
    """Whether `check` and the tests demand every text in it."""
    word_separator: str
    plural_endings: dict[int, str]
    """For a count, the ending of the key whose sentence takes the place of the plain one."""
    seconds_per_letter: float
    """How long a caption is left up to be read."""
    card_text_limit: int
    """Beyond this many letters, a card's picture gives up some of its room to the text."""
    keyboard_page: Literal["latin", "hangul", "kana"]
    font_face: FontFace
    list_separator: str = ", "
    system_names: tuple[str, ...] = ()
    """What else than its code a system may call it."""
    emblems: str = ""
    """Pairs of a character that pictures and crests bear, and the one drawn in its place."""


LANGUAGE_TABLE = msgspec.convert(
    tomli.loads((ASSETS / "locale" / "languages.toml").read_text("utf-8")),
    dict[str, LanguageRecord],
    str_keys=True,
)
LANGUAGES = tuple(LANGUAGE_TABLE)
COMPLETE_LANGUAGES = tuple(each for each in LANGUAGES if LANGUAGE_TABLE[each].complete)
ENGLISH = "en"

if TYPE_CHECKING:
    Language = str
else:  # A stored setting is checked against this type.
    Language = Literal[LANGUAGES]
