"""Innealra: three threads drawn taut, and the hum of a fate."""

from assets.tools.sounds.instruments import air, chime, koto
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    threads = [(0.05 * i, 0.6, koto(note, 0.5)) for i, note in enumerate((69, 76, 82))]
    yield "strike-innealra", mix((0, 1, air(0.28, 900, 4200, 0.6)), *threads)
    yield "resonance", mix(*((0.09 * i, 1, chime(n, 0.9)) for i, n in enumerate((62, 69, 76))))
