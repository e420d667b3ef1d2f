"""Yurina: a katana, hakama and a high ponytail."""

from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel
from ..goddess_art import GoddessArt
from ..motifs import ground, petals
from ..poses import Body, Grip
from ..shapes import blob, circle, glint, points, polygon, taper
from ..svg import GOLD, WHITE, Svg
from ..weapons import FLUNG, ON_HIP, SLUMPED, Weapon, blade, both, frame


def _behind(easel: Easel, body: Body) -> None:
    wear.tresses(easel, body, "-10,-16", 226, 150, 7.5)
    waist = body.torso("-12,-26")[0]
    easel.solid(taper(body.torso("18,-26 -34,-8 -88,4"), (2.8, 2.8, 2.4)))
    wear.ribbon(easel, body, waist, 104, 5, 8)
    wear.ribbon(easel, body, waist, 78, 4, -12)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body)
    wear.bodice(easel, body)
    wear.hakama(easel, body)
    wear.obi(easel, body)
    wear.head(easel, body, 36)
    wear.bow(easel, body.head("-9,-16")[0], 13, 250 + body.pose.nod)


def _katana(easel: Easel, body: Body, side: int) -> None:
    at = frame(body, side)
    blade(easel, at, "8,-2! 66,-5 128,-17! 119,-10 66,0 8,2.4!", "9,2.2 66,-.2 119,-10.2 128,-17")
    easel.solid(polygon(at("-25,-2.6 7,-2.6 7,2.6 -25,2.6")), easel.deep)
    easel.flat(blob(at("8,-8 10,0 8,8 6,0")) + circle(at("-25,0")[0], 3), GOLD)
    easel.flat(glint(at("112,-11")[0], 8), WHITE)


_KATANA = Weapon(
    _katana,
    {
        "idle": both(58 + 46j, -44, 17),
        "step": both(48 + 54j, -24, 17),
        "attack": (Grip(-86 + 4j), Grip(96 + 12j, 2)),
        "hit": (FLUNG, Grip(70 + 6j, -52)),
        "fall": (SLUMPED, Grip(68 - 8j, 84)),
        "win": (ON_HIP, Grip(70 - 42j, -30)),
    },
)
_DUELLIST = Duellist("#ff7a9c", "#98204e", _KATANA, _behind, _costume, 40)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#2a0f30", "#7a2450", "#d9527c")
    svg.glow(184 + 34j, 70, "#ff9ab4", 0.6)
    svg.fill(
        circle(184 + 34j, 24), svg.linear(200 + 14j, 164 + 56j, (0, "#fff1e6"), (1, "#f79ab0"))
    )
    clouds = taper(points("148,50 186,46 226,49"), (0, 3.4, 0))
    svg.fill(clouds + taper(points("172,58 200,55 230,57"), (0, 2.4, 0)), "#8c2f5c", 0.9)
    svg.fill("M0 128Q24 106 50 124T120 132T180 120T220 116V150H0Z", "#4a1438", 0.6)
    trail = svg.linear(0, 220, (0, "#ff7a9c", 0.2), (0.5, "#ffd0dc"), (1, WHITE))
    svg.fill("M6 56C-6 140 150 164 222 66C150 128 16 122 6 56Z", trail, 0.22)
    svg.fill("M6 56C-6 140 150 164 222 66C150 152 2 134 6 56Z", trail)
    svg.fill(petals(rng, 14), "#ffc2d2", 0.8)
    svg.fill(glint(197 + 93j, 13), WHITE)


ART = GoddessArt(_DUELLIST, _motif)
