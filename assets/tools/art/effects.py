"""White effects that the game tints, and the brush strokes behind banners and the logo."""

import math
from collections.abc import Callable
from random import Random

from .shapes import arc, circle, glint, points, polar, polygon, sample, taper
from .svg import WHITE, Drawings, Svg


def _slash() -> Svg:
    svg = Svg(400, 300)
    fade = svg.linear(30, 370, (0, WHITE, 0), (0.55, WHITE, 0.65), (1, WHITE))
    edge = "M50 16C250 -4 386 70 386 158C386 240 262 300 96 282"
    for inside, opacity in ((230, 0.16), (282, 0.3), (322, 0.55), (352, 1)):
        svg.fill(
            f"{edge}C220 276 {inside} 226 {inside} 156C{inside} 84 220 22 50 16Z", fade, opacity
        )
    for streak in (
        "40,48 170,56 262,102 284,164 236,228 130,256",
        "110,88 196,108 238,156 200,212",
        "250,16 340,56 390,118 396,176",
    ):
        svg.fill(taper(points(streak), (0, 1.6, 2.6, 0)), fade)
    return svg


def _shot() -> Svg:
    svg = Svg(400, 60)
    fade = svg.linear(0, 380, (0, WHITE, 0), (0.6, WHITE, 0.55), (1, WHITE))
    svg.glow(320 + 30j, 80, WHITE, 0.7, 0.36)
    svg.fill("M0 30L350 18Q384 20 396 30Q384 40 350 42Z", fade, 0.3)
    svg.fill("M0 30L358 24Q382 25 394 30Q382 35 358 36Z", fade)
    svg.fill("M130 15L330 12L300 16ZM70 45L290 44L320 48Z", fade, 0.8)
    return svg


def _burst() -> Svg:
    svg, rng, middle = Svg(256, 256), Random(3), 128 + 128j
    svg.glow(middle, 120, WHITE, 0.75)
    outline, sparks = [], ""
    for i in range(12):
        angle = i * 30 + rng.uniform(-6, 6)
        reach = rng.uniform(58, 84) if i % 2 else rng.uniform(104, 126)
        outline += [middle + polar(reach, angle), middle + polar(27, angle + 15)]
        ray = [middle + polar(r, angle + 14) for r in (64, 92, rng.uniform(102, 122))]
        sparks += taper(ray, (0, 1.8, 0))
    svg.fill(polygon(outline), svg.radial(middle, 128, (0.3, WHITE), (1, WHITE, 0.65)))
    svg.fill(sparks, WHITE, 0.8)
    return svg


def _aura() -> Svg:
    svg, middle = Svg(256, 256), 128 + 128j
    levels = ((0.5, 0), (0.72, 0.08), (0.85, 0.28), (0.91, 0.6), (0.93, 0.95), (0.95, 0.35), (1, 0))
    svg.fill(circle(middle, 128), svg.radial(middle, 128, *((at, WHITE, a) for at, a in levels)))
    svg.fill(taper(arc(middle, 104, 200, 256), (0, 3, 0)), WHITE, 0.55)
    svg.fill(taper(arc(middle, 107, 24, 62), (0, 1.6, 0)), WHITE, 0.35)
    svg.fill(glint(middle + polar(104, 228), 11), WHITE, 0.9)
    return svg


def _bristles(
    rng: Random, count: int, radius: float, trace: Callable[[float, float], complex], dry: float
) -> str:
    """Hairs of a brush. `trace(along, across)` maps 0..1 and -1..1 onto the stroke."""
    hairs = ""
    for i in range(count):
        across = 2 * i / (count - 1) - 1
        start = 0.02 * across**2 + rng.uniform(0, 0.03)
        end = 1 - dry * (0.5 * across**2 + rng.random())
        spine = [
            trace(start + (end - start) * step / 24, across + rng.uniform(-0.018, 0.018))
            for step in range(25)
        ]
        width = radius * rng.uniform(0.6, 1.3)
        hairs += taper(spine, (width * 0.15, *[width] * 9, width * 0.8, width * 0.5, 0))
    return hairs


def _brush() -> Svg:
    svg, rng = Svg(1200, 200), Random(8)

    def trace(along: float, across: float) -> complex:
        spread = sample((70, 80, 78, 76, 74, 66), along)
        return complex(
            22 + 1170 * along - 14 * across, 103 - 7 * math.sin(along * 3) + across * spread
        )

    svg.fill(_bristles(rng, 40, 4.2, trace, 0.1), WHITE)
    core = [trace(along / 100, 0) for along in (4, 10, 24, 40, 56, 68, 78, 88)]
    svg.fill(taper(core, (20, 66, 70, 70, 68, 66, 58, 0)), WHITE)
    flecks = "".join(
        circle(complex(rng.uniform(*span), rng.uniform(16, 184)), rng.uniform(1, 4), 0.7)
        for span in [(8, 50), (1090, 1190)] * 9
    )
    svg.fill(flecks, WHITE)
    return svg


def _enso() -> Svg:
    svg, rng, middle = Svg(512, 512), Random(5), 256 + 256j

    def trace(along: float, across: float) -> complex:
        spread = sample((28, 27, 20, 19, 22, 21, 17, 12), along)
        return middle + polar(216 - 14 * along + across * spread, 112 + 348 * along)

    svg.fill(_bristles(rng, 17, 2, trace, 0.2), WHITE)
    svg.fill(
        taper(
            [trace(0.006 + i / 60, 0) for i in range(33)],
            (10, 26, 27, 26, 24, 22, 20, 18, 16, 14, 12, 10, 8, 6, 4, 2, 0),
        ),
        WHITE,
    )
    flecks = (trace(rng.uniform(-0.02, 0.14), rng.uniform(1.15, 1.4)) for _ in range(5))
    svg.fill("".join(circle(at, rng.uniform(1, 3.5)) for at in flecks), WHITE)
    return svg


def drawings() -> Drawings:
    yield "effects/slash", _slash()
    yield "effects/shot", _shot()
    yield "effects/burst", _burst()
    yield "effects/aura", _aura()
    yield "effects/brush", _brush()
    yield "effects/enso", _enso()
