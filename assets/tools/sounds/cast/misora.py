"""Misora: a bowstring and an arrow."""

from assets.tools.sounds.instruments import air, chime, fluttering, glide, koto, wood
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    flight = air(0.2, 2200, 6200, 0.7)
    yield (
        "strike-misora",
        mix((0, 1, koto(45, 0.3)), (0.02, 0.6, flight), (0.2, 0.9, wood(70, 0.07))),
    )
    yield (
        "bow-drawn",
        mix((0, 0.6, fluttering(glide(48, 58, 0.3, 3), 41)), (0.3, 0.7, chime(93, 0.3))),
    )
