"""Mizuki: a war drum, a rank of pikes, and the conch that musters them."""

from assets.tools.sounds.instruments import air, drum, glide, metal
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    pikes = [(0.06 + i * 0.04, 0.5, air(0.12, 900, 2600, 0.7, i)) for i in range(3)]
    yield "strike-mizuki", mix((0, 1, drum(43, 0.3)), *pikes, (0.2, 0.6, metal(62, 0.35)))
    call = (0, 0.7, glide(53, 55, 0.3, 0.5)), (0.2, 0.8, glide(60, 62, 0.55, 0.5))
    yield "muster", mix(*call, (0, 0.7, drum(40, 0.3)), (0.2, 0.8, drum(40, 0.4)))
