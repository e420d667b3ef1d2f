"""Play Spirit's card pictures, one for each colour. Only y=19 to y=131 is sure to be shown."""

from collections.abc import Callable
from random import Random

from .motifs import MIDDLE, ground, margins
from .occult import ghost_light, rune, rune_ring, strokes
from .shapes import arc, blob, circle, glint, place, points, polar, polygon, stream, taper
from .svg import WHITE, Drawings, Svg


def _both(shape: list[complex]) -> tuple[list[complex], list[complex]]:
    """A shape and its mirror image across the picture."""
    return shape, [220 - point.conjugate() for point in shape]


def _red(svg: Svg, rng: Random) -> None:
    ground(svg, "#1c060c", "#66121a", "#d0401a")
    for x in (6, 214):
        svg.glow(x + 100j, 84, "#ff4a1c", 0.7)
    for scale, tip, root in (
        (1, "#8c1418", "#e03c18"),
        (0.72, "#e8481a", "#ff9030"),
        (0.46, "#ffa038", "#fff0b0"),
    ):
        flames = ""
        for x in range(-2, 226, 14):
            side = (x - 110) / 110
            height = (26 + 122 * side**2) * scale * rng.uniform(0.8, 1.1)
            spine = stream(x + 140j, -90 + side * 30, -90 - side * 14, height, 34, rng.random() * 5)
            flames += taper(spine, (9, 11 * scale, 6 * scale, 0))
        svg.fill(flames, svg.vertical(135 - 125 * scale, 135, (0, tip), (1, root)))
    crags = points("-2,152 -2,104 7,90 13,113 20,108 25,119 36,103 41,123 58,120 74,129 112,132")
    for ridge in _both([*crags, 112 + 152j]):
        svg.fill(polygon(ridge), svg.vertical(90, 150, (0, "#3c0c10"), (1, "#14050a")))
    cracks = ("7,95 5,108 9,117 6,127 11,142", "36,107 33,118 37,126 33,134 38,148")
    lava = (taper(side, (0, 0.6, 1.3, 0)) for crack in cracks for side in _both(points(crack)))
    svg.fill("".join(lava), svg.vertical(100, 145, (0, "#ffb04a"), (1, "#b02414")))
    embers = (
        taper([at, at + polar(2, -66), at + polar(rng.uniform(4, 8), -74)], (0, 0.9, 0))
        for at in margins(rng, 34)
    )
    svg.fill("".join(embers), "#ffd98a", 0.9)


def _blue(svg: Svg, rng: Random) -> None:
    ground(svg, "#0a1440", "#1a3e88", "#5c9ce0")
    svg.glow(110 + 136j, 130, "#8fd4ff", 0.45, 0.3)
    peaks = points("-2,152 -2,92 22,66 42,98 54,90 84,122 112,126 112,152")
    caps = points("22,66 42,98 31,90 28,99 22,85 14,92 15,80 6,83")
    for range_, cap in zip(_both(peaks), _both(caps), strict=True):
        svg.fill(polygon(range_), svg.vertical(66, 130, (0, "#5488d0"), (1, "#22509c")))
        svg.fill(polygon(cap), "#d4ecff", 0.8)
    lit = shaded = ""
    for x in range(2, 222, 9):
        length = (14 + 52 * (abs(x - 110) / 110) ** 2) * rng.uniform(0.65, 1.1)
        lit += polygon([x - 5 - 1j, x - 1j, complex(x, length)])
        shaded += polygon([x - 1j, x + 5 - 1j, complex(x, length)])
    svg.fill(shaded, svg.vertical(0, 60, (0, "#2c5cac"), (1, "#7cc0f0")))
    svg.fill(lit, svg.vertical(0, 60, (0, "#6ca8e8"), (1, WHITE)))
    snow = svg.vertical(112, 150, (0, "#f0faff"), (1, "#7cb0e8"))
    svg.fill("M-2 112Q30 108 62 124T130 130T222 108V152H-2Z", snow)
    svg.fill("M-2 130Q40 118 90 136T222 124V152H-2Z", "#4c84d0", 0.35)
    arm = points("0,0 1,0 .72,0 .9,-.18 .72,0 .9,.18 .72,0 .42,0 .68,-.28 .42,0 .68,.28")
    for at, size, turn in ((178 + 54j, 16, 15), (42 + 56j, 10, 0), (24 + 104j, 6, 20)):
        svg.glow(at, size * 1.7, "#0c2464", 0.7)
        flake = strokes(place(arm, at, turn + a, size) for a in range(0, 360, 60))
        svg.line(flake, "#f0faff", round(0.5 + size / 22, 1))
    svg.fill("".join(circle(at, rng.uniform(0.5, 1.5)) for at in margins(rng, 60)), WHITE, 0.75)


def _green(svg: Svg, rng: Random) -> None:
    ground(svg, "#0c2c1c", "#226038", "#6cb050")
    for x in (24, 196):
        svg.glow(x + 86j, 62, "#b4f080", 0.42)
    wood = ""
    for limb, radii in (
        ("104,156 104,90 96,52 60,30 4,30", (20, 14, 9, 5, 2)),
        ("106,70 102,36 84,4", (12, 8, 4)),
        ("84,44 54,42 30,50 8,46", (4, 2.5, 0.5)),
        ("104,90 88,116 54,124 24,116 -4,122", (10, 8, 5, 2)),
        ("104,110 84,136 40,142 -6,152", (12, 7, 3)),
    ):
        wood += "".join(taper(side, radii) for side in _both(points(limb)))
    svg.fill("M-2 126Q110 112 222 126V152H-2Z", "#2c6c34")
    svg.fill(wood, svg.vertical(20, 150, (0, "#0e2616"), (0.5, "#1a3c24"), (1, "#122414")))
    grain = ("60,28 88,44 96,80 88,110 56,122", "98,20 104,60 103,104 88,132")
    bark = (taper(side, (0, 0.8, 0)) for line in grain for side in _both(points(line)))
    svg.fill("".join(bark), "#6cb050", 0.25)
    leaf = points("0,0! .45,-.27 1,0! .45,.27")
    for colour, count, depth in (("#17502c", 170, 1), ("#3c9444", 110, 0.9), ("#a4dc68", 50, 0.85)):
        leaves = ""
        for _ in range(count):
            across = rng.uniform(-4, 224)
            y = (22 + 28 * (abs(across - 110) / 110) ** 1.5) * depth * rng.random() ** 0.6
            at = complex(across, y - 3)
            leaves += blob(place(leaf, at, rng.uniform(10, 170), rng.uniform(7, 11)))
        svg.fill(leaves, colour)
    spots = points("36,66 16,80 38,98 184,66 204,80 182,98")
    runes = strokes(rune(rng, at, 7.5) for at in spots)
    svg.line(runes, "#c8ff90", 4.5, 0.22)
    svg.line(runes, "#f4ffd0", 1.3)
    svg.fill("".join(circle(at, 0.8) for at in margins(rng, 26)), "#eaffa8", 0.7)


def _white(svg: Svg, rng: Random) -> None:
    ground(svg, "#94742f", "#56525a", "#2e364c")
    sun = 110 - 14j
    rays = "".join(polygon([sun, *arc(sun, 220, a - 3, a + 3, 1)]) for a in range(12, 180, 13))
    svg.fill(rays, svg.radial(sun, 180, (0, "#fff0c0", 0.45), (1, "#ffe0a0", 0)))
    svg.glow(sun, 100, "#fff4cc", 0.95, 0.6)
    svg.glow(MIDDLE, 72, "#343848", 0.75)
    svg.line(circle(MIDDLE, 53), "#f0d48c", 1.2, 0.55)
    plume = points("0,0! .3,-.085 .7,-.11 1,-.03! .78,.08 .35,.08")
    for scale, tip, root in ((1, "#fffaf0", "#a89468"), (0.6, "#fff4d8", "#c8a050")):
        paint = svg.vertical(40, 150, (0, tip), (0.55, "#f0e4c4"), (1, root))
        for i in range(7, -1, -1):
            at = 46 + 122j + complex(-0.6, 1.6) * i
            for side in _both(place(plume, at, -104 - i * 12, (94 - i * 7) * scale)):
                svg.fill(blob(side), paint)
                svg.line(blob(side), "#80683c", 0.6, 0.8)
    for at, angle in ((168 + 46j, -64), (56 + 42j, -128), (124 + 130j, -14)):
        svg.fill(blob(place(plume, at, angle, 20)), "#fffaf0", 0.9)
        svg.line(strokes([place(points("-.2,.03 .8,-.02"), at, angle, 20)]), "#c8a050", 0.6)
    svg.fill("".join(glint(at, rng.uniform(2, 5)) for at in margins(rng, 16)), "#fff8dc", 0.9)


def _black(svg: Svg, rng: Random) -> None:
    ground(svg, "#181028", "#30204c", "#56387c")
    svg.glow(110 + 122j, 140, "#9a6ae0", 0.55, 0.35)
    svg.line(strokes(rune_ring(rng, MIDDLE, 54, 3, 30)), "#9a6ae0", 0.7, 0.4)
    graves = ""
    for x, height, lean in ((14, 36, -7), (36, 26, 6), (54, 16, -9), (170, 18, 8), (198, 34, 5)):
        slab = points("-.17,0 -.17,-.85 0,-1 .17,-.85 .17,0")
        graves += polygon(place(slab, x + 126j, lean, height))
    for limb, radii in (
        ("222,130 214,90 218,54 204,30 176,20", (8, 5, 3, 0)),
        ("216,58 200,48 194,38 180,36", (2.5, 0)),
        ("206,32 204,18 192,6", (2, 0)),
    ):
        graves += "".join(taper(side, radii) for side in _both(points(limb)))
    svg.fill(graves, "#0a0712")
    svg.fill("M-2 118Q40 120 70 127T150 127T222 118V152H-2Z", "#0a0712")
    for mist in ("-10,116 30,120 70,116 110,122", "120,124 170,117 230,122", "30,134 150,131"):
        first, *rest = points(mist)
        svg.fill(taper([first, (first + rest[0]) / 2, *rest], (0, 2.6, 0)), "#b79cf0", 0.25)
    for at, size, colour, lean in (
        (187 + 72j, 8, "#6ee0e0", 10),
        (30 + 74j, 7, "#b48cff", -12),
        (48 + 42j, 3.5, "#6ee0e0", -6),
        (177 + 101j, 3.5, "#b48cff", 14),
        (168 + 38j, 3, "#b48cff", 4),
    ):
        ghost_light(svg, at, size, colour, lean)
    svg.fill("".join(circle(at, 0.6) for at in margins(rng, 24)), "#c8b4f8", 0.6)


REALMS: dict[str, Callable[[Svg, Random], None]] = {
    "red": _red,
    "blue": _blue,
    "green": _green,
    "white": _white,
    "black": _black,
}


def drawings() -> Drawings:
    for name, draw in REALMS.items():
        svg = Svg(220, 150)
        draw(svg, Random(name))
        svg.glow(MIDDLE, 76, "#140a1c", 0.3)
        yield f"motifs/spirit-{name}", svg
