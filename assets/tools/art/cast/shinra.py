"""Shinra: a scholar's cap and robe, a brush, and a scroll that unrolls through the air."""

import math
from itertools import pairwise
from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, cloth, grounded
from ..emblems import MIDDLE as ICON_MIDDLE
from ..goddess_art import GoddessArt
from ..motifs import MIDDLE, ground
from ..occult import strokes
from ..poses import FLOOR, Body, Grip
from ..props import script
from ..shapes import (
    arc,
    blob,
    box,
    circle,
    heading,
    lerp,
    place,
    points,
    polar,
    polygon,
    rounded,
    spline,
    star,
    taper,
)
from ..svg import GOLD, PAPER, VERMILION, WHITE, Svg
from ..weapons import FLUNG, Weapon, frame

# The scroll's course after it leaves her hand.
_COURSES = {
    "idle": "348,180 356,80 270,24 150,40 76,130 66,240 104,304",
    "step": "376,176 360,72 250,52 160,120 90,120 40,166",
    "attack": "394,200 410,130 456,120 462,220 400,280 450,326 480,286",
    "hit": "310,130 300,60 372,60 380,150 350,220 400,270",
    "fall": "330,330 346,372 390,352 420,372 466,366",
    "win": "340,90 300,24 190,30 90,84 96,160 50,230 80,310",
}


def _lozenge(centre: complex, radius: float, angle: float) -> str:
    return "".join(
        polygon(arc(at, radius * 0.48, 0, 270, 3)) for at in arc(centre, radius * 0.62, 0, 270, 3)
    )


def _roller(easel: Easel, at: complex, angle: float) -> None:
    easel.line(strokes([grounded(place([-22, 22], at, angle))]), GOLD, 4.4)
    barrel = grounded(place(points("-16,-5.5 16,-5.5 16,5.5 -16,5.5"), at, angle))
    easel.edged(
        rounded(barrel, 2), easel.metal(barrel[3], barrel[0], easel.deep, easel.colour), easel.deep
    )


def _sheet(easel: Easel, body: Body) -> None:
    rng, hand = Random(body.action), body.hands[1]
    spine = spline(
        [hand, hand + polar(24, body.grips[1].angle), *points(_COURSES[body.action])], 14
    )
    # It narrows where it twists edge-on.
    radii = [13 - 9 * math.sin(i * 0.17 - 0.3) ** 8 for i in range(len(spine))]
    easel.solid(taper(spine, radii, FLOOR), easel.deep, 0)
    paper = easel.svg.linear(spine[0], spine[-1], (0, "#fffaea"), (0.5, PAPER), (1, easel.bright))
    easel.flat(taper(spine, [radius * 0.8 for radius in radii], FLOOR - 2), paper)
    signs = (
        script(rng, a, radius * 0.4, heading(b - a) - 90)
        for (a, b), radius in zip(pairwise(spine[1:]), radii[1:], strict=False)
        if radius > 8
    )
    easel.line("".join(signs), "#12343c", 1.2)
    _roller(easel, spine[-1], heading(spine[-1] - spine[-2]) + 90)


def _behind(easel: Easel, body: Body) -> None:
    _sheet(easel, body)
    wear.panel(easel, body, "-10,-66", 196, 19, 0.42)
    wear.tresses(easel, body, "-10,-2", 124, 104, 6, 3)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body)
    wear.bodice(easel, body)
    wear.skirt(easel, body, 1.98, 26)
    knee = body.legs[1][1]
    hem = (
        complex(knee.real - 2, FLOOR - 8)
        if body.pose.kneeling
        else wear.along(body.legs[1], (1.55,))[0] - 3
    )
    lap = [] if body.pose.kneeling else [knee + 1]
    apron = [body.torso("5,-20")[0], lerp(body.pose.hip, knee, 0.5) + 4, *lap, hem]
    easel.edged(taper(apron, (5, 8, 9), FLOOR), easel.silk(apron[0], apron[-1] + 40j), GOLD)
    easel.flat("".join(_lozenge(at, 5, 0) for at in spline(apron, 22)[1:-1]), easel.deep)
    wear.obi(easel, body)
    wear.head(easel, body, 46)
    cap = "-14,-11! -17,-26! -29,-37 -22,-46 -5,-44 7,-32 11,-15! -2,-15"
    easel.solid(blob(body.head(cap)), easel.dye(*body.head("0,-12 -10,-52")))
    easel.flat(taper(body.head("-15,-11 -2,-15 11.5,-15"), (1.8, 1.8)), GOLD)
    easel.flat(_lozenge(body.head("-5,-29")[0], 5.4, 0), easel.bright)
    wear.ribbon(easel, body, body.head("-15,-12")[0], 52, 2, -6)
    lens = body.head("9,1.8")[0]
    easel.line(circle(lens, 5) + strokes([body.head("4.5,1 -2,-1")]), GOLD, 1.1)


def _yoke(easel: Easel, body: Body) -> None:
    yoke = "-6,-83! -31,-79! -17,-62 -2,-58! 10,-62 29,-75! 8,-79! 7,-66!"
    easel.edged(blob(body.torso(yoke)), easel.dye(*body.torso("0,-84 0,-52"), 1), GOLD)


def _tools(easel: Easel, body: Body, side: int) -> None:
    if side:
        _roller(easel, body.hands[1] + polar(4, body.grips[1].angle), body.grips[1].angle + 90)
        return
    at = frame(body, side)
    easel.solid(taper(at("-20,0 6,0 30,0"), (1.6, 2.4)), GOLD, 0)
    hair = easel.svg.linear(*at("30,0 58,0"), (0, WHITE), (0.4, PAPER), (0.7, easel.colour))
    easel.solid(cloth(at("30,-3! 39,-5.4 50,-2 61,-4! 51,3 39,5.4 30,3!")), hair, 0)


_SCROLL = Weapon(
    _tools,
    {
        "idle": (Grip(-70 + 66j, 140), Grip(66 + 40j, -4)),
        "step": (Grip(-80 + 44j, 170), Grip(62 + 36j, -4)),
        "attack": (Grip(-78 - 20j, 230), Grip(92 + 14j, -8)),
        "hit": (FLUNG, Grip(70 + 4j, -20)),
        "fall": (Grip(-72 + 66j, 150), Grip(56 + 62j, 16)),
        "win": (Grip(-66 + 52j, 170), Grip(72 - 20j, -30)),
    },
    paired=True,
)
_DUELLIST = Duellist(
    "#3fc9c0", "#0e5866", _SCROLL, _behind, _costume, 58, 0.45, crest=_lozenge, mantle=_yoke
)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#061a26", "#0e4c58", "#2aa39f")
    svg.glow(190 + 36j, 64, "#9ff2ea", 0.35)
    for at, angle, size in ((186 + 36j, 12, 1), (208 + 52j, 24, 0.66), (24 + 50j, -14, 0.8)):
        slip = polygon(place(points("-9,-24 9,-24 9,24 -9,24"), at, angle, size))
        svg.fill(slip, svg.vertical(at.imag - 24, at.imag + 30, (0, PAPER), (1, "#6cc4bc")))
        signs = (script(rng, place([y], at, angle, size)[0], 5 * size, angle) for y in (-15j, -2j))
        svg.line("".join(signs), "#12343c", 1.2 * size)
        svg.fill(circle(place([14j], at, angle, size)[0], 4.4 * size), VERMILION)
    svg.line(circle(MIDDLE, 57) + circle(MIDDLE, 60), GOLD, 0.7, 0.5)
    sheet = points("10,92 30,112 62,130 110,139 156,132 186,112 200,84")
    svg.fill(taper(sheet, (15, 13, 13, 15)), "#0a3a44")
    paper = svg.linear(0, 220, (0, PAPER), (0.5, "#9ccfc4"), (1, PAPER))
    svg.fill(taper(sheet, (12, 10, 10, 12)), paper)
    columns = list(pairwise(spline(sheet, 15)))[1:]
    signs = (script(rng, a, 5.2, heading(b - a)) for a, b in columns)
    svg.line("".join(signs), "#12343c", 1.2)
    for at, angle in ((sheet[0], -45), (sheet[-1], 26)):
        svg.line(strokes([place([-21, 21], at, angle)]), GOLD, 5)
        svg.fill(polygon(place(points("-17,-6 17,-6 17,6 -17,6"), at, angle)), "#3fc9c0")
        svg.line(strokes([place([-15 - 3j, 15 - 3j], at, angle)]), "#d0fff8", 1.4)


def _trail() -> Svg:
    svg = Svg(120, 48)
    svg.glow(60 + 24j, 60, WHITE, 0.6, 0.4)
    svg.fill(box(20, 10, 84, 28, 2), WHITE)
    svg.line(
        "M30 24h14M37 17v14M52 18l10 12M62 18l-10 12M72 19h20M72 29h20M82 16v16", "#302040", 2.5
    )
    return svg


_ICONS = {
    "plan-divine": (
        star(ICON_MIDDLE, 31, 19, 8) + circle(ICON_MIDDLE, 14) + circle(ICON_MIDDLE, 9),
        "",
        0,
    ),
    "plan-devious": (
        "M8 2Q12 15 23 17Q32 14 41 17Q52 15 56 2Q62 16 54 27C56 46 44 61 32 62C20 61 8 46 10 27"
        "Q2 16 8 2ZM15 28Q16 39 29 37ZM49 28Q48 39 35 37Z"
        "M19 43Q32 49 45 43Q41 55 32 55Q23 55 19 43Z",
        "",
        0,
    ),
    "plan-hidden": (
        circle(32 + 45j, 3.6),
        circle(ICON_MIDDLE, 28) + "M23 25C23 13 41 13 41 24C41 31 32 30 32 36",
        5.5,
    ),
}
ART = GoddessArt(_DUELLIST, _motif, icons=_ICONS, pictures={"effects/slip": _trail})
