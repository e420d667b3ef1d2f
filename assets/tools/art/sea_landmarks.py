"""The places that stand on a map of the sea. They are drawn as those of `landmarks` are."""

from collections.abc import Callable

from .landmarks import HEIGHT, WIDTH
from .shapes import arc, blob, box, circle, curve, glint, points, polar, polygon, taper
from .svg import GOLD, PAPER, VERMILION, Drawings, Svg
from .trees import dabs

_TILE, _WOOD, _DARK, _LAMP = "#2a2648", "#6a4034", "#1a1226", "#ffcf7a"


def _wash(svg: Svg) -> None:
    svg.line("M18 148h40M150 152h52M70 158h62M176 141h26", "#e8f8ff", 2.5, 0.7)


def _rock(svg: Svg, outline: str) -> None:
    svg.fill(polygon(points(outline)), svg.vertical(110, 154, (0, "#8c84a4"), (1, "#3c3458")))


def _lighthouse(svg: Svg) -> None:
    for end in (0, 220):
        beam = svg.linear(110, end, (0, _LAMP, 0.85), (1, _LAMP, 0))
        svg.fill(polygon(points(f"110,44 {end},18 {end},66")), beam)
    _rock(svg, "56,154 68,134 152,132 166,154")
    wall = svg.linear(84, 136, (0, PAPER), (1, "#b8a890"))
    svg.fill(polygon(points("96,58 124,58 138,138 82,138")), wall)
    svg.fill(polygon(points("92,82 128,82 131,100 89,100")), VERMILION)
    svg.fill(box(104, 116, 13, 22, 4) + box(88, 54, 44, 7, 2), _TILE)
    svg.glow(110 + 43j, 44, _LAMP, 0.9)
    svg.fill(box(98, 33, 24, 21), "#fff0c0")
    svg.line("M98 33v21M110 33v21M122 33v21", _WOOD, 2)
    svg.fill(blob(points("80,32! 98,26 110,12! 122,26 140,32! 110,36")), _TILE)


def _terraces(svg: Svg) -> None:
    for step, (x, y, half) in enumerate(((110, 132, 96), (116, 108, 74), (106, 86, 52))):
        svg.fill(circle(complex(x, y + 9), half, 0.2), "#5c4434")
        svg.fill(circle(complex(x, y), half, 0.2), "#7cac54")
        svg.fill(circle(complex(x, y), half - 7, 0.18), "#a8d8dc" if step % 2 else "#b4d870")
        rows = (complex(x + at, y + 8 - abs(at) / 12) for at in range(16 - half, half - 10, 13))
        shoots = "".join(f"M{p.real:g} {p.imag:.0f}l-3 -8m3 8l3 -9" for p in rows)
        svg.line(shoots, "#2c7444", 2)
    svg.fill(box(90, 60, 32, 22), "#d8c4a0")
    svg.fill(box(101, 67, 10, 15), _LAMP)
    svg.fill(polygon(points("80,64 96,40 116,40 132,64")), "#a07c48")


def _wreck(svg: Svg) -> None:
    svg.line("M104 128L132 20M96 44L164 62", _WOOD, 5)
    rag = "100,48 160,64 150,98 140,84 130,106 118,82 104,96 96,78"
    svg.fill(polygon(points(rag)), svg.vertical(48, 106, (0, "#e0d8c0"), (1, "#8c9890")))
    svg.line("M132 22L44 92M132 22L186 138", "#d0b890", 1.2, 0.8)
    hull = svg.vertical(84, 150, (0, "#8c5c44"), (1, "#34283c"))
    svg.fill(blob(points("30,80! 80,116 150,134 190,148! 62,148! 42,120")), hull)
    svg.line(curve(points("32,82 80,117 150,135")), "#c08c5c", 3)
    svg.fill(polygon(points("74,128 88,126 94,140 82,146 72,140")), _DARK)
    svg.line("M152 134l5 -18M168 140l5 -15", _WOOD, 4)
    _wash(svg)


def _market(svg: Svg) -> None:
    svg.line(curve(points("30,58 70,62 110,36 150,62 190,58")), "#e8d4a0", 1.5)
    svg.line("M110 34v50M30 58v50M190 58v50", _WOOD, 3)
    for x, y, cloth in ((110, 118, "#e0a83c"), (56, 140, VERMILION), (164, 142, "#3c74b4")):
        svg.line(f"M{x - 28} {y - 38}v32M{x + 28} {y - 38}v32", _WOOD, 3)
        goods = (complex(x + at, y - 11) for at in (-16, 0, 16))
        svg.line(dabs(goods), "#f0c060" if cloth == VERMILION else "#f08858", 14)
        eaves = f"{x - 40},{y - 32} {x - 26},{y - 52} {x + 26},{y - 52} {x + 40},{y - 32}"
        svg.fill(polygon(points(eaves)), cloth)
        svg.line(f"M{x - 13} {y - 50}l-6 16M{x} {y - 50}v16M{x + 13} {y - 50}l6 16", PAPER, 4, 0.9)
        hull = (
            f"{x - 50},{y - 14}! {x},{y - 7} {x + 50},{y - 14}! {x + 36},{y + 8}! {x - 36},{y + 8}!"
        )
        svg.fill(blob(points(hull)), _WOOD)
    for at in points("52,68 84,60 136,60 168,68"):
        svg.glow(at, 18, _LAMP, 0.7)
        svg.fill(circle(at, 4.5, 1.3), "#ffe2a8")
    _wash(svg)


def _iceberg(svg: Svg) -> None:
    svg.glow(110 + 100j, 96, "#b8f0ff", 0.5)
    ice = svg.vertical(20, 152, (0, "#ffffff"), (1, "#78b8e0"))
    outline = "20,152 40,108 58,116 78,56 94,70 118,16 146,84 162,66 184,118 202,152"
    svg.fill(polygon(points(outline)), ice)
    shaded = (
        "118,16 146,84 150,152 108,152 124,88",
        "78,56 94,70 84,152 66,152",
        "162,66 184,118 202,152 168,152",
    )
    svg.fill("".join(polygon(points(each)) for each in shaded), "#3c6cb4", 0.45)
    svg.fill(glint(116 + 20j, 13) + glint(60 + 92j, 8), "#ffffff")


def _mirror(svg: Svg) -> None:
    centre = 110 + 74j
    svg.glow(centre, 74, "#e0d0ff", 0.8)
    _rock(svg, "58,154 72,136 148,136 164,154")
    svg.fill(blob(points("72,104! 88,120 110,124 132,120 148,104! 136,138! 84,138!")), _WOOD)
    svg.fill("".join(circle(centre + polar(38, a), 15) for a in range(0, 360, 45)), GOLD)
    face = svg.linear(centre - 30 - 30j, centre + 30 + 30j, (0, "#ffffff"), (1, "#7c78c0"))
    svg.fill(circle(centre, 41), face)
    svg.line(circle(centre, 41), "#8c6c34", 2.5)
    svg.line("M88 78l28 -28M98 88l34 -34", "#ffffff", 4, 0.7)


def _bones(svg: Svg) -> None:
    for shade, side in (("#a8a4b8", 1), ("#f4ecdc", -1)):
        ribs = ""
        for at in range(5):
            top = complex(62 + 28 * at, 48 + 3 * at**2)
            foot = complex(top.real + side * 16, 146 - side * 5)
            ribs += taper([top, (top + foot) / 2 + side * 18 - 12j, foot], (4.5, 5, 1.5))
        svg.fill(ribs, shade)
    svg.line(curve(points("40,56 90,48 146,72 190,116 204,146")), "#f4ecdc", 9)
    svg.line(dabs(points("62,46 90,46 118,55 146,70 172,93")), "#d8d0c4", 15)
    svg.glow(106 + 138j, 40, "#ff8c3c", 0.9)
    svg.fill(blob(points("96,148! 98,134 106,120! 114,134 116,148!")), "#ffc060")


def _peak(svg: Svg) -> None:
    rock = svg.vertical(20, 154, (0, "#7c88b8"), (1, "#343c6c"))
    svg.fill(polygon(points("14,154 56,84 72,100 112,22 146,86 162,72 206,154")), rock)
    svg.fill(polygon(points("112,22 146,86 162,72 206,154 118,154 128,104 108,72")), _DARK, 0.3)
    caps = ("112,22 138,70 124,62 114,80 102,60 88,70", "56,84 68,96 58,108 50,102 42,108")
    svg.fill("".join(polygon(points(each)) for each in caps), "#f4faff")
    svg.line("M112 22v-18", _WOOD, 2)
    svg.fill(blob(points("113,4! 126,8 142,6! 128,14 113,13!")), "#78c8f8")


def _sword(svg: Svg) -> None:
    svg.glow(110 + 84j, 80, "#ff5058", 0.65)
    steel = svg.linear(98, 122, (0, "#ffffff"), (0.5, "#d8d8ec"), (0.52, "#8884a8"), (1, "#b8b4d0"))
    svg.fill(polygon(points("98,48 122,48 120,134 100,134")), steel)
    svg.fill(box(105, 14, 10, 30), "#7c1c2c")
    svg.fill(blob(points("80,38! 110,42 140,38! 132,52! 88,52!")), GOLD)
    svg.line(circle(110 + 11j, 6), GOLD, 3.5)
    _rock(svg, "34,154 52,126 72,132 92,114 128,118 150,130 168,120 188,154")
    svg.line("M110 118l-8 14l8 8l-5 12M112 120l16 16l14 4", "#ff7060", 2)
    svg.line(curve(points("62,134 110,146 160,132")), "#e8d4a0", 4)


def _orrery(svg: Svg) -> None:
    centre = 110 + 72j
    svg.glow(centre, 72, "#a8a0ff", 0.9)
    svg.fill(box(62, 144, 96, 10, 3) + box(78, 135, 64, 10, 3), "#8c88a4")
    svg.line(curve(arc(centre, 62, 25, 155)), "#8c6c34", 6)
    svg.line(circle(centre, 52) + circle(centre, 52, 0.36) + circle(centre, 20, 2.6), GOLD, 3)
    svg.fill(glint(centre, 22), "#ffffff")
    for angle, colour in zip(
        (200, 270, 340, 90), ("#8cc0ff", PAPER, "#ffa8d0", _DARK), strict=True
    ):
        svg.fill(circle(centre + polar(52, angle), 9), colour)
        svg.line(circle(centre + polar(52, angle), 9), GOLD, 2)


_PLACES: tuple[Callable[[Svg], None], ...] = (
    *(_lighthouse, _terraces, _wreck, _market, _iceberg),
    *(_mirror, _bones, _peak, _sword, _orrery),
)


def drawings() -> Drawings:
    for draw in _PLACES:
        svg = Svg(WIDTH, HEIGHT)
        svg.glow(110 + 150j, 100, _DARK, 0.5, 0.18)
        draw(svg)
        yield f"landmarks/{draw.__name__[1:]}", svg
