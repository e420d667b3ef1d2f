"""Kururu's gears: how many she has of each kind, and which are lit on her cards."""

from collections import Counter
from collections.abc import Iterator, Mapping

from game.client.base import theme
from game.client.base.words import Rich
from game.client.games.sakura.card_looks import CardLook, LiveText
from game.client.games.sakura.duel.announcing import herald
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import Look, ReadOut
from game.client.ui.widgets import glyph, label
from game.scene import Colour, Icon, Node

_KINDS = {f"gear_{kind}": kind for kind in theme.KIND_COLOURS}
"""The kind of card that each of her readings counts."""
_GEARS = {theme.kind_icon(kind): gear for gear, kind in _KINDS.items()}


def _gears(chip: Chip) -> Iterator[Node]:
    for at, (gear, kind) in enumerate(_KINDS.items()):
        x, count = 22 + at * 35, chip.known.number(gear)
        tint = theme.KIND_COLOURS[kind] if count else theme.UNLIT
        yield glyph(theme.kind_icon(kind).stem, 30, x, 19, tint)
        ink = theme.WHITE if count else theme.MUTED
        yield label(chip.app, str(count), x, 44, 20, ink, family="bold", align="centre")


def _with_gears_lit(text: Rich, held: Mapping[str, int], unlit: Colour) -> Rich:
    """In each row of mechanism icons, only as many of a kind are lit as the player has."""
    asked: Counter[str] = Counter()
    lit: Rich = []
    for part in text:
        if isinstance(part, str) and "\n" in part:
            asked.clear()
        if isinstance(part, Icon) and (gear := _GEARS.get(part.path)):
            asked[gear] += 1
            lit.append(part if asked[gear] <= held[gear] else Icon(part.path, unlit))
        else:
            lit.append(part)
    return lit


look = Look(
    reads=tuple(_KINDS),
    read_out=ReadOut(("mechanism",), _gears),
    announcements={"discovery": herald},
    cards=CardLook(live_text=LiveText(tuple(_KINDS), _with_gears_lit)),
)
