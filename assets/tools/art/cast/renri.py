"""Renri: a second robe drawn over her head, a floating stole, and a hand of face-down cards."""

import math
from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel
from ..goddess_art import GoddessArt
from ..motifs import ground, sparks
from ..poses import FLOOR, Body, Grip
from ..shapes import (
    blob,
    box,
    circle,
    curve,
    lerp,
    place,
    points,
    polar,
    polygon,
    rounded,
    spline,
    taper,
)
from ..svg import GOLD, WHITE, Svg
from ..trails import fading
from ..weapons import FLUNG, Weapon

_MAGENTA, _PLUM, _BLUSH, _INK = "#f05ad0", "#701458", "#ffd6f4", "#1c0a22"

# The stole's course from her far hand, and from her near one.
_STOLE = {
    "idle": ("330,196 366,240 322,286 372,330 424,306", "110,214 62,176 104,122 54,78 84,34"),
    "step": ("350,214 340,270 290,300 330,346", "100,214 62,170 40,216 8,190"),
    "attack": ("400,170 440,130 470,190 430,240 470,268 512,226", "96,120 50,150 70,210 16,230"),
    "hit": ("320,120 356,60 410,90 392,160 440,200", "70,250 100,310 50,346"),
    "fall": ("340,340 372,374 416,352 470,372", "120,350 80,374 30,364"),
    "win": ("350,110 400,60 440,120 396,180 440,226", "100,220 56,180 100,124 52,76 86,30"),
}
_KIMONO = "-5,-22 5,-22 26,-20 26,2 13,2 11,-10 12,26 -12,26 -11,-10 -13,2 -26,2 -26,-20"


def _eye(centre: complex, radius: float, angle: float) -> str:
    """The sigil on her robe: a half-shut eye."""
    lid = points("-1.2,0! 0,-.62 1.2,0! 0,-.2")
    return blob(place(lid, centre, 0, radius)) + circle(centre + 0.2j * radius, radius * 0.34)


def _stole(easel: Easel, body: Body, side: int) -> None:
    spine = spline([body.hands[side], *points(_STOLE[body.action][1 - side])], 9)
    radii = [
        min(2 + i, 3 + 11 * abs(math.sin(i * 0.15 + 0.3))) * min(1, (len(spine) - i) / 5)
        for i in range(len(spine))
    ]
    sheen = easel.svg.linear(spine[0], spine[-1], (0, _MAGENTA), (0.55, _BLUSH), (1, "#a070f0"))
    easel.flat(taper(spine, [radius + 3 for radius in radii], FLOOR), _MAGENTA, 0.22)
    easel.flat(taper(spine, radii, FLOOR), sheen, 0.88)
    easel.flat(taper(spine, [radius * 0.2 for radius in radii], FLOOR), WHITE, 0.55)
    marked = (at for at, radius in zip(spine[::5], radii[::5], strict=True) if radius > 10)
    easel.flat("".join(_eye(at, 6, 0) for at in marked), _PLUM)


def _behind(easel: Easel, body: Body) -> None:
    for side in (1, 0):
        _stole(easel, body, side)
    wear.panel(easel, body, "-12,-62", 206, 30, 0.5)
    wear.panel(easel, body, "-8,-24", 168, 20, 0.3)
    wear.tresses(easel, body, "-10,0", 108, 150, 7, 4)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body)
    wear.bodice(easel, body)
    wear.skirt(easel, body, 1.96, 34)
    wear.skirt(easel, body, 1.15, 26)
    wear.obi(easel, body, -44)
    knot = body.torso("15,-30")[0]
    for angle in (-30, 200):
        wear.bow(easel, knot, 20, angle)
    easel.flat(circle(knot, 3.6), GOLD)
    wear.head(easel, body, 58)
    wear.ribbon(easel, body, body.head("-16,-6")[0], 96, 8, 8)
    veil = "22,-11! 15,-22 -2,-26 -19,-19 -27,2 -33,34 -44,66! -22,60 -8,66! -7,30 -4,2 6,-10"
    easel.edged(
        blob(body.head(veil)),
        easel.svg.linear(*body.head("6,-26 -30,66"), (0, WHITE), (0.35, _BLUSH), (1, _MAGENTA)),
        _PLUM,
        1,
    )
    easel.line(curve(body.head("22,-11 6,-10 -4,2 -7,30 -8,66")), GOLD, 1.8)
    easel.line(curve(body.head("-8,-20 -17,0 -21,30 -25,58")), _MAGENTA, 0.8, 0.7)
    easel.flat("".join(_eye(at, 4.4, 0) for at in body.head("-6,-14 -15,22 -31,52")), _PLUM)
    if not body.pose.eyes_shut:
        easel.line(curve(body.head("7.5,10.6 10,11.2 12,10")), _MAGENTA, 1.1)


def _cards(easel: Easel, body: Body, side: int) -> None:
    """She holds three cards with their backs out."""
    if not side:
        return
    hand, angle = body.hands[1], body.grips[1].angle
    for turn in (-26, 0, 26):
        card = place(points("2,-9 38,-11 38,11 2,9"), hand, angle + turn)
        easel.edged(rounded(card, 3), easel.dye(card[0], card[2], 1), GOLD, 1.2)
        easel.flat(_eye(hand + polar(27, angle + turn), 5.4, 0), _BLUSH)


_STOLE_AND_CARDS = Weapon(
    _cards,
    {
        "idle": (Grip(-66 + 48j, 150), Grip(56 + 14j, -52)),
        "step": (Grip(-80 + 40j, 170), Grip(60 + 26j, -36)),
        "attack": (Grip(-78 - 22j, 230), Grip(94 + 8j, -14)),
        "hit": (FLUNG, Grip(68 + 2j, -40)),
        "fall": (Grip(-70 + 66j, 150), Grip(56 + 60j, -10)),
        "win": (Grip(-66 + 52j, 170), Grip(64 - 34j, -66)),
    },
    paired=True,
)
_DUELLIST = Duellist(_MAGENTA, _PLUM, _STOLE_AND_CARDS, _behind, _costume, 84, 0.4, crest=_eye)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#16062a", "#4c1060", "#a82cb0")
    svg.glow(188 + 40j, 66, "#ffa8ec", 0.4)
    for course, width, opacity in (
        ("-10,60 30,20 70,6 120,-6", 9, 0.35),
        ("-10,112 36,140 100,128 160,142 204,112 232,70", 13, 0.85),
    ):
        spine = spline(points(course), 8)
        radii = [2 + width * abs(math.sin(i * 0.17 + 0.5)) for i in range(len(spine))]
        sheen = svg.linear(0, 220, (0, "#a070f0"), (0.45, _MAGENTA), (1, _BLUSH))
        svg.fill(taper(spine, radii), sheen, opacity)
        svg.fill(taper(spine, [radius * 0.15 for radius in radii]), WHITE, opacity * 0.6)
    for turn in (-24, 0, 24):
        card = place(points("-12,-48 12,-48 11,-10 -11,-10"), 24 + 112j, turn + 8)
        svg.fill(rounded(card, 3), svg.vertical(60, 110, (0, _PLUM), (1, _INK)))
        svg.line(rounded(card, 3), GOLD, 1.1)
        svg.fill(_eye(lerp(lerp(card[0], card[1], 0.5), 24 + 112j, 0.3), 6.5, 0), _BLUSH)
    at = 186 + 52j
    robe = rounded(place(points(_KIMONO), at, 4, 1.25), 2.5)
    svg.line(curve(place(points("-31,-23 0,-21.5 31,-23"), at, 4, 1.25)), GOLD, 2.2)
    svg.fill(robe, svg.vertical(22, 88, (0, WHITE), (0.45, _BLUSH), (1, _MAGENTA)))
    collar = place(points("-5,-22 0,-10 5,-22"), at, 4, 1.25)
    svg.fill(polygon(collar), _INK)
    svg.fill(polygon(place(points("-11,-4 11,-4 11.3,2 -11.3,2"), at, 4, 1.25)), _PLUM)
    sigils = place(points("-19,-9 19,-9 0,14"), at, 4, 1.25)
    svg.fill("".join(_eye(each, 5.4, 0) for each in sigils), _PLUM)
    svg.fill(sparks(rng, 8), _BLUSH, 0.7)


def _trail() -> Svg:
    svg = Svg(400, 300)
    spine = spline(points("10,230 70,90 170,40 220,130 160,200 200,260 310,220 390,120"), 7)
    shares = [i / (len(spine) - 1) for i in range(len(spine))]
    radii = [30 * share * abs(math.sin(share * 3 * math.pi)) + 0.6 for share in shares]
    paint = fading(svg, 0, 400)
    for width, opacity in ((1.9, 0.16), (1.35, 0.3), (0.85, 1)):
        svg.fill(taper(spine, [radius * width for radius in radii]), paint, opacity)
    return svg


_ICONS = {
    "relic": (
        "M32 12C19 12 16 24 16 34Q16 43 9 49H55Q48 43 48 34C48 24 45 12 32 12Z"
        + box(21, 36, 22, 4, 2)
        + circle(32 + 56j, 5),
        circle(32 + 8j, 4.5),
        3.5,
    )
}
ART = GoddessArt(_DUELLIST, _motif, icons=_ICONS, pictures={"effects/silk": _trail})
