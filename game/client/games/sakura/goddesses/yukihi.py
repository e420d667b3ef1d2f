"""Yukihi's umbrella: on the rack, in her figure's hand and on her cards."""

from collections.abc import Iterator

from game.client.games.sakura.card_looks import CardLook, Sides
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import Look, ReadOut
from game.scene import Node


def _umbrella(chip: Chip) -> Iterator[Node]:
    side, term = chip.known.value("umbrella"), chip.words.term
    yield from chip.titled(f"umbrella-{side}", term("umbrella"), term(f"umbrella_{side}"))


look = Look(
    reads=("umbrella",),
    read_out=ReadOut(("umbrella",), _umbrella),
    figure=lambda known: "open" if known.value("umbrella") == "open" else None,
    cards=CardLook(sides=Sides(("umbrella_closed", "umbrella_open"), "decks.builder.umbrella")),
)
