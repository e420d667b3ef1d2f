"""Kamuwi: four straight swords, and the bell that witnesses an oath."""

from assets.tools.sounds.instruments import air, drum, metal, temple_bell
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    blades = [(0.045 * n, 0.5, metal(note, 0.3)) for n, note in enumerate((86, 87, 81, 74))]
    yield (
        "strike-kamuwi",
        mix((0, 0.9, air(0.22, 1200, 5200, 0.7)), *blades, (0.16, 0.7, drum(41, 0.3))),
    )
    yield (
        "oath",
        mix(
            (0, 0.8, drum(33, 0.4)),
            (0.02, 1, temple_bell(50, 1.0)),
            (0.02, 0.45, temple_bell(56, 0.8)),
        ),
    )
