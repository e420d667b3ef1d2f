"""Thallya: a rider with a whip sword, astride her steam motorcycle."""

from dataclasses import replace
from itertools import pairwise

from .. import motorcycle
from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, grounded
from ..poses import POSES, Body, Grip, Pose
from ..shapes import (
    blob,
    circle,
    curve,
    heading,
    place,
    points,
    polygon,
    spline,
    taper,
)
from ..svg import GOLD, WHITE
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
DUELLIST = Duellist("#e0524f", "#7c1a28", _WHIP_SWORD, _behind, _costume, 0, poses=_POSES)
