"""Chikage: a hood, a fuming gourd of poison, and needles between her fingers."""

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, grounded
from ..poses import Body, Grip, Pose
from ..props import FLASK
from ..shapes import (
    blob,
    circle,
    curve,
    lerp,
    place,
    points,
    polar,
    stream,
    taper,
)
from ..svg import GOLD, WHITE
from ..weapons import Weapon

_VENOM = "#b8f078"


def _drop(centre: complex, radius: float, angle: float) -> str:
    return blob(place(points("0,-1.3! .7,.2 0,.9 -.7,.2"), centre, 0, radius))


def _gourd(easel: Easel, body: Body) -> None:
    belly, chest, mouth = body.torso("-36,-22 -45,-56 -51,-79")
    for length, lift, opacity in ((112, 10, 0.6), (84, 58, 0.9)):
        fume = stream(mouth, 250, body.wind + 26 + lift, length, 40, 1)
        fading = easel.svg.linear(mouth, fume[-1], (0, _VENOM), (1, "#58d890", 0.4))
        easel.flat(taper(fume, (1.5, 4, 6.5, 4, 0)), fading, opacity)
        easel.line(circle(fume[5] - 15j, 3.6) + circle(fume[7] + 12j, 2.4), _VENOM, 1, 0.8)
    easel.solid(taper([chest, lerp(chest, mouth, 0.7), mouth], (9, 4.4, 5.6)), easel.deep)
    easel.solid(
        circle(belly, 26) + circle(chest, 16),
        easel.svg.radial(
            belly - 8 - 20j, 56, (0, easel.colour), (0.5, easel.deep), (1, easel.dark)
        ),
    )
    easel.glow(belly - 4, 26, _VENOM, 0.5)
    easel.flat(_drop(belly - 4 + 1j, 11, 0), _VENOM)
    easel.line(
        curve(body.torso("-54,-40 -42,-42 -28,-48 -10,-56")) + curve(body.torso("-56,-78 -46,-81")),
        GOLD,
        2.6,
    )


def _behind(easel: Easel, body: Body) -> None:
    wear.panel(easel, body, "-6,-20", 104, 11, 0.5)
    _gourd(easel, body)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body, boots=True)
    wear.bodice(easel, body)
    wear.skirt(easel, body, 0.5, 6)
    wear.obi(easel, body, -33)
    for at in body.torso("-6,-7 5,-5 15,-8"):
        easel.edged(blob(place(FLASK, at, 0, 5)), _VENOM, easel.dark, 0.9)
    wear.head(easel, body, 34)
    hood = (
        "21,-9! 13,-19 -2,-23 -18,-19 -30,-8 -38,12! -22,4! "
        "-19,12 -20,24! -4,28 12,24! 1,14 -1,0 6,-9"
    )
    easel.solid(blob(body.head(hood)), easel.dye(*body.head("8,10 -30,-24"), 1))
    easel.flat(taper(body.head("21,-9 6,-9 -1,0 1,14 12,24"), (0.5, 2, 2, 0.8)), easel.bright)
    easel.line(curve(body.head("-8,-19 -18,-8 -22,4")), easel.colour, 0.8, 0.6)
    if not body.pose.eyes_shut:
        easel.flat(blob(body.head("4,.4! 8,-.1 11,2! 7.8,3.2")), _VENOM)


def _needle(easel: Easel, butt: complex, angle: float, length: float) -> None:
    spine = grounded([butt + polar(length * share, angle) for share in (0, 0.4, 1)])
    steel = easel.svg.linear(spine[0], spine[-1], (0, easel.colour), (0.45, WHITE), (0.75, _VENOM))
    easel.glow(spine[-1] - polar(6, angle), 12, _VENOM, 0.45)
    easel.flat(taper(spine, (1, 1.6, 0)), steel)


def _needles(easel: Easel, body: Body, side: int) -> None:
    hand, grip = body.hands[side], body.grips[side]
    for turn in (-24, 0, 24):
        if grip.firing:
            angle = grip.angle + turn * 0.45
            butt = hand + polar(84 - abs(turn), angle)
            easel.flat(
                taper([hand + polar(14, angle), lerp(hand, butt, 0.7), butt], (0, 2.4, 0.6)),
                easel.colour,
                0.5,
            )
            _needle(easel, butt, angle, 58)
        else:
            _needle(easel, hand, grip.angle + turn, 62 - abs(turn) / 3)


_NEEDLES = Weapon(
    _needles,
    {
        "idle": (Grip(26 + 74j, 38), Grip(60 + 12j, -48)),
        "step": (Grip(16 + 72j, 44), Grip(56 + 30j, -22)),
        "attack": (Grip(10 + 62j, 30), Grip(96 + 12j, 0, firing=True)),
        "hit": (Grip(-60 + 70j, 130), Grip(68 + 2j, -44)),
        "fall": (Grip(-2 + 88j, -4), Grip(60 + 66j, 2)),
        "win": (Grip(22 + 76j, 52), Grip(62 - 36j, -58)),
    },
    paired=True,
)
_POSES = {"idle": Pose(208 + 246j, 14, 10, (150 + 367j, 264 + 369j), (10, 0), 146)}
DUELLIST = Duellist(
    "#a45fd6", "#502080", _NEEDLES, _behind, _costume, 30, poses=_POSES, crest=_drop
)
