"""Thallya: a rider with a whip sword, astride her steam motorcycle."""

import math
from dataclasses import replace
from itertools import pairwise
from random import Random

from .. import motorcycle
from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, grounded
from ..emblems import MIDDLE as ICON_MIDDLE
from ..goddess_art import GoddessArt
from ..motifs import MIDDLE, ground, margins, sparks
from ..occult import strokes
from ..poses import POSES, Body, Grip, Pose
from ..props import cloud, wheel
from ..shapes import (
    arc,
    blob,
    circle,
    curve,
    glint,
    heading,
    place,
    points,
    polar,
    polygon,
    spline,
    taper,
)
from ..svg import GOLD, INK, WHITE, Svg
from ..trails import fading, stroke
from ..weapons import Frame, Weapon, frame

# The motorcycle's rear hub and tilt, then her lean and nod, and the wind.
_RIDES = {
    "idle": (128 + 342j, 0, 14, 2, 160),
    "step": (132 + 342j, 0, 46, 8, 184),
    "attack": (140 + 342j, -7, 34, 4, 188),
    "hit": (134 + 342j, -13, -6, -32, 168),
    "win": (150 + 342j, -25, 2, -10, 164),
}
_PARKED = 84 + 342j
# The blade's course after it leaves the hilt.
_LASHES = {
    "idle": "70,170 86,96 170,66 256,84",
    "step": "100,170 60,128 20,150",
    "attack": "400,150 440,130 478,176 450,236 498,252",
    "hit": "40,170 62,110 30,70",
    "fall": "420,374 450,362 476,376 504,370",
    "win": "96,70 170,20 270,40 300,92 366,76",
}
_SWORD_HAND = {
    "idle": Grip(-76 + 44j, 196),
    "step": Grip(-88 + 6j, 200),
    "attack": Grip(76 + 6j, -16),
    "hit": Grip(-70 + 26j, 228),
    "win": Grip(-66 - 44j, 262),
}
_LINK = points("-6,-5.4 2,-4.6 9,0 2,4.6 -6,5.4 -2.6,0")


def _machine(body: Body) -> Frame:
    hub, tilt, *_ = _RIDES.get(body.action, (_PARKED, 0))
    return lambda shape: place(points(shape), hub, tilt)


def _astride(action: str) -> Pose:
    hub, tilt, lean, nod, wind = _RIDES[action]
    hip, foot = place([motorcycle.SADDLE, motorcycle.FOOTREST], hub, tilt)
    return Pose(
        hip,
        lean,
        nod,
        (foot + 14 - 8j, foot),
        (12 + tilt, 12 + tilt),
        wind,
        eyes_shut=action == "hit",
    )


def _grips(action: str) -> tuple[Grip, Grip]:
    hub, tilt, *_ = _RIDES[action]
    sword = _SWORD_HAND[action]
    neck = Body(action, _astride(action), (sword, sword)).neck
    return sword, Grip(place([motorcycle.HANDLEBAR], hub, tilt)[0] - neck)


def _behind(easel: Easel, body: Body) -> None:
    motorcycle.steam(
        easel, _machine(body), *((280, 104) if body.pose.kneeling else (body.wind + 50, 72))
    )
    if body.pose.kneeling:
        motorcycle.draw(easel, _machine(body))
    wear.panel(easel, body, "-8,-26", 84, 13, 1.1)
    wear.tresses(easel, body, "-10,-6", 186, 96, 7.5, 5)


def _costume(easel: Easel, body: Body) -> None:
    if body.pose.kneeling:
        wear.one_leg(easel, body, 0, boots=True)
    else:  # her far leg is out of sight
        motorcycle.draw(easel, _machine(body))
        wear.fist(easel, body, 1)
    wear.one_leg(easel, body, 1, boots=True)
    easel.flat(taper(wear.along(body.legs[1], (0.05, 0.3, 0.65, 0.95)), (0.6, 1.6, 0.6)), GOLD)
    wear.bodice(easel, body)
    wear.obi(easel, body, -28)
    easel.edged(blob(body.torso("-13,-92! -2,-82 9,-66! -4,-72 -15,-74!")), easel.colour, GOLD, 0.9)
    easel.flat("".join(circle(at, 1.6) for at in body.torso("13,-54 11,-46 8,-38")), GOLD)
    wear.head(easel, body, 20)
    easel.flat(taper(body.head("-15,-3 -4,-8 6,-10"), (1.8, 1.8)), GOLD)
    for lens, radius in zip(body.head("14,-12 6.5,-11"), (4, 5), strict=True):
        easel.edged(circle(lens, radius), "#ff9a4c", GOLD, 1.8)
        easel.flat(circle(lens + 1 - 1.2j, 1.4), WHITE)
    easel.edged(blob(body.head("-4,-3! -12,-16 -26,-22! -18,-10 -9,0!")), easel.colour, GOLD, 0.9)


def _whip_sword(easel: Easel, body: Body, side: int) -> None:
    if side:
        return
    at = frame(body, side)
    spine = spline([*at("10,0 40,0"), *points(_LASHES[body.action])], 14)
    easel.line(curve(spine), easel.colour, 13, 0.16)
    easel.line(curve(spine), GOLD, 1.4)
    links = (
        polygon(grounded(place(_LINK, b, heading(b - a), 1 - i * 0.012)))
        for i, (a, b) in enumerate(pairwise(spine))
    )
    steel = easel.svg.radial(spine[0], 130, (0, easel.bright), (1, WHITE))
    easel.edged("".join(links), steel, easel.colour, 0.9)
    easel.solid(polygon(at("-14,-2.6 18,-3 18,3 -14,2.6")), easel.deep)
    easel.flat(blob(at("7,-11! 13,0 7,11! 8,0")) + circle(at("-15,0")[0], 3.4), GOLD)


_DOWN = replace(POSES["fall"], hip=POSES["fall"].hip + 92, ankles=(266 + 371j, 276 + 371j))
_WHIP_SWORD = Weapon(
    _whip_sword,
    {action: _grips(action) for action in _RIDES} | {"fall": (Grip(26 + 84j, 18), Grip(52 + 84j))},
    paired=True,
)
_POSES = {action: _astride(action) for action in _RIDES} | {"fall": _DOWN}
_DUELLIST = Duellist("#e0524f", "#7c1a28", _WHIP_SWORD, _behind, _costume, 0, poses=_POSES)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#1a0c16", "#5c1a26", "#c23e3e")
    speed = (taper([at - 26, at, at + 12], (0, 0.9, 0)) for at in margins(rng, 18))
    svg.fill("".join(speed), "#ffb0a0", 0.45)
    svg.fill(
        cloud(points("170,138 140,140 108,142 76,140 48,132 22,120 4,98"), 7, 25), "#e8908a", 0.6
    )
    svg.fill(
        cloud(points("170,144 150,146 126,148 98,150 68,150 36,144 4,132"), 5, 22), "#ffe8e0", 0.9
    )
    hub = 198 + 116j
    svg.fill(circle(hub, 37) + circle(hub, 27), "#160a10", holes=True)
    svg.line(strokes([hub, at] for at in arc(hub, 27, 0, 330, 11)) + circle(hub, 27), GOLD, 1.6)
    svg.fill(taper(arc(hub, 41, 170, 330), (0, 4, 3)), "#ff7a68")
    svg.fill(circle(hub, 7), "#fbe9b4")
    links = (
        polygon(place(points("-6,-4 1,-4 8,0 1,4 -6,4 -3,0"), 130 + 74j + polar(72, a), a - 90))
        for a in range(-6, -136, -11)
    )
    svg.line(curve(arc(130 + 74j, 72, 6, -126)), GOLD, 1)
    svg.fill("".join(links), svg.linear(60, 200, (0, "#e0524f"), (1, WHITE)))


def _transform(svg: Svg, rng: Random) -> None:
    ground(svg, "#120a14", "#3c1424", "#8c2a30")
    rays = "".join(polygon([MIDDLE, *arc(MIDDLE, 150, a, a + 7, 1)]) for a in range(0, 360, 20))
    svg.fill(rays, svg.radial(MIDDLE, 140, (0.3, "#ffb060", 0), (1, "#ffb060", 0.45)))
    svg.fill(
        "".join(taper(arc(MIDDLE, 59, a, a + 48, 5), (0.5, 2.6)) for a in range(0, 360, 60)),
        GOLD,
        0.8,
    )
    plate = points("0,0 .2,-.11 .8,-.09 1,.04 .3,.09")
    for root, flip in ((34 + 128j, 1), (186 + 128j, -1)):
        for turn, length in ((88, 40), (58, 48), (32, 68), (10, 94)):
            blade = place(
                [complex(p.real, p.imag * flip) for p in plate], root, -90 - turn * flip, length
            )
            svg.fill(
                polygon(blade),
                svg.linear(root, blade[3], (0, "#481420"), (0.6, "#e0524f"), (1, "#ffe0c0")),
            )
            svg.line(polygon(blade), GOLD, 0.9)
        svg.fill(circle(root, 11), INK)
        svg.fill(wheel(root, 14, 9), GOLD, holes=True)
    svg.fill(sparks(rng, 10), "#ffe9c0", 0.8)


def _trail() -> Svg:
    svg = Svg(400, 300)
    spine = [complex(8 + i * 16, 150 + i * 3.2 * math.sin(i * 0.42)) for i in range(24)]
    paint = fading(svg, 0, 360)
    stroke(svg, [spine], 6, paint)
    svg.fill("".join(glint(at, 15) for at in spine[5::3]), paint)
    return svg


_ICONS = {
    "steam": (
        polygon(arc(ICON_MIDDLE, 31.5, 0, 300, 5))
        + "".join(
            f"M{x} 14C{x - 14} 30 {x + 4} 34 {x - 3} 50C{x + 13} 33 {x - 5} 28 {x} 14Z"
            for x in (22, 34, 46)
        ),
        "",
        0,
    ),
    "machine": (
        "M14 25L4 17H20L27 22Q34 14 44 19L46 28L37 45H25Z",
        circle(12.5 + 44j, 9.5) + circle(51.5 + 44j, 9.5) + "M51.5 44L43 12H36M12.5 44L27 38",
        5,
    ),
}
ART = GoddessArt(
    _DUELLIST,
    _motif,
    components={"transform": _transform},
    icons=_ICONS,
    pictures={"effects/lash": _trail},
)
