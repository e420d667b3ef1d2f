"""Kururu: gadgets."""

from assets.tools.sounds.instruments import glide, run, wood
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    yield (
        "strike-kururu",
        mix((0, 0.7, run(wood, "G5 A5 C6 D6", 0.025)), (0.1, 1, glide(93, 57, 0.28, 2.5))),
    )
