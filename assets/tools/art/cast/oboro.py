"""Oboro: a masked ninja, crouched among kunai on wires."""

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, grounded
from ..poses import Body, Grip, Pose
from ..props import KUNAI
from ..shapes import (
    blob,
    circle,
    curve,
    glint,
    place,
    polar,
    polygon,
    spline,
    star,
    taper,
)
from ..svg import GOLD, INK, WHITE
from ..weapons import FLUNG, SLUMPED, Weapon

_CASTS = ("attack", "win")  # the wires are in her front hand, and the dagger behind
# Her wired kunai: where each is, and how it points.
_FLIGHTS = {
    "idle": ((84 + 124j, 226), (132 + 92j, 262), (56 + 176j, 196)),
    "step": ((62 + 176j, 204), (52 + 236j, 184), (104 + 140j, 228)),
    "attack": ((446 + 168j, -19), (464 + 220j, 0), (440 + 268j, 20)),
    "hit": ((56 + 270j, 124), (98 + 316j, 84), (52 + 196j, 214)),
    "fall": ((76 + 350j, 112), (118 + 350j, 98), (370 + 350j, 72)),
    "win": ((326 + 58j, -56), (366 + 92j, -22), (268 + 52j, -100)),
}


def _kunai(easel: Easel, at: complex, angle: float, size: float) -> None:
    shape = grounded(place(KUNAI, at, angle, size))
    easel.solid(polygon(shape), easel.colour, 0)
    easel.flat(polygon([*shape[1:4], (shape[1] + shape[5]) / 2]), "#eafff6")
    easel.flat(polygon([*shape[:2], *shape[5:]]), easel.deep)
    easel.line(circle(at - polar(size * 0.09, angle), size * 0.085), GOLD, 1.8)


def _wires(easel: Easel, body: Body) -> None:
    hand = body.hands[body.action in _CASTS]
    slack = {"hit": 22j, "fall": 18j}.get(body.action, 0)
    for at, angle in _FLIGHTS[body.action]:
        ring = at - polar(7, angle)
        bend = ring if body.pose.kneeling else ring - polar(abs(ring - hand) * 0.4, angle)
        wire = spline(
            [
                hand,
                bend + slack,
                ring,
            ],
            6,
        )
        path = curve(grounded([*wire[::2], ring]))
        easel.line(path, easel.colour, 4, 0.2)
        easel.line(path, "#d8fff0", 1)
        easel.flat(glint(wire[len(wire) * 3 // 5], 5), WHITE)
        _kunai(easel, at, angle, 40)


def _behind(easel: Easel, body: Body) -> None:
    _wires(easel, body)
    easel.solid(taper(body.torso("-30,-94 -6,-46 22,12"), (2.6, 3.2, 2.6)), easel.deep)
    easel.flat(taper(body.torso("-31,-75 -23,-79 -15,-83"), (1.7, 1.7)), GOLD)
    wear.panel(easel, body, "-8,-22", 84, 11, 0.85)
    wear.tresses(easel, body, "-8,-17", 250, 62, 6.5, 5)
    for length, lift in ((104, 22), (80, -2)):
        wear.ribbon(easel, body, body.head("-14,-4")[0], length, 3.4, lift)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body)
    wear.bodice(easel, body)
    wear.breeches(easel, body, 18)
    wear.obi(easel, body, -31)
    easel.line(curve(body.torso("-12,-74 4,-54 13,-34")), easel.colour, 2.4)
    shuriken = body.torso("-6,-8")[0]
    easel.pierced(star(shuriken, 11, 3.8, 4) + circle(shuriken, 1.8), "#eafff6")
    wear.head(easel, body, 0)
    mask = "-9,4! 3,4.6 15.8,4.6! 14.6,11 10.6,17.4! 9,24! -2,25 -12,20!"
    easel.solid(
        blob(body.head(mask)),
        easel.svg.linear(*body.head("-10,20 16,4"), (0, easel.deep), (1, easel.colour)),
    )
    easel.line(
        curve(body.head("-7,10 3,15 10,16")) + curve(body.head("-9,16 0,20 8,20")), INK, 0.9, 0.6
    )
    easel.flat(taper(body.head("-15,-4 0,-7 15.5,-7.5"), (2, 2.6, 2.8)), easel.colour)
    easel.flat(polygon(body.head("5,-10.5 16,-11 17,-4.5 5,-4")), "#eafff6")


def _dagger(easel: Easel, body: Body, side: int) -> None:
    if side != (body.action in _CASTS):
        angle = body.grips[side].angle
        _kunai(easel, body.hands[side] - polar(10, angle), angle, 64)


_KUNAI = Weapon(
    _dagger,
    {
        "idle": (Grip(-88 - 8j), Grip(62 + 26j, -38)),
        "step": (Grip(-94 + 6j), Grip(44 + 40j, 104)),
        "attack": (Grip(-88 - 6j, 204), Grip(98 + 12j)),
        "hit": (FLUNG, Grip(70 + 6j, -52)),
        "fall": (SLUMPED, Grip(62 + 74j, 62)),
        "win": (Grip(-44 + 76j, 122), Grip(58 - 30j)),
    },
    paired=True,
)
_POSES = {
    "idle": Pose(216 + 256j, 14, 4, (130 + 369j, 272 + 369j), (0, 0), 164),
    "step": Pose(206 + 266j, 44, 12, (92 + 330j, 268 + 369j), (84, 0), 182),
}
DUELLIST = Duellist("#4fae8f", "#14584a", _KUNAI, _behind, _costume, 0, poses=_POSES)
