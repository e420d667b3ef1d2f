"""Akina: the clack of beads, and coins."""

from assets.tools.sounds.instruments import metal, wood
from assets.tools.sounds.signals import Named, mix


def sounds() -> Named:
    beads = [(0.028 * i, 1, wood(note)) for i, note in enumerate((84, 88, 83, 90, 86))]
    coins = [(0.13 + 0.05 * i, 0.5, metal(note, 0.35)) for i, note in enumerate((95, 100, 97))]
    yield "strike-akina", mix(*beads, *coins)
