"""What a player, or a thing that a player named, is called on the screen."""

import unicodedata
from collections.abc import Sequence
from itertools import accumulate

from game.client.base.words import Words
from game.client.ui.text_field import one_line
from game.engine.plain_text import printable
from game.engine.sentences import sentences
from game.engine.zones import SEATS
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


_LONGEST_NAME = 40
_USUAL_LABELS = ("seat.one", "seat.two")


def labels(seating: Seating) -> list[str]:
    """A seating may come from a friend's file, and so name any sentence at all, or none."""
    known, players = sentences("en"), seating.players
    usable = ["{" not in known.get(player.label, "{") for player in players]
    return [players[seat].label if usable[seat] else _USUAL_LABELS[seat] for seat in SEATS]


def typed_names(seating: Seating) -> tuple[str, str]:
    first, second = (printable(player.name, _LONGEST_NAME).strip() for player in seating.players)
    return first, second
