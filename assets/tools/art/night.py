"""The backdrop: a moonlit lake between cherry trees, in each season."""

import math
from random import Random

from .seasons import SEASONS, Season
from .shapes import blob, box, circle, curve, glint, place, points, polar, polygon, taper
from .svg import Drawings, Svg
from .trees import cherry, dabs

WIDTH, HEIGHT, SHORE = 2560, 1080, 650
MOON = 1280 + 350j


def _sky(svg: Svg, rng: Random, season: Season) -> None:
    stops = zip((0, 0.3, 0.6, 0.82, 1), season.sky, strict=True)
    svg.fill(box(-2, -2, WIDTH + 4, 582), svg.vertical(0, 600, *stops))
    for count, radius, opacity in ((200, 0.8, 0.45), (70, 1.3, 0.7), (16, 5.5, 0.85)):
        spots = [
            complex(rng.uniform(0, WIDTH), 440 * rng.random() ** 1.4)
            for _ in range(round(count * season.stars))
        ]
        spots = [at for at in spots if abs(at - MOON) > 230]
        if radius > 2:
            svg.fill("".join(glint(at, radius) for at in spots), "#e8e0ff", opacity)
        else:
            svg.line(dabs(spots), "#e8e0ff", radius * 1.6, opacity)


def _moon(svg: Svg, rng: Random, season: Season) -> None:
    halo = (
        (0.35, season.grade("#eab4c8"), 0.42),
        (0.46, season.grade("#cf94c0"), 0.24),
        (0.7, season.grade("#a070b8"), 0.08),
        (1, season.grade("#a070b8"), 0),
    )
    svg.fill(circle(MOON, 410), svg.radial(MOON, 410, *halo))
    face = svg.linear(
        MOON - 40 - 150j, MOON + 30 + 150j, *zip((0, 0.5, 1), season.moon, strict=True)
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
        svg.glow(MOON + at, radius * 1.6, season.grade("#94749c"), 0.26, 0.85)
    craters = (
        circle(MOON + polar(rng.uniform(30, 132), rng.uniform(0, 360)), rng.uniform(3, 10))
        for _ in range(18)
    )
    svg.fill("".join(craters), season.grade("#94749c"), 0.08)
    svg.line(
        circle(MOON, 149.5),
        svg.vertical(200, 480, (0, season.grade("#fff4e0"), 0.7), (1, season.grade("#fff4e0"), 0)),
        2,
    )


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


def _pagoda(svg: Svg, foot: complex, shade: str) -> None:
    roof = points("-1,-.14! -.72,-.08 -.34,-.3! .34,-.3! .72,-.08 1,-.14! .74,.05! -.74,.05!")
    body, windows = box(foot.real - 1.2, foot.imag - 168, 2.4, 50), ""
    for storey in range(5):
        at, half = foot - (24 + storey * 23) * 1j, 42 - storey * 4
        body += blob(place(roof, at, 0, half)) + box(
            at.real - half * 0.42, at.imag, half * 0.84, 24 if storey else 60
        )
        windows += box(at.real - 6, at.imag + 5, 4, 7) + box(at.real + 2, at.imag + 5, 4, 7)
    body += "".join(box(foot.real - 4, foot.imag - y, 8, 2) for y in range(134, 158, 5))
    svg.fill(body, shade)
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


def _land(svg: Svg, rng: Random, season: Season) -> None:
    far = (
        "0,450 210,390 430,470 660,412 880,500 1100,528 1330,540 1500,512 1690,456 1780,398 "
        "1820,396 1910,452 2140,480 2360,400 2560,460"
    )
    _range(svg, rng, far, 604, season.grade("#3c2566"), season.grade("#8c4c7e"))
    _torii(svg, 1836 + 552j)
    middle = (
        "0,520 260,480 520,530 740,508 960,566 1280,586 1560,566 1760,532 1900,536 2240,490 "
        "2560,530"
    )
    _range(svg, rng, middle, 640, season.grade("#2e1e56"), season.grade("#70407a"))
    _pagoda(svg, 716 + 566j, season.grade("#261a48"))
    near = "0,560 300,590 560,572 720,562 900,606 1280,626 1640,612 1900,590 2200,570 2560,560"
    _range(svg, rng, near, SHORE + 2, season.grade("#241946"), season.grade("#3e2860"))


def _water(svg: Svg, rng: Random, season: Season) -> None:
    stops = (
        (0, season.grade("#4a2c68")),
        (0.22, season.grade("#291c4c")),
        (0.6, season.grade("#120e28")),
        (1, "#090716"),
    )
    svg.fill(box(-2, 848, WIDTH + 4, HEIGHT - 846), "#090716")
    svg.fill(box(-2, SHORE, WIDTH + 4, 200), svg.vertical(SHORE, 850, *stops))
    svg.glow(1280 + 690j, 330, season.grade("#c88cb0"), 0.34, 0.3)

    def ripple(x: float, y: float, half: float) -> str:
        rise = f"q{half:.0f} -4 {2 * half:.0f} 0"
        return f"M{x - half:.0f} {y:.0f}{rise}q{-half:.0f} 3 {-2 * half:.0f} 0Z"

    gleam = (
        ripple(rng.gauss(1280, 62), 654 + 150 * rng.random() ** 1.4, rng.uniform(12, 62))
        for _ in range(74)
    )
    svg.fill(
        "".join(gleam),
        svg.vertical(
            SHORE, 810, (0, season.grade("#f0d4c8"), 0.7), (1, season.grade("#c88cb0"), 0)
        ),
    )
    swell = (
        ripple(rng.uniform(0, WIDTH), rng.uniform(654, 800), rng.uniform(24, 110))
        for _ in range(130)
    )
    svg.fill(
        "".join(swell),
        svg.vertical(
            SHORE, 810, (0, season.grade("#a870a8"), 0.32), (1, season.grade("#6c4c98"), 0.04)
        ),
    )


def _bank(svg: Svg, rng: Random, side: int, season: Season) -> None:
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
    cherry(svg, rng, outer, light, season.foliage)
    inner = [
        (laid("360,750 384,650 366,560 392,470 380,390"), 28),
        (grown("380,404 352,320 372,240 330,160 350,70"), 15),
        (grown("382,410 430,320 490,260 530,180 620,130 710,84 800,70"), 15),
        (grown("388,490 450,420 530,390 590,330 670,290"), 13),
        (grown("430,320 424,230 460,150 470,70 540,24"), 9),
        (grown("372,570 410,520 460,490 500,440"), 8),
    ]
    cherry(svg, rng, inner, light, season.foliage)
    ground = laid(
        "-4,668! 150,676 300,666 420,656 530,654 566,690! 596,700 622,744! 668,762 720,850!"
    )
    shade = svg.vertical(
        650, 850, (0, season.grade("#1c1230")), (0.4, season.grade("#0e0a1c")), (1, "#090716")
    )
    svg.fill(blob([*ground, *laid("-4,850!")]), shade)
    svg.line(curve(ground[:-2]), season.grade("#5a3464"), 1.5, 0.6)
    grass = ""
    for tuft in laid("40,676 190,680 290,672 430,662 468,660 604,716 650,762"):
        for _ in range(6):
            tip = tuft + polar(rng.uniform(18, 40), rng.uniform(-125, -55))
            grass += polygon([tuft - 3, tip, tuft + 3])
    svg.fill(grass, season.grade("#150e26"))
    fallen = (laid(f"{rng.uniform(0, 550)},{rng.triangular(676, 750, 680)}")[0] for _ in range(60))
    svg.line(
        "".join(f"M{at.real:.0f} {at.imag:.0f}h4" for at in fallen), season.foliage[3], 2.4, 0.45
    )


def _fireworks(svg: Svg, rng: Random) -> None:
    for at, radius, colour in ((930 + 330j, 84, "#ffc878"), (1650 + 290j, 104, "#ff96b4"),
                               (1560 + 430j, 50, "#a0e8ff")):  # fmt: skip
        svg.glow(at, radius * 1.5, colour, 0.2)
        rays = ""
        for step in range(44):
            ray = polar(radius * rng.uniform(0.85, 1) * (0.6 if step % 2 else 1), step * 360 / 44)
            rays += taper([at + ray * s + 9j * s * s for s in (0.3, 0.65, 1)], (0, 0.6, 1.5))
        svg.fill(rays, colour, 0.6)


def _geese(svg: Svg, rng: Random) -> None:
    bird = points("-1,-.5! -.4,-.3 0,0! .5,-.5 1,-.6! .5,-.2 0,.25! -.5,-.1")
    skein = (complex(1500 + abs(i) * 34 + i * 9, 300 + i * 15) for i in range(-4, 4))
    svg.fill("".join(blob(place(bird, at, rng.uniform(-20, 20), 13)) for at in skein), "#2a0c1c")


def _aurora(svg: Svg, rng: Random) -> None:
    rays = ""
    for x in range(500, 2100, 9):
        foot = complex(x, 290 + 46 * math.sin(x / 170) + 22 * math.sin(x / 61))
        rays += taper([foot, foot - 40j, foot + 14 - rng.uniform(130, 230) * 1j], (5, 6, 0))
    svg.fill(
        rays,
        svg.vertical(60, 360, (0, "#7868e0", 0), (0.55, "#48e8b8", 0.3), (0.9, "#78f0c8", 0.02)),
    )


_SIGHTS = {"summer": _fireworks, "autumn": _geese, "winter": _aurora}


def drawings() -> Drawings:
    for season in SEASONS:
        svg = Svg(WIDTH, HEIGHT)
        _sky(svg, Random(0), season)
        if season.name in _SIGHTS:
            _SIGHTS[season.name](svg, Random(2))
        _moon(svg, Random(1), season)
        _land(svg, Random(3), season)
        _water(svg, Random(4), season)
        for side in (1, -1):
            _bank(svg, Random(10 + side), side, season)
        yield f"scenery/{season.name}", svg
