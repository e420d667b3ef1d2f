"""Breaks English, Korean and Japanese text into lines. Widths here are in ems."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, groupby
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from game.scene.fonts import Family, Fonts
from game.scene.spans import Content, Icon, Span

if TYPE_CHECKING:
    import budoux

# Kinsoku: what may not begin a line, and what may not end one.
NO_START = frozenset(
    "、。，．・：；？！）〕］｝〉》」』】〙〗’”ー〜～…‥々ゝゞヽヾ％"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ,.:;?!)]}%"
)
NO_END = frozenset("（〔［｛〈《「『【〘〖‘“([{")
PAUSES = frozenset(" \u3000、。：；？！")
# Full-width letters, digits and signs are left out, so that ３／２ holds together as 3/2 does.
JAPANESE = re.compile("[\u3000-\u301b\u3041-\u30ff\u3400-\u9fff\uf900-\ufaff！（），：；？［］]")
KANA = re.compile("[\u3041-\u30fa]")
HANGUL = re.compile("[\u3131-\u318e\uac00-\ud7a3]")
NEWLINE = re.compile("\r\n?|[\u2028\u2029]")

ICON = "\ufffc"  # Unicode's stand-in for an inline object.
ICON_WIDTH = 1.1


class _Cell(NamedTuple):
    character: str
    source: Span | Icon


@dataclass(frozen=True, slots=True)
class Run:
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
    """It has Japanese that was broken only between phrases."""


def wrap(fonts: Fonts, content: Content, family: Family, limit: float, by_phrase: bool) -> Wrapped:
    """Break `content` into lines no wider than `limit`, as far as one character allows.

    Japanese may break between almost any two characters, but reads best broken `by_phrase`.
    """

    def runs(cells: list[_Cell]) -> list[Run]:
        found = []
        for source, group in groupby(cells, key=lambda cell: cell.source):
            text = "".join(cell.character for cell in group)
            if isinstance(source, Icon):
                found += [Run(ICON, source, ICON_WIDTH)] * len(text)
            else:
                found.append(Run(text, source, fonts.width(text, source.family or family, 1)))
        return found

    def width(cells: list[_Cell]) -> float:
        return sum(run.width for run in runs(cells))

    def pieces(paragraph: list[_Cell], phrased: bool) -> Iterator[list[_Cell]]:
        if not phrased:
            yield from _words(paragraph)
            return
        for phrase in _phrases(paragraph):
            yield from [phrase] if width(_trimmed(phrase)) <= limit else _words(phrase)

    lines: list[list[_Cell]] = []
    split_a_word = has_phrases = False
    for paragraph in _paragraphs(content):
        if limit == inf:
            lines.append(paragraph)
            continue
        phrased = by_phrase and any(KANA.match(cell.character) for cell in paragraph)
        has_phrases |= phrased
        lines.append([])
        used = 0.0
        for word in pieces(paragraph, phrased):
            too_long = width(_trimmed(word)) > limit
            split_a_word |= too_long
            if too_long and lines[-1]:
                lines.append([])
                used = 0.0
            for piece in [[cell] for cell in word] if too_long else [word]:
                ink = _trimmed(piece)
                if ink and lines[-1] and used + width(ink) > limit:
                    lines.append([])
                    used = 0.0
                lines[-1] += piece
                used += width(piece)

    measured = [_squeezed(runs(_trimmed(line)), limit) for line in lines]
    widest = max(sum(run.width for run in line) for line in measured)
    return Wrapped(measured, widest, split_a_word, has_phrases)


def _squeezed(line: list[Run], limit: float) -> list[Run]:
    """Kerning between words can make a line a hair wider than its parts; take that back."""
    width = sum(run.width for run in line)
    if not limit < width < limit * 1.02:
        return line
    return [Run(run.text, run.source, run.width * limit / width) for run in line]


def _paragraphs(content: Content) -> list[list[_Cell]]:
    paragraphs: list[list[_Cell]] = [[]]
    for part in [content] if isinstance(content, str) else content:
        if isinstance(part, Icon):
            paragraphs[-1].append(_Cell(ICON, part))
            continue
        span = Span(part) if isinstance(part, str) else part
        text = NEWLINE.sub("\n", unicodedata.normalize("NFC", span.text)).replace("\t", " ")
        for character in text:
            if character == "\n":
                paragraphs.append([])
            elif unicodedata.category(character) not in ("Cc", "Cf", "Cs"):
                paragraphs[-1].append(_Cell(character, span))
    return paragraphs


def _words(cells: list[_Cell]) -> Iterator[list[_Cell]]:
    """The stretches between permitted breaks, each with the spaces after it."""
    word: list[_Cell] = []
    last_ink = ""
    for cell in cells:
        if last_ink and _may_break(last_ink, word[-1].character == " ", cell.character):
            yield word
            word = []
        word.append(cell)
        if cell.character != " ":
            last_ink = cell.character
    if word:
        yield word


def _phrases(cells: list[_Cell]) -> Iterator[list[_Cell]]:
    """Japanese words with their particles and endings. A linked term is never parted."""
    starts = _phrase_starts("".join(cell.character for cell in cells))
    phrase: list[_Cell] = []
    at = 0
    for word in _words(cells):
        if phrase:
            last, source = phrase[-1], word[0].source
            linked = source is last.source and isinstance(source, Span) and source.link is not None
            pause = last.character in PAUSES or word[0].character in NO_END
            if not linked and (pause or at in starts):
                yield phrase
                phrase = []
        phrase += word
        at += len(word)
    if phrase:
        yield phrase


@lru_cache(maxsize=1024)
def _phrase_starts(text: str) -> frozenset[int]:
    """The model reads the words alone. An icon goes with the word after it."""
    places = [at for at, character in enumerate(text) if character != ICON]
    phrases = _phrase_parser().parse(text.replace(ICON, ""))
    return frozenset(places[end - 1] + 1 for end in accumulate(map(len, phrases)))


@cache
def _phrase_parser() -> "budoux.Parser":
    import budoux  # Only Japanese pays for loading it.

    return budoux.load_default_japanese_parser()


def _may_break(before: str, spaced: bool, after: str) -> bool:
    if after in " \u3000" or after in NO_START or before in NO_END or before == ICON:
        return False
    if spaced:
        return True
    if before.isdigit():  # A number stays with its counter, as in 1枚.
        return False
    pair = before + after
    return JAPANESE.search(pair) is not None and HANGUL.search(pair) is None


def _trimmed(cells: list[_Cell]) -> list[_Cell]:
    end = len(cells)
    while end and cells[end - 1].character in " \u3000":
        end -= 1
    return cells[:end]
