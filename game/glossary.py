"""Each game's terms, and the one piece of markup that our texts have: a link to a term."""

import re
from functools import cache
from typing import NamedTuple

import msgspec

from game.engine.reading import convert, located, read_toml
from game.engine.words import Language, Translated
from game.resources import ASSETS

_LINK = re.compile(r"\[([a-z_]+)(?:\|([^\[\]]+))?\]")


class Term(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    group: str
    name: Translated
    text: Translated


class _File(msgspec.Struct, forbid_unknown_fields=True):
    terms: dict[str, Term]


class Piece(NamedTuple):
    words: str
    term: str | None = None


@cache
def glossary(game: str) -> dict[str, Term]:
    path = ASSETS / "glossary" / f"{game}.toml"
    table = read_toml(path)
    with located(path):
        return convert(table, _File).terms


def pieces(text: str, game: str, language: Language) -> list[Piece]:
    """Split out `[term]` and `[term|words]`. Brackets around anything else stay as typed."""
    terms = glossary(game)
    found, done = [], 0
    for link in _LINK.finditer(text):
        if link[1] in terms:
            found.append(Piece(text[done : link.start()]))
            found.append(Piece(link[2] or terms[link[1]].name[language], link[1]))
            done = link.end()
    return [piece for piece in (*found, Piece(text[done:])) if piece.words]


def without_markup(text: str, game: str, language: Language) -> str:
    return "".join(piece.words for piece in pieces(text, game, language))
