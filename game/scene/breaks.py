"""Where a line may be broken, and where it reads best broken.

English and Korean break at spaces. Chinese and Japanese break between almost any two characters,
and Japanese, which is known by its kana, reads best broken between phrases.
"""

import re
from functools import cache, lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import budoux

ICON = "\ufffc"  # Unicode's stand-in for an inline object.
ARROWS = ("→", "⇔")
SPACES = " \u3000"

# Kinsoku: what may not begin a line, and what may not end one.
NO_START = frozenset(
    "、。，．・：；？！）〕］｝〉》」』】〙〗’”ー〜～…‥々ゝゞヽヾ％"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ,.:;?!)]}%→⇔·—/×"
)
NO_END = frozenset("（〔［｛〈《「『【〘〖‘“([{")
PAUSES = frozenset(" \u3000、。：；？！")
# Full-width letters, digits and signs are left out, so that ３／２ holds together as 3/2 does.
UNSPACED = re.compile("[\u3000-\u301b\u3041-\u30ff\u3400-\u9fff\uf900-\ufaff！（），：；？［］]")
KANA = re.compile("[\u3041-\u30fa]")
HANGUL = re.compile("[\u3131-\u318e\uac00-\ud7a3]")
AMOUNT = re.compile(r"(?<![\d,] )(?:[-+−]?[\dXY]{1,2}|-)[.。]?(?=$|(?<=[.。])|[，；]| {2})")
"""A number that closes a clause, which would be stranded at the start of a line."""
_CHINESE_PHRASE = re.compile(
    "“[\u3400-\u9fff]{2,6}”|[\u3400-\u9fff]\ufffc?[\u3400-\u9fff](?=[。！？：”）…]*$)"
)
"""A short name in quotes, or a paragraph's last two characters, so that one is not left alone."""
_AFTER_SPACE = re.compile("(?<= )[^ ]")


@lru_cache(maxsize=1024)
def word_starts(text: str) -> tuple[int, ...]:
    """Every place at which a line may begin, apart from the first."""
    if UNSPACED.search(text):
        places = [at for at, character in enumerate(text) if character != " "]
    else:
        places = [found.start() for found in _AFTER_SPACE.finditer(text)]
    return tuple(at for at in places if _may_break(text, at))


@lru_cache(maxsize=1024)
def phrase_starts(text: str) -> tuple[int, ...]:
    """Those that part no Japanese word from its particles, and no Chinese phrase."""
    if not KANA.search(text):
        spans = (found.span() for found in _CHINESE_PHRASE.finditer(text))
        inside = {at for start, end in spans for at in range(start + 1, end)}
        return tuple(at for at in word_starts(text) if at not in inside)
    # The model reads the words alone. An icon goes with the word after it.
    places = [at for at, character in enumerate(text) if character != ICON]
    phrases = _phrase_parser().parse(text.replace(ICON, ""))
    starts = {places[end - 1] + 1 for end in accumulate(map(len, phrases))}
    starts.update(at for at in word_starts(text) if text[at - 1] in PAUSES or text[at] in NO_END)
    return tuple(at for at in word_starts(text) if at in starts)


def has_phrases(text: str) -> bool:
    """Whether some places to break it may read better than others."""
    return KANA.search(text) is not None or _CHINESE_PHRASE.search(text) is not None


@cache
def _phrase_parser() -> "budoux.Parser":
    import budoux  # Only Japanese pays for loading it.

    return budoux.load_default_japanese_parser()


def _may_break(text: str, at: int) -> bool:
    last = at - 1
    while last >= 0 and text[last] == " ":
        last -= 1
    if last < 0:
        return False
    before, after = text[last], text[at]
    is_spaced = last < at - 1
    opens = before in NO_END or (before == "/" and not is_spaced)
    if after in SPACES or after in NO_START or opens or before == ICON:
        return False
    if AMOUNT.match(text, at):
        return False
    if is_spaced:
        return True
    if before.isdigit() or (before == "第" and after.isdigit()):  # As in 1枚 and 第3回合.
        return False
    pair = before + after
    return UNSPACED.search(pair) is not None and HANGUL.search(pair) is None
