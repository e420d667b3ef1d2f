"""Utsuro's count of dust toward Ashen."""

from collections.abc import Iterator

from game.client.games.sakura.duel.announcing import herald
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import Look, ReadOut
from game.scene import Node


def _ashen(chip: Chip) -> Iterator[Node]:
    term, number = chip.words.term, chip.known.number
    value = f"{term('dust')} {number('dust')}/{number('ashen_dust')}"
    yield from chip.titled("ashen", term("ashen"), value, bool(number("ashen")))


look = Look(
    reads=("ashen", "dust", "ashen_dust"),
    read_out=ReadOut(("ashen",), _ashen),
    announcements={"end_is_nigh": herald},
)
