"""What a text is made of, and how it is styled."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from game.scene.fonts import Family
from game.scene.raster import WHITE, Colour


@dataclass(frozen=True, slots=True)
class Span:
    """Words that differ from the text's style. `link` is what a click on them reports."""

    text: str
    colour: Colour | None = None
    family: Family | None = None
    link: Hashable | None = None


@dataclass(frozen=True, slots=True)
class Icon:
    """An SVG file set in the line, one em square."""

    path: Path
    tint: Colour | None = None


Content = str | Sequence[str | Span | Icon]


@dataclass(frozen=True, slots=True)
class TextStyle:
    size: float = 24.0
    colour: Colour = WHITE
    family: Family = "sans"
    align: Literal["left", "centre", "right"] = "left"
    valign: Literal["top", "middle", "bottom"] = "middle"
    """Matters only in a box of a given height."""
    spacing: float = 1.3
    """The height of a line, in ems."""
    outline: Colour | None = None
    outline_width: float = 2.0
    shadow: Colour | None = None
    shadow_offset: tuple[float, float] = (0.0, 2.0)
