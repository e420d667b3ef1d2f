"""Utsuro: a scythe."""

from assets.tools.sounds.instruments import air, glide
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    yield (
        "strike-utsuro",
        mix((0, 1, air(0.45, 2200, 220, 0.4)), (0.08, 0.5, glide(63, 50, 0.5, 1))),
    )
