"""The card backs and the window icon."""

from random import Random

from .occult import COLOURS, pentagram, rune_ring, star_tips, strokes
from .props import DRAUGHT, FLASK
from .shapes import (
    arc,
    blob,
    blossom,
    box,
    circle,
    cog,
    curve,
    glint,
    place,
    points,
    polar,
    polygon,
    taper,
    xy,
)
from .svg import GOLD, INK, PAPER, VERMILION, WHITE, Drawings, Svg, mix

MIDDLE = 120 + 168j


def gilding(svg: Svg, start: complex, end: complex) -> str:
    return svg.linear(start, end, (0, "#fbe9b4"), (0.4, GOLD), (0.7, "#a97f3c"), (1, "#ecd08c"))


def _crest(svg: Svg, radius: float, ground: str, heart: str) -> None:
    gilt = gilding(svg, MIDDLE - radius * (1 + 1j), MIDDLE + radius * (1 + 1j))
    svg.fill(circle(MIDDLE, radius), ground)
    svg.line(circle(MIDDLE, radius), gilt, 3.5)
    svg.line(circle(MIDDLE, radius - 6), gilt, 1)
    svg.fill(blossom(MIDDLE, radius - 11), gilt)
    tips = [MIDDLE + polar(radius * (0.3 if i % 3 else 0.4), i * 24 - 90) for i in range(15)]
    svg.line("".join(f"M{xy(MIDDLE)}L{xy(tip)}" for tip in tips), heart, 0.9)
    svg.fill("".join(circle(tip, 1.6) for tip in tips) + circle(MIDDLE, 6), heart)
    svg.fill(circle(MIDDLE, 3), gilt)


def card_frame(svg: Svg, colour: str, width: float) -> None:
    """The border, which also hides the pattern's ragged edge."""
    svg.fill(box(0, 0, 240, 336, 14) + box(13, 13, 214, 310, 5), colour, holes=True)
    gilt = gilding(svg, 0, 240 + 336j)
    svg.line(box(8, 8, 224, 320, 8), gilt, width)
    svg.line(box(13.5, 13.5, 213, 309, 5), gilt, 0.9)


def _normal_back() -> Svg:
    svg = Svg(240, 336)
    lacquer = svg.radial(100 + 130j, 230, (0, "#383485"), (0.6, "#211e58"), (1, "#141236"))
    svg.fill(box(4, 4, 232, 328, 12), lacquer)
    waves = ""
    for row in range(29):
        for column in range(5 + row % 2):
            centre = complex(12 + 43.2 * (column + (0 if row % 2 else 0.5)), 24 + row * 10.8)
            for radius in (21.6, 16, 10.4):
                # Only what the two scales in front leave uncovered, inside the frame.
                rim = [
                    point
                    for point in arc(centre, radius, 180, 360, 60)
                    if min(abs(point - centre - side - 10.8j) for side in (-21.6, 21.6)) > 21.5
                    and abs(point - centre - 21.6j) > 21.5
                    and 11 < point.real < 229
                    and 4 < point.imag < 331
                ]
                if len(rim) > 1:
                    waves += f"M{xy(rim[0])}A{radius} {radius} 0 0 1 {xy(rim[-1])}"
    svg.line(waves, svg.radial(MIDDLE, 200, (0.2, GOLD, 0.7), (1, GOLD, 0.25)), 1)
    svg.glow(MIDDLE, 112, INK, 1)
    _crest(svg, 58, "#191644", "#191644")
    card_frame(svg, "#110f2c", 2)
    return svg


def _special_back() -> Svg:
    svg = Svg(240, 336)
    lacquer = svg.radial(MIDDLE, 200, (0.25, "#e25440"), (0.6, "#a82a2a"), (1, "#560f1a"))
    svg.fill(box(4, 4, 232, 328, 12), lacquer)
    rings = ""
    for row in range(12):
        for column in range(8):
            centre = MIDDLE + 27 * complex(column - 3.5, row - 5.5)
            if abs(centre - MIDDLE) > 60:
                tips = arc(centre, 13.5, 0, 360, 4)
                hollow = "".join(f"A13.5 13.5 0 0 0 {xy(tip)}" for tip in tips[1:])
                rings += f"{circle(centre, 13.5)}M{xy(tips[0])}{hollow}Z"
    svg.fill(rings, svg.radial(MIDDLE, 190, (0.3, "#ffd98a", 0.75), (1, GOLD, 0.25)), holes=True)
    gilt = gilding(svg, 0, 240 + 336j)
    for corner, start in ((12 + 12j, 0), (228 + 12j, 90), (228 + 324j, 180), (12 + 324j, 270)):
        svg.fill(polygon([corner, *arc(corner, 52, start, start + 90)]), "#160a10")
        svg.line(curve(arc(corner, 52, start, start + 90)), gilt, 2.5)
        svg.line(curve(arc(corner, 46, start, start + 90)), gilt, 0.8)
        svg.fill(blossom(corner + polar(25, start + 45), 13, start + 135), gilt)
    for flip in (1, -1):
        tip = [MIDDLE + flip * point for point in points("-44,-58 0,-122 44,-58")]
        svg.fill(polygon(tip), "#160a10")
        svg.line(polygon(tip), gilt, 2.5)
        svg.fill(glint(MIDDLE - 93j * flip, 15), gilt)
    svg.fill(circle(MIDDLE, 77), "#160a10")
    svg.line(circle(MIDDLE, 77), gilt, 2)
    svg.fill("".join(circle(at, 1.8) for at in arc(MIDDLE, 70.5, 0, 351, 39)), gilt)
    _crest(svg, 63, "#160a10", "#a82a2a")
    card_frame(svg, "#160a10", 4)
    return svg


def _spirit_back() -> Svg:
    svg, dark = Svg(240, 336), "#06202a"
    lacquer = svg.radial(110 + 150j, 220, (0, "#17747a"), (0.6, "#0d4650"), (1, "#082a36"))
    svg.fill(box(4, 4, 232, 328, 12), lacquer)
    silver = svg.linear(0, 240 + 336j, (0, WHITE), (0.4, "#d4e2e8"), (0.7, "#94acb8"), (1, WHITE))
    ends = (polar(150, a) for a in range(0, 360, 5))
    rays = strokes([MIDDLE, MIDDLE + end * min(1, 108 / max(1, abs(end.real)))] for end in ends)
    svg.line(rays, svg.radial(MIDDLE, 150, (0.6, "#bfe8e8", 0.4), (1, "#bfe8e8", 0)), 0.8)
    for corner, start in ((12 + 12j, 0), (228 + 12j, 90), (228 + 324j, 180), (12 + 324j, 270)):
        svg.fill(polygon([corner, *arc(corner, 36, start, start + 90)]), dark)
        svg.line("".join(curve(arc(corner, r, start, start + 90)) for r in (36, 40)), silver, 1)
        svg.fill(glint(corner + polar(19, start + 45), 9), silver)
    for flip in (1, -1):
        at = MIDDLE + 124j * flip
        svg.fill(glint(at, 18) + circle(at - 28, 2) + circle(at + 28, 2), silver)
    svg.fill(circle(MIDDLE, 95), dark)
    svg.glow(MIDDLE, 84, "#2cb4b0", 0.55)
    svg.line(circle(MIDDLE, 95) + strokes([pentagram(MIDDLE, 64)]), silver, 2.6)
    svg.line("".join(circle(MIDDLE, r) for r in (77, 64, 18)), silver, 1)
    svg.line(strokes(rune_ring(Random("back"), MIDDLE, 85.5, 4.6, 35)), silver, 1.1)
    svg.fill(glint(MIDDLE, 13), WHITE)
    for at, colour in zip(star_tips(MIDDLE, 63), COLOURS, strict=True):
        svg.glow(at, 28, colour, 0.7)
        shades = ((0, mix(colour, WHITE, 0.6)), (0.45, colour), (1, mix(colour, INK, 0.55)))
        svg.fill(circle(at, 11.5), svg.radial(at - 3 - 4j, 17, *shades))
        svg.line(circle(at, 11.5), silver, 1.8)
    svg.fill(box(0, 0, 240, 336, 14) + box(13, 13, 214, 310, 5), dark, holes=True)
    svg.line(box(8, 8, 224, 320, 8), silver, 2.4)
    svg.line(box(13.5, 13.5, 213, 309, 5), silver, 0.9)
    return svg


def _poison_back() -> Svg:
    svg, dark, venom = Svg(240, 336), "#160a22", "#b8f078"
    lacquer = svg.radial(MIDDLE, 200, (0.25, "#8444b4"), (0.6, "#54247c"), (1, "#28103e"))
    svg.fill(box(4, 4, 232, 328, 12), lacquer)
    scales = (
        polygon(
            place(points("0,0 12,-22 24,0"), complex(24 * column + row % 2 * 12, 36 + 22 * row))
        )
        for row in range(14)
        for column in range(10 - row % 2)
    )
    svg.fill("".join(scales), dark, 0.35)
    drop = points("0,-16! 8,0 6,8 0,10.5 -6,8 -8,0")
    for flip in (1, -1):
        for x, y, size in ((0, 112, 1.3), (-34, 100, 0.7), (34, 100, 0.7)):
            svg.fill(blob(place(drop, MIDDLE + flip * complex(x, y), 90 + 90 * flip, size)), venom)
    svg.fill(circle(MIDDLE, 72), dark)
    svg.glow(MIDDLE + 12j, 64, venom, 0.45)
    gilt = gilding(svg, 48 + 96j, 192 + 240j)
    svg.line(circle(MIDDLE, 72), gilt, 3.5)
    svg.line(circle(MIDDLE, 66), gilt, 1)
    belly = MIDDLE + 16j
    svg.fill(blob(place(DRAUGHT, belly, 0, 33)), svg.vertical(176, 212, (0, venom), (1, "#4c9c3c")))
    svg.line(blob(place(FLASK, belly, 0, 33)), gilt, 3.5)
    svg.fill(box(107, 118, 26, 11, 3), gilt)
    bubbles = ((-9 - 15j, 4), (8 - 19j, 3), (-1 - 32j, 2.4))
    svg.fill("".join(circle(belly + at, radius) for at, radius in bubbles), venom)
    card_frame(svg, dark, 2)
    return svg


def _part_back() -> Svg:
    svg, dark, current = Svg(240, 336), "#0a1618", "#7fe8c4"
    steel = svg.radial(MIDDLE, 200, (0.25, "#3c6860"), (0.6, "#24423f"), (1, "#122224"))
    svg.fill(box(4, 4, 232, 328, 12), steel)
    routes = (
        "0,60 0,136",
        "14,60 14,100 34,120 34,140",
        "28,56 28,84 64,120 86,120",
        "44,44 84,84 84,100",
        "56,20 78,20 94,36 94,62",
        "60,0 94,0",
    )
    quarter = [points(route) for route in routes]
    traces = [
        [MIDDLE + complex(at.real * x, at.imag * y) for at in trace]
        for trace in quarter
        for x in (1, -1)
        for y in (1, -1)
    ]
    svg.line(strokes(traces), current, 2, 0.65)
    svg.fill("".join(circle(trace[-1], 4.4) for trace in traces), current)
    gilt = gilding(svg, 48 + 96j, 192 + 240j)
    svg.fill(cog(MIDDLE, 70, 16), dark)
    svg.line(cog(MIDDLE, 70, 16), gilt, 3)
    svg.line(circle(MIDDLE, 52), gilt, 1)
    pins = (place([-38 + y, 38 + y], MIDDLE, a) for y in (-15j, 0j, 15j) for a in (45, 135))
    svg.line(strokes(pins), gilt, 5)
    chip = polygon(arc(MIDDLE, 39, 0, 270, 3))
    svg.fill(chip, dark)
    svg.line(chip, gilt, 3)
    svg.glow(MIDDLE, 32, current, 0.7)
    svg.fill(glint(MIDDLE, 22), "#e0fff4")
    card_frame(svg, dark, 2)
    return svg


def _window_icon() -> Svg:
    svg, middle = Svg(64, 64), 32 + 33j
    svg.fill(box(1, 1, 62, 62, 13), svg.vertical(0, 64, (0, "#1b1540"), (1, "#55265c")))
    svg.line(box(2, 2, 60, 60, 12), GOLD, 2)
    pink = svg.radial(middle, 26, (0.1, "#ff5f8f"), (0.6, "#ffa9c4"), (1, "#ffe3ec"))
    svg.fill(blossom(middle, 26, gap=0), pink)
    svg.fill(circle(middle, 4), VERMILION)
    blade = points("7,56 33,35 57,8")
    svg.fill(taper(blade, (0.5, 3.8, 0.5)), "#2a1848")
    svg.fill(taper(blade, (0, 2, 0)), PAPER)
    return svg


def drawings() -> Drawings:
    yield "cards/back-normal", _normal_back()
    yield "cards/back-special", _special_back()
    yield "cards/back-spirit", _spirit_back()
    yield "cards/back-poison", _poison_back()
    yield "cards/back-part", _part_back()
    yield "icon", _window_icon()
