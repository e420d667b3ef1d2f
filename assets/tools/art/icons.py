"""The 64-unit icons, in white and greys so that the game can tint them."""

from collections.abc import Mapping

from .emblems import EMBLEMS
from .occult import strokes
from .shapes import blossom, box, circle, glint, place, points, polar, polygon, star, taper
from .svg import WHITE, Drawings, Svg

MIDDLE = 32 + 32j
PETAL = "M32 62C24 55 12 44 12 29C12 17 18 7 27 2L32 10L37 2C46 7 52 17 52 29C52 44 40 55 32 62Z"
GEAR = polygon(
    point
    for tooth in range(8)
    for point in place(points("21,-7 29,-4.5 29,4.5 21,7"), MIDDLE, 45 * tooth)
)
SNOWFLAKE = strokes(
    place(points("0,0 28,0 16,0 23,-8 16,0 23,8"), MIDDLE, angle) for angle in range(30, 390, 60)
)
SWIRL = taper([MIDDLE - 1 + 3j + polar(2 + i * 0.88, i * 22.5) for i in range(33)], (3, 4, 4.2, 1))

# Name: (even-odd fill, round-capped line, line width).
FLAT: dict[str, tuple[str, str, float]] = {
    "keyboard": (
        box(2, 14, 60, 36, 6)
        + "".join(box(9 + 10 * (at % 5), 21 + 9 * (at // 5), 6, 5, 1) for at in range(10))
        + box(17, 39, 30, 5, 1),
        "",
        0,
    ),
    "gamepad": (
        "M18 14H46C56 14 60 28 62 43C63 52 53 55 48 48L43 41H21L16 48C11 55 1 52 2 43C4 28 8 14 "
        "18 14ZM16 20H21V25H26V30H21V35H16V30H11V25H16Z"
        + circle(42 + 31j, 3.4)
        + circle(49 + 24j, 3.4),
        "",
        0,
    ),
    "star": (star(32 + 34.5j, 28, 13, 5), star(32 + 34.5j, 28, 13, 5), 4),
    "star-outline": ("", star(32 + 34.5j, 28, 13, 5), 4),
    "blossom": (blossom(MIDDLE + 1j, 31, gap=0.13) + circle(MIDDLE + 1j, 3), "", 0),
    "flinch": (
        "",
        "M25 7Q27 27 7 25M39 7Q37 27 57 25M25 57Q27 37 7 39M39 57Q37 37 57 39",
        8,
    ),
    "step": ("M5 9H19L36 32L19 55H5L22 32ZM29 9H43L60 32L43 55H29L46 32Z", "", 0),
    "fate": (circle(MIDDLE, 22) + box(24, 24, 16, 16, 1), circle(MIDDLE, 27.5), 4.5),
    "lock": (
        box(10, 27, 44, 33, 6) + "M29 52L30 45A5.5 5.5 0 1 1 34 45L35 52Z",
        "M20 28V19A12 12 0 0 1 44 19V28",
        7,
    ),
    "eye": (
        circle(MIDDLE, 10.5) + circle(35.5 + 28.5j, 3),
        "M4 32C18 9 46 9 60 32C46 55 18 55 4 32Z",
        5,
    ),
    "undo": ("M4 23L25 6V40Z", "M22 23H40A16 16 0 0 1 40 55H22", 7.5),
    "menu": ("", "M11 15H53M11 32H53M11 49H53", 7.5),
    "log": (
        box(6, 4, 52, 9, 4.5)
        + box(6, 51, 52, 9, 4.5)
        + box(12, 15, 40, 34)
        + box(19, 21, 26, 4.5, 2)
        + box(19, 30, 26, 4.5, 2)
        + box(19, 39, 16, 4.5, 2),
        "",
        0,
    ),
    "book": (
        "M30 16Q19 7 4 11V50Q19 46 30 55ZM34 16Q45 7 60 11V50Q45 46 34 55Z",
        "",
        0,
    ),
    "cards": (
        box(25, 6, 35, 48, 5) + glint(42.5 + 30j, 14),
        "M19 13L8 16Q5 17 6 20L15 55Q16 59 20 58",
        5.5,
    ),
    "close": ("", "M14 14L50 50M50 14L14 50", 8.5),
    "check": ("", "M9 34L25 50L55 15", 9),
    "arrow-right": ("", "M8 32H54M35 12L55 32L35 52", 8.5),
    "hint": (
        "M22 14H42Q50 18 52 24H12Q14 18 22 14ZM11 27H53Q54 32 53 37H11Q10 32 11 27Z"
        "M12 40H52Q50 46 42 50H22Q14 46 12 40Z" + box(22, 6, 20, 6, 2) + box(22, 52, 20, 5, 2),
        "M32 3V6M32 57V61",
        4,
    ),
    "restart": ("M58 5V29H34Z", "M47 18A21.5 21.5 0 1 0 52 41", 7.5),
    "skip": ("M4 12L27 32L4 52ZM27 12L50 32L27 52Z" + box(51, 12, 8, 40, 2), "", 0),
    "play": ("M19 11L53 32L19 53Z", "M19 11L53 32L19 53Z", 5),
    "pause": (box(13, 9, 14, 46, 3) + box(37, 9, 14, 46, 3), "", 0),
    "frame": ("M12 12L41 32L12 52Z" + box(43, 12, 9, 40, 2), "", 0),
    "bin": (
        "M14 22H50L47 59H17Z" + box(24, 29, 4, 23, 2) + box(36, 29, 4, 23, 2),
        "M10 15H54M25 13V7H39V13",
        5,
    ),
    "folder": ("M5 11H25L31 18H59V23H5Z" + box(5, 27, 54, 27, 3), "", 0),
    "export": ("", "M32 40V7M19 19L32 6L45 19M9 36V56H55V36", 7),
    "hourglass": (
        "M24 19H40Q38 25 32 29Q26 25 24 19ZM20 55Q22 46 32 42Q42 46 44 55Z",
        "M12 6H52M12 58H52M17 6C16 25 28 27 28 32S16 39 17 58M47 6C48 25 36 27 36 32S48 39 47 58",
        4.5,
    ),
    "shield": (
        "M32 3Q43 11 56 11C57 36 50 52 32 62C14 52 7 36 8 11Q21 11 32 3Z"
        "M32 12V53C45 44 49 33 49 18Q40 17 32 12Z",
        "",
        0,
    ),
    "sword": ("M20 37Q40 22 53 5L61 2L60 12Q47 30 27 44Z", "M14 34L30 50M20 44L7 57", 6.5),
    "gear": (GEAR + circle(MIDDLE, 9.5), "", 0),
    "pointer": ("M23 6H41V29H55L32 58L9 29H23Z", "M23 6H41V29H55L32 58L9 29H23Z", 5),
    "petal-outline": ("", PETAL, 3),
    "snowflake": ("", SNOWFLAKE, 4.5),
    "flame": (
        "M30 2C42 9 46 19 44 29Q49 26 50 20C62 40 54 62 32 62C10 62 4 42 16 23Q17 30 21 32"
        "C20 20 32 15 30 2ZM32 35C31 42 23 44 23 50C23 59 41 59 41 50C41 44 37 39 32 35Z",
        "",
        0,
    ),
    "heart": ("M32 59C18 48 3 37 3 22C3 5 25 1 32 17C39 1 61 5 61 22C61 37 46 48 32 59Z", "", 0),
    "swirl": (SWIRL, "", 0),
}


def _petal(svg: Svg) -> None:
    svg.fill(PETAL, svg.vertical(4, 64, (0, WHITE), (0.5, "#f8f8f8"), (1, "#c4c4c4")))
    veins = "M32 61Q30 42 32 22Q34 42 32 61ZM31 58Q23 45 22 29Q26 44 31 58Z"
    veins += "M33 58Q41 45 42 29Q38 44 33 58Z"
    svg.fill(veins, svg.vertical(20, 62, (0, "#e4e4e4"), (1, "#aaaaaa")))


def _spark(svg: Svg) -> None:
    svg.glow(MIDDLE, 26, WHITE, 0.7)
    svg.fill(glint(MIDDLE, 31), WHITE)


def _dot(svg: Svg) -> None:
    svg.glow(MIDDLE, 32, WHITE, 1)


def _shard(svg: Svg) -> None:
    svg.fill("M39 2L49 30L24 62L16 25Z", "#cccccc")
    svg.fill("M39 2L33 30L24 62L16 25Z", WHITE)
    svg.fill("M39 2L49 30L33 30Z", "#e8e8e8")


def _vigor(svg: Svg) -> None:
    bead = "M33 3C47 3 55 15 55 29C55 48 39 63 16 60C10 59 11 56 15 54C24 51 29 46 28 40"
    bead += "C18 38 13 30 13 22C13 11 22 3 33 3Z"
    paint = svg.radial(28 + 16j, 50, (0.3, WHITE), (1, "#cfcfcf"))
    svg.fill(bead + circle(31 + 20j, 5.5), paint, holes=True)


def _gem(svg: Svg) -> None:
    svg.fill("M32 1L55 19V45L32 63L9 45V19Z", "#c4c4c4")
    svg.fill("M32 1V16L20 25V39L9 45V19Z", "#ececec")
    svg.fill("M32 1V16L20 25L9 19Z", WHITE)
    svg.fill("M32 1L55 19L44 25L32 16Z", "#dcdcdc")
    svg.fill("M55 45L32 63V48L44 39Z", "#a4a4a4")
    svg.fill("M55 19V45L44 39V25Z", "#b4b4b4")
    face = svg.linear(24 + 20j, 42 + 44j, (0, "#dcdcdc"), (0.6, WHITE))
    svg.fill("M32 16L44 25V39L32 48L20 39V25Z", face)


SHADED = {
    "petal": _petal,
    "spark": _spark,
    "dot": _dot,
    "shard": _shard,
    "vigor": _vigor,
    "gem": _gem,
}


def flat_icons(icons: Mapping[str, tuple[str, str, float]]) -> Drawings:
    for name, (fill, line, width) in icons.items():
        svg = Svg(64, 64)
        svg.fill(fill, WHITE, holes=True)
        svg.line(line, WHITE, width)
        yield f"icons/{name}", svg


def drawings() -> Drawings:
    yield from flat_icons(FLAT | EMBLEMS)
    for name, draw in SHADED.items():
        svg = Svg(64, 64)
        draw(svg)
        yield f"icons/{name}", svg
