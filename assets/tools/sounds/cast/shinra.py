"""Shinra: paper slips and a bell."""

from assets.tools.sounds.instruments import air, fluttering, temple_bell
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    yield (
        "strike-shinra",
        mix((0, 1, fluttering(air(0.26, 3200, 900), 30)), (0.14, 0.8, temple_bell(62, 0.6))),
    )
