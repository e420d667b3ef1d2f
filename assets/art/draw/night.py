"""The backdrop: a moonlit lake between cherry trees."""

import math
from random import Random

from .shapes import blob, box, circle, curve, glint, petal, place, points, polar, polygon, taper
from .svg import Drawings, Svg
from .trees import cherry

WIDTH, HEIGHT, SHORE = 2560, 1080, 650
MOON = 1280 + 350j


def _sky(svg: Svg, rng: Random) -> None:
    stops = ((0, "#0a0a24"), (0.3, "#191544"), (0.6, "#382262"), (0.82, "#69336f"), (1, "#a24f78"))
    svg.fill(box(-2, -2, WIDTH + 4, SHORE + 4), svg.vertical(0, 600, *stops))
    for count, radius, opacity in ((260, 0.9, 0.4), (90, 1.3, 0.65), (16, 5.5, 0.85)):
        spots = [complex(rng.uniform(0, WIDTH), 440 * rng.random() ** 1.4) for _ in range(count)]
        shape = glint if radius > 2 else circle
        stars = (shape(at, radius) for at in spots if abs(at - MOON) > 230)
        svg.fill("".join(stars), "#e8e0ff", opacity)


def _moon(svg: Svg, rng: Random) -> None:
    halo = (
        (0.35, "#eab4c8", 0.42),
        (0.46, "#cf94c0", 0.24),
        (0.7, "#a070b8", 0.08),
        (1, "#a070b8", 0),
    )
    svg.fill(circle(MOON, 410), svg.radial(MOON, 410, *halo))
    face = svg.linear(
        MOON - 40 - 150j, MOON + 30 + 150j, (0, "#f0e0cc"), (0.5, "#dcbcb8"), (1, "#b07c9c")
    )
    svg.fill(circle(MOON, 150), face)
    seas = (
        (-58 - 52j, 50),
        (8 - 76j, 36),
        (52 - 34j, 44),
        (-86 + 6j, 42),
        (-36 + 44j, 40),
        (92 + 8j, 30),
        (-20 - 20j, 30),
    )
    for at, radius in seas:
        svg.glow(MOON + at, radius * 1.25, "#94749c", 0.3, 0.85)
    craters = (
        circle(MOON + polar(rng.uniform(30, 132), rng.uniform(0, 360)), rng.uniform(3, 10))
        for _ in range(18)
    )
    svg.fill("".join(craters), "#94749c", 0.08)
    svg.line(circle(MOON, 149.5), svg.vertical(200, 480, (0, "#fff4e0", 0.7), (1, "#fff4e0", 0)), 2)


def _clouds(svg: Svg, rng: Random) -> None:
    bands = (
        (1040, 285, 480, 0.45), (1560, 240, 520, 0.4), (1450, 428, 560, 0.7), (1090, 458, 520, 0.55),
        (700, 380, 640, 0.35), (1930, 360, 620, 0.35), (860, 170, 560, 0.18), (1780, 130, 600, 0.15),
        (180, 330, 560, 0.3), (2400, 400, 520, 0.3),
    )  # fmt: skip
    for x, y, length, opacity in bands:
        wisps = ""
        for row in range(4):
            centre = complex(x + rng.uniform(-0.22, 0.22) * length, y + row * 7)
            half = length * rng.uniform(0.22, 0.42)
            spine = [centre + half * (i / 3 - 1) + rng.uniform(-2, 2) * 1j for i in range(7)]
            wisps += taper(spine, (0, 2, rng.uniform(4, 8), rng.uniform(3, 6), 1.5, 0))
        svg.fill(wisps, svg.vertical(y - 8, y + 28, (0, "#c890b4"), (1, "#5a3474")), opacity)


def _range(svg: Svg, rng: Random, outline: str, rough: float, crest: str, mist: str) -> None:
    ridge = points(outline)
    for _ in range(4):
        finer = ridge[:1]
        for end in ridge[1:]:
            jolt = rng.uniform(-rough, rough) * abs(end - finer[-1])
            finer += [(finer[-1] + end) / 2 + jolt * 1j, end]
        ridge = finer
    top = min(point.imag for point in ridge)
    paint = svg.vertical(top, SHORE, (0.3, crest), (1, mist))
    svg.fill(polygon([*ridge, complex(WIDTH, SHORE + 2), complex(0, SHORE + 2)]), paint)


def _pagoda(svg: Svg, foot: complex) -> None:
    roof = points("-1,-.14! -.72,-.08 -.34,-.3! .34,-.3! .72,-.08 1,-.14! .74,.05! -.74,.05!")
    body, windows = box(foot.real - 1.2, foot.imag - 168, 2.4, 50), ""
    for storey in range(5):
        at, half = foot - (24 + storey * 23) * 1j, 42 - storey * 4
        body += blob(place(roof, at, 0, half)) + box(
            at.real - half * 0.42, at.imag, half * 0.84, 24 if storey else 60
        )
        windows += box(at.real - 6, at.imag + 5, 4, 7) + box(at.real + 2, at.imag + 5, 4, 7)
    body += "".join(box(foot.real - 4, foot.imag - y, 8, 2) for y in range(134, 158, 5))
    svg.fill(body, "#261a48")
    svg.fill(windows, "#ffb870", 0.7)


def _torii(svg: Svg, foot: complex) -> None:
    parts = (
        "-46,-76! 0,-71 46,-76! 41,-66! 0,-63 -41,-66!",
        "-37,-55! 37,-55! 37,-50! -37,-50!",
        "-27,-66! -21,-66! -23,0! -31,0!",
        "21,-66! 27,-66! 31,0! 23,0!",
        "-2,-65! 2,-65! 2,-52! -2,-52!",
    )
    svg.fill("".join(blob(place(points(part), foot)) for part in parts), "#86344e")
    mirror = box(foot.real - 31, foot.imag, 8, 44) + box(foot.real + 23, foot.imag, 8, 44)
    svg.fill(
        mirror, svg.vertical(foot.imag, foot.imag + 44, (0, "#86344e", 0.4), (1, "#86344e", 0))
    )


def _land(svg: Svg, rng: Random) -> None:
    far = "0,450 210,390 430,470 660,412 880,500 1100,528 1300,548 1500,512 1690,446 1800,388 1900,440 2140,480 2360,400 2560,460"
    _range(svg, rng, far, 0.09, "#44296a", "#93507f")
    middle = "0,520 260,480 520,530 740,508 960,566 1280,590 1560,566 1760,528 1980,548 2240,490 2560,530"
    _range(svg, rng, middle, 0.08, "#33215a", "#70407a")
    svg.glow(1280 + 590j, 700, "#c880a8", 0.22, 0.08)
    _pagoda(svg, 716 + 566j)
    near = "0,560 300,590 560,572 720,562 900,606 1280,632 1640,612 1900,590 2200,570 2560,560"
    _range(svg, rng, near, 0.05, "#241946", "#3e2860")


def _water(svg: Svg, rng: Random) -> None:
    stops = ((0, "#4a2c68"), (0.1, "#291c4c"), (0.28, "#120e28"), (0.55, "#0a0818"), (1, "#07060f"))
    svg.fill(box(-2, SHORE, WIDTH + 4, HEIGHT - SHORE + 2), svg.vertical(SHORE, HEIGHT, *stops))
    svg.glow(1280 + 690j, 330, "#c88cb0", 0.34, 0.3)

    def ripple(x: float, y: float, half: float) -> str:
        return f"M{x - half:.0f} {y:.0f}q{half:.0f} -4 {2 * half:.0f} 0q{-half:.0f} 3 {-2 * half:.0f} 0Z"

    gleam = (
        ripple(rng.gauss(1280, 62), 654 + 150 * rng.random() ** 1.4, rng.uniform(12, 62))
        for _ in range(74)
    )
    svg.fill("".join(gleam), svg.vertical(SHORE, 810, (0, "#f0d4c8", 0.7), (1, "#c88cb0", 0)))
    swell = (
        ripple(rng.uniform(0, WIDTH), rng.uniform(654, 800), rng.uniform(24, 110))
        for _ in range(130)
    )
    svg.fill("".join(swell), svg.vertical(SHORE, 810, (0, "#a870a8", 0.32), (1, "#6c4c98", 0.04)))


def _bank(svg: Svg, rng: Random, side: int) -> None:
    """One shore and its two trees, laid out for the left (`side` 1) and mirrored by -1."""

    def laid(text: str) -> list[complex]:
        return [complex(1280 + side * (p.real - 1280), p.imag) for p in points(text)]

    def grown(text: str) -> list[complex]:
        root, *rest = laid(text)
        return [root, *(p + polar(10, rng.uniform(0, 360)) for p in rest)]

    light = complex(0.6 * side, -0.8)
    outer = [
        (laid("60,740 84,640 66,540 92,440"), 22),
        (grown("92,450 60,370 70,290 20,220 30,140"), 12),
        (grown("88,460 140,390 150,310 200,240 180,150"), 12),
        (grown("72,560 130,510 190,490 240,450"), 9),
    ]
    cherry(svg, rng, outer, light)
    inner = [
        (laid("360,750 384,650 366,560 392,470 380,390"), 28),
        (grown("380,404 352,320 372,240 330,160 350,70"), 15),
        (grown("382,410 430,320 490,260 530,180 620,130 710,84 800,70"), 15),
        (grown("388,490 450,420 530,390 590,330 680,300 750,262"), 13),
        (grown("430,320 424,230 460,150 470,70 540,24"), 9),
        (grown("372,570 420,530 490,512 550,480"), 8),
    ]
    cherry(svg, rng, inner, light)
    ground = laid("-4,676! 150,690 300,690 420,706 520,738 620,770 700,830! -4,900!")
    svg.fill(
        blob(ground), svg.vertical(680, 880, (0, "#150e26"), (0.5, "#0b0818"), (1, "#0b0818", 0))
    )
    svg.line(curve(ground[1:7]), "#5a3464", 1.5, 0.5)


def _falling_petals(svg: Svg, rng: Random) -> None:
    """Few, small and away from the middle, so that none is mistaken for a token."""
    spots = (
        complex(1280 + side * rng.uniform(430, 1280), 400 + 330 * math.sin(rng.uniform(-1, 1.5)))
        for side in (-1, 1) * 40
    )
    svg.fill(
        "".join(petal(at, rng.uniform(5, 10), rng.uniform(0, 360)) for at in spots), "#eb9cbc", 0.5
    )


def drawings() -> Drawings:
    svg = Svg(WIDTH, HEIGHT)
    for seed, layer in enumerate((_sky, _moon, _clouds, _land, _water)):
        layer(svg, Random(seed))
    _torii(svg, 1990 + 664j)
    for side in (1, -1):
        _bank(svg, Random(10 + side), side)
    _falling_petals(svg, Random(0))
    yield "scenery/night", svg
