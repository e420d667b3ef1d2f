"""What two computers must have alike in order to play."""

import hashlib
from functools import cache
from pathlib import Path

from game.engine.languages import ENGLISH
from game.engine.sentences import sentences
from game.resources import ASSETS
from game.storage.crash_logs import installed_version

RULES_PACKAGES = ("engine", "sakura", "spirit", "network")
"""A bundle must hold the source of these."""
_CODE = Path(__file__).parents[1]
_RULES = (
    *((_CODE / name, "*.py") for name in RULES_PACKAGES),
    *((ASSETS / name, "*.toml") for name in ("cards", "decks", "glossary")),
)


@cache
def fingerprint() -> str:
    """Of the rules, the cards, the protocol and the keys of the sentences, on any system."""
    digest = hashlib.blake2b(" ".join(sorted(sentences(ENGLISH))).encode(), digest_size=4)
    for folder, pattern in _RULES:
        for path in sorted(folder.rglob(f"[!.]{pattern}"), key=Path.as_posix):
            digest.update(path.read_bytes().replace(b"\r", b""))
    return digest.hexdigest()


@cache
def version() -> str:
    """As it is named to a player. Only the part in brackets has to agree."""
    return f"{installed_version('sakura-duel')} ({fingerprint()})"


def is_alike(other: str) -> bool:
    return other.endswith(f"({fingerprint()})")
