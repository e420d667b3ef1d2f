"""Megumi: a threshing flail, and a seed that sprouts."""

from assets.tools.sounds.instruments import air, fluttering, glide, wood
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    whirl, chaff = fluttering(air(0.2, 400, 1300, 0.7), 14), air(0.3, 5200, 3000, 0.1, 2)
    knocks = (0.1, 0.6, wood(67)), (0.19, 1, wood(55, 0.16))
    yield "strike-megumi", mix((0, 0.7, whirl), *knocks, (0.2, 0.4, fluttering(chaff, 31)))
    yield "sprout", mix((0, 0.6, wood(79, 0.05)), (0.02, 0.7, glide(72, 84, 0.22)))
