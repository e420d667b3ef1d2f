"""Breaks English, Korean and Japanese text into lines. Widths here are in ems."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from game.scene.fonts import Family, Fonts
from game.scene.spans import Content, Icon, Span

# Kinsoku: what may not begin a line, and what may not end one.
NO_START = frozenset(
    "、。，．・：；？！）〕］｝〉》」』】〙〗’”ー〜～…‥々ゝゞヽヾ％"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ,.:;?!)]}%"
)
NO_END = frozenset("（〔［｛〈《「『【〘〖‘“([{")
# Full-width letters, digits and signs are left out, so that ３／２ holds together as 3/2 does.
JAPANESE = re.compile("[\u3000-\u301b\u3041-\u30ff\u3400-\u9fff\uf900-\ufaff！（），：；？［］]")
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


def wrap(fonts: Fonts, content: Content, family: Family, limit: float) -> Wrapped:
    """Break `content` into lines no wider than `limit`, as far as one character allows."""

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

    lines: list[list[_Cell]] = []
    split_a_word = False
    for paragraph in _paragraphs(content):
        lines.append([])
        used = 0.0
        for word in _words(paragraph):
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
    return Wrapped(measured, widest, split_a_word)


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
