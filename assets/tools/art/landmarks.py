"""The small places that stand on a campaign's map, each with its foot at the bottom middle."""

from collections.abc import Callable
from random import Random

from .shapes import blob, box, circle, curve, place, points, polar, polygon, taper
from .svg import GOLD, PAPER, VERMILION, Drawings, Svg
from .trees import dabs

WIDTH, HEIGHT = 220, 170
_TILE, _RIDGE, _WOOD, _DARK, _STONE = "#2a2648", "#6c6aa0", "#6a4034", "#1a1226", "#8c88a4"
_LAMP = "#ffcf7a"
_ROOF = points("-1,-.1! -.72,-.08 -.42,-.42! .42,-.42! .72,-.08 1,-.1! .8,.08! -.8,.08!")


def _shape(svg: Svg, outline: str, paint: str, opacity: float = 1) -> None:
    svg.fill(blob(points(outline)), paint, opacity)


def _storey(svg: Svg, top: float, half: float, height: float, wall: str, lights: int) -> None:
    svg.fill(box(110 - half * 0.66, top, half * 1.32, height), wall)
    svg.fill(box(110 - half * 0.66, top, half * 1.32, height * 0.4), _DARK, 0.35)
    step = half * 1.1 / lights
    panes = (110 + (at - (lights - 1) / 2) * step for at in range(lights))
    svg.fill("".join(box(x - 4, top + height * 0.42, 8, height * 0.4) for x in panes), _LAMP)
    roof = blob(place(_ROOF, complex(110, top), 0, half))
    svg.fill(roof, svg.vertical(top - half * 0.42, top, (0, "#4c4878"), (1, _TILE)))
    svg.line(roof, _RIDGE, 1.5)


def _lamps(svg: Svg, spots: str) -> None:
    for at in points(spots):
        svg.glow(at, 22, _LAMP, 0.6)
        svg.fill(circle(at, 5, 1.3), "#ffe2a8")


def _pool(svg: Svg) -> None:
    svg.glow(110 + 140j, 108, "#7cb4e0", 0.7, 0.27)
    svg.line("M30 146h34M150 152h40M84 158h44M170 138h22", "#e0f0ff", 2, 0.6)


def _gate(svg: Svg) -> None:
    svg.fill(polygon(points("70,52 82,52 79,150 64,150")), VERMILION)
    svg.fill(polygon(points("138,52 150,52 156,150 141,150")), VERMILION)
    svg.fill(box(52, 76, 116, 9) + box(105, 56, 10, 22), VERMILION)
    _shape(svg, "40,46! 110,52 180,46! 174,58! 110,62 46,58!", "#e25a48")
    _shape(svg, "32,34! 110,44 188,34! 181,47! 110,53 39,47!", _TILE)
    svg.fill(box(62, 138, 19, 14) + box(139, 138, 19, 14), _DARK)
    svg.line(curve(points("80,90 110,102 140,90")), "#e8d4a0", 4)
    svg.line("M95 101v12M110 104v14M125 101v12", PAPER, 3)


def _bridge(svg: Svg) -> None:
    _pool(svg)
    svg.line("M62 116v30M158 116v30M92 106v36M128 106v36", _DARK, 6)
    _shape(svg, "14,136! 110,96 206,136! 206,146! 110,110 14,146!", _WOOD)
    svg.line(curve(points("18,110 110,70 202,110")), VERMILION, 6)
    svg.line(curve(points("18,124 110,85 202,124")), VERMILION, 3)
    posts = points("18,104 54,80 90,65 130,65 166,80 202,104")
    svg.line("".join(f"M{at.real:g} {at.imag:g}v33" for at in posts), "#e25a48", 6)
    svg.line(dabs(at - 0.5 - 3j for at in posts), GOLD, 9)


def _house(svg: Svg) -> None:
    svg.fill(box(54, 96, 112, 54), "#d8c4a0")
    svg.fill(box(64, 112, 30, 24) + box(128, 112, 30, 24), _LAMP)
    svg.line("M54 98v52M166 98v52M100 100v50M122 100v50M79 112v24M143 112v24", _WOOD, 3)
    svg.fill(box(101, 108, 20, 20), "#3c5a9c")
    thatch = svg.vertical(44, 104, (0, "#b08c54"), (1, "#6a4c34"))
    _shape(svg, "32,106! 58,76 76,46! 144,46! 162,76 188,106! 110,102", thatch)
    svg.fill(box(70, 38, 80, 11, 4), _TILE)
    _lamps(svg, "42,120 178,120")


def _pagoda(svg: Svg) -> None:
    svg.line("M110 4v34M104 14h12M103 21h14", GOLD, 3)
    svg.fill(box(64, 142, 92, 10), _STONE)
    for top, half in ((114, 62), (82, 52), (52, 42)):
        _storey(svg, top, half, 30, "#b8443c", 2)


def _castle(svg: Svg) -> None:
    _shape(svg, "22,154! 34,138 40,120! 180,120! 186,138 198,154!", "#6c6888")
    svg.line("M38 132h144M30 144h160M70 121v11M150 121v11M52 133v11M168 133v11", _DARK, 1.5, 0.4)
    for top, half, lights in ((96, 92, 5), (62, 66, 3), (32, 44, 2)):
        _storey(svg, top, half, 26, PAPER, lights)
    svg.line("M92 14q-5 -4 -2 -9M128 14q5 -4 2 -9", GOLD, 4)


def _bamboo(svg: Svg) -> None:
    rng = Random(3)
    for shade, count in (("#2c6450", 7), ("#6cb478", 6)):
        stems = leaves = joints = ""
        for at in range(count):
            foot = complex(44 + 132 * (at + rng.uniform(0.2, 0.8)) / count, 150)
            tip = foot + polar(rng.uniform(105, 138), -90 + (foot.real - 110) / 9)
            stems += curve([foot, tip])
            joints += dabs(foot + (tip - foot) * share / 5 for share in range(1, 5))
            for _ in range(7):
                root = foot + (tip - foot) * rng.uniform(0.55, 1)
                reach = polar(rng.uniform(18, 30), rng.choice((20, 160)) + rng.uniform(-35, 35))
                leaves += taper([root, root + reach / 2 - 3j, root + reach], (0, 3, 0))
        svg.line(stems, shade, 5)
        svg.line(joints, "#d4e8b0", 5, 0.5)
        svg.fill(leaves, shade)


def _tree(svg: Svg) -> None:
    rng = Random(5)
    svg.glow(110 + 76j, 76, "#ffc8e0", 0.8)
    wood = taper(points("110,154 106,124 112,96 108,70"), (22, 12, 10, 6))
    twigs, buds = "", []
    for angle in range(-172, 0, 23):
        root = 110 + rng.uniform(76, 100) * 1j
        bend = root + polar(38, angle + rng.uniform(-14, 14))
        tip = bend + polar(26 + abs(angle + 90) / 4, angle + rng.uniform(-22, 22))
        wood += taper([root, bend, tip], (6, 3, 0.8))
        for fork in (bend + polar(24, angle - 42), bend + polar(24, angle + 42)):
            twigs += curve([bend, fork])
            buds += [fork, tip]
    svg.fill(wood, "#2c1c34")
    svg.line(twigs, "#2c1c34", 2)
    svg.line(dabs(buds), "#ffd8e8", 5)
    svg.line(curve(points("95,118 108,123 121,118")), "#e8d4a0", 5)


def _forge(svg: Svg) -> None:
    for at, radius in zip(points("150,34 162,22 180,16"), (9, 12, 14), strict=True):
        svg.fill(circle(at, radius), "#c8c0d8", 0.4)
    svg.fill(polygon(points("136,44 156,44 162,150 132,150")), "#6c5860")
    svg.fill(box(50, 96, 112, 54), _WOOD)
    svg.fill(blob(place(_ROOF, 104 + 96j, 0, 78)), _TILE)
    svg.line(blob(place(_ROOF, 104 + 96j, 0, 78)), _RIDGE, 1.5)
    svg.glow(104 + 132j, 62, "#ff8c3c", 0.8, 0.6)
    _shape(svg, "76,150! 80,120 104,110 128,120 132,150!", "#ffb454")
    svg.fill(polygon(points("86,128 122,128 112,136 112,144 118,150 94,150 100,136")), _DARK)


def _cave(svg: Svg) -> None:
    rock = svg.vertical(34, 150, (0, "#9c94b4"), (1, "#4c4468"))
    svg.fill(polygon(points("24,152 44,96 68,82 92,36 120,48 138,42 170,98 198,152")), rock)
    svg.fill(polygon(points("92,36 104,84 84,152 24,152 44,96 68,82")), _DARK, 0.22)
    _shape(svg, "80,152! 86,110 112,92 138,110 144,152!", _DARK)
    svg.line(curve(points("84,100 112,108 140,100")), "#e8d4a0", 4)
    svg.line("M98 108v11M112 110v13M126 108v11", PAPER, 3)
    _lamps(svg, "66,134")


def _boat(svg: Svg) -> None:
    _pool(svg)
    svg.line("M112 26v100", _WOOD, 4)
    sail = svg.vertical(32, 110, (0, PAPER), (1, "#d0b890"))
    _shape(svg, "78,34! 146,34! 154,72 148,108! 80,108! 86,72", sail)
    svg.line("M82 52h68M86 72h67M84 91h68", _WOOD, 1.5, 0.5)
    svg.fill(circle(118 + 70j, 12), VERMILION)
    _shape(svg, "26,108! 70,122 150,122 194,112! 172,144! 60,144!", _WOOD)
    svg.line(curve(points("28,110 70,123 150,123 192,114")), "#c08c5c", 3)
    _lamps(svg, "34,96")


def _lantern(svg: Svg) -> None:
    svg.glow(110 + 82j, 74, _LAMP, 0.6)
    svg.fill(box(100, 100, 20, 44) + box(80, 140, 60, 12, 3) + box(82, 96, 56, 9, 3), _STONE)
    svg.fill(box(90, 66, 40, 31), "#6c6888")
    svg.fill(box(98, 72, 24, 20, 2), "#ffe2a8")
    svg.fill(blob(place(_ROOF, 110 + 64j, 0, 46)) + circle(110 + 39j, 8), "#a8a4c0")


def _stage(svg: Svg) -> None:
    svg.fill(box(52, 72, 116, 58), "#e0b868")
    svg.line(curve(points("104,128 112,110 104,94")), _WOOD, 4)
    svg.fill("".join(circle(at, 15, 0.4) for at in points("94,104 124,100 108,90")), "#3c7c58")
    svg.line("M52 72v78M168 72v78M84 134v16M136 134v16", VERMILION, 6)
    svg.fill(box(34, 126, 152, 10), _WOOD)
    svg.fill(blob(place(_ROOF, 110 + 68j, 0, 90)), _TILE)
    svg.line(blob(place(_ROOF, 110 + 68j, 0, 90)), _RIDGE, 1.5)
    _lamps(svg, "34,86 186,86")


def _cairns(svg: Svg) -> None:
    svg.glow(110 + 116j, 96, "#d8d0e8", 0.5, 0.5)
    for x, foot, half, count in ((58, 142, 26, 4), (166, 144, 24, 5), (110, 152, 38, 6)):
        y = float(foot)
        for at in range(count):
            radius = half * (1 - at / (count + 1))
            stone = circle(complex(x + (-1) ** at * 2, y - radius * 0.4), radius, 0.45)
            svg.fill(stone, svg.vertical(y - radius, y, (0, "#a8a4bc"), (1, "#443e5c")))
            y -= radius * 0.74


_PLACES: tuple[Callable[[Svg], None], ...] = (
    *(_gate, _bridge, _house, _pagoda, _castle, _bamboo),
    *(_tree, _forge, _cave, _boat, _lantern, _stage, _cairns),
)


def drawings() -> Drawings:
    for draw in _PLACES:
        svg = Svg(WIDTH, HEIGHT)
        svg.glow(110 + 150j, 100, _DARK, 0.6, 0.18)
        draw(svg)
        yield f"landmarks/{draw.__name__[1:]}", svg
