"""Raira: claws and thunder."""

from assets.tools.sounds.instruments import air, fluttering
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    claws = [(i * 0.045, 1, air(0.11, 3400, 1100, 0.2, i)) for i in range(3)]
    yield "strike-raira", mix(*claws, (0.1, 0.8, fluttering(air(0.5, 500, 110, 0.08), 17)))
