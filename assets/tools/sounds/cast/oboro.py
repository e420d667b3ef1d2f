"""Oboro: throwing stars."""

from assets.tools.sounds.instruments import air, fluttering, wood
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    stars = [(i * 0.06, 1, fluttering(air(0.13, 5200, 2800, 0.3, i), 60)) for i in range(3)]
    yield "strike-oboro", mix(*stars, (0.22, 0.8, wood(69)))
