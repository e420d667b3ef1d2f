"""Honoka's count of the zones that hold five tokens."""

from collections.abc import Iterator
from functools import partial

from game.client.games.sakura.duel.announcing import remark
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import Look, ReadOut
from game.scene import Node


def _bloom(chip: Chip) -> Iterator[Node]:
    value = chip.words("rack.fives", n=chip.known.number("zones_of_five"))
    yield from chip.titled("bloom", chip.words.term("bloom"), value)


look = Look(
    reads=("zones_of_five",),
    read_out=ReadOut(("bloom",), _bloom),
    announcements={"bloom": partial(remark, particle="petal")},
)
