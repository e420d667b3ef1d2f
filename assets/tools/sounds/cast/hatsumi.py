"""Hatsumi: an oar, the water that it throws, and the wind."""

from assets.tools.sounds.instruments import air, fluttering, glide, wood
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    bubbles = [
        (0.16 + 0.06 * i, 0.3, glide(n, n + 9, 0.06)) for i, n in enumerate((74, 81, 77, 85))
    ]
    wave = fluttering(air(0.42, 2600, 500, 0.25), 23)
    yield "strike-hatsumi", mix((0, 0.8, wood(55, 0.09)), (0.02, 1, wave), *bubbles[:2])
    yield (
        "splash",
        mix((0, 0.8, glide(50, 64, 0.14)), (0.03, 1, air(0.4, 3800, 900, 0.12)), *bubbles),
    )
    yield (
        "wind-turns",
        mix((0, 1, air(0.6, 450, 1300, 0.5)), (0.12, 0.4, air(0.45, 1900, 900, 0.4, 3))),
    )
