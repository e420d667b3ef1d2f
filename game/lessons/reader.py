"""What reading any level file takes: its texts, its lists, and the place of each error."""

import hashlib
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from game.engine.languages import LANGUAGES
from game.engine.reading import InputError, located, unknown
from game.engine.words import Translated
from game.glossary import as_typed, spellings, term_named, unlinked
from game.lessons import schema

T = TypeVar("T")
U = TypeVar("U")

ID = re.compile(r"[a-z0-9][a-z0-9_.-]{0,63}")


def digest_of(table: Mapping[str, Any]) -> str:
    return hashlib.blake2b(ascii(table).encode(), digest_size=8).hexdigest()


def check_id(name: str) -> None:
    if name and not ID.fullmatch(name):
        raise InputError("fault.level.id").at("id")


class Reader:
    def __init__(self, game: str, *, links: bool = True) -> None:
        """Without `links`, every bracket shows as it was typed."""
        self.game, self.links = game, links
        self.texts: list[tuple[str, Translated]] = []
        self.place: list[str] = []

    def text(self, key: str, value: schema.Text) -> Translated:
        text = Translated(en=value) if isinstance(value, str) else value
        most = schema.MAX_TITLE if key == "title" else schema.MAX_TEXT
        if (length := max(len(text[language]) for language in LANGUAGES)) > most:
            raise InputError("fault.level.long_text", n=length, most=most).at(key)
        if text:
            self.texts.append((": ".join((*self.place, key)), text))
        if key in ("title", "name"):
            return unlinked(text, self.game) if self.links else text
        return text if self.links else as_typed(text)

    def needed(self, key: str, value: schema.Text) -> Translated:
        if not value:
            raise InputError("fault.level.no_text").at(key)
        return self.text(key, value)

    def term(self, name: str) -> str:
        if (term := term_named(name, self.game)) is None:
            raise unknown("glossary term", name, spellings(self.game))
        return term

    def each(self, key: str, names: schema.Names, read: Callable[[str], T]) -> tuple[T, ...]:
        found = []
        for name in [names] if isinstance(names, str) else names:
            with located(f"{key}: {name!r}"):
                found.append(read(name))
        return tuple(found)

    def tables(self, key: str, tables: Sequence[U], read: Callable[[U], T]) -> tuple[T, ...]:
        found = []
        for number, table in enumerate(tables, 1):
            with self.inside(f"{key} {number}"):
                found.append(read(table))
        return tuple(found)

    @contextmanager
    def inside(self, place: str) -> Iterator[None]:
        self.place.append(place)
        with located(place):
            yield
        self.place.pop()
