"""What a player, or a thing that a player named, is called on the screen."""

import unicodedata
from collections.abc import Sequence
from itertools import accumulate

from game.client.base.words import Words
from game.client.play.saved_match_session import labels, typed_names
from game.client.ui.text_field import one_line
from game.storage.seating import Seating


def shown_names(words: Words, typed: Sequence[str], keys: Sequence[str]) -> list[str]:
    """Each seat's typed name, or else the sentence that its key names."""
    return [name or words(key) for name, key in zip(typed, keys, strict=True)]


def seat_names(words: Words, seating: Seating) -> list[str]:
    return shown_names(words, typed_names(seating), labels(seating))


def shortened(name: str, room: int) -> str:
    """A player's words on one line, cut to the room of about so many Latin letters."""
    name = one_line(name)
    fitting = sum(total <= room for total in accumulate(map(_width, name)))
    return name if fitting == len(name) else f"{name[: fitting - 1]}…"


def _width(letter: str) -> int:
    wide = unicodedata.east_asian_width(letter) in "WF" or letter.isupper() or letter in "mw"
    return 2 if wide else 1
