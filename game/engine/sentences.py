"""The sentences of assets/locale, and the grammar of their blanks.

`{name}` is a blank, and `{name:을}` adds the Korean particle that suits what filled it.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import tomli

from game.engine.languages import ENGLISH, LANGUAGE_TABLE, Language
from game.resources import ASSETS

BLANK = re.compile(r"\{(\w+)(?::(\w+))?\}")
# After a final consonant, and after a vowel.
_PARTICLES = {"이": "가", "을": "를", "은": "는", "과": "와", "으로": "로", "이라": "라"}
_RIEUL = 8
_LAST_SYLLABLE = "\ud7a3"
_DIGIT_FINALS = dict(zip("0123456789", (21, 8, 0, 16, 0, 0, 1, 8, 8, 0), strict=True))
# Foreign endings that Korean reads with a final consonant: Carol, Nicole; Tom, Anne, Wing, Jack.
_READ_WITH_RIEUL = ("l", "le")
_READ_CLOSED = ("m", "n", "ne", "ng", "ck", "ん", "ン")


@cache
def sentences(language: Language) -> dict[str, str]:
    return read_sentences(ASSETS / "locale" / language)


def read_sentences(folder: Path) -> dict[str, str]:
    """Every file in and under the folder shares one set of keys, so none may repeat a key."""
    found: dict[str, str] = {}
    homes: dict[str, Path] = {}
    for path in sorted(folder.rglob("*.toml")):
        for key, sentence in _flat(tomli.loads(path.read_text("utf-8"))):
            if key in found:
                raise ValueError(f"{key} is in both {homes[key]} and {path}")
            found[key], homes[key] = sentence, path
    return found


def sentence_for(language: Language, key: str, values: Mapping[str, object]) -> str:
    """The form that suits the count `{n}`, and in English if the language lacks the sentence."""
    known, count = sentences(language), values.get("n")
    if key not in known and language != ENGLISH:
        return sentence_for(ENGLISH, key, values)
    endings = LANGUAGE_TABLE[language].plural_endings
    ending = endings.get(count, "") if isinstance(count, int) else ""
    return known.get(key + ending) or known[key]


def filled(sentence: str, values: Mapping[str, str]) -> str:
    """As plain text. What fills a blank is not read again."""

    def fill(blank: re.Match[str]) -> str:
        value = values[blank[1]]
        return value + particle(value, blank[2]) if blank[2] else value

    return BLANK.sub(fill, sentence)


def _flat(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _final_consonant(word: str) -> int:
    """0 if the word is read with none, and `_RIEUL` for that one. Marks such as ~ are not read."""
    spoken = "".join(filter(str.isalnum, word)).lower()
    last = spoken[-1:]
    if "가" <= last <= _LAST_SYLLABLE:
        return (ord(last) - ord("가")) % 28
    if spoken.endswith(_READ_WITH_RIEUL):
        return _RIEUL
    return _DIGIT_FINALS.get(last, int(spoken.endswith(_READ_CLOSED)))


def particle(word: str, closed: str) -> str:
    """The form of a Korean particle, given in its form for a closed syllable, to follow `word`."""
    final = _final_consonant(word)
    return closed if final and not (closed == "으로" and final == _RIEUL) else _PARTICLES[closed]
