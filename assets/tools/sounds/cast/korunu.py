"""Korunu: a skate's scrape, and splinters of ice."""

from assets.tools.sounds.instruments import air, chime, shards
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    yield (
        "strike-korunu",
        mix(
            (0, 1, air(0.22, 5200, 2400, 0.2, seed=15)),
            (0.12, 0.6, shards(7, 0.24, 96, seed=15)),
            (0.14, 0.3, chime(98, 0.4)),
        ),
    )
