"""Hagane's run-up to Centrifuge."""

from collections.abc import Iterator

from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import Look, ReadOut
from game.scene import Node


def _centrifuge(chip: Chip) -> Iterator[Node]:
    number = chip.known.number
    ready = bool(number("centrifuge"))
    run_up = f"{number('run_up'):+} / +{number('run_up_needed')}"
    value = chip.words("rack.ready") if ready else run_up
    yield from chip.titled("swirl", chip.words.term("centrifuge"), value, ready)


look = Look(
    reads=("centrifuge", "run_up", "run_up_needed"), read_out=ReadOut(("centrifuge",), _centrifuge)
)
