"""Saine: a naginata."""

from assets.tools.sounds.instruments import air, metal
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    yield "strike-saine", mix((0, 1, air(0.36, 380, 2600, 0.5)), (0.15, 0.3, metal(86, 0.6)))
