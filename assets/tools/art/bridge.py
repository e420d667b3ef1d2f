"""The bridge. Its deck is flat at y=120 between x=480 and x=1440, where the duellists stand."""

from .shapes import blob, blossom, box, circle, place, points, polygon
from .svg import GOLD, VERMILION, Drawings, Svg

LEFT, RIGHT = 200, 1720
POSTS = range(400, 1521, 160)
STRUTS = range(320, 1601, 160)
GIBOSHI = points("-5,0! -5,-4! -3,-6! -7,-11 -5,-17 0,-25! 5,-17 7,-11 3,-6! 5,-4! 5,0!")


def _deck(x: float) -> float:
    return 120 + 30 * (max(0, abs(x - 960) - 480) / 280) ** 2


def _beam(top: float, bottom: float) -> str:
    """A band that follows the deck, between two offsets from its surface."""
    line = [complex(x, _deck(x)) for x in range(LEFT, RIGHT + 1, 20)]
    return polygon([p + top * 1j for p in line] + [p + bottom * 1j for p in reversed(line)])


def _railing(svg: Svg) -> None:
    struts = "".join(box(x - 2.5, _deck(x) - 46, 5, 46) for x in STRUTS)
    svg.fill(_beam(-22, -18) + struts, "#451c3a")
    svg.fill(_beam(-50, -44), "#57203c")
    svg.fill(_beam(-50, -49), "#96485c", 0.7)
    svg.fill("".join(box(x - 5, _deck(x) - 56, 10, 58) for x in POSTS), "#57203c")
    finials = (blob(place(GIBOSHI, complex(x, _deck(x) - 56), 0, 0.8)) for x in POSTS)
    svg.fill("".join(finials), "#74524a")


def _pillars(svg: Svg) -> None:
    def fading(colour: str) -> str:
        return svg.vertical(150, 290, (0, colour), (0.5, colour, 0.75), (1, "#1a0c20", 0))

    columns = range(320, 1601, 256)
    svg.fill(
        "".join(box(x + (960 - x) / 26 - 7, _deck(x) + 20, 14, 110) for x in columns),
        fading("#2c1228"),
    )
    svg.fill(_beam(66, 75), fading("#481626"))
    svg.fill("".join(box(x - 11, _deck(x) + 20, 22, 150) for x in columns), fading("#70202c"))
    svg.fill("".join(box(x - 8, _deck(x) + 46, 4, 120) for x in columns), fading("#a83838"))
    bracket = points("-38,28! 38,28! 32,42 15,50! -15,50! -32,42")
    svg.fill("".join(blob(place(bracket, complex(x, _deck(x)))) for x in columns), "#561826")
    rings = "".join(circle(complex(x, 256), r, 0.12) for x in columns for r in (24, 42))
    svg.line(rings, "#8a5c98", 1, 0.2)


def _girder(svg: Svg) -> None:
    def lit(edge: str, middle: str) -> str:
        return svg.linear(LEFT, RIGHT, (0, edge), (0.35, middle), (0.65, middle), (1, edge))

    svg.fill(_beam(26, 37), "#2a0e1c")
    svg.fill("".join(box(x - 4, _deck(x) + 30, 8, 6) for x in range(216, RIGHT, 24)), "#8a4a38")
    svg.fill(_beam(0, 29), lit("#7c2228", VERMILION))
    for top in (17, 22, 26):
        svg.fill(_beam(top, 29), "#3a0c1c", 0.18)
    svg.fill(_beam(0, 7), "#22101c")
    svg.fill(_beam(8, 10), lit("#b04438", "#f47c60"), 0.7)
    svg.fill(_beam(0, 2) + _beam(28, 29), lit("#9a7444", "#f0d08c"))
    svg.fill("".join(blossom(complex(x, _deck(x) + 18), 7.5) for x in POSTS), GOLD)
    svg.fill("".join(circle(complex(x, _deck(x) + 18), 2) for x in STRUTS), GOLD, 0.8)


def _lantern(svg: Svg, x: float) -> None:
    flame = complex(x, 62)
    post = svg.vertical(
        86, 296, (0, "#d4553c"), (0.35, "#8a262c"), (0.7, "#4a1624"), (1, "#1a0c20", 0)
    )
    svg.fill(box(x - 11, 86, 22, 210), post)
    svg.fill(box(x + 4, 86, 7, 130), svg.vertical(86, 216, (0, "#2a0e1c", 0.4), (1, "#2a0e1c", 0)))
    svg.fill(box(x - 12, 98, 24, 3) + box(x - 12, 148, 24, 4) + box(x - 12, 176, 24, 4), GOLD, 0.85)
    svg.glow(flame, 62, "#ff9c50", 0.75)
    paper = polygon(place(points("-18,-18 18,-18 14,19 -14,19"), flame))
    svg.fill(paper, svg.radial(flame + 3j, 27, (0, "#fff8dc"), (0.5, "#ffd488"), (1, "#f08c40")))
    svg.line(paper + f"M{x - 7} 44l1 37M{x + 7} 44l-1 37M{x - 16} 54h32", "#4a1c1c", 1.6)
    roof = points("-33,-23! -18,-25 -4,-36! 4,-36! 18,-25 33,-23! 25,-16! -25,-16!")
    svg.fill(blob(place(roof, flame)) + box(x - 19, 80, 38, 7, 2), "#22101c")
    svg.line(blob(place(roof, flame)), GOLD, 1, 0.7)
    svg.fill(blob(place(GIBOSHI, flame - 36j, 0, 0.55)), GOLD)


def drawings() -> Drawings:
    svg = Svg(1920, 300)
    _railing(svg)
    _pillars(svg)
    _girder(svg)
    _lantern(svg, LEFT + 6)
    _lantern(svg, RIGHT - 6)
    yield "scenery/bridge", svg
