"""Thallya: an engine and a whip sword."""

from assets.tools.sounds.instruments import air, fluttering, glide
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    cut = air(0.24, 700, 4200, 0.45)
    yield "strike-thallya", mix((0, 1, fluttering(glide(38, 55, 0.42, 5), 34)), (0.1, 0.9, cut))
