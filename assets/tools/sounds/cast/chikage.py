"""Chikage: needles."""

from assets.tools.sounds.instruments import air, glide, wood
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    yield (
        "strike-chikage",
        mix(
            (0, 0.7, air(0.13, 7000, 4000, 0.6)),
            (0.02, 0.5, glide(103, 91, 0.12)),
            (0.13, 1, wood(93, 0.04)),
        ),
    )
