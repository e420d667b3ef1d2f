"""The seas under the Voyage's maps. Each place that does not float has an island.

The wave that has stopped stands on the horizon, and is nearer on each map.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from .countries import HEIGHT, HORIZON, WIDTH, Country, roads, woods
from .shapes import blob, box, circle, curve, glint, points, polar, polygon, spline
from .svg import INK, Drawings, Svg, mix
from .trees import dabs

_AFLOAT = ("boat", "wreck", "market")


class Sea(NamedTuple):
    sky: tuple[str, str]
    water: tuple[str, str]
    """Far, then near."""
    shore: str
    turf: tuple[str, str]
    leaves: tuple[str, str, str] | None
    """None where nothing grows."""
    light: complex
    """Where the sun or the moon is."""
    stars: int
    wave: float
    """How tall the last wave stands."""


_SEAS = {
    "coast": Sea(
        ("#4c78b8", "#ffd8b8"), ("#7cc8d0", "#14547c"), "#ecd8a4", ("#8cbc74", "#3c7c58"),
        ("#a85488", "#e08cb4", "#fcd0e0"), 1010 + 150j, 0, 34,
    ),
    "isles": Sea(
        ("#3c2060", "#ff9860"), ("#c8708c", "#241c54"), "#e0ac80", ("#9c8448", "#4c4038"),
        ("#8c2428", "#d8502c", "#f8a83c"), 980 + 168j, 30, 66,
    ),
    "floes": Sea(
        ("#081030", "#3c6c94"), ("#3c7898", "#0c1c40"), "#7cb4dc", ("#f4faff", "#b0c8e8"),
        None, 960 + 62j, 130, 104,
    ),
    "stars": Sea(
        ("#08061c", "#44307c"), ("#302868", "#080820"), "#7c70b0", ("#4c4888", "#242450"),
        ("#2c3c7c", "#5470b8", "#b0c8ff"), 900 + 96j, 260, 176,
    ),
}  # fmt: skip


def _sky(svg: Svg, rng: Random, sea: Sea) -> None:
    svg.fill(box(0, 0, WIDTH, 200), svg.vertical(0, HORIZON, (0, sea.sky[0]), (1, sea.sky[1])))
    stars = (complex(rng.uniform(0, WIDTH), 170 * rng.random() ** 1.4) for _ in range(sea.stars))
    svg.line(dabs(stars), "#f0f0ff", 1.8, 0.75)
    svg.glow(sea.light, 220, "#fff0d0", 0.5)
    svg.fill(circle(sea.light, 52 if sea.light.imag > 100 else 30), "#fff2d8")
    if sea.stars < 100:
        for x, y, length in ((60, 128, 380), (560, 150, 300), (1060, 96, 280), (1560, 124, 300)):
            cloud = box(x, y, length, 16, 8) + box(x + 60, y + 12, length * 0.85, 14, 7)
            svg.fill(cloud, mix(sea.sky[1], "#ffffff", 0.5), 0.45)


def _aurora(svg: Svg, rng: Random) -> None:
    for colour, hem in (
        ("#58f0b0", "-40,120 240,168 520,96 820,150 1140,84 1500,130 1880,70"),
        ("#b088ff", "300,70 620,130 900,70 1240,120 1560,60 1880,110"),
    ):
        feet = spline(points(hem), 7)
        rays = "".join(f"M{at.real:.0f} {at.imag:.0f}v{-rng.uniform(50, 110):.0f}" for at in feet)
        svg.line(rays, svg.vertical(0, 160, (0, colour, 0), (1, colour, 0.5)), 6)


def _wave(svg: Svg, rng: Random, sea: Sea) -> None:
    foot, size = complex(1330, HORIZON + 3), sea.wave

    def at(outline: str) -> list[complex]:
        return [foot + each * size for each in points(outline)]

    crest = "-.72,-.56! -.66,-.84 -.24,-1 .3,-.86"
    body = at(f"-1.7,0! -.6,-.1 -.16,-.36 -.2,-.62 -.46,-.68 {crest} .9,-.44 1.7,-.14 2.8,0!")
    deep = mix(sea.water[1], "#2c6cc0", 0.6)
    svg.glow(foot - size * 0.5j, size * 1.7, "#c8e8ff", 0.35, 0.6)
    svg.fill(
        blob(body),
        svg.vertical(HORIZON - size, HORIZON, (0, "#58a8e0"), (0.6, deep), (1, sea.water[0])),
    )
    grain = (
        at(f"{d - 0.3},{d / 5 - 0.9} {d + 0.08},{d / 4 - 0.6} {d * 1.3},-.26 {d * 1.7 - 0.5},0")
        for d in (0.08, 0.26, 0.44, 0.62)
    )
    svg.line("".join(map(curve, grain)), "#c8ecff", max(1, round(size / 70, 1)), 0.45)
    rim = spline(at("-.72,-.56 -.7,-.86 -.24,-1.04 .3,-.88 .7,-.58"), size / 22)
    for width, spread in ((size / 9, 0.02), (size / 18, 0.08), (size / 50, 0.17)):
        foam = (each + polar(rng.uniform(0, spread) * size, rng.uniform(0, 360)) for each in rim)
        svg.line(dabs(foam), "#f8fcff", max(1, round(width)))


def _water(svg: Svg, rng: Random, sea: Sea) -> None:
    haze = mix(sea.sky[1], sea.water[0], 0.55)
    paint = svg.vertical(HORIZON, HEIGHT, (0, haze), (0.14, sea.water[0]), (1, sea.water[1]))
    svg.fill(box(0, HORIZON, WIDTH, HEIGHT - HORIZON), paint)
    gleams = ""
    for _ in range(110):
        depth = rng.random() ** 1.7
        x, half = sea.light.real + rng.gauss(0, 22 + 70 * depth), rng.uniform(5, 14 + 26 * depth)
        gleams += f"M{x - half:.0f} {HORIZON + 4 + 380 * depth:.0f}h{2 * half:.0f}"
    svg.line(gleams, svg.vertical(HORIZON, 580, (0, "#fff2d8", 0.8), (1, "#fff2d8", 0)), 2.4)
    scallops = ""
    for _ in range(120):
        depth = rng.uniform(0.06, 1)
        x, y, r = rng.uniform(0, WIDTH), HORIZON + 610 * depth, round(4 + 13 * depth)
        scallops += f"M{x:.0f} {y:.0f}" + f"q{r} {r * 0.7:.0f} {2 * r} 0" * rng.randint(2, 3)
    svg.line(scallops, mix(sea.water[0], "#ffffff", 0.5), 1.6, 0.3)


def _reflected_stars(svg: Svg, rng: Random) -> None:
    spots = [complex(rng.uniform(0, WIDTH), rng.uniform(HORIZON + 10, HEIGHT)) for _ in range(300)]
    for at in points("300,700 700,560 1100,420 1500,300"):
        svg.glow(at, 380, "#8870e8", 0.3, 0.3)
    svg.line(dabs(spots[24:]), "#d8d8ff", 2, 0.6)
    svg.fill("".join(glint(at, rng.uniform(5, 11)) for at in spots[:24]), "#f0ecff", 0.85)


def _islands(svg: Svg, rng: Random, sea: Sea, isles: Sequence[tuple[complex, float]]) -> None:
    """All together, layer by layer, so that two which touch are one."""
    is_ice = sea.leaves is None
    rims = [
        [polar(rng.uniform(0.82, 1.1), a + rng.uniform(-9, 9)) for a in range(0, 360, 30)]
        for _ in isles
    ]

    def layer(scale: float, drop: float) -> str:
        shapes = (
            [at + complex(p.real * scale, p.imag * 0.36 * scale + drop) * half for p in rim]
            for (at, half), rim in zip(isles, rims, strict=True)
        )
        return "".join(map(polygon if is_ice and scale <= 1 else blob, shapes))

    svg.fill(layer(1.34, 0.08), mix(sea.water[0], "#c8fff0", 0.3), 0.22)
    svg.line(layer(1.13, 0.08), "#ffffff", 2, 0.4)
    svg.fill(layer(1, 0.09), mix(sea.shore, INK, 0.35))
    svg.fill(layer(1, 0), sea.turf[1] if is_ice else sea.shore)
    if not is_ice:
        svg.fill(layer(0.84, 0), sea.turf[1])
    svg.fill(
        layer(0.9 if is_ice else 0.78, -0.035),
        svg.vertical(HORIZON, HEIGHT * 1.6, (0, sea.turf[0]), (1, sea.turf[1])),
    )


def _islets(
    rng: Random, count: int, places: Mapping[complex, str], lanes: Sequence[complex]
) -> list[tuple[complex, float]]:
    """Clear of the places, of the lanes between them, and of each other."""
    found: list[tuple[complex, float]] = []
    while len(found) < count:
        at = complex(rng.uniform(0, WIDTH), rng.uniform(HORIZON + 24, HEIGHT))
        half = rng.uniform(0.5, 1.2) * (26 + (at.imag - HORIZON) / 7)
        taken = [*((p, 190.0) for p in places), *((p, 50.0) for p in lanes), *found]
        gaps = ((at - other, half + room) for other, room in taken)
        if all(abs(complex(gap.real, gap.imag * 1.7)) > least * 1.15 for gap, least in gaps):
            found.append((at, half))
    return found


def _groves(rng: Random, isles: Sequence[tuple[complex, float]], places: int) -> list[complex]:
    """A place's own island has trees only at its ends."""
    spots = []
    for number, (at, half) in enumerate(isles):
        shares = (
            (-0.66, -0.52, 0.62)
            if number < places
            else [rng.uniform(-0.5, 0.5) for _ in range(int(half / 20))]
        )
        spots += [at + complex(share, rng.uniform(-0.16, 0.06)) * half for share in shares]
    return spots


def _deck() -> Svg:
    """The boat's planks and its side, for figures to stand on."""
    svg, rng = Svg(WIDTH, 170), Random(0)
    svg.fill(box(0, 30, WIDTH, 140), svg.vertical(30, 170, (0, "#94643c"), (1, "#c8945c")))
    seams, edges = "", (38, 54, 74, 99, 130, 170)
    for top, bottom in pairwise(edges):
        seams += f"M0 {top}h{WIDTH}"
        for x in range(rng.randrange(300), WIDTH, 300):
            seams += f"M{x} {top}v{bottom - top}"
    svg.line(seams, "#4c2c20", 2, 0.6)
    svg.fill(box(0, 8, WIDTH, 26), "#54301f")
    svg.fill("".join(box(x, 8, 14, 30) for x in range(50, WIDTH, 130)), "#38201a")
    svg.fill(box(0, 0, WIDTH, 11), "#b8442c")
    return svg


def drawings() -> Drawings:
    yield "countries/deck", _deck()
    for seed, (scenery, sea) in enumerate(_SEAS.items()):
        svg, rng = Svg(WIDTH, HEIGHT), Random(seed)
        places, lanes = roads(scenery)
        _sky(svg, rng, sea)
        if scenery == "floes":
            _aurora(svg, rng)
        _water(svg, rng, sea)
        _wave(svg, rng, sea)
        if scenery == "stars":
            _reflected_stars(svg, rng)
        homes = [(at + 4j, 168.0) for at, mark in places.items() if mark not in _AFLOAT]
        isles = [*homes, *_islets(rng, 14 if sea.leaves else 34, places, lanes)]
        _islands(svg, rng, sea, isles)
        if sea.leaves:
            pine = mix(sea.turf[1], INK, 0.3)
            land = Country(sea.sky, sea.turf, sea.leaves, pine, "", "", 0, "")
            woods(svg, rng, land, _groves(rng, isles, len(homes)))
        yield f"countries/{scenery}", svg
