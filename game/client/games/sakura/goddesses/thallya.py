"""Thallya's machine, and the look of her TransForm cards."""

from collections.abc import Iterator
from functools import partial

from game.client.base import theme
from game.client.games.sakura.card_looks import CardLook
from game.client.games.sakura.duel.announcing import herald, remark
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import Look, ReadOut
from game.client.ui.widgets import glyph, label
from game.sakura.goddesses.thallya import STEAM
from game.scene import Node


def _steam(chip: Chip) -> Iterator[Node]:
    term = chip.words.term
    machine, burned = chip.known.number("machine"), chip.known.number("burned")
    text = f"{term('machine')} {machine} · {term('burned')} {burned}"
    yield label(chip.app, text, 92, 13, 17, theme.MUTED, align="centre", width=172)
    for at in range(STEAM):
        away = machine <= at < STEAM - burned  # It lies on the distance as a marker.
        tint = theme.WHITE if at < machine else (255, 255, 255, 26) if away else (150, 70, 56)
        yield glyph("steam", 30, 26 + at * 33, 38, tint)


look = Look(
    reads=("machine", "burned"),
    read_out=ReadOut(("steam", "maneuver"), _steam),
    announcements={"maneuver": partial(remark, sound="step"), "transform": herald},
    cards=CardLook(frames={"transform": (168, 62, 60)}, motifs=("transform",)),
)
