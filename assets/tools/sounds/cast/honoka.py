"""Honoka: a banner."""

from assets.tools.sounds.instruments import air, chime, fluttering, run
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    yield (
        "strike-honoka",
        mix((0, 1, fluttering(air(0.34, 500, 1500), 19)), (0.12, 0.4, run(chime, "C6 F6", 0.06))),
    )
