"""Card pictures. A kanji covers the centre and a badge the top left, so interest hugs the edges."""

from collections.abc import Callable, Iterator
from random import Random

from .shapes import (
    arc,
    blossom,
    box,
    circle,
    curve,
    glint,
    petal,
    place,
    points,
    polar,
    polygon,
    stream,
    taper,
    xy,
)
from .svg import GOLD, PAPER, WHITE, Drawings, Svg

MIDDLE = 110 + 75j
WHOLE = box(-1, -1, 222, 152)


def ground(svg: Svg, top: str, middle: str, bottom: str) -> None:
    svg.fill(WHOLE, svg.vertical(0, 150, (0, top), (0.55, middle), (1, bottom)))


def margins(rng: Random, count: int) -> Iterator[complex]:
    """Random points clear of the kanji."""
    while count:
        at = complex(rng.uniform(4, 216), rng.uniform(4, 146))
        if abs(at - MIDDLE) > 62:
            count -= 1
            yield at


def _petals(rng: Random, count: int) -> str:
    return "".join(petal(at, rng.uniform(5, 11), rng.uniform(0, 360)) for at in margins(rng, count))


def _yurina(svg: Svg, rng: Random) -> None:
    ground(svg, "#2a0f30", "#7a2450", "#d9527c")
    svg.glow(184 + 34j, 70, "#ff9ab4", 0.6)
    svg.fill(
        circle(184 + 34j, 24), svg.linear(200 + 14j, 164 + 56j, (0, "#fff1e6"), (1, "#f79ab0"))
    )
    clouds = taper(points("148,50 186,46 226,49"), (0, 3.4, 0))
    svg.fill(clouds + taper(points("172,58 200,55 230,57"), (0, 2.4, 0)), "#8c2f5c", 0.9)
    svg.fill("M0 128Q24 106 50 124T120 132T180 120T220 116V150H0Z", "#4a1438", 0.6)
    trail = svg.linear(0, 220, (0, "#ff7a9c", 0.2), (0.5, "#ffd0dc"), (1, WHITE))
    svg.fill("M6 56C-6 140 150 164 222 66C150 128 16 122 6 56Z", trail, 0.22)
    svg.fill("M6 56C-6 140 150 164 222 66C150 152 2 134 6 56Z", trail)
    svg.fill(_petals(rng, 14), "#ffc2d2", 0.8)
    svg.fill(glint(197 + 93j, 13), WHITE)


def _saine(svg: Svg, rng: Random) -> None:
    ground(svg, "#0a1c38", "#14506e", "#3aa0b8")
    for i, radius in enumerate((54, 63, 74, 87, 102, 119)):
        rings = (taper(arc(MIDDLE, radius, a - 75, a + 75), (0, 1.5, 0)) for a in (0, 180))
        svg.fill("".join(rings), "#a8ecf6", 0.6 - i * 0.07)
    lit = shaded = ""
    crystals = (
        (4, 66, 6),
        (20, 50, 20),
        (36, 30, 38),
        (214, 84, -4),
        (198, 58, -18),
        (180, 34, -36),
    )
    for x, height, lean in crystals:
        foot = complex(x, 156)
        lit += polygon(place(points("0,0 -.08,0 -.14,-.74 0,-1"), foot, lean, height))
        shaded += polygon(place(points("0,0 .08,0 .14,-.7 0,-1"), foot, lean, height))
    svg.fill(shaded, svg.vertical(70, 150, (0, "#7fd6e8"), (1, "#1c6284")))
    svg.fill(lit, svg.vertical(70, 150, (0, WHITE), (1, "#6fcde0")))
    arm = points("0,0 16,0 7,0 11,-4 7,0 11,4")
    flake = "".join("M" + "L".join(map(xy, place(arm, 190 + 28j, a))) for a in range(30, 390, 60))
    svg.line(flake, "#dff8ff", 1.2, 0.9)
    svg.fill("".join(glint(at, rng.uniform(2, 5)) for at in margins(rng, 14)), WHITE, 0.8)


def _himika(svg: Svg, rng: Random) -> None:
    ground(svg, "#240a12", "#6e1c16", "#c8481a")
    layers = ((1, "#b02c18", "#e8601c"), (0.68, "#f06a1e", "#ff9440"), (0.4, "#ffb04a", "#ffe9a0"))
    for scale, tip, root in layers:
        flames = ""
        for x in range(-4, 232, 16):
            height = (30 + 105 * (abs(x - 110) / 110) ** 2) * scale * rng.uniform(0.75, 1.15)
            spine = stream(complex(x, 156), -100, -86, height, 26, rng.uniform(0, 3))
            flames += taper(spine, (11, 12 * scale, 6 * scale, 0))
        svg.fill(flames, svg.vertical(150 - 120 * scale, 150, (0, tip), (1, root)))
    sparks = (
        taper([at, at + polar(3, -60), at + polar(rng.uniform(6, 12), -64)], (0, 1, 0))
        for at in margins(rng, 26)
    )
    svg.fill("".join(sparks), "#ffd98a", 0.9)
    svg.glow(184 + 28j, 28, "#ff9440", 0.7)
    svg.fill(glint(184 + 28j, 15), "#fff3cf")


def _tokoyo(svg: Svg, rng: Random) -> None:
    ground(svg, "#0a2226", "#1a5644", "#4fa46c")
    for gust in (
        "60,24 110,12 160,28 192,42 208,28 198,15 186,22 192,30",
        "170,136 110,140 56,112 24,82 10,60 22,46 34,55 27,64",
        "90,28 130,26 176,50 224,54",
        "150,126 100,126 60,100",
    ):
        svg.fill(taper(points(gust), (0, 1.2, 1.8, 0.3)), "#c9f5cf", 0.55)
    for pivot, radius, start in ((206 + 146j, 66, 182), (16 + 152j, 50, 246)):
        rim, hub = (arc(pivot, r, start, start + 120) for r in (radius, radius * 0.42))
        paper = svg.radial(pivot, radius, (0.4, "#2f8a5c"), (0.8, "#9fe0a0"), (1, "#f2f0c0"))
        svg.fill(polygon(rim + hub[::-1]), paper)
        folds = (polygon([hub[i], rim[i], rim[i + 1], hub[i + 1]]) for i in range(0, 12, 2))
        svg.fill("".join(folds), "#0f4434", 0.25)
        svg.line("".join(f"M{xy(pivot)}L{xy(at)}" for at in hub) + curve(rim), GOLD, 1.1)
        svg.fill(blossom(pivot + polar(radius * 0.7, start + 60), radius * 0.16), PAPER, 0.9)
    svg.fill(_petals(rng, 8), "#dcf7c8", 0.7)


def _utsuro(svg: Svg, rng: Random) -> None:
    ground(svg, "#0e0a1c", "#352a58", "#7a6aac")
    svg.glow(182 + 36j, 56, "#c9b8ff", 0.85)
    svg.fill(circle(182 + 36j, 23), "#efe8ff")
    svg.fill(circle(180 + 37.5j, 22.5), "#120d24")
    for scale, colour, opacity in (
        (1.1, "#b9abe6", 0.3),
        (0.9, "#1c1436", 0.8),
        (0.6, "#0b0816", 1),
    ):
        wisps = ""
        for x in range(-4, 232, 17):
            height = (26 + 90 * (abs(x - 110) / 110) ** 2) * scale * rng.uniform(0.7, 1.2)
            spine = stream(complex(x, 158), -70, -100, height, 44, rng.uniform(0, 6))
            wisps += taper(spine, (11, 5, 2, 0))
        svg.fill(wisps, colour, opacity)
    flake = points("-1,-.4 .2,-1 1,.2 -.2,.8")
    ash = (place(flake, at, rng.uniform(0, 90), rng.uniform(0.8, 2.6)) for at in margins(rng, 44))
    svg.fill("".join(map(polygon, ash)), "#d8d0f0", 0.7)


def _honoka(svg: Svg, rng: Random) -> None:
    ground(svg, "#54264a", "#964e5c", "#f2b088")
    sun = 196 + 6j
    for start, spread in ((92, 9), (116, 20), (122, 6), (158, 13)):
        beam = polygon([sun, *arc(sun, 240, start, start + spread, 1)])
        svg.fill(beam, svg.radial(sun, 190, (0, "#fff0d0", 0.3), (1, "#ffd0b0", 0)))
    motes = "".join(circle(at, rng.uniform(3, 10)) for at in margins(rng, 14))
    svg.fill(motes, "#ffe4c0", 0.18)
    svg.glow(sun, 80, "#fff0c8", 0.95)
    svg.fill(taper(points("-4,92 30,130 110,142 186,122 224,80"), (0, 2.5, 0)), "#fff0d8", 0.6)
    for at, radius in (
        (20 + 126j, 22),
        (52 + 141j, 12),
        (12 + 90j, 10),
        (199 + 126j, 18),
        (208 + 94j, 9),
    ):
        paint = svg.radial(at, radius, (0.1, "#f2809a"), (0.55, "#ffdcd4"), (1, "#fff8ee"))
        svg.fill(blossom(at, radius, rng.uniform(0, 72), 0), paint)
        svg.fill(glint(at, radius * 0.3), "#ffe9a0")
    svg.fill(_petals(rng, 14), "#ffeade", 0.85)


def _practice(svg: Svg, rng: Random) -> None:
    ground(svg, "#3a2e26", "#6a543e", "#b0946a")
    svg.fill("M0 122L26 104L48 118L70 112L120 134L170 116L220 128V150H0Z", "#3a2e26", 0.35)
    svg.fill(taper(arc(MIDDLE, 61, 120, 450, 20), (6, 5, 3, 4, 0)), "#1e1814", 0.45)
    stalks = leaves = ""
    for x, width, shift in ((196, 7, 0), (211, 4, 17), (10, 5, 9)):
        stalks += "".join(box(x, y - shift, width, 36, 1.8) for y in range(-4, 170, 38))
    for at, angle in ((197 + 34j, 160), (197 + 108j, 185), (14 + 100j, -10)):
        for turn in (-34, 0, 32):
            leaves += taper(
                stream(at, angle + turn, angle + turn - 10, rng.uniform(22, 32), 0), (0, 3, 2, 0)
            )
    svg.fill(stalks + leaves, "#1e1814", 0.75)


MOTIFS: dict[str, Callable[[Svg, Random], None]] = {
    "yurina": _yurina,
    "saine": _saine,
    "himika": _himika,
    "tokoyo": _tokoyo,
    "utsuro": _utsuro,
    "honoka": _honoka,
    "practice": _practice,
}


def framed(motifs: dict[str, Callable[[Svg, Random], None]]) -> Drawings:
    """Each picture, shaded where the kanji will stand."""
    for name, draw in motifs.items():
        svg = Svg(220, 150)
        draw(svg, Random(name))
        svg.glow(MIDDLE, 76, "#140a1c", 0.3)
        yield f"motifs/{name}", svg


def drawings() -> Drawings:
    return framed(MOTIFS)
