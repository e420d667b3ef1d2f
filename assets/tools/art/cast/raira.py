"""Raira: wolf's ears and tail, with thunder in one set of claws and wind in the other."""

from dataclasses import replace
from itertools import pairwise
from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, grounded, trailing
from ..goddess_art import GoddessArt
from ..motifs import ground
from ..poses import FLOOR, POSES, Body, Grip, Pose
from ..props import bolt
from ..shapes import (
    arc,
    blob,
    circle,
    lerp,
    place,
    points,
    polar,
    polygon,
    rounded,
    stream,
    taper,
    unit,
)
from ..svg import INK, WHITE, Svg
from ..trails import fading, stroke
from ..weapons import FLUNG, Weapon, frame

_FLASH, _FUR = "#fbffd8", "#e6edba"


def _gusts(easel: Easel, body: Body) -> None:
    hand = body.hands[0] + polar(24, body.grips[0].angle)
    eddies = (
        taper(arc(hand, radius, start, start + 190), (0, 2.4, 0.8, 0), FLOOR)
        for radius, start in ((46, 70), (36, 150), (56, 130))
    )
    easel.flat("".join(eddies), "#c8ffd8", 0.85)


def _behind(easel: Easel, body: Body) -> None:
    if not body.pose.eyes_shut:
        _gusts(easel, body)
    tail = trailing(stream(body.torso("-14,-4")[0], 140, body.wind + 24, 112, 24, 3))
    pelt = easel.svg.linear(
        tail[0], tail[-1], (0.1, easel.dark), (0.6, easel.deep), (0.85, easel.colour), (1, _FLASH)
    )
    tufts = "".join(
        taper([a, lerp(a, b, 1.2) + out * 0.6, lerp(a, b, 2.4) + out], (3, 6, 0), FLOOR)
        for a, b in pairwise(tail[2:-1])
        for out in (unit(b - a) * 17j, unit(b - a) * -17j)
    )
    easel.solid(taper(tail, (3, 9, 14, 11, 0), FLOOR) + tufts, pelt, 0)
    wear.tresses(easel, body, "-8,2", 160, 84, 8, 4)
    wear.tresses(easel, body, "-6,-10", 200, 98, 9, 5)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body)
    for limb in body.legs:
        for share in (0.52, 0.66, 0.8):
            a, b = wear.along(limb, (share, share + 0.08))
            out = unit(b - a) * (13 - share * 6) * 1j
            easel.flat(
                taper([a - out, b - out * 0.3, a + out * 0.4], (1.8, 1.4, 0), FLOOR), easel.colour
            )
        a, b = wear.along(limb, (1.5, 1.6))
        wear.fur(easel, [a + unit(b - a) * 11j, a - unit(b - a) * 11j], 6, _FUR)
    wear.bodice(easel, body)
    wear.skirt(easel, body, 0.3, 8, ragged=True)
    wear.obi(easel, body, -27)
    easel.solid(blob(body.head("3,-15! 8,-28 15,-36! 16,-22 13,-10!")), INK)
    wear.head(easel, body, 24)
    easel.solid(blob(body.head("-11,-11! -10,-26 -4,-39! 3,-27 5,-14!")), INK)
    easel.flat(blob(body.head("-7,-15! -4,-31! 1,-16!")), easel.colour)
    easel.flat(
        polygon(body.head("3,5.4 10,6 4,7.4")) + polygon(body.head("3,8.6 9,9 4,10.6")),
        easel.colour,
    )


def _ruff(easel: Easel, body: Body) -> None:
    wear.fur(easel, body.torso("-22,-79 -12,-72 4,-69 19,-72"), 8, _FUR)


def _claws(easel: Easel, body: Body, side: int) -> None:
    at = frame(body, side)
    if body.grips[side].firing:
        middle = at("-10,0")[0]
        slashes = (taper(arc(middle, r, -58, 46), (0, 1.6, 4.4, 0)) for r in (92, 108, 124))
        easel.flat(
            "".join(slashes),
            easel.svg.vertical(
                middle.imag - 100, middle.imag + 80, (0, easel.colour, 0.3), (1, _FLASH)
            ),
        )
    if side and not body.pose.eyes_shut:
        forks = (
            "4,0 14,-16 20,-14 24,-32 33,-24 42,-46 50,-40 64,-60",
            "4,0 14,18 21,15 30,32 38,24 48,44",
        )
        flash = "".join(bolt(grounded(at(fork)), 2.8) for fork in forks)
        easel.glow(at("28,0")[0], 50, easel.colour, 0.35)
        easel.line(flash, easel.colour, 4, 0.3)
        easel.flat(flash, _FLASH)
    steel = easel.svg.linear(*at("0,0 60,0"), (0, easel.deep), (0.35, easel.colour), (0.8, WHITE))
    talons = (
        taper(
            at(f"2,{y * 0.6} 24,{y * 1.2 - 4} 46,{y * 1.7 - 2} 64,{y * 2 + 8}"),
            (2.2, 3, 2.2, 0),
            FLOOR,
        )
        for y in (-7, 0, 7)
    )
    easel.solid("".join(talons), steel, 0)
    easel.edged(rounded(grounded(at("-6,-6 9,-9 9,9 -6,6")), 3), easel.deep, easel.bright)


_CLAWS = Weapon(
    _claws,
    {
        "idle": (Grip(-88 + 2j, 186), Grip(66 + 46j, -8)),
        "step": (Grip(-92 - 8j, 196), Grip(58 + 58j, 10)),
        "attack": (Grip(-80 - 30j, 214), Grip(92 + 14j, 4, firing=True)),
        "hit": (FLUNG, Grip(68 + 2j, -44)),
        "fall": (Grip(-2 + 88j, 4), Grip(58 + 78j, 12)),
        "win": (Grip(-74 + 50j, 146), Grip(64 - 38j, -58)),
    },
    paired=True,
)
_POSES = {
    "idle": Pose(202 + 258j, 30, 2, (108 + 364j, 262 + 369j), (20, 0), 166),
    "step": Pose(202 + 268j, 52, 10, (88 + 326j, 262 + 364j), (92, 18), 184),
    "win": replace(POSES["win"], nod=-30, lean=-9, wind=166),
}
_DUELLIST = Duellist("#b9e04f", "#466418", _CLAWS, _behind, _costume, 0, poses=_POSES, mantle=_ruff)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#0c1418", "#2c4424", "#7c9c34")
    svg.glow(196 + 60j, 70, "#eaff90", 0.55)
    fork = points("204,16 195,40 203,46 190,68 196,73 183,96 189,101 178,120 174,136")
    branches = ("195,40 184,45 182,53 170,57 165,66", "189,71 178,80 179,86 170,94")
    flash = bolt(fork, 5) + "".join(bolt(points(branch), 1.8) for branch in branches)
    svg.line(flash, "#d8ff5a", 5, 0.25)
    svg.fill(flash, "#fbffd8")
    svg.glow(174 + 134j, 34, "#f4ffc8", 0.9, 0.5)
    for drop, lit in ((10j, "#8fae4c"), (-4j, "#3c5434")):
        banks = (
            circle(complex(x, ((x - 110) / 110) ** 2 * 16 - 6) + drop, rng.uniform(11, 19))
            for x in range(-4, 240, 19)
        )
        svg.fill("".join(banks), svg.vertical(0, 26 + drop.imag, (0, "#101a1a"), (1, lit)))
    for gust in ("150,132 90,134 40,118 12,92 14,66 32,62 37,76 26,80", "170,122 110,124 62,108"):
        svg.fill(taper(points(gust), (0, 1.6, 2.4, 0.3)), "#e4f8c0", 0.6)
    grass = (
        taper(stream(x + 154j, -90, -140, rng.uniform(14, 26) + abs(x - 110) / 7, 6), (3, 2, 0))
        for x in range(0, 244, 7)
    )
    svg.fill("".join(grass), "#14240f")
    claws = (
        taper(place(points("0,0 10,24 30,44"), 6 + 102j + i * (11 - 4j)), (0, 2.4, 0))
        for i in range(3)
    )
    svg.fill("".join(claws), "#f4ffc8")


def _trail() -> Svg:
    svg = Svg(400, 300)
    spines = [arc(70 + 250j + polar(44 * i, -35), 170, -88, 4, 12) for i in range(3)]
    stroke(svg, spines, 8, fading(svg, 60, 300 + 160j))
    return svg


_ICONS = {
    "wind": (
        "",
        "M6 21H24A8 8 0 1 0 17 9M4 33H51A9 9 0 1 0 43 20M11 45H38A7.5 7.5 0 1 1 31 56",
        6,
    ),
    "thunder": ("M27 2H50L37 24H54L19 63L27 36H10Z", "", 0),
}
ART = GoddessArt(_DUELLIST, _motif, icons=_ICONS, pictures={"effects/claws": _trail})
