"""Runes, ghost lights and the summoning circle, shared by Play Spirit's drawings."""

from collections.abc import Iterable
from random import Random

from .shapes import arc, blob, place, points, polar, xy
from .svg import WHITE, Svg, mix

COLOURS = ("#f4ecd0", "#4aa8f0", "#9a6ae0", "#f0563c", "#52cc7a")
"""White, blue, black (shown as violet), red and green: clockwise from the star's top point."""

_RUNES = (
    "0,1 0,-1 .6,-.5 0,0 .6,.6",
    "-.5,-1 .5,-1 -.5,1 .5,1 .2,.4",
    "0,-1 0,-.5 .5,0 0,.5 0,1 0,.5 -.5,0 0,-.5",
    "-.5,1 -.5,-1 .5,-.3 .5,1",
    ".5,-1 -.5,-.5 -.5,.5 .5,1 .5,0 0,0",
    ".5,-1 -.3,-.5 -.3,1 -.3,.2 .5,-.3",
    "-.3,-1 -.3,1 -.3,.5 .5,0 -.3,-.5",
    "-.5,-.3 .5,.3 0,0 0,-1 0,1",
)
_WISP = points("0,1 -.85,.5 -.9,-.5 -.3,-1.4 0,-2.2 -.2,-3.2! .6,-2.3 .7,-1.3 1,-.2 .8,.6")


def strokes(lines: Iterable[Iterable[complex]]) -> str:
    return "".join("M" + "L".join(map(xy, line)) for line in lines)


def rune(rng: Random, at: complex, size: float, angle: float = 0) -> list[complex]:
    return place(points(rng.choice(_RUNES)), at, angle, size)


def rune_ring(
    rng: Random, centre: complex, radius: float, size: float, count: int
) -> list[list[complex]]:
    turns = (360 * i / count for i in range(count))
    return [rune(rng, centre + polar(radius, a), size, a + 90) for a in turns]


def star_tips(centre: complex, radius: float) -> list[complex]:
    return arc(centre, radius, -90, 198, 4)


def pentagram(centre: complex, radius: float) -> list[complex]:
    return arc(centre, radius, -90, 630, 5)


def ghost_light(
    svg: Svg, at: complex, size: float, colour: str, lean: float = 0, opacity: float = 1
) -> None:
    svg.glow(at - size * 0.4j, size * 4.5, colour, 0.5 * opacity)
    stops = ((0, mix(colour, WHITE, 0.6)), (0.35, colour, 0.9), (1, colour, 0.25))
    svg.fill(blob(place(_WISP, at, lean, size)), svg.radial(at, size * 3.2, *stops), opacity)
    core = blob(place(_WISP, at + size * 0.2j, lean, size * 0.5))
    svg.fill(core, mix(colour, WHITE, 0.85), opacity)
