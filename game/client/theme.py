"""The palette, the type styles and the art: lacquer black, gold line, warm paper, vermilion."""

from functools import cache
from pathlib import Path

from game.resources import ASSETS
from game.scene import Colour, Fonts

GOLD = (217, 180, 106)
BRIGHT_GOLD = (255, 222, 140)
GOLD_LINE = (217, 180, 106, 150)
FAINT_LINE = (217, 180, 106, 70)
PAPER = (245, 236, 217)
INK = (38, 28, 40)
FADED_INK = (120, 104, 104)
MUTED = (172, 162, 188)
VERMILION = (204, 65, 57)
EMBER = (255, 138, 122)
LACQUER = (20, 15, 32, 232)
SOLID_LACQUER = (22, 17, 36)
INDIGO = (48, 40, 80)
NIGHT = (10, 8, 22)
SHADE = (8, 6, 18, 200)
WHITE = (255, 255, 255)
JADE = (120, 214, 150)

PINK = (255, 158, 190)
BLUE = (138, 222, 244)
AMBER = (255, 176, 72)
GREY = (176, 170, 196)

ZONE_COLOURS: dict[str, Colour] = {
    "life": PINK,
    "distance": PINK,
    "aura": BLUE,
    "flare": AMBER,
    "dust": GREY,
}
ZONE_INKS: dict[str, Colour] = {
    "life": (196, 48, 104),
    "distance": (196, 48, 104),
    "aura": (16, 118, 160),
    "flare": (184, 98, 0),
    "dust": (104, 96, 128),
}
"""The same colours, dark enough to read on paper."""
GEAR_COLOURS: dict[str, Colour] = {
    "gear_attack": (226, 74, 62),
    "gear_action": (72, 132, 232),
    "gear_enhancement": (52, 168, 100),
    "gear_reaction": (188, 88, 204),
    "gear_full_power": (226, 166, 20),
}
"""The terms that are printed as icons."""
TYPE_COLOURS: dict[str, Colour] = {
    "attack": VERMILION,
    "action": (58, 110, 200),
    "enhancement": (52, 148, 92),
    "undefined": (104, 96, 128),
}
"""The frames of the duel's cards."""
SPIRIT_COLOURS: dict[str, Colour] = {
    "red": (206, 66, 52),
    "blue": (56, 124, 208),
    "green": (56, 150, 88),
    "white": (214, 196, 142),
    "black": (96, 70, 132),
}
UNLIT = (86, 78, 116)
LINK_INK = (150, 44, 40)
SEAT_COLOURS = (PINK, BLUE)


@cache
def art(name: str) -> Path:
    return ASSETS / "art" / f"{name}.svg"


def icon(name: str) -> Path:
    return art(f"icons/{name}")


def term_icon(term: str) -> Path:
    return icon(term.replace("_", "-"))


def load_fonts() -> Fonts:
    folder = ASSETS / "fonts"
    return Fonts(folder / "sans.otf", folder / "sans-bold.otf", folder / "serif.otf")


def from_hex(code: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


def mix(first: Colour, second: Colour, share: float) -> tuple[int, int, int]:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first[:3], second, strict=False))
    return red, green, blue


def with_alpha(colour: Colour, alpha: int) -> tuple[int, int, int, int]:
    return colour[0], colour[1], colour[2], alpha
