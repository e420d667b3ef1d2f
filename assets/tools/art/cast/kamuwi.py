"""Kamuwi: a horned diadem, a straight sword, and three more that hover at her back."""

from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, grounded
from ..goddess_art import GoddessArt
from ..motifs import ground, margins
from ..poses import FLOOR, Body, Grip
from ..shapes import arc, blob, box, circle, curve, glint, place, points, polar, polygon, taper
from ..svg import GOLD, INK, PAPER, WHITE, Svg
from ..trails import fading, stroke
from ..weapons import FLUNG, SLUMPED, Weapon, frame

_BLOOD = "#ff4a64"
_BLADE = points("0,-.045 .72,-.035 .84,-.055 1,0 .84,.055 .72,.035 0,.045")
_GUARD = points("0,-.13 .035,-.06 .035,.06 0,.13 -.03,.05 -.03,-.05")
_HILT = points("-.2,-.02 0,-.02 0,.02 -.2,.02")
_STREAMER = points("-2,0 3,0 3,6 7,6 7,13 11,13 11,22 5,22 5,16 1,16 1,9 -2,9")

# Where each hovering sword's guard is, from the base of her neck, and the way that it points.
_HOVERING = {
    "idle": ((-46 - 34j, -118), (-70 - 2j, -150), (-74 + 36j, -182)),
    "step": ((-120 - 46j, -8), (-158 - 12j, -4), (-150 + 30j, -2)),
    "attack": ((70 - 74j, 16), (118 - 34j, 8), (112 + 62j, -8)),
    "hit": ((-40 - 44j, -150), (-76 + 4j, 166), (-66 + 64j, 128)),
    "win": ((-30 - 46j, -108), (-60 - 22j, -136), (-72 + 14j, -164)),
}
_PLANTED = ((92 + 312j, 100), (130 + 306j, 84), (366 + 314j, 72))


def _diamond(centre: complex, radius: float, _angle: float) -> str:
    return polygon(place(points("0,-1.3 .7,0 0,1.3 -.7,0"), centre, 0, radius))


def _sword(easel: Easel, at: complex, angle: float, length: float, tip: str) -> None:
    end = at + polar(length, angle)
    steel = easel.svg.linear(at, end, (0, easel.deep), (0.45, easel.colour), (1, tip))
    easel.line(curve(grounded([at, end])), easel.colour, length / 8, 0.16)
    easel.edged(polygon(grounded(place(_BLADE, at, angle, length))), steel, easel.bright, 0.9)
    easel.line(curve(grounded([at, end])), WHITE, 0.8, 0.7)
    easel.edged(polygon(place(_HILT, at, angle, length)), easel.dark, easel.colour, 0.8)
    easel.flat(polygon(place(_GUARD, at, angle, length)), GOLD)
    easel.line(circle(at - polar(length * 0.23, angle), length * 0.035), GOLD, 1.6)


def _behind(easel: Easel, body: Body) -> None:
    hovering = ((body.neck + at, angle) for at, angle in _HOVERING.get(body.action, ()))
    for at, angle in _PLANTED if body.pose.kneeling else hovering:
        _sword(easel, at, angle, 84, easel.bright)
    wear.panel(easel, body, "-8,-26", 150, 14, 0.55)
    wear.tresses(easel, body, "-7,-7", 138, 168, 9, 5)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body, boots=True)
    wear.bodice(easel, body)
    wear.skirt(easel, body, 1.55, 14)
    wear.obi(easel, body, -38)
    rope = body.torso("-17,-14 -4,-7 8,-8 17,-15")
    easel.line(curve(rope), PAPER, 4.2)
    easel.line(curve(rope), GOLD, 1.2)
    strips = (place(_STREAMER, at, 14, 0.95) for at in body.torso("-12,-9 0,-5 11,-7"))
    easel.flat("".join(polygon(grounded(strip)) for strip in strips), PAPER)
    wear.head(easel, body, 52)
    for horn in ("5,-14! 7,-22 3,-33! 3,-23 0,-15!", "13,-10! 21,-17 23,-31! 17,-19 9,-13!"):
        easel.edged(blob(body.head(horn)), easel.silk(*body.head("6,-10 8,-38")), GOLD, 0.9)
    easel.flat(taper(body.head("-13,-7 0,-13 14,-10"), (1.2, 1.9, 1.4)), GOLD)
    easel.glow(body.head("11,-11")[0], 9, _BLOOD, 0.8)
    easel.flat(circle(body.head("11,-11")[0], 2.8), _BLOOD)


def _tsurugi(easel: Easel, body: Body, side: int) -> None:
    at, angle = frame(body, side), body.grips[side].angle
    _sword(easel, at("11,0")[0], angle, 124, WHITE)
    if (spark := at("112,-4")[0]).imag < FLOOR - 9:
        easel.flat(glint(spark, 8), WHITE)


_TSURUGI = Weapon(
    _tsurugi,
    {
        "idle": (Grip(14 + 34j), Grip(60 + 56j, 24)),
        "step": (Grip(-62 + 56j), Grip(54 + 50j, -6)),
        "attack": (Grip(-82 + 22j), Grip(98 + 12j, -2)),
        "hit": (FLUNG, Grip(68 + 14j, -38)),
        "fall": (SLUMPED, Grip(62 - 6j, 88)),
        "win": (Grip(12 + 32j), Grip(72 + 4j, -84)),
    },
)
_DUELLIST = Duellist("#e0284f", "#6a0c26", _TSURUGI, _behind, _costume, 50, 0.62, crest=_diamond)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#14040e", "#560a24", "#c41c42")
    svg.glow(110 + 160j, 130, "#ffb070", 0.75, 0.45)
    svg.glow(186 + 32j, 48, _BLOOD, 0.8)
    svg.fill(
        circle(186 + 32j, 20),
        svg.radial(180 + 25j, 30, (0, "#ffd2c8"), (0.4, _BLOOD), (1, "#8a0c2c")),
    )
    svg.line(circle(186 + 32j, 26), GOLD, 1, 0.8)
    for at, angle, length in (
        (20 + 74j, 84, 78),
        (44 + 106j, 98, 52),
        (180 + 102j, 80, 56),
        (204 + 78j, 96, 76),
    ):
        steel = svg.linear(at, at + polar(length, angle), (0, WHITE), (0.8, _BLOOD))
        svg.fill(polygon(place(_BLADE, at, angle, length)), steel)
        svg.fill(polygon(place(_HILT, at, angle, length)), INK)
        svg.fill(polygon(place(_GUARD, at, angle, length)), GOLD)
        svg.line(circle(at - polar(length * 0.23, angle), length * 0.04), GOLD, 1.3)
    svg.fill("M0 132Q30 124 60 138T150 140T220 128V150H0Z", "#1a0510")
    shards = (_diamond(at, rng.uniform(1.2, 3), 0) for at in margins(rng, 18))
    svg.fill("".join(shards), "#ffb4bc", 0.75)


def _trail() -> Svg:
    svg = Svg(400, 300)
    cuts = (
        (60 + 20j, 380 + 240j),
        (40 + 110j, 392 + 170j),
        (40 + 200j, 392 + 120j),
        (70 + 284j, 376 + 56j),
    )
    spines = [[start + (end - start) * n / 6 for n in range(7)] for start, end in cuts]
    stroke(svg, spines, 5.5, fading(svg, 40, 340))
    svg.fill(glint(268 + 148j, 46), WHITE)
    return svg


_ICONS = {
    "taboo": (
        circle(32 + 32j, 15) + circle(27 + 27j, 4),
        "".join(curve(arc(32 + 32j, 26, start, start + 62, 4)) for start in (14, 104, 194, 284)),
        5,
    ),
    "grave": (
        "M17 52V20A15 15 0 0 1 47 20V52Z" + box(30, 15, 4, 28) + box(7, 54, 50, 7, 2),
        "",
        0,
    ),
}
ART = GoddessArt(_DUELLIST, _motif, icons=_ICONS, pictures={"effects/four-cuts": _trail})
