"""The palette, the type styles and the art: lacquer black, gold line, warm paper, vermilion."""

from functools import cache
from pathlib import Path

from game.client.base import palette
from game.engine.languages import FontFace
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
LACQUER = (20, 15, 32, 232)
SOLID_LACQUER = (22, 17, 36)
INDIGO = (48, 40, 80)
NIGHT = (10, 8, 22)
SHADE = (8, 6, 18, 200)
WHITE = (255, 255, 255)
UNLIT = (86, 78, 116)
LINK_INK = (150, 44, 40)

# These follow the colour-blind setting, so read them when building and never at import.
PINK, BLUE, AMBER, GREY = palette.USUAL.petals
JADE, EMBER = palette.USUAL.verdicts
SEAT_COLOURS: list[Colour] = []
ZONE_COLOURS: dict[str, Colour] = {}
ZONE_INKS: dict[str, Colour] = {}
"""The same colours, dark enough to read on paper."""
KIND_COLOURS: dict[str, Colour] = {}
"""Of the icon for each type and subtype of the duel's cards."""
TYPE_COLOURS: dict[str, Colour] = {}
"""The frames of the duel's cards."""
SPIRIT_COLOURS: dict[str, Colour] = {}


def use_palette(*, safe: bool) -> None:
    global PINK, BLUE, AMBER, GREY, JADE, EMBER
    chosen = palette.SAFE if safe else palette.USUAL
    PINK, BLUE, AMBER, GREY = chosen.petals
    JADE, EMBER = chosen.verdicts
    SEAT_COLOURS[:] = PINK, BLUE
    for table, (pink, blue, amber, grey) in (ZONE_COLOURS, chosen.petals), (ZONE_INKS, chosen.inks):
        table.update(life=pink, distance=pink, aura=blue, flare=amber, dust=grey)
    KIND_COLOURS.update(chosen.kinds)
    TYPE_COLOURS.update(chosen.types)
    SPIRIT_COLOURS.update(chosen.spirit)


use_palette(safe=False)


@cache
def art(name: str) -> Path:
    return ASSETS / "art" / f"{name}.svg"


def icon(name: str) -> Path:
    return art(f"icons/{name}")


def kind_icon(kind: str) -> Path:
    return icon(f"kind-{kind.replace('_', '-')}")


def load_fonts(face: FontFace) -> Fonts:
    folder = ASSETS / "fonts"
    sans, bold, serif = (folder / face / f"{name}.otf" for name in ("sans", "sans-bold", "serif"))
    rare = sorted((folder / "rare").glob("*.otf"), key=lambda path: (path.stem != face, path))
    return Fonts(sans, bold, serif, rare)


def from_hex(code: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


def mix(first: Colour, second: Colour, share: float) -> tuple[int, int, int]:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first[:3], second, strict=False))
    return red, green, blue


def with_alpha(colour: Colour, alpha: int) -> tuple[int, int, int, int]:
    return colour[0], colour[1], colour[2], alpha
