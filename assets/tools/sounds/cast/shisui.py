"""Shisui: a saw pushed and drawn back, and a wound that tears open."""

from assets.tools.sounds.instruments import air, fluttering, glide, metal
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    push, draw = (
        fluttering(air(0.17, 900, 2600, 0.6), 62),
        fluttering(air(0.24, 3000, 800, 0.3), 48),
    )
    yield "strike-shisui", mix((0, 0.8, push), (0.15, 1, draw), (0.15, 0.3, metal(63, 0.3)))
    tear = fluttering(air(0.26, 4200, 1100, 0.15), 75)
    yield "laceration", mix((0, 1, tear), (0, 0.4, glide(57, 45, 0.22, 3)))
