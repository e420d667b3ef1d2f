"""Text from a player, a file or a file's name, made fit to be drawn, printed and stored."""

import re
import sys
import unicodedata
from pathlib import Path

_BREAKS = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
# Controls, zero-width marks, and those that turn the direction of what follows them.
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)


def cleaned(text: str) -> str:
    """The same words and lines, composed, without the characters that only command a display."""
    if text.isascii() and text.isprintable():
        return text
    text = _UNSEEN.sub("", _BREAKS.sub("\n", text)).replace("\t", " ").replace("\xa0", " ")
    return unicodedata.normalize("NFC", text)


def legible(name: str | Path) -> str:
    """A file's name as text that can be stored: macOS decomposes it, and Linux allows any bytes."""
    raw = str(name).encode(errors=sys.getfilesystemencodeerrors())
    return unicodedata.normalize("NFC", raw.decode(errors="backslashreplace"))


def printable(text: object, most: int) -> str:
    """At most so many characters, on one line."""
    whole = unicodedata.normalize("NFC", str(text))
    shown = "".join(letter if letter.isprintable() else " " for letter in whole[:most])
    return shown + "…" * (len(whole) > most)


def fold(name: str) -> str:
    """A name as it is compared: letter case, width and Unicode form make no difference."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", cleaned(name)).replace("’", "'")
    return " ".join(name.casefold().split())
