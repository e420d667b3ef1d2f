"""What the lake looks like in each season."""

from dataclasses import dataclass

from .shapes import sample
from .svg import mix


@dataclass(frozen=True)
class Season:
    name: str
    sky: tuple[str, ...]
    """From the zenith to the horizon."""
    moon: tuple[str, str, str]
    foliage: tuple[str, ...]
    """From the deepest shade to the brightest fleck."""
    ramp: tuple[str, ...] = ()
    """From dark to light. The land is painted for spring, and graded onto this."""
    stars: float = 1.0

    def grade(self, colour: str) -> str:
        if not self.ramp:
            return colour
        red, green, blue = bytes.fromhex(colour[1:])
        light = min(1.0, (0.3 * red + 0.55 * green + 0.15 * blue) / 200)
        position = sample(range(len(self.ramp)), light**0.8)
        at = min(int(position), len(self.ramp) - 2)
        return mix(self.ramp[at], self.ramp[at + 1], position - at)


SPRING = Season(
    "spring",
    ("#0a0a24", "#191544", "#382262", "#69336f", "#a24f78"),
    ("#ecd8c6", "#d2aeb2", "#a26e96"),
    ("#4e2660", "#6c3270", "#984a84", "#c46c9e", "#e89cbe", "#f8c4d8"),
)
SUMMER = Season(
    "summer",
    ("#030d20", "#072444", "#0c4262", "#166a74", "#3f9a86"),
    ("#f2f2cc", "#bcd8bc", "#62a09c"),
    ("#082c34", "#0e4440", "#1a644a", "#348652", "#68ac5c", "#a8d47c"),
    ("#010509", "#082434", "#1c5c66", "#4a9c92", "#98ccb0", "#e4f2d4"),
    1.6,
)
AUTUMN = Season(
    "autumn",
    ("#1a0a22", "#401434", "#7c2838", "#b84c34", "#e48c40"),
    ("#ffe6a8", "#f4b868", "#d87848"),
    ("#4a121e", "#781c20", "#ac2c22", "#d8502a", "#f08434", "#fcbc54"),
    ("#060206", "#341022", "#80342e", "#c8703c", "#eca860", "#ffe2a8"),
    0.25,
)
WINTER = Season(
    "winter",
    ("#070b1c", "#111e3c", "#243c64", "#44628c", "#7490b4"),
    ("#e8f0fa", "#bccce4", "#8098c4"),
    ("#22345a", "#3c5480", "#6884b0", "#9cb4d8", "#ccdcf0", "#f4f8ff"),
    ("#02040c", "#18284a", "#48668e", "#86a2c8", "#bcd0e8", "#f0f6ff"),
)
SEASONS = (SPRING, SUMMER, AUTUMN, WINTER)
