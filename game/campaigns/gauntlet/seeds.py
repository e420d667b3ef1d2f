"""The short text that decides a run, which players read out, type in and paste."""

import hashlib
import re
import unicodedata
from datetime import date

from game.engine.rng import Rng

MAX_LENGTH = 16

_UNMISTAKABLE = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
_RANDOM_LENGTH = 8
_IN_A_RESULT = re.compile(r"\[([^\[\]]*)\]")
_SEPARATORS = re.compile(r"[\s_./:\u2010-\u2015\u2212\u30fc-]")
_SEED = re.compile(rf"[A-Z0-9]{{1,{MAX_LENGTH}}}")
_DATE = re.compile(r"(\d{4}) +(\d\d?) +(\d\d?)")


def daily_seed(day: date) -> str:
    return day.isoformat()


def random_seed(rng: Rng) -> str:
    return _spelled("".join(rng.choice(_UNMISTAKABLE) for _ in range(_RANDOM_LENGTH)))


def typed_seed(text: str) -> str | None:
    """The seed in some text, or in a shared result. Case, width and separators do not count."""
    text = unicodedata.normalize("NFKC", text).strip()
    if shared := _IN_A_RESULT.findall(text):
        text = shared[-1].strip()
    if day := _DATE.fullmatch(_SEPARATORS.sub(" ", text)):
        text = f"{day[1]}{day[2]:0>2}{day[3]:0>2}"
    letters = _SEPARATORS.sub("", text).upper()
    return _spelled(letters) if _SEED.fullmatch(letters) else None


def rng_for(seed: str, purpose: str) -> Rng:
    """Each part of a run draws from its own stream, so no choice shifts a later deal."""
    digest = hashlib.blake2b(f"{seed} {purpose}".encode(), digest_size=8).digest()
    return Rng(int.from_bytes(digest, "big"))


def _spelled(letters: str) -> str:
    if len(letters) != _RANDOM_LENGTH:
        return letters
    if letters.isdecimal():
        return f"{letters[:4]}-{letters[4:6]}-{letters[6:]}"
    return f"{letters[:4]}-{letters[4:]}"
