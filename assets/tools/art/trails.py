"""The marks that weapons leave in the air: white, and aimed to the right."""

import math
from random import Random

from .shapes import arc, box, circle, cog, glint, points, polar, polygon, star, taper
from .svg import WHITE, Drawings, Svg


def _stroke(svg: Svg, spines: list[list[complex]], girth: float, paint: str) -> None:
    """A bright core in a soft sheath, thickest near its head."""
    for width, opacity in ((2.2, 0.16), (1.5, 0.3), (0.8, 1)):
        radii = [girth * width * share for share in (0, 0.3, 0.65, 1, 0.9, 0)]
        svg.fill("".join(taper(spine, radii) for spine in spines), paint, opacity)


def _fading(svg: Svg, tail: complex, head: complex) -> str:
    return svg.linear(tail, head, (0, WHITE, 0.05), (0.5, WHITE, 0.75), (1, WHITE))


def _sweep() -> Svg:
    svg = Svg(400, 300)
    rings = [[200 + 150j + complex(p.real, p.imag * 0.3) for p in arc(0, r, -170, 110, 24)]
             for r in (176, 120)]  # fmt: skip
    paint = _fading(svg, 0, 340)
    _stroke(svg, rings[:1], 11, paint)
    _stroke(svg, rings[1:], 3, paint)
    return svg


def _claws() -> Svg:
    svg = Svg(400, 300)
    spines = [arc(70 + 250j + polar(44 * i, -35), 170, -88, 4, 12) for i in range(3)]
    _stroke(svg, spines, 8, _fading(svg, 60, 300 + 160j))
    return svg


def _scythe() -> Svg:
    svg = Svg(400, 300)
    svg.fill(taper(arc(230 + 150j, 104, 170, -130, 24), (0, 8, 20, 34, 30, 0)), "#181020", 0.85)
    _stroke(svg, [arc(230 + 150j, 126, 170, -130, 24)], 8, _fading(svg, 300j, 60j))
    return svg


def _thrust() -> Svg:
    svg = Svg(400, 300)
    paint = _fading(svg, 0, 380)
    _stroke(svg, [[x + 150j for x in range(4, 397, 49)]], 8, paint)
    svg.line(
        "".join(circle(x + 150j, r, 3.4) for x, r in ((190, 7), (250, 11), (310, 16))), paint, 3
    )
    return svg


def _smash() -> Svg:
    svg, rng, ground = Svg(400, 300), Random(2), 286 + 262j
    _stroke(svg, [arc(90 + 232j, 192, -100, 8, 16)], 17, _fading(svg, 60, ground))
    rays = (polar(1, angle) for angle in (-172, -150, -128, -62, -38, -10))
    spikes = "".join(
        taper([ground + ray * r for r in (20, 50, rng.uniform(90, 112))], (0, 6, 0)) for ray in rays
    )
    svg.fill(spikes, WHITE, 0.9)
    svg.line(circle(ground + 8j, 96, 0.18), WHITE, 4, 0.7)
    return svg


def _lash() -> Svg:
    svg = Svg(400, 300)
    spine = [complex(8 + i * 16, 150 + i * 3.2 * math.sin(i * 0.42)) for i in range(24)]
    paint = _fading(svg, 0, 360)
    _stroke(svg, [spine], 6, paint)
    svg.fill("".join(glint(at, 15) for at in spine[5::3]), paint)
    return svg


def _gust() -> Svg:
    svg = Svg(160, 200)
    spines = [
        arc(-10 + 100j, radius, -reach, reach, 10) for radius, reach in ((150, 38), (112, 36))
    ]
    _stroke(svg, spines, 6, WHITE)
    return svg


def _bolt() -> Svg:
    svg = Svg(400, 60)
    zigzag = points("4,30 70,14 96,42 170,10 200,48 276,14 300,42 372,30")
    path = polygon(zigzag)[:-1]
    for width, opacity in ((14, 0.2), (4.5, 1)):
        svg.line(path, _fading(svg, 0, 300), width, opacity)
    svg.fill(cog(372 + 30j, 24, 8) + circle(372 + 30j, 8), WHITE, holes=True)
    return svg


def _star() -> Svg:
    svg = Svg(64, 64)
    svg.line(circle(32 + 32j, 25), WHITE, 5, 0.25)
    svg.fill(star(32 + 32j, 32, 10, 4) + circle(32 + 32j, 4), WHITE, holes=True)
    return svg


def _needle() -> Svg:
    svg = Svg(200, 24)
    svg.fill("M0 12L130 5L200 12L130 19Z", _fading(svg, 0, 200), 0.35)
    svg.fill("M70 11L124 10L136 6L200 12L136 18L124 14L70 13Z", WHITE)
    return svg


def _slip() -> Svg:
    svg = Svg(120, 48)
    svg.glow(60 + 24j, 60, WHITE, 0.6, 0.4)
    svg.fill(box(20, 10, 84, 28, 2), WHITE)
    svg.line(
        "M30 24h14M37 17v14M52 18l10 12M62 18l-10 12M72 19h20M72 29h20M82 16v16", "#302040", 2.5
    )
    return svg


def _ring() -> Svg:
    svg, middle = Svg(256, 256), 128 + 128j
    for width, opacity in ((18, 0.14), (9, 0.3), (3.5, 1)):
        svg.line(circle(middle, 116), WHITE, width, opacity)
    return svg


def _streaks() -> Svg:
    svg, rng, lines = Svg(960, 300), Random(6), ""
    for y in range(12, 300, 19):
        left = rng.uniform(0, 520)
        length = rng.uniform(240, 440)
        spine = [complex(left + length * share, y) for share in (0, 0.5, 1)]
        lines += taper(spine, (0, rng.uniform(1, 3.5), 0))
    svg.fill(lines, WHITE)
    return svg


def drawings() -> Drawings:
    melee = (_sweep, _claws, _scythe, _thrust, _smash, _lash)
    for draw in (*melee, _gust, _bolt, _star, _needle, _slip, _ring, _streaks):
        yield f"effects/{draw.__name__[1:]}", draw()
