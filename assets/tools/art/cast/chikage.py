"""Chikage: a hood, a fuming gourd of poison, and needles between her fingers."""

from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, grounded
from ..goddess_art import GoddessArt
from ..motifs import ground, margins, sparks
from ..poses import Body, Grip, Pose
from ..props import DRAUGHT, FLASK
from ..shapes import (
    arc,
    blob,
    box,
    circle,
    curve,
    lerp,
    place,
    points,
    polar,
    polygon,
    stream,
    taper,
)
from ..svg import GOLD, WHITE, Svg
from ..trails import fading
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
_DUELLIST = Duellist(
    "#a45fd6", "#502080", _NEEDLES, _behind, _costume, 30, poses=_POSES, crest=_drop
)


def _flask(svg: Svg, at: complex, size: float, angle: float, colour: str) -> None:
    svg.glow(at, size * 2.4, colour, 0.6)
    svg.fill(blob(place(FLASK, at, angle, size)), "#1c0e2c", 0.85)
    svg.fill(blob(place(DRAUGHT, at, 0, size)), colour)
    svg.line(blob(place(FLASK, at, angle, size)), "#ecd8ff", 1.3)
    svg.fill(polygon(place(points("-.3,-2 .3,-2 .24,-1.6 -.24,-1.6"), at, angle, size)), GOLD)
    svg.fill(taper(arc(at, size * 0.74, 170, 240, 4), (0, 1.3, 0)), WHITE, 0.8)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#140a24", "#41205e", "#8546b4")
    for x in (186, 199, 212, 173):
        length = rng.uniform(46, 66) - abs(x - 205)
        blooms = (
            circle(complex(x + (i % 2 * 2 - 1) * (3 - i * 0.2), length * i / 13), 4 - i * 0.22)
            for i in range(14)
        )
        svg.fill("".join(blooms), svg.vertical(0, length, (0, "#6c38a0"), (1, "#ecd0ff")))
    for fume in ("196,98 184,80 200,62 190,44", "230,138 150,128 90,142 -10,126"):
        svg.fill(taper(points(fume), (1, 5, 3, 0)), "#d6a8f6", 0.3)
    for angle, length in ((-84, 86), (-62, 70), (-40, 62), (-16, 76)):
        butt, tip = (6 + 146j + polar(r, angle) for r in (16, length))
        steel = svg.linear(butt, tip, (0, "#a878d8"), (0.55, WHITE), (0.8, "#b8f078"))
        svg.glow(tip, 12, "#b8f078", 0.5)
        svg.fill(taper([butt, (butt + tip) / 2, tip], (1.2, 1.8, 0)), steel)
        svg.line(circle(butt - polar(2.6, angle), 2.6), GOLD, 1.3)
    _flask(svg, 192 + 120j, 17, 10, "#d890ff")
    svg.fill(sparks(rng, 8), "#ecd0ff", 0.7)


def _poison(svg: Svg, rng: Random) -> None:
    ground(svg, "#140820", "#34164a", "#3e6a34")
    drips = "".join(
        box(x, -8, 8, rng.uniform(14, 26) + ((x - 106) / 110) ** 2 * rng.uniform(14, 50), 4)
        for x in range(-2, 222, 12)
    )
    svg.fill(box(0, 0, 220, 7) + drips, svg.vertical(0, 60, (0, "#58287e"), (1, "#c080f0")))
    svg.glow(110 + 156j, 130, "#a8f060", 0.6, 0.4)
    svg.fill(
        "M0 128Q24 118 52 132T120 136T184 130T220 124V150H0Z",
        svg.vertical(120, 150, (0, "#c0f478"), (1, "#3c8a34")),
    )
    bubbles = "".join(circle(at, rng.uniform(2, 7)) for at in margins(rng, 30) if at.imag > 56)
    svg.fill(bubbles, "#b8f078", 0.2)
    svg.line(bubbles, "#d4ffa0", 0.9, 0.8)
    _flask(svg, 194 + 112j, 18, -14, "#b8f078")


def _trail() -> Svg:
    svg = Svg(200, 24)
    svg.fill("M0 12L130 5L200 12L130 19Z", fading(svg, 0, 200), 0.35)
    svg.fill("M70 11L124 10L136 6L200 12L136 18L124 14L70 13Z", WHITE)
    return svg


_SKULL = (
    "M32 30C23 30 21 36 21 40Q21 45 26 47V53H38V47Q43 45 43 40C43 36 41 30 32 30Z"
    + circle(27.3 + 40j, 3.2)
    + circle(36.7 + 40j, 3.2)
)


_ICONS = {
    "pouch": (
        "M24 17L16 4Q23 7 26 3Q32 7 38 3Q41 7 48 4L40 17Z"
        "M23 27H41C62 40 62 61 42 61H22C2 61 2 40 23 27Z"
        "M32 34C29 40 25 44 25 48C25 57 39 57 39 48C39 44 35 40 32 34Z",
        "M22 22H43Q51 20 56 27",
        4.5,
    ),
    "poison": (box(21, 2, 22, 7, 3) + "M25 11H39V19A22 22 0 1 1 25 19Z" + _SKULL, "", 0),
}
ART = GoddessArt(
    _DUELLIST,
    _motif,
    components={"poison": _poison},
    icons=_ICONS,
    pictures={"effects/needle": _trail},
)
