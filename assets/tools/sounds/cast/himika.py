"""Himika: pistols."""

from assets.tools.sounds.instruments import air, drum, run, wood
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    bang = air(0.32, 2600, 260, 0.012)
    yield (
        "strike-himika",
        mix((0, 1, bang), (0, 1, drum(43, 0.25)), (0.3, 0.2, run(wood, "D7 A6", 0.05))),
    )
