"""Chikage's count of poison given, and the look of its cards."""

from collections.abc import Iterator

from game.client.games.sakura.card_looks import CardLook
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import Look, ReadOut
from game.scene import Node


def _poison(chip: Chip) -> Iterator[Node]:
    given = chip.known.number("poison_held")
    value = chip.words("rack.poisoned", n=given)
    yield from chip.titled("poison", chip.words.term("poison"), value, given > 0)


look = Look(
    reads=("poison_held",),
    read_out=ReadOut(("poison",), _poison),
    cards=CardLook(frames={"poison": (126, 62, 168)}, motifs=("poison",)),
)
