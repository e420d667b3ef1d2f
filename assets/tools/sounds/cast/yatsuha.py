"""Yatsuha: a mirror, and the thing that reaches out of it."""

from assets.tools.sounds.instruments import chime, glide, run, shards
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    growl = glide(52, 40, 0.36, 3)
    yield "strike-yatsuha", mix((0, 0.8, growl), (0.05, 1, shards(9, 0.34, 96, 16)))
    rising, falling = run(chime, "D5 G5 C6 F6", 0.07), run(chime, "F6 C6 G6", 0.07)
    yield "perfect", mix((0, 1, rising), (0.32, 0.6, falling))
