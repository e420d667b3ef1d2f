"""The drawings that belong to no one goddess."""

from . import (
    bridge,
    cards,
    countries,
    effects,
    icons,
    landmarks,
    motifs,
    night,
    realms,
    sea_landmarks,
    seas,
    shrine,
    trails,
    weather,
)
from .svg import Drawings


def drawings() -> Drawings:
    scenery = (night, bridge, shrine, weather, countries, landmarks, seas, sea_landmarks)
    for module in (*scenery, motifs, realms, cards, icons, effects, trails):
        yield from module.drawings()
