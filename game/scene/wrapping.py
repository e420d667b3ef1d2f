"""Fills lines with text, breaking it where its language allows. Widths here are in ems."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf
from typing import NamedTuple

from game.scene.breaks import ARROWS, ICON, SPACES, has_phrases, phrase_starts, word_starts
from game.scene.fonts import Family, Fonts
from game.scene.spans import Content, Icon, Span

NEWLINE = re.compile("\r\n?|[\n\u2028\u2029]")
ICON_WIDTH = 1.1
_AFTER_ARROW = tuple(arrow + space for arrow in ARROWS for space in ("", " "))

Stretch = tuple[int, int]
"""From one place in a paragraph's text up to another."""


class Run(NamedTuple):
    """A stretch of one line that comes from one span, or one icon."""

    text: str
    source: Span | Icon
    width: float


@dataclass(frozen=True, slots=True)
class Wrapped:
    lines: list[list[Run]]
    width: float
    split_a_word: bool
    has_phrases: bool
    """Some of it was broken only between phrases."""


def wrap(fonts: Fonts, content: Content, family: Family, limit: float, by_phrase: bool) -> Wrapped:
    """Break `content` into lines no wider than `limit`, as far as one character allows.

    Japanese may break between almost any two characters, but reads best broken `by_phrase`.
    A linked term is a phrase in any language, and so are two with an arrow between them.
    """
    lines: list[list[Run]] = []
    split_a_word = any_phrased = False
    for paragraph in _paragraphs(fonts, content, family):
        starts = [0]
        if limit < inf:
            phrased = by_phrase and paragraph.has_phrases
            starts, split = _fill(paragraph, limit, phrased)
            any_phrased, split_a_word = any_phrased or phrased, split_a_word or split
        for start, end in pairwise([*starts, len(paragraph.text)]):
            lines.append(_squeezed(paragraph.runs(start, paragraph.ink_end(start, end)), limit))
    widest = max(sum(run.width for run in line) for line in lines)
    return Wrapped(lines, widest, split_a_word, any_phrased)


class _Paragraph:
    def __init__(self, fonts: Fonts, family: Family) -> None:
        self._fonts, self._family = fonts, family
        self.text = ""
        self._has_links = False
        self._parts: list[tuple[int, Span | Icon]] = []
        """For each character, where its span or icon ends, and which that is."""

    def append(self, text: str, source: Span | Icon) -> None:
        self._has_links |= isinstance(source, Span) and source.link is not None
        self.text += text
        self._parts += [(len(self.text), source)] * len(text)

    @property
    def has_phrases(self) -> bool:
        return self._has_links or has_phrases(self.text)

    def runs(self, start: int, end: int) -> list[Run]:
        found = []
        while start < end:
            stop, source = self._parts[start]
            width = self.width(start, stop := min(stop, end))
            found.append(Run(self.text[start:stop], source, width))
            start = stop
        return found

    def width(self, start: int, end: int) -> float:
        width = 0.0
        while start < end:
            stop, source = self._parts[start]
            if isinstance(source, Icon):
                width += ICON_WIDTH
            else:
                text = self.text[start : min(stop, end)]
                width += self._fonts.width(text, source.family or self._family, 1)
            start = stop
        return width

    def ink_end(self, start: int, end: int) -> int:
        return start + len(self.text[start:end].rstrip(SPACES))

    def pieces(self, limit: float, phrased: bool) -> Iterator[Stretch]:
        """What is kept whole, each with the spaces after it."""
        words, whole = word_starts(self.text), (0, len(self.text))
        if not phrased:
            return self._cut(whole, limit, words)
        phrases = [at for at in phrase_starts(self.text) if not self._parts_a_link(at)]
        moves = [at for at in phrases if not self.text.endswith(_AFTER_ARROW, 0, at)]
        return self._cut(whole, limit, moves, phrases, words)

    def _cut(self, whole: Stretch, limit: float, *breaks: Sequence[int]) -> Iterator[Stretch]:
        """At the first of some lists of places, and a piece that is too long at the next."""
        first, last = whole
        inside = [at for at in breaks[0] if first < at < last]
        for start, end in pairwise((first, *inside, last)):
            if breaks[1:] and self.width(start, self.ink_end(start, end)) > limit:
                yield from self._cut((start, end), limit, *breaks[1:])
            else:
                yield start, end

    def _parts_a_link(self, at: int) -> bool:
        end, source = self._parts[at - 1]
        return at < end and isinstance(source, Span) and source.link is not None


def _fill(paragraph: _Paragraph, limit: float, phrased: bool) -> tuple[list[int], bool]:
    """Where each line starts, and whether a word had to be split."""
    starts, used, split_a_word = [0], 0.0, False

    def place(start: int, end: int, ink: float, *, afresh: bool = False) -> None:
        nonlocal used
        if start > starts[-1] and (afresh or (ink and used + ink > limit)):
            starts.append(start)
            used = 0.0
        used += paragraph.width(start, end)

    for start, end in paragraph.pieces(limit, phrased):
        ink = paragraph.width(start, paragraph.ink_end(start, end))
        if ink <= limit:
            place(start, end, ink)
            continue
        split_a_word = True
        for at in range(start, end):
            ink = paragraph.width(at, paragraph.ink_end(at, at + 1))
            place(at, at + 1, ink, afresh=at == start)
    return starts, split_a_word


def _squeezed(line: list[Run], limit: float) -> list[Run]:
    """Kerning between words can make a line a hair wider than its parts; take that back."""
    width = sum(run.width for run in line)
    if not limit < width < limit * 1.02:
        return line
    return [run._replace(width=run.width * limit / width) for run in line]


def _paragraphs(fonts: Fonts, content: Content, family: Family) -> list[_Paragraph]:
    paragraphs = [_Paragraph(fonts, family)]
    for part in [content] if isinstance(content, str) else content:
        if isinstance(part, Icon):
            paragraphs[-1].append(ICON, part)
            continue
        span = Span(part) if isinstance(part, str) else part
        for number, line in enumerate(NEWLINE.split(unicodedata.normalize("NFC", span.text))):
            if number:
                paragraphs.append(_Paragraph(fonts, family))
            paragraphs[-1].append(_visible(line.replace("\t", " ")), span)
    return paragraphs


def _visible(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(each for each in text if unicodedata.category(each) not in ("Cc", "Cf", "Cs"))
