"""Card pictures for poisons, parts and transformations."""

from random import Random

from .crafts import flask, sparks
from .motifs import MIDDLE, framed, ground, margins
from .occult import strokes
from .props import wheel
from .shapes import (
    arc,
    box,
    circle,
    glint,
    place,
    points,
    polygon,
    taper,
)
from .svg import GOLD, INK, Drawings, Svg


def _poison(svg: Svg, rng: Random) -> None:
    ground(svg, "#140820", "#34164a", "#3e6a34")
    drips = "".join(
        box(x, -8, 8, rng.uniform(14, 26) + ((x - 106) / 110) ** 2 * rng.uniform(14, 50), 4)
        for x in range(-2, 222, 12)
    )
    svg.fill(box(0, 0, 220, 7) + drips, svg.vertical(0, 60, (0, "#58287e"), (1, "#c080f0")))
    svg.glow(110 + 156j, 130, "#a8f060", 0.6, 0.4)
    svg.fill(
        "M0 128Q24 118 52 132T120 136T184 130T220 124V150H0Z",
        svg.vertical(120, 150, (0, "#c0f478"), (1, "#3c8a34")),
    )
    bubbles = "".join(circle(at, rng.uniform(2, 7)) for at in margins(rng, 30) if at.imag > 56)
    svg.fill(bubbles, "#b8f078", 0.2)
    svg.line(bubbles, "#d4ffa0", 0.9, 0.8)
    flask(svg, 194 + 112j, 18, -14, "#b8f078")


def _part(svg: Svg, rng: Random) -> None:
    ground(svg, "#06141c", "#0e3038", "#1c5c58")
    grid = "".join(f"M{at} 0V150M0 {at}H220" for at in range(0, 220, 11))
    svg.line(grid, "#7fe0c8", 0.5, 0.14)
    routes = (
        "0,60 22,60 34,72 46,72",
        "0,84 18,84 30,96 44,96",
        "40,150 40,136 56,120 66,120",
        "78,150 78,142 86,134",
        "0,38 34,38 46,26 66,26",
    )
    traces = [points(route) for route in routes]
    traces += [[2 * MIDDLE - at for at in trace] for trace in traces]
    svg.line(strokes(traces), "#6fe0bc", 1.6, 0.85)
    svg.fill("".join(circle(trace[-1], 3) for trace in traces), "#d8fff0")
    for at in (20 + 122j, 200 + 28j):
        svg.glow(at, 36, "#6fe0bc", 0.5)
        pins = (place([-17 + y, 17 + y], at, a) for y in (-7j, 0j, 7j) for a in (0, 90))
        svg.line(strokes(pins), GOLD, 2.6)
        svg.fill(box(at.real - 12, at.imag - 12, 24, 24, 3), "#071a20")
        svg.fill(glint(at, 9), "#b8ffe4")
    svg.fill(wheel(204 + 138j, 22, 10), "#8fc0b4", 0.8, holes=True)
    svg.fill(sparks(rng, 6), "#b8ffe4", 0.6)


def _transform(svg: Svg, rng: Random) -> None:
    ground(svg, "#120a14", "#3c1424", "#8c2a30")
    rays = "".join(polygon([MIDDLE, *arc(MIDDLE, 150, a, a + 7, 1)]) for a in range(0, 360, 20))
    svg.fill(rays, svg.radial(MIDDLE, 140, (0.3, "#ffb060", 0), (1, "#ffb060", 0.45)))
    svg.fill(
        "".join(taper(arc(MIDDLE, 59, a, a + 48, 5), (0.5, 2.6)) for a in range(0, 360, 60)),
        GOLD,
        0.8,
    )
    plate = points("0,0 .2,-.11 .8,-.09 1,.04 .3,.09")
    for root, flip in ((34 + 128j, 1), (186 + 128j, -1)):
        for turn, length in ((88, 40), (58, 48), (32, 68), (10, 94)):
            blade = place(
                [complex(p.real, p.imag * flip) for p in plate], root, -90 - turn * flip, length
            )
            svg.fill(
                polygon(blade),
                svg.linear(root, blade[3], (0, "#481420"), (0.6, "#e0524f"), (1, "#ffe0c0")),
            )
            svg.line(polygon(blade), GOLD, 0.9)
        svg.fill(circle(root, 11), INK)
        svg.fill(wheel(root, 14, 9), GOLD, holes=True)
    svg.fill(sparks(rng, 10), "#ffe9c0", 0.8)


def drawings() -> Drawings:
    return framed({"poison": _poison, "part": _part, "transform": _transform})
