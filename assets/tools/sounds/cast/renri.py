"""Renri: a crack of silk, a whispered claim, and a card slapped face up."""

from assets.tools.sounds.instruments import air, chime, drum, fluttering, koto, wood
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    yield (
        "strike-renri",
        mix(
            (0, 0.9, fluttering(air(0.2, 700, 3600, 0.8), 17)),
            (0.16, 1, air(0.06, 5200, 2600, 0.1, seed=1)),
            (0.16, 0.45, koto(75, 0.4)),
        ),
    )
    yield (
        "whisper",
        mix((0, 0.7, air(0.24, 4200, 2200, 0.4)), (0.08, 0.4, chime(80)), (0.17, 0.35, chime(86))),
    )
    yield (
        "verdict",
        mix((0, 1, wood(79, 0.07)), (0.09, 1, wood(84, 0.09)), (0.09, 0.7, drum(50, 0.35))),
    )
