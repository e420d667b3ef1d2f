"""Scenery is slow to rasterise, so each scene is also printed once at a pixel to the unit."""

from pathlib import Path

import pygame

from .night import HEIGHT, WIDTH
from .seasons import SEASONS

BRIDGE_AT, BRIDGE_SIZE = (320, 500), (1920, 300)


def write(folder: Path) -> None:
    bridge = pygame.image.load_sized_svg(folder / "bridge.svg", BRIDGE_SIZE)
    for name in (*(season.name for season in SEASONS), "shrine"):
        scene = pygame.Surface((WIDTH, HEIGHT))
        scene.blit(pygame.image.load_sized_svg(folder / f"{name}.svg", (WIDTH, HEIGHT)))
        if name != "shrine":
            scene.blit(bridge, BRIDGE_AT)
        pygame.image.save(scene, folder / f"{name}.jpg")
