"""The backdrop: a moonlit lake between cherry trees."""

import math
from random import Random

from .shapes import blob, box, circle, curve, glint, petal, place, points, polar, polygon, taper
from .svg import Drawings, Svg
from .trees import cherry, dabs

WIDTH, HEIGHT, SHORE = 2560, 1080, 650
MOON = 1280 + 350j


def _sky(svg: Svg, rng: Random) -> None:
    stops = ((0, "#0a0a24"), (0.3, "#191544"), (0.6, "#382262"), (0.82, "#69336f"), (1, "#a24f78"))
    svg.fill(box(-2, -2, WIDTH + 4, 582), svg.vertical(0, 600, *stops))
    for count, radius, opacity in ((200, 0.8, 0.45), (70, 1.3, 0.7), (16, 5.5, 0.85)):
        spots = [complex(rng.uniform(0, WIDTH), 440 * rng.random() ** 1.4) for _ in range(count)]
        spots = [at for at in spots if abs(at - MOON) > 230]
        if radius > 2:
            svg.fill("".join(glint(at, radius) for at in spots), "#e8e0ff", opacity)
        else:
            svg.line(dabs(spots), "#e8e0ff", radius * 1.6, opacity)


def _moon(svg: Svg, rng: Random) -> None:
    halo = (
        (0.35, "#eab4c8", 0.42),
        (0.46, "#cf94c0", 0.24),
        (0.7, "#a070b8", 0.08),
        (1, "#a070b8", 0),
    )
    svg.fill(circle(MOON, 410), svg.radial(MOON, 410, *halo))
    face = svg.linear(
        MOON - 40 - 150j, MOON + 30 + 150j, (0, "#ecd8c6"), (0.5, "#d2aeb2"), (1, "#a26e96")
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
        svg.glow(MOON + at, radius * 1.6, "#94749c", 0.26, 0.85)
    craters = (
        circle(MOON + polar(rng.uniform(30, 132), rng.uniform(0, 360)), rng.uniform(3, 10))
        for _ in range(18)
    )
    svg.fill("".join(craters), "#94749c", 0.08)
    svg.line(circle(MOON, 149.5), svg.vertical(200, 480, (0, "#fff4e0", 0.7), (1, "#fff4e0", 0)), 2)


def _clouds(svg: Svg, rng: Random) -> None:
    bands = (
        (1040, 285, 480, 0.45), (1560, 240, 520, 0.4), (1450, 428, 560, 0.7),
        (1090, 458, 520, 0.55), (700, 380, 640, 0.35), (1930, 360, 620, 0.35),
        (860, 170, 560, 0.18), (1780, 130, 600, 0.15),
    )  # fmt: skip
    for x, y, length, opacity in bands:
        wisps = ""
        for row in range(4):
            centre = complex(x + rng.uniform(-0.22, 0.22) * length, y + row * 7)
            half = length * rng.uniform(0.22, 0.42)
            spine = [centre + half * (i / 3 - 1) + rng.uniform(-2, 2) * 1j for i in range(7)]
            wisps += taper(spine, (0, 2, rng.uniform(4, 8), rng.uniform(3, 6), 1.5, 0))
        svg.fill(wisps, svg.vertical(y - 8, y + 28, (0, "#c890b4"), (1, "#5a3474")), opacity)


def _range(svg: Svg, rng: Random, outline: str, foot: int, crest: str, mist: str) -> None:
    ridge = points(outline)
    for _ in range(4):
        finer = ridge[:1]
        for end in ridge[1:]:
            jolt = rng.uniform(-0.07, 0.07) * abs(end - finer[-1])
            finer += [(finer[-1] + end) / 2 + jolt * 1j, end]
        ridge = finer
    top = min(point.imag for point in ridge)
    paint = svg.vertical(top, foot, (0.25, crest), (1, mist))
    svg.fill(
        polygon([ridge[0] - 4, *ridge, ridge[-1] + 4, complex(WIDTH + 4, foot), complex(-4, foot)]),
        paint,
    )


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
    svg.fill("".join(blob(place(points(part), foot, 0, 0.72)) for part in parts), "#9c3c58")


def _land(svg: Svg, rng: Random) -> None:
    far = (
        "0,450 210,390 430,470 660,412 880,500 1100,528 1330,540 1500,512 1690,456 1780,398 "
        "1820,396 1910,452 2140,480 2360,400 2560,460"
    )
    _range(svg, rng, far, 604, "#3c2566", "#8c4c7e")
    _torii(svg, 1836 + 552j)
    middle = (
        "0,520 260,480 520,530 740,508 960,566 1280,586 1560,566 1760,532 1900,536 2240,490 "
        "2560,530"
    )
    _range(svg, rng, middle, 640, "#2e1e56", "#70407a")
    _pagoda(svg, 716 + 566j)
    near = "0,560 300,590 560,572 720,562 900,606 1280,626 1640,612 1900,590 2200,570 2560,560"
    _range(svg, rng, near, SHORE + 2, "#241946", "#3e2860")


def _water(svg: Svg, rng: Random) -> None:
    stops = ((0, "#4a2c68"), (0.22, "#291c4c"), (0.6, "#120e28"), (1, "#090716"))
    svg.fill(box(-2, 848, WIDTH + 4, HEIGHT - 846), "#090716")
    svg.fill(box(-2, SHORE, WIDTH + 4, 200), svg.vertical(SHORE, 850, *stops))
    svg.glow(1280 + 690j, 330, "#c88cb0", 0.34, 0.3)

    def ripple(x: float, y: float, half: float) -> str:
        rise = f"q{half:.0f} -4 {2 * half:.0f} 0"
        return f"M{x - half:.0f} {y:.0f}{rise}q{-half:.0f} 3 {-2 * half:.0f} 0Z"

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
        (grown("388,490 450,420 530,390 590,330 670,290"), 13),
        (grown("430,320 424,230 460,150 470,70 540,24"), 9),
        (grown("372,570 410,520 460,490 500,440"), 8),
    ]
    cherry(svg, rng, inner, light)
    ground = laid(
        "-4,668! 150,676 300,666 420,656 530,654 566,690! 596,700 622,744! 668,762 720,850!"
    )
    shade = svg.vertical(650, 850, (0, "#1c1230"), (0.4, "#0e0a1c"), (1, "#090716"))
    svg.fill(blob([*ground, *laid("-4,850!")]), shade)
    svg.line(curve(ground[:-2]), "#5a3464", 1.5, 0.6)
    grass = ""
    for tuft in laid("40,676 190,680 290,672 430,662 468,660 604,716 650,762"):
        for _ in range(6):
            tip = tuft + polar(rng.uniform(18, 40), rng.uniform(-125, -55))
            grass += polygon([tuft - 3, tip, tuft + 3])
    svg.fill(grass, "#150e26")
    fallen = (laid(f"{rng.uniform(0, 550)},{rng.triangular(676, 750, 680)}")[0] for _ in range(60))
    svg.line("".join(f"M{at.real:.0f} {at.imag:.0f}h4" for at in fallen), "#a85888", 2.4, 0.45)


def _falling_petals(svg: Svg, rng: Random) -> None:
    """Few, small and away from the middle, so that none is mistaken for a token."""
    spots = (
        complex(1280 + side * rng.uniform(430, 1280), 400 + 330 * math.sin(rng.uniform(-1, 1.5)))
        for side in (-1, 1) * 18
    )
    svg.fill(
        "".join(petal(at, rng.uniform(5, 10), rng.uniform(0, 360)) for at in spots), "#eb9cbc", 0.5
    )


def drawings() -> Drawings:
    svg = Svg(WIDTH, HEIGHT)
    for seed, layer in enumerate((_sky, _moon, _clouds, _land, _water)):
        layer(svg, Random(seed))
    for side in (1, -1):
        _bank(svg, Random(10 + side), side)
    _falling_petals(svg, Random(0))
    yield "scenery/night", svg
