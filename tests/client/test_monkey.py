"""Random input never raises and never leads to a dead end, from any screenshot's pose."""

import math
import zlib

import pytest

from game.devtools.shots import SHOTS
from tests.client.monkey import Monkey

INPUTS = 200_000
ROUNDS = 2
"""From each pose. A monkey soon wanders off, so it is put back."""


def rampage(pose, round_, inputs):
    monkey = Monkey(zlib.crc32(f"{pose} {round_}".encode()), SHOTS[pose])
    monkey.rampage(inputs)
    monkey.find_the_way_out()


@pytest.mark.parametrize(
    "pose",
    [
        "table",
        "table-two-players",
        "shared-table",
        "lesson",
        "spirit-table",
        "solo",
        "analysis-one-seat",
        "editor",
    ],
)
def test_a_short_rampage(pose):
    rampage(pose, 0, 200)


@pytest.mark.slow
@pytest.mark.parametrize("pose", SHOTS)
@pytest.mark.parametrize("round_", range(1, ROUNDS + 1), ids="round{}".format)
def test_a_long_rampage(pose, round_):
    rampage(pose, round_, math.ceil(INPUTS / ROUNDS / len(SHOTS)))
