"""The three typefaces: measuring in them and rasterising them."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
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
HEADING_SIZE = 40  # From here on, a whole pixel is little beside a glyph.
SHORT_RUN = 2500  # Size times width, in pixels, up to which words recur and are worth keeping.
PROBE_SIZE, NO_CHARACTER = 1000, "\ufdd0"
ASCENT, DESCENT = 1.05, 0.32  # The ink's reach from the baseline, in ems.


class Fonts:
    """The first of `rare` that can stands in where one lacks a character, as in a typed name."""

    def __init__(self, sans: Path, bold: Path, serif: Path, rare: Sequence[Path] = ()) -> None:
        pygame.font.init()
        self.magnification = 1.0
        """How much larger than its style a text is, where it has the room."""
        self.room_is_sought = False
        """Some text has been laid out that could be enlarged."""
        self._paths: dict[Family, Path] = {"sans": sans, "bold": bold, "serif": serif}
        self._rare = rare
        self._stand_in = lru_cache(maxsize=8192)(self._find_stand_in)
        self._font = lru_cache(maxsize=32)(self._open)
        self._ems = lru_cache(maxsize=20_000)(self._measure)
        self._short_run = lru_cache(maxsize=256)(self._render)

    def width(self, text: str, family: Family, size: float) -> float:
        """Exactly proportional to `size`, so that lines break alike in every window."""
        return self._ems(text, family) * size

    def render(
        self, text: str, family: Family, size: float, width: int, colour: Colour
    ) -> tuple[Surface, int]:
        """`text` at `size` pixels and exactly `width` wide, and the row of its baseline.

        The surface may be shared: do not draw on it.
        """
        render = self._short_run if size * width <= SHORT_RUN else self._render
        return render(text, family, size, width, colour)

    def can_draw(self, character: str, family: Family) -> bool:
        path = self._stand_in(character, family) or self._paths[family]
        return self._has(path, character)

    def _render(
        self, text: str, family: Family, size: float, width: int, colour: Colour
    ) -> tuple[Surface, int]:
        """Glyphs are rendered large and reduced, as small ones are spaced in whole pixels."""
        above, below = math.ceil(size * ASCENT), math.ceil(size * DESCENT)
        least = size * (2 if size < HEADING_SIZE else 1.4)
        master = next((each for each in MASTER_SIZES if each >= least), math.ceil(size))
        ratio = master / size
        parts = [
            (font.render(part, True, raster.WHITE), font.get_ascent())
            for part, font in self._parts(text, family, master)
            if font.size(part)[0]
        ]
        if width < 1 or not parts:
            return raster.blank((1, 1)), 0
        across = sum(glyphs.width for glyphs, _ in parts)
        large, x = raster.blank((across, round((above + below) * ratio))), 0
        for glyphs, ascent in parts:
            large.blit(glyphs, (x, round(above * ratio) - ascent), None, pygame.BLEND_RGBA_ADD)
            x += glyphs.width
        large.premul_alpha_ip()
        small = pygame.transform.smoothscale(large, (width, above + below))
        return raster.tint(small, colour), above

    def _parts(self, text: str, family: Family, size: int) -> list[tuple[str, Font]]:
        """The stretches of a text that one font draws."""
        usual = self._paths[family]
        if text.isascii():
            return [(text, self._font(usual, size))]
        stretches = groupby(text, key=lambda character: self._stand_in(character, family))
        return [("".join(part), self._font(path or usual, size)) for path, part in stretches]

    def _find_stand_in(self, character: str, family: Family) -> Path | None:
        if self._has(self._paths[family], character):
            return None
        return next((path for path in self._rare if self._has(path, character)), None)

    def _has(self, path: Path, character: str) -> bool:
        """pygame does not say, but a missing character measures the same as one no font has."""
        its, missing = self._font(path, PROBE_SIZE).metrics(character + NO_CHARACTER)
        return its != missing

    def _open(self, path: Path, size: int) -> Font:
        return Font(path, size)

    def _measure(self, text: str, family: Family) -> float:
        parts = self._parts(text, family, REFERENCE_SIZE)
        return sum(font.size(part)[0] for part, font in parts) / REFERENCE_SIZE
