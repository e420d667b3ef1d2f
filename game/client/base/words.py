"""Turning phrases and marked-up text into what a player reads, in their language.

A sentence in assets/locale has `{name}` blanks and `[term]` links. What fills a blank is never
read as either.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.client.base import theme
from game.engine.languages import LANGUAGE_TABLE, Language, LanguageRecord
from game.engine.sentences import BLANK, particle, sentence_for
from game.engine.words import Phrase, Translated, Value
from game.glossary import glossary, pieces
from game.scene import Colour, Icon, Span

Rich = list[str | Span | Icon]


class TermLink(NamedTuple):
    game: str
    term: str


class CardLink(NamedTuple):
    game: str
    card: str


def _as_typed(card: str) -> Translated:
    return Translated(en=card)


@dataclass(frozen=True)
class Words:
    """A language, and the game, cards and seats that its blanks refer to."""

    language: Language
    game: str = "sakura"
    card_name: Callable[[str], Translated] = _as_typed
    seats: Sequence[str] = ()
    on_paper: bool = False
    is_card: Callable[[str], bool] = bool
    """A `card` blank may also be filled by something that acts like one but cannot be opened."""

    @property
    def paper(self) -> "Words":
        """The same words, in colours that read on a light ground."""
        return replace(self, on_paper=True)

    @property
    def record(self) -> LanguageRecord:
        return LANGUAGE_TABLE[self.language]

    def __call__(self, key: str, /, **values: Value) -> str:
        return plain(self.rich(key, **values))

    def of(self, text: Translated) -> str:
        return text[self.language]

    def emblem(self, character: str) -> str:
        """The character of a picture or a crest, as this language writes it."""
        pairs = self.record.emblems.split()
        return next((pair[1] for pair in pairs if pair[0] == character), character)

    def term(self, term: str) -> str:
        return self.of(glossary(self.game)[term].name)

    def say(self, phrase: Phrase) -> Rich:
        return self.rich(phrase.key, **phrase.values)

    def rich(self, key: str, /, **values: Value) -> Rich:
        template = sentence_for(self.language, key, values)
        parts: Rich = []
        done = 0
        for blank in BLANK.finditer(template):
            filled = self._value(blank[1], values[blank[1]])
            parts += [*self.markup(template[done : blank.start()]), *filled]
            if blank[2]:
                parts.append(particle(plain(filled), blank[2]))
            done = blank.end()
        return parts + self.markup(template[done:])

    def markup(self, text: str | Translated) -> Rich:
        source = text if isinstance(text, str) else self.of(text)
        parts: Rich = []
        for words, term in pieces(source, self.game, self.language):
            parts += [words] if term is None else self.link(term, words)
        return parts

    def link(self, term: str, words: str | None = None) -> Rich:
        kind = glossary(self.game)[term].printed_as
        if kind and words in (None, self.term(term)):
            icon = Icon(theme.kind_icon(kind), theme.KIND_COLOURS[kind])
            return [icon] if words else [icon, " ", Span(self.term(term), family="bold")]
        zone = (theme.ZONE_INKS if self.on_paper else theme.ZONE_COLOURS).get(term)
        colour = zone or (theme.LINK_INK if self.on_paper else theme.GOLD)
        span = Span(words or self.term(term), colour, "bold", TermLink(self.game, term))
        return [Icon(theme.icon("petal"), zone), span] if zone and self.game == "sakura" else [span]

    def _value(self, name: str, value: Value) -> Rich:
        if isinstance(value, Translated):
            return [Span(self.of(value), family="bold")]
        if name.startswith("card"):
            link = CardLink(self.game, str(value)) if self.is_card(str(value)) else None
            return [Span(self.of(self.card_name(str(value))), family="bold", link=link)]
        if name.startswith("term"):
            return self.link(str(value))
        if name.startswith("who"):
            colour = None if self.on_paper else theme.SEAT_COLOURS[int(value)]
            return [Span(self.seats[int(value)], colour, "bold")]
        return [str(value)]


def plain(parts: Rich) -> str:
    return "".join(p if isinstance(p, str) else p.text for p in parts if not isinstance(p, Icon))


def coloured(parts: Rich, colour: Colour) -> Rich:
    """The same words, with those that have no colour of their own in this one."""
    spans = (Span(part) if isinstance(part, str) else part for part in parts)
    return [s if isinstance(s, Icon) or s.colour else replace(s, colour=colour) for s in spans]
