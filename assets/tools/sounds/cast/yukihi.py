"""Yukihi: an umbrella."""

from assets.tools.sounds.instruments import air, chime, drum
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    yield (
        "strike-yukihi",
        mix((0, 0.6, air(0.14, 2400, 700, 0.7)), (0.11, 1, drum(57, 0.16)), (0.15, 0.3, chime(93))),
    )
