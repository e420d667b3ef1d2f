"""The marks that weapons leave in the air: white, and aimed to the right."""

from random import Random

from .shapes import arc, circle, taper
from .svg import WHITE, Drawings, Svg


def stroke(svg: Svg, spines: list[list[complex]], girth: float, paint: str) -> None:
    """A bright core in a soft sheath, thickest near its head."""
    for width, opacity in ((2.2, 0.16), (1.5, 0.3), (0.8, 1)):
        radii = [girth * width * share for share in (0, 0.3, 0.65, 1, 0.9, 0)]
        svg.fill("".join(taper(spine, radii) for spine in spines), paint, opacity)


def fading(svg: Svg, tail: complex, head: complex) -> str:
    return svg.linear(tail, head, (0, WHITE, 0.05), (0.5, WHITE, 0.75), (1, WHITE))


def _gust() -> Svg:
    svg = Svg(160, 200)
    spines = [
        arc(-10 + 100j, radius, -reach, reach, 10) for radius, reach in ((150, 38), (112, 36))
    ]
    stroke(svg, spines, 6, WHITE)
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
    for draw in (_gust, _ring, _streaks):
        yield f"effects/{draw.__name__[1:]}", draw()
