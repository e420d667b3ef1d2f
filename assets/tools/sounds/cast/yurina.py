"""Yurina: a katana."""

from assets.tools.sounds.instruments import air, metal
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    yield "strike-yurina", mix((0, 1, air(0.2, 900, 5600, 0.5)), (0.09, 0.45, metal(98)))
