"""The country under a campaign's map: one for each season, and the shrine's hill at night.

The woods leave room for the roads and places of the shipped campaigns.
"""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from .shapes import blob, box, circle, curve, lerp, petal, points, polar, polygon, spline, taper
from .svg import GOLD, INK, Drawings, Svg, mix
from .trees import dabs

WIDTH, HEIGHT, HORIZON = 1840, 800, 190
_CAMPAIGNS = Path(__file__).resolve().parents[3] / "levels" / "campaigns"


class Country(NamedTuple):
    sky: tuple[str, str]
    ground: tuple[str, str]
    """Far, then near."""
    leaves: tuple[str, str, str]
    """In shade, in half light and in light."""
    pine: str
    water: str
    river: str
    peak: float
    """How tall the last mountain stands. It is nearer in each season."""
    flecks: str


_COUNTRIES = {
    "spring": Country(
        ("#5a4a94", "#f6bcc4"), ("#86a884", "#2c5450"), ("#a85488", "#e08cb4", "#fcd0e0"),
        "#2c5c54", "#8cc0dc", "700,186 640,230 850,300 760,380 470,440 420,560 560,680 470,830",
        70, "#ffd4e4",
    ),
    "summer": Country(
        ("#1c2c6c", "#58b4c8"), ("#3c9074", "#123c44"), ("#14503c", "#2c8450", "#7cc46c"),
        "#124038", "#54b4d8", "1180,186 1120,250 1010,340 1060,470 930,610 760,700 800,830",
        100, "#f4ff9c",
    ),
    "autumn": Country(
        ("#54285c", "#ffa858"), ("#b88848", "#4c2c30"), ("#8c2428", "#d8502c", "#f8a83c"),
        "#3c4434", "#6c94b8", "760,186 800,260 690,400 660,540 560,650 900,740 1250,590 1480,830",
        135, "#ff9040",
    ),
    "winter": Country(
        ("#10143c", "#7880b8"), ("#b4c0e0", "#4c5890"), ("#6c78ac", "#b8c4e8", "#f4f8ff"),
        "#243c58", "#d0ecfc", "560,186 620,260 700,400 700,540 900,640 1100,690 1080,830",
        178, "#ffffff",
    ),
    "shrine": Country(
        ("#0c0c2c", "#58387c"), ("#34386c", "#141430"), ("#1c2448", "#2c4464", "#4c7484"),
        "#141c38", "#48589c", "260,186 330,260 200,340 240,430 60,500 -40,520",
        0, "#ffc070",
    ),
}  # fmt: skip


def roads(scenery: str) -> tuple[dict[complex, str], list[complex]]:
    """The places with their landmarks, and points along the roads, as on the map screen."""
    places, along = {}, []
    for name in ("pilgrimage", "voyage", "spirit-cup"):
        file = tomllib.loads((_CAMPAIGNS / f"{name}.toml").read_text("utf-8"))
        regions = [each["id"] for each in file["region"] if each["scenery"] == scenery]
        here = [e for e in file["encounter"] if e.get("region", file["region"][0]["id"]) in regions]
        spots = {e["id"]: complex(110 + 16.2 * e["at"][0], 270 + 4.1 * e["at"][1]) for e in here}
        places |= {spots[e["id"]]: e.get("landmark", "lantern") for e in here}
        for each in here:
            after = each.get("after", [])
            for earlier in spots.keys() & ([after] if isinstance(after, str) else after):
                along += [lerp(spots[earlier], spots[each["id"]], i / 12) for i in range(12)]
    return places, along


def _sky(svg: Svg, rng: Random, land: Country, scenery: str) -> None:
    svg.fill(box(0, 0, WIDTH, 260), svg.vertical(0, HORIZON, (0, land.sky[0]), (1, land.sky[1])))
    if scenery in ("summer", "winter", "shrine"):
        stars = (complex(rng.uniform(0, WIDTH), 130 * rng.random() ** 1.5) for _ in range(110))
        svg.line(dabs(stars), "#f0f0ff", 1.8, 0.7)
    disc = {"spring": 960 + 116j, "autumn": 920 + 128j}.get(scenery, 920 + 66j)
    svg.glow(disc, 190, "#fff0d0", 0.5)
    svg.fill(circle(disc, 50 if disc.imag > 100 else 32), "#fff2d8")
    if scenery in ("summer", "shrine"):
        bursts = zip(points("260,118 600,124 1080,70"), ("#ffb0c8", GOLD, "#a8e8ff"), strict=True)
        for at, colour in bursts:
            svg.glow(at, 70, colour, 0.3)
            rays = ([at + polar(r, angle) for r in (20, 40)] for angle in range(0, 360, 20))
            svg.line("".join(map(curve, rays)), colour, 2, 0.9)
            svg.line(dabs(at + polar(50, angle) for angle in range(10, 360, 20)), colour, 3)


def _mountains(svg: Svg, rng: Random, land: Country) -> None:
    haze, foot, size = land.sky[1], complex(1330, HORIZON + 6), land.peak
    if size:
        cone = points("-2.3,0! -1.1,-.36 -.22,-1! .2,-1! 1.1,-.36 2.3,0!")
        paint = svg.vertical(
            HORIZON - size,
            HORIZON,
            (0, mix(land.sky[0], INK, 0.3)),
            (1, mix(land.sky[0], haze, 0.45)),
        )
        svg.fill(blob([foot + at * size for at in cone]), paint)
        cap = points("-.22,-1 .2,-1 .62,-.66 .36,-.74 .2,-.6 0,-.76 -.22,-.62 -.36,-.75 -.64,-.66")
        svg.fill(polygon(foot + at * size for at in cap), "#f4f0ff", 0.9)
        svg.line(circle(foot - size * 0.8j, size * 0.95, 0.13), "#b8b0c8", size / 20, 0.55)
    for rise, share in ((74, 0.35), (40, 0.7)):
        ridge = [
            complex(x, HORIZON - rng.uniform(0.1, 1) * rise * min(1, abs(x - 1330) / 500 + 0.2))
            for x in range(-60, WIDTH + 160, 115)
        ]
        ends = points(f"{WIDTH + 160},260! -60,260!")
        crest = mix(haze, mix(land.sky[0], land.ground[1], 0.5), share)
        paint = svg.vertical(HORIZON - rise, HORIZON + 20, (0, crest), (1, mix(crest, haze, 0.5)))
        svg.fill(blob([*ridge, *ends]), paint)


def _ground(svg: Svg, rng: Random, land: Country) -> None:
    for row, top in enumerate((HORIZON, 250, 335, 440, 560, 690)):
        swell = 6 + 9 * row
        xs = range(-200 - 70 * (row % 3), WIDTH + 500, 260 + 30 * row)
        brow = [complex(x, top + swell * (-1) ** i * rng.uniform(0.3, 1)) for i, x in enumerate(xs)]
        lit, shade = (mix(*land.ground, min(1, (row + step) / 7)) for step in (0, 2.2))
        if not row:
            lit = mix(lit, land.sky[1], 0.45)
        ends = points(f"{WIDTH + 500},{HEIGHT}! -400,{HEIGHT}!")
        svg.fill(blob([*brow, *ends]), svg.vertical(top - swell, top + 150, (0, lit), (1, shade)))
        svg.line(curve(brow), mix(lit, "#ffffff", 0.4), 1.5, 0.35)
    tufts = (complex(rng.uniform(0, WIDTH), rng.uniform(260, HEIGHT)) for _ in range(260))
    grass = "".join(f"M{t.real:.0f} {t.imag:.0f}l-3 -7m6 7l1 -9m3 9l5 -6" for t in tufts)
    svg.line(grass, mix(land.ground[0], "#ffffff", 0.25), 1.3, 0.3)


def _river(svg: Svg, rng: Random, land: Country) -> list[complex]:
    course = spline(points(land.river), 26)
    svg.fill(taper(course, (4, 20, 34, 46, 60)), mix(land.ground[1], "#000000", 0.2), 0.5)
    deep = mix(land.water, land.sky[0], 0.55)
    paint = svg.vertical(HORIZON, HEIGHT, (0, land.sky[1]), (0.25, land.water), (1, deep))
    svg.fill(taper(course, (2, 15, 28, 39, 52)), paint)
    glints = (
        at + polar(rng.uniform(0, i * 0.6), rng.uniform(0, 360)) for i, at in enumerate(course)
    )
    svg.line("".join(f"M{g.real - 8:.0f} {g.imag:.0f}h16" for g in glints), "#ffffff", 1.6, 0.45)
    return course


def woods(svg: Svg, rng: Random, land: Country, spots: Sequence[complex]) -> None:
    """Row by row from the back, since each paint is one pass over the picture."""
    for top in range(HORIZON, HEIGHT + 60, 45):
        size, haze = 9 + (top - HORIZON) / 24, max(0, 0.5 - (top - HORIZON) / 400)
        row = [at for at in spots if top <= at.imag < top + 45]
        pines, crowns = row[::3], [at for i, at in enumerate(row) if i % 3]
        svg.fill("".join(circle(at, size, 0.25) for at in row), "#0c0916", 0.25)
        trunks = "".join(f"M{at.real:.0f} {at.imag:.0f}v{-size:.0f}" for at in row)
        svg.line(trunks, mix("#2c1c28", land.sky[1], haze), round(size / 5, 1))
        tiers = [
            (at - size * (0.4 + 0.6 * i) * 1j, size * (0.8 - 0.18 * i))
            for at in pines
            for i in range(3)
        ]
        needles = "".join(polygon([at - half, at - size * 1.1j, at + half]) for at, half in tiers)
        svg.fill(needles, mix(land.pine, land.sky[1], haze))
        lights = "".join(
            polygon([at - half, at - size * 1.1j, at - size * 0.3j]) for at, half in tiers
        )
        svg.fill(lights, land.leaves[2] if land.flecks == "#ffffff" else land.ground[0], 0.5)
        for tone, (count, width) in enumerate(((8, 0.95), (8, 0.6), (7, 0.3))):
            puffs = [
                at - size * (1.4 + 0.2 * tone) * 1j - tone * size * 0.12
                + complex(rng.uniform(-0.75, 0.75), rng.uniform(-0.42, 0.42)) * size
                for at in crowns * count
            ]  # fmt: skip
            svg.line(dabs(puffs), mix(land.leaves[tone], land.sky[1], haze), round(size * width))


def _plant(rng: Random, places: Sequence[complex], ways: Sequence[complex]) -> list[complex]:
    spots = []
    for _ in range(74):
        copse = complex(rng.uniform(0, WIDTH), HORIZON + 14 + 640 * rng.random() ** 1.25)
        for _ in range(rng.randint(2, 8)):
            at = copse + complex(rng.gauss(0, 52), rng.gauss(0, 15))
            crown = at - 24j
            if (
                at.imag > HORIZON + 10
                and all(abs(crown - place + 10j) > 138 for place in places)
                and all(min(abs(crown - way), abs(at - way)) > 54 for way in ways)
            ):
                spots.append(at)
    return spots


def _air(svg: Svg, rng: Random, land: Country, scenery: str) -> None:
    """Bands of gold mist, as on a painted screen, and whatever the season drops."""
    for x, y, length in ((-60, 150, 380), (1560, 92, 360), (-80, 752, 300), (1020, 764, 340)):
        band = box(x, y, length, 24, 12) + box(x + 70, y + 18, length * 0.8, 22, 11)
        fade = ((0, GOLD, 0.15), (0.5, "#f4dca0", 0.55), (1, GOLD, 0.15))
        svg.fill(band, svg.linear(x, x + length + 70, *fade))
    flecks = [complex(rng.uniform(0, WIDTH), rng.uniform(120, HEIGHT)) for _ in range(130)]
    if scenery in ("spring", "autumn"):
        shapes = (petal(at, rng.uniform(5, 11), rng.uniform(0, 360)) for at in flecks)
        svg.fill("".join(shapes), land.flecks, 0.7)
    else:
        svg.line(dabs(flecks), land.flecks, 11, 0.14)
        svg.line(dabs(flecks), land.flecks, 3, 0.8)


def drawings() -> Drawings:
    for seed, (scenery, land) in enumerate(_COUNTRIES.items()):
        svg, rng = Svg(WIDTH, HEIGHT), Random(seed)
        places, ways = roads(scenery)
        _sky(svg, rng, land, scenery)
        _mountains(svg, rng, land)
        _ground(svg, rng, land)
        river = _river(svg, rng, land)
        woods(svg, rng, land, _plant(rng, list(places), [*ways, *river]))
        _air(svg, rng, land, scenery)
        yield f"countries/{scenery}", svg
