"""Card pictures for the goddesses with components of their own."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

from .motifs import MIDDLE, framed, ground, margins
from .occult import strokes
from .props import BELL, DRAUGHT, FLASK, KUNAI, bell_marks, bolt, chain, cloud, script, wheel
from .shapes import (
    arc,
    blob,
    circle,
    curve,
    glint,
    heading,
    place,
    points,
    polar,
    polygon,
    spline,
    stream,
    taper,
)
from .svg import GOLD, INK, PAPER, VERMILION, WHITE, Drawings, Svg


def sparks(rng: Random, count: int) -> str:
    return "".join(glint(at, rng.uniform(2, 4.5)) for at in margins(rng, count))


def _oboro(svg: Svg, rng: Random) -> None:
    ground(svg, "#06161c", "#123e3c", "#35866f")
    svg.glow(186 + 36j, 60, "#a8f0d4", 0.5)
    svg.fill(circle(186 + 36j, 21), svg.vertical(15, 57, (0, "#e8fff4"), (1, "#8fdcc0", 0.25)))
    for scale, colour in ((1.2, "#175048"), (0.8, "#07201f")):
        cedars = ""
        for x in range(-2, 230, 15):
            height = (20 + 56 * ((x - 110) / 110) ** 2) * scale * rng.uniform(0.8, 1.2)
            side = points("0,-1 .12,-.68 .05,-.7 .2,-.36 .1,-.38 .3,0")
            cedars += polygon(
                place(side + [-p.conjugate() for p in side[::-1]], x + 152j, 0, height)
            )
        svg.fill(cedars, colour)
    mist = ("140,46 186,42 230,46", "160,55 200,53 236,56", "-20,118 40,112 130,122")
    svg.fill("".join(taper(points(band), (0, 3.2, 0)) for band in mist), "#9fe0c8", 0.35)
    wires = ("0,58 120,150", "0,128 220,92", "70,0 220,122", "0,84 84,0", "220,62 140,150")
    svg.line(strokes(map(points, wires)), "#c8ffe8", 0.7, 0.55)
    for at, angle in ((14 + 69j, 52), (208 + 76j, 126)):
        blade = place(KUNAI, at, angle, 56)
        svg.fill(polygon(blade), "#e4fff4")
        svg.fill(polygon([*blade[3:], blade[0]]), "#4fae8f")
        svg.line(circle(at - polar(5, angle), 4.6), GOLD, 2)
    svg.fill(sparks(rng, 8), WHITE, 0.8)


def _yukihi(svg: Svg, rng: Random) -> None:
    ground(svg, "#121838", "#34487e", "#86a4dc")
    svg.fill("M0 118Q40 108 90 134T220 126V150H0Z", "#b8cef6", 0.7)
    svg.fill("M0 138Q50 124 110 142T220 134V150H0Z", "#eef4ff")
    svg.line(chain(arc(120 + 22j, 112, 176, 40, 80), 9), "#dfe9ff", 1.5, 0.9)
    for hub, radius in ((202 + 32j, 44), (12 + 126j, 31)):
        rim = arc(hub, radius, 0, 360, 20)
        svg.fill(polygon(rim), svg.radial(hub, radius, (0.1, "#3a559c"), (1, "#a9c8ff")))
        svg.line(circle(hub, radius * 0.62), "#f6f9ff", radius * 0.2)
        svg.fill("".join(polygon([hub, *rim[i : i + 2]]) for i in range(0, 20, 2)), INK, 0.14)
        svg.line(polygon(rim), WHITE, 1)
        svg.fill(circle(hub, 4), GOLD)
    svg.fill("".join(circle(at, rng.uniform(0.7, 2.2)) for at in margins(rng, 46)), WHITE, 0.85)


def _shinra(svg: Svg, rng: Random) -> None:
    ground(svg, "#061a26", "#0e4c58", "#2aa39f")
    svg.glow(190 + 36j, 64, "#9ff2ea", 0.35)
    for at, angle, size in ((186 + 36j, 12, 1), (208 + 52j, 24, 0.66), (24 + 50j, -14, 0.8)):
        slip = polygon(place(points("-9,-24 9,-24 9,24 -9,24"), at, angle, size))
        svg.fill(slip, svg.vertical(at.imag - 24, at.imag + 30, (0, PAPER), (1, "#6cc4bc")))
        signs = (script(rng, place([y], at, angle, size)[0], 5 * size, angle) for y in (-15j, -2j))
        svg.line("".join(signs), "#12343c", 1.2 * size)
        svg.fill(circle(place([14j], at, angle, size)[0], 4.4 * size), VERMILION)
    svg.line(circle(MIDDLE, 57) + circle(MIDDLE, 60), GOLD, 0.7, 0.5)
    sheet = points("10,92 30,112 62,130 110,139 156,132 186,112 200,84")
    svg.fill(taper(sheet, (15, 13, 13, 15)), "#0a3a44")
    paper = svg.linear(0, 220, (0, PAPER), (0.5, "#9ccfc4"), (1, PAPER))
    svg.fill(taper(sheet, (12, 10, 10, 12)), paper)
    columns = list(pairwise(spline(sheet, 15)))[1:]
    signs = (script(rng, a, 5.2, heading(b - a)) for a, b in columns)
    svg.line("".join(signs), "#12343c", 1.2)
    for at, angle in ((sheet[0], -45), (sheet[-1], 26)):
        svg.line(strokes([place([-21, 21], at, angle)]), GOLD, 5)
        svg.fill(polygon(place(points("-17,-6 17,-6 17,6 -17,6"), at, angle)), "#3fc9c0")
        svg.line(strokes([place([-15 - 3j, 15 - 3j], at, angle)]), "#d0fff8", 1.4)


def _hagane(svg: Svg, rng: Random) -> None:
    ground(svg, "#1c1010", "#57301c", "#b8642c")
    strike = 184 + 104j
    svg.glow(strike, 84, "#ffb060", 0.8)
    for radius in (66, 80, 96):
        svg.fill(taper(arc(MIDDLE, radius, 110, 320), (0, 2.4, 0)), "#f2b27a", 26 / radius)
    rocks = "-2,152 -2,98 12,88 26,106 34,104 48,128 84,138 140,136 160,126 222,124 222,152"
    svg.fill(polygon(points(rocks)), "#26140e")
    svg.fill(polygon(points("12,88 26,106 20,128 11,108")), "#8a4a26")
    anvil = (
        "152,106 170,106 170,103 214,103 214,111 201,117 201,125 210,134 174,134 183,125 183,117"
    )
    svg.fill(
        polygon(points(anvil)), svg.vertical(102, 122, (0, "#ffd9a0"), (0.25, "#4a3430"), (1, INK))
    )
    rays = ((rng.uniform(-190, 10), rng.uniform(10, 34)) for _ in range(24))
    spray = (taper([strike + polar(r + d, a) for d in (0, 9, 13)], (0, 1.1, 0)) for a, r in rays)
    svg.fill("".join(spray), "#ffe2a0")
    head = 188 + 42j
    haft = svg.linear(head - 20, head - 120, (0, "#e0a868"), (0.4, "#8a4a26"), (1, "#57301c", 0))
    svg.line(strokes([place([0, -124], head, 14)]), haft, 6)
    svg.line(strokes(place([x - 3j, x + 3j], head, 14) for x in (-24, -31)), GOLD, 3)
    svg.line(circle(head + polar(31, -76), 5), GOLD, 3)
    bronze = ((0, "#5c2c16"), (0.6, "#d9773b"), (0.8, "#ffd9a0"), (1, "#b8642c"))
    svg.fill(blob(place(BELL, head, 14, 29)), svg.linear(head - 22 - 5j, head + 22 + 5j, *bronze))
    bands, studs = bell_marks(head, 14, 29)
    svg.line(bands, "#3c1c10", 1.4)
    svg.fill(studs + glint(strike, 15), "#fff0d0")


def flask(svg: Svg, at: complex, size: float, angle: float, colour: str) -> None:
    svg.glow(at, size * 2.4, colour, 0.6)
    svg.fill(blob(place(FLASK, at, angle, size)), "#1c0e2c", 0.85)
    svg.fill(blob(place(DRAUGHT, at, 0, size)), colour)
    svg.line(blob(place(FLASK, at, angle, size)), "#ecd8ff", 1.3)
    svg.fill(polygon(place(points("-.3,-2 .3,-2 .24,-1.6 -.24,-1.6"), at, angle, size)), GOLD)
    svg.fill(taper(arc(at, size * 0.74, 170, 240, 4), (0, 1.3, 0)), WHITE, 0.8)


def _chikage(svg: Svg, rng: Random) -> None:
    ground(svg, "#140a24", "#41205e", "#8546b4")
    for x in (186, 199, 212, 173):
        length = rng.uniform(46, 66) - abs(x - 205)
        blooms = (
            circle(complex(x + (i % 2 * 2 - 1) * (3 - i * 0.2), length * i / 13), 4 - i * 0.22)
            for i in range(14)
        )
        svg.fill("".join(blooms), svg.vertical(0, length, (0, "#6c38a0"), (1, "#ecd0ff")))
    for fume in ("196,98 184,80 200,62 190,44", "230,138 150,128 90,142 -10,126"):
        svg.fill(taper(points(fume), (1, 5, 3, 0)), "#d6a8f6", 0.3)
    for angle, length in ((-84, 86), (-62, 70), (-40, 62), (-16, 76)):
        butt, tip = (6 + 146j + polar(r, angle) for r in (16, length))
        steel = svg.linear(butt, tip, (0, "#a878d8"), (0.55, WHITE), (0.8, "#b8f078"))
        svg.glow(tip, 12, "#b8f078", 0.5)
        svg.fill(taper([butt, (butt + tip) / 2, tip], (1.2, 1.8, 0)), steel)
        svg.line(circle(butt - polar(2.6, angle), 2.6), GOLD, 1.3)
    flask(svg, 192 + 120j, 17, 10, "#d890ff")
    svg.fill(sparks(rng, 8), "#ecd0ff", 0.7)


def _kururu(svg: Svg, rng: Random) -> None:
    ground(svg, "#1a1410", "#4a3818", "#9a7a2e")
    shadows = ((58 + 6j, 36, 14), (150 + 152j, 40, 16), (8 + 56j, 30, 12), (150 + 2j, 24, 10))
    svg.fill("".join(wheel(*gear) for gear in shadows), "#1a1208", 0.5, holes=True)
    svg.line(strokes(place([56, 60], MIDDLE, a) for a in range(0, 360, 10)), GOLD, 1, 0.5)
    for at, radius, teeth, light in (
        (204 + 120j, 38, 16, "#fbe9b4"),
        (205 + 68j, 19, 8, "#f0b078"),
        (190 + 30j, 26, 11, "#fbe9b4"),
        (14 + 124j, 32, 13, "#fbe9b4"),
        (56 + 142j, 18, 8, "#f0b078"),
    ):
        gear = wheel(at, radius, teeth, rng.uniform(0, 30))
        brass = svg.linear(at - radius * 1j, at + radius * 1j, (0, light), (1, "#a0701e"))
        svg.line(gear, "#241808", 2)
        svg.fill(gear, brass, holes=True)
    svg.fill(bolt(points("24,96 30,80 20,76 30,56"), 3) + sparks(rng, 8), "#c8fff4", 0.9)


def _thallya(svg: Svg, rng: Random) -> None:
    ground(svg, "#1a0c16", "#5c1a26", "#c23e3e")
    speed = (taper([at - 26, at, at + 12], (0, 0.9, 0)) for at in margins(rng, 18))
    svg.fill("".join(speed), "#ffb0a0", 0.45)
    svg.fill(
        cloud(points("170,138 140,140 108,142 76,140 48,132 22,120 4,98"), 7, 25), "#e8908a", 0.6
    )
    svg.fill(
        cloud(points("170,144 150,146 126,148 98,150 68,150 36,144 4,132"), 5, 22), "#ffe8e0", 0.9
    )
    hub = 198 + 116j
    svg.fill(circle(hub, 37) + circle(hub, 27), "#160a10", holes=True)
    svg.line(strokes([hub, at] for at in arc(hub, 27, 0, 330, 11)) + circle(hub, 27), GOLD, 1.6)
    svg.fill(taper(arc(hub, 41, 170, 330), (0, 4, 3)), "#ff7a68")
    svg.fill(circle(hub, 7), "#fbe9b4")
    links = (
        polygon(place(points("-6,-4 1,-4 8,0 1,4 -6,4 -3,0"), 130 + 74j + polar(72, a), a - 90))
        for a in range(-6, -136, -11)
    )
    svg.line(curve(arc(130 + 74j, 72, 6, -126)), GOLD, 1)
    svg.fill("".join(links), svg.linear(60, 200, (0, "#e0524f"), (1, WHITE)))


def _raira(svg: Svg, rng: Random) -> None:
    ground(svg, "#0c1418", "#2c4424", "#7c9c34")
    svg.glow(196 + 60j, 70, "#eaff90", 0.55)
    fork = points("204,16 195,40 203,46 190,68 196,73 183,96 189,101 178,120 174,136")
    branches = ("195,40 184,45 182,53 170,57 165,66", "189,71 178,80 179,86 170,94")
    flash = bolt(fork, 5) + "".join(bolt(points(branch), 1.8) for branch in branches)
    svg.line(flash, "#d8ff5a", 5, 0.25)
    svg.fill(flash, "#fbffd8")
    svg.glow(174 + 134j, 34, "#f4ffc8", 0.9, 0.5)
    for drop, lit in ((10j, "#8fae4c"), (-4j, "#3c5434")):
        banks = (
            circle(complex(x, ((x - 110) / 110) ** 2 * 16 - 6) + drop, rng.uniform(11, 19))
            for x in range(-4, 240, 19)
        )
        svg.fill("".join(banks), svg.vertical(0, 26 + drop.imag, (0, "#101a1a"), (1, lit)))
    for gust in ("150,132 90,134 40,118 12,92 14,66 32,62 37,76 26,80", "170,122 110,124 62,108"):
        svg.fill(taper(points(gust), (0, 1.6, 2.4, 0.3)), "#e4f8c0", 0.6)
    grass = (
        taper(stream(x + 154j, -90, -140, rng.uniform(14, 26) + abs(x - 110) / 7, 6), (3, 2, 0))
        for x in range(0, 244, 7)
    )
    svg.fill("".join(grass), "#14240f")
    claws = (
        taper(place(points("0,0 10,24 30,44"), 6 + 102j + i * (11 - 4j)), (0, 2.4, 0))
        for i in range(3)
    )
    svg.fill("".join(claws), "#f4ffc8")


CRAFTS: dict[str, Callable[[Svg, Random], None]] = {
    "oboro": _oboro,
    "yukihi": _yukihi,
    "shinra": _shinra,
    "hagane": _hagane,
    "chikage": _chikage,
    "kururu": _kururu,
    "thallya": _thallya,
    "raira": _raira,
}


def drawings() -> Drawings:
    return framed(CRAFTS)
