"""Oboro's count of Traps, and the look of her parts."""

from collections.abc import Iterator

from game.client.games.sakura.card_looks import CardLook
from game.client.games.sakura.duel.announcing import herald
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import Look, ReadOut
from game.engine.zones import SEAT_NAMES
from game.sakura.catalogue import catalogue
from game.sakura.rules.views import View
from game.scene import Node


def _count_traps(view: View, seat: int) -> int | None:
    """How many covered cards are Traps, if the viewer knows them all."""
    cards = view.piles[f"{SEAT_NAMES[seat]}.covered"]
    faces = [view.counts_as.get(card.tag) or card.face for card in cards]
    if not all(faces):
        return None
    return sum("trap" in catalogue().side(face).keywords for face in faces if face)


def _traps(chip: Chip) -> Iterator[Node]:
    words, count = chip.words, chip.known.value("traps")
    value = words("rack.traps", n=count) if isinstance(count, int) else words("rack.secret")
    yield from chip.titled("trap", words.term("trap"), value, count != 0)


look = Look(
    derives={"traps": _count_traps},
    read_out=ReadOut(("trap",), _traps),
    announcements={"digital_trap": herald},
    cards=CardLook(motifs=("part",)),
)
