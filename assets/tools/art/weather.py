"""What drifts over the scenery. All but the lantern are white, and the game tints them."""

from random import Random

from .shapes import blob, box, circle, place, points, polar, polygon, taper
from .svg import WHITE, Drawings, Svg


def _cloud(seed: int) -> Svg:
    svg, rng = Svg(600, 60), Random(seed)
    wisps = ""
    for row in range(4):
        centre = complex(300 + rng.uniform(-90, 90), 18 + row * 8)
        half = rng.uniform(130, 205)
        spine = [centre + half * (i / 3 - 1) + rng.uniform(-2, 2) * 1j for i in range(7)]
        wisps += taper(spine, (0, 2, rng.uniform(5, 9), rng.uniform(3, 7), 1.5, 0))
    svg.fill(wisps, svg.vertical(10, 50, (0, WHITE), (1, "#70608c")))
    return svg


def _mist() -> Svg:
    svg = Svg(600, 60)
    for at, radius in ((300 + 32j, 290), (200 + 24j, 170), (420 + 38j, 160)):
        svg.glow(at, radius, WHITE, 0.6, 0.09)
    return svg


def _ripples() -> Svg:
    svg, rng = Svg(600, 60), Random(4)
    lines = ""
    for _ in range(16):
        at, half = complex(rng.gauss(300, 90), rng.uniform(4, 56)), rng.uniform(16, 60)
        lines += taper([at - half, at - 1j, at + half], (0, 1.4, 0))
    svg.fill(lines, WHITE)
    return svg


def _lantern() -> Svg:
    svg = Svg(96, 96)
    svg.glow(48 + 42j, 46, "#ffa850", 0.55)
    svg.glow(48 + 72j, 30, "#ffa850", 0.5, 0.3)
    svg.fill(box(37, 28, 22, 28, 2), svg.vertical(28, 56, (0, "#ff9c48"), (1, "#fff0b8")))
    svg.fill(box(33, 56, 30, 5, 1) + box(36, 26, 24, 2.5), "#2a1418")
    return svg


def _leaf() -> Svg:
    svg, stalk = Svg(64, 64), 32 + 42j
    lobe = points("0,0! .5,-.17 1,0! .5,.17")
    lobes = zip(range(-210, 31, 40), (16, 27, 35, 40, 35, 27, 16), strict=True)
    svg.fill("".join(blob(place(lobe, stalk, angle, size)) for angle, size in lobes), WHITE)
    svg.fill(polygon([stalk - 1.5, stalk + 1.5, stalk + polar(20, 84)]), WHITE)
    return svg


def _mote() -> Svg:
    svg = Svg(64, 64)
    svg.glow(32 + 32j, 32, WHITE, 0.8)
    svg.fill(circle(32 + 32j, 7), WHITE)
    return svg


def drawings() -> Drawings:
    for seed in range(3):
        yield f"weather/cloud-{seed}", _cloud(seed)
    yield "weather/mist", _mist()
    yield "weather/ripples", _ripples()
    yield "weather/lantern", _lantern()
    yield "weather/leaf", _leaf()
    yield "weather/mote", _mote()
