"""Kanawe: a hand drum, and the clappers that open an act."""

from assets.tools.sounds.instruments import air, drum, wood
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    yield (
        "strike-kanawe",
        mix(
            (0, 0.6, air(0.2, 700, 1900, seed=20)), (0.06, 1, drum(64, 0.22)), (0.2, 0.9, wood(93))
        ),
    )
    beats = (0, 0.24, 0.41, 0.53, 0.62, 0.69)
    yield "clappers", mix(*((at, 1 - at * 0.6, wood(93, 0.12)) for at in beats))
