"""Each game's terms, and the one piece of markup that our texts have: a link to a term."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import msgspec

from game.engine.languages import LANGUAGES, Language
from game.engine.reading import convert, fold
from game.engine.sentences import filled, sentence_for
from game.engine.split_files import read_split
from game.engine.words import Phrase, Translated, Value
from game.engine.zones import SEAT_NAMES
from game.resources import ASSETS

_NO_LINK = "\u2060"
"""Follows a bracket that opens no link. No file can hold it, since `cleaned` takes it out."""
# An input method types the full-width brackets and bar.
LINK = re.compile(rf"[\[［](?!{_NO_LINK})([^\[\]［］|｜]+)(?:[|｜]([^\[\]［］]*))?[\]］]")


class Term(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    group: str
    name: Translated
    text: Translated
    printed_as: str | None = None
    """A type or subtype of card, whose icon is printed in place of the term's name."""


class _File(msgspec.Struct, forbid_unknown_fields=True):
    terms: dict[str, Term]


class Piece(NamedTuple):
    words: str
    term: str | None = None


@cache
def glossary(game: str) -> dict[str, Term]:
    path = ASSETS / "glossary" / f"{game}.toml"
    return read_split(path, lambda table: convert(table, _File).terms)


@cache
def spellings(game: str) -> dict[str, str]:
    """Each term's id, under that id and under its name in each language."""
    terms = glossary(game)
    names = {term.name[language]: key for key, term in terms.items() for language in LANGUAGES}
    return {key: key for key in terms} | names


def term_named(name: str, game: str) -> str | None:
    """The id for a term's id or name, whatever its case, spaces and hyphens."""
    return name if name in glossary(game) else _by_letters(game).get(_letters(name))


@cache
def _by_letters(game: str) -> dict[str, str]:
    return {_letters(spelling): key for spelling, key in spellings(game).items()}


def _letters(name: str) -> str:
    return re.sub("[ _-]", "", fold(name))


def pieces(text: str, game: str, language: Language) -> list[Piece]:
    """Split out `[term]` and `[term|words]`. Brackets around anything else stay as typed."""
    terms = glossary(game)
    found, done = [], 0
    for link in LINK.finditer(text):
        if term := term_named(link[1], game):
            found.append(Piece(text[done : link.start()]))
            found.append(Piece(link[2] or terms[term].name[language], term))
            done = link.end()
    found.append(Piece(text[done:]))
    return [Piece(words.replace(_NO_LINK, ""), term) for words, term in found if words]


def as_typed(text: Translated) -> Translated:
    """The same text, in which `pieces` finds no link."""
    return Translated.build(lambda each: re.sub(r"[\[［]", rf"\g<0>{_NO_LINK}", text.written(each)))


def without_markup(text: str, game: str, language: Language) -> str:
    return "".join(piece.words for piece in pieces(text, game, language))


def unlinked(text: Translated, game: str) -> Translated:
    """For a title or an error, which has the words of each link but cannot follow it."""
    return Translated.build(lambda each: without_markup(text.written(each), game, each))


def in_words(phrase: Phrase, game: str, card_name: Callable[[str], Translated]) -> str:
    """One of the game's sentences as a terminal shows it: plain, and in English."""

    def worded(blank: str, value: Value) -> str:
        if isinstance(value, Translated):
            return value["en"]
        if blank.startswith("card"):
            return card_name(str(value))["en"]
        if blank.startswith("term"):
            return glossary(game)[str(value)].name.en
        return SEAT_NAMES[int(value)] if blank.startswith("who") else str(value)

    sentence = without_markup(sentence_for("en", phrase.key, phrase.values), game, "en")
    return filled(sentence, {blank: worded(blank, each) for blank, each in phrase.values.items()})
