"""Mizuki's camp: her Units at their posts, and the two things that her cards ask of the turn."""

from collections.abc import Iterator

from game.client.base import theme
from game.client.games.sakura.card_looks import CardLook
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import Look, ReadOut
from game.client.ui.widgets import glyph, label
from game.sakura.catalogue import catalogue
from game.sakura.goddesses.mizuki import UNITS
from game.scene import Node, Panel

_BANNER = (168, 46, 42)
_TENT = (58, 46, 44)
_POST = (39, 46)
_LAMPS = (("unwavering", "rampart"), ("reacted_last_turn", "shield"))


def _cards(chip: Chip, zone: str) -> list[str]:
    """Each card's icon, with a helmet for one that is unknown or is no Unit."""
    faces, names = catalogue().faces, chip.known.value(zone)
    keys = [faces[str(n)].key if n else "" for n in names] if isinstance(names, tuple) else []
    order = (*UNITS, "helmet")
    return sorted((key if key in UNITS else "helmet" for key in keys), key=order.index)


def _camp(chip: Chip) -> Iterator[Node]:
    app, term = chip.app, chip.words.term
    ready, waiting = _cards(chip, "conscripted"), _cards(chip, "barracks")
    ink = theme.BRIGHT_GOLD if ready else theme.MUTED
    title = f"{term('conscripted')} {len(ready)}"
    yield label(app, title, 92, 14, 18, ink, family="bold", align="centre", width=168)
    posts = [(icon, True) for icon in ready] + [(icon, False) for icon in waiting]
    pitch = 172 / max(4, len(posts))
    width, height = min(_POST[0], pitch - 3), _POST[1]
    for at, (icon, called) in enumerate(posts):  # Those called up stand forward, under her colours.
        x, y = 6 + pitch * (at + 0.5), 28 + 4 * (not called)
        fill, border = (_BANNER, theme.GOLD) if called else (_TENT, None)
        size = height - 6 * (not called)
        yield Panel(width, size, fill, radius=6, border=border, x=x - width / 2, y=y)
        yield glyph(
            icon, min(31, width - 3), x, y + size / 2, theme.WHITE if called else theme.MUTED
        )
    for at, (name, icon) in enumerate(_LAMPS):
        y, lit = 89 + 22 * at, bool(chip.known.number(name))
        yield glyph(icon, 19, 20, y, theme.BRIGHT_GOLD if lit else theme.UNLIT)
        yield label(app, term(name), 36, y, 17, theme.WHITE if lit else theme.MUTED, width=120)
        yield glyph("check" if lit else "close", 15, 166, y, theme.JADE if lit else theme.UNLIT)


look = Look(
    reads=("barracks", "conscripted", "unwavering", "reacted_last_turn"),
    read_out=ReadOut(("barracks", "unwavering", "reacted_last_turn"), _camp, 125),
    sounds={"conscripted": "muster"},
    cards=CardLook(motifs=("unit",)),
)
