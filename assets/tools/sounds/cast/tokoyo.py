"""Tokoyo: a fan."""

from assets.tools.sounds.instruments import air, fluttering, wood
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    yield (
        "strike-tokoyo",
        mix((0, 1, fluttering(air(0.24, 1200, 3400, 0.6), 42)), (0.18, 1, wood(86))),
    )
