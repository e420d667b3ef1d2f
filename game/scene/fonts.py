"""The three typefaces: measuring in them and rasterising them."""

import math
from functools import lru_cache
from pathlib import Path
from typing import Literal

import pygame
from pygame import Font, Surface

from game.scene import raster
from game.scene.raster import Colour

Family = Literal["sans", "bold", "serif"]

REFERENCE_SIZE = 200  # So large that rounding glyphs to whole pixels does not matter.
# Sizes that glyphs are rendered at before being reduced. Few, as each is an open font.
MASTER_SIZES = (32, 48, 64, 96, 128, 192, 256)
ASCENT, DESCENT = 1.05, 0.32  # The ink's reach from the baseline, in ems.


class Fonts:
    def __init__(self, sans: Path, bold: Path, serif: Path) -> None:
        pygame.font.init()
        self._paths: dict[Family, Path] = {"sans": sans, "bold": bold, "serif": serif}
        self._font = lru_cache(maxsize=32)(self._open)
        self._ems = lru_cache(maxsize=20_000)(self._measure)

    def width(self, text: str, family: Family, size: float) -> float:
        """Exactly proportional to `size`, so that lines break alike in every window."""
        return self._ems(text, family) * size

    def render(
        self, text: str, family: Family, size: float, width: int, colour: Colour
    ) -> tuple[Surface, int]:
        """`text` at `size` pixels and exactly `width` wide, and the row of its baseline.

        Small glyphs are spaced in whole pixels, which would make a line longer or shorter than
        was measured. So they are rendered large and reduced.
        """
        above, below = math.ceil(size * ASCENT), math.ceil(size * DESCENT)
        master = next((each for each in MASTER_SIZES if each >= 2 * size), math.ceil(size))
        font, ratio = self._font(family, master), master / size
        if width < 1 or font.size(text)[0] == 0:
            return raster.blank((1, 1)), 0
        glyphs = font.render(text, True, raster.WHITE)
        large = raster.blank((glyphs.width, round((above + below) * ratio)))
        large.blit(glyphs, (0, round(above * ratio) - font.get_ascent()))
        small = pygame.transform.smoothscale(large.premul_alpha(), (width, above + below))
        return raster.tint(small, colour), above

    def _open(self, family: Family, size: int) -> Font:
        return Font(self._paths[family], size)

    def _measure(self, text: str, family: Family) -> float:
        return self._font(family, REFERENCE_SIZE).size(text)[0] / REFERENCE_SIZE
