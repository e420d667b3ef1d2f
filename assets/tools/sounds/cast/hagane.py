"""Hagane: a bell hammer."""

from assets.tools.sounds.instruments import air, drum, temple_bell
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    yield (
        "strike-hagane",
        mix(
            (0, 0.5, air(0.18, 250, 700, 0.8)),
            (0.15, 1, drum(36)),
            (0.15, 0.9, temple_bell(55, 0.9)),
        ),
    )
