"""Kururu: goggles, a clockwork pack with a mechanical arm, a spanner and a spark gun."""

from itertools import pairwise
from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, cloth, grounded
from ..emblems import MIDDLE as ICON_MIDDLE
from ..goddess_art import GoddessArt
from ..motifs import MIDDLE, ground, sparks
from ..occult import strokes
from ..poses import Body, Grip
from ..props import bolt, wheel
from ..shapes import (
    arc,
    blob,
    box,
    circle,
    cog,
    glint,
    heading,
    lerp,
    place,
    points,
    polar,
    polygon,
    rounded,
    star,
    taper,
)
from ..svg import GOLD, INK, PAPER, WHITE, Svg
from ..trails import fading
from ..weapons import Frame, Weapon, frame

_SPARK = "#a8fff0"
_BRASS = "#7a5418"


def _gear(easel: Easel, at: complex, radius: float, teeth: int, angle: float, light: str) -> None:
    gear = wheel(at, radius, teeth, angle)
    easel.line(gear, easel.dark, 2.4)
    easel.pierced(
        gear, easel.metal(at - radius * (0.7 - 0.7j), at + radius * (0.7 - 0.7j), _BRASS, light)
    )


def _pincer(easel: Easel, body: Body) -> None:
    reach = {"attack": "-66,-112 -26,-158 26,-160", "fall": "-66,-70 -104,-40 -104,6"}
    joints = body.torso("-28,-60 " + reach.get(body.action, "-70,-108 -40,-160 6,-166"))
    for a, b in pairwise(joints):
        easel.solid(taper([a, (a + b) / 2, b], (4.4, 3)), easel.deep)
        easel.line(strokes([[lerp(a, b, 0.45), b]]), easel.bright, 2)
    angle = heading(joints[-1] - joints[-2])
    jaw = points("0,0! 5,-13 19,-17 32,-7! 19,-10 10,-7")
    for shape in (jaw, [p.conjugate() for p in jaw]):
        easel.solid(cloth(place(shape, joints[-1], angle)), easel.bright, 0)
    for joint in joints[1:]:
        easel.edged(cog(joint, 8, 8), easel.colour, easel.dark, 1)
        easel.flat(circle(joint, 2.6), easel.dark)
    if not body.pose.eyes_shut:
        orb = joints[-1] + polar(22, angle)
        easel.glow(orb, 22, _SPARK, 0.7)
        easel.flat(glint(orb, 9), WHITE)


def _behind(easel: Easel, body: Body) -> None:
    turn = body.pose.lean * 2
    _pincer(easel, body)
    wear.panel(easel, body, "-8,-24", 128, 19, 0.5)
    wear.panel(easel, body, "2,-22", 116, 14, 0.16)
    large, small, least = place(
        points("0,0 -24,44 -44,-8"), body.torso("-44,-56")[0], body.pose.lean
    )
    _gear(easel, small, 19, 9, -turn, "#e09858")
    _gear(easel, least, 13, 7, -turn, "#e09858")
    _gear(easel, large, 36, 14, turn, easel.colour)
    easel.edged(rounded(body.torso("-32,-66 -10,-68 -10,-26 -32,-26"), 5), easel.deep, easel.colour)
    for root, leave in (("-9,-10", 214), ("-10,4", 150)):
        wear.tresses(easel, body, root, leave, 40, 6.5, 4)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body, boots=True)
    wear.bodice(easel, body)
    wear.skirt(easel, body, 0.52, 14)
    wear.obi(easel, body, -30)
    _gear(easel, body.torso("7,-24")[0], 9, 8, 0, PAPER)
    wear.head(easel, body, 22)
    easel.solid(taper(body.head("0,-16 1,-27 10,-33 17,-28 13,-23"), (2, 2.2, 1.4, 0)), INK)
    easel.flat(taper(body.head("-15,-4 -4,-10 8,-12"), (2.2, 2.2)), easel.colour)
    for lens, radius in zip(body.head("14,-13 5,-12"), (5.4, 6.6), strict=True):
        easel.edged(circle(lens, radius), "#4cc8bc", easel.bright, 2.2)
        easel.flat(circle(lens + 1.4 - 1.6j, 1.9), WHITE)


def _spanner(easel: Easel, at: Frame) -> None:
    shape = (
        "-14,-3.4 34,-3.4 39,-11 50,-13 61,-7 61,-4.4 47,-4.4 "
        "45,0 47,4.4 61,4.4 61,7 50,13 39,11 34,3.4 -14,3.4"
    )
    easel.edged(
        rounded(grounded(at(shape)), 2),
        easel.metal(*at("0,13 0,-13"), "#5c6070", "#c8d0d8"),
        easel.dark,
        1,
    )


def _gadget(easel: Easel, body: Body, side: int) -> None:
    at = frame(body, side)
    if not side:
        _spanner(easel, at)
        return
    easel.solid(polygon(at("-6,10 -3,-8 6,-8 3,11")), easel.deep)
    brass = easel.metal(*at("0,0 0,-26"), _BRASS, easel.colour)
    easel.solid(polygon(at("26,-16 72,-14 72,-10 26,-8")), brass, 0)
    easel.solid(blob(at("-16,-12 -8,-23 14,-25 32,-17! 32,-7! 14,-1 -8,-2")), brass, 0)
    coils = (
        blob(at(f"{x},{-12 - r} {x + 2.6},-12 {x},{r - 12} {x - 2.6},-12"))
        for x, r in ((39, 15), (50, 12), (60, 9))
    )
    easel.edged("".join(coils), _SPARK, easel.deep, 0.8)
    easel.edged(rounded(at("10,-24 10,-38 20,-38 20,-22"), 4), "#4cc8bc", easel.bright)
    _gear(easel, at("0,-14")[0], 10, 8, 0, PAPER)
    tip = at("75,-12")[0]
    if body.grips[side].firing:
        arcs = (
            "75,-12 98,-26 104,-4 126,-24 130,-4 146,-16",
            "75,-12 92,4 102,0 110,22 132,26",
            "75,-12 86,-36 98,-36 108,-58",
        )
        flash = "".join(bolt(at(course), 4) for course in arcs)
        easel.line(flash, _SPARK, 5, 0.3)
        easel.flat(flash, "#f0fffc")
    easel.glow(tip, 20, _SPARK, 0.7)
    easel.flat(circle(tip, 5), "#f0fffc")


def _cog(centre: complex, radius: float, angle: float) -> str:
    return cog(centre, radius, 7, angle)


_GADGETS = Weapon(
    _gadget,
    {
        "idle": (Grip(-34 + 84j, 112), Grip(62 + 40j, -14)),
        "step": (Grip(-60 + 76j, 140), Grip(54 + 42j, -22)),
        "attack": (Grip(-56 + 74j, 146), Grip(84 + 26j, 0, firing=True)),
        "hit": (Grip(-56 + 76j, 126), Grip(72 + 14j, -40)),
        "fall": (Grip(-2 + 90j, 168), Grip(56 + 86j, 10)),
        "win": (Grip(-34 + 84j, 112), Grip(78 - 20j, -44)),
    },
    paired=True,
)
_DUELLIST = Duellist("#d8b04a", "#6c4c14", _GADGETS, _behind, _costume, 0, 0.85, crest=_cog)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#1a1410", "#4a3818", "#9a7a2e")
    shadows = ((58 + 6j, 36, 14), (150 + 152j, 40, 16), (8 + 56j, 30, 12), (150 + 2j, 24, 10))
    svg.fill("".join(wheel(*gear) for gear in shadows), "#1a1208", 0.5, holes=True)
    svg.line(strokes(place([56, 60], MIDDLE, a) for a in range(0, 360, 10)), GOLD, 1, 0.5)
    for at, radius, teeth, light in (
        (204 + 120j, 38, 16, "#fbe9b4"),
        (205 + 68j, 19, 8, "#f0b078"),
        (190 + 30j, 26, 11, "#fbe9b4"),
        (14 + 124j, 32, 13, "#fbe9b4"),
        (56 + 142j, 18, 8, "#f0b078"),
    ):
        gear = wheel(at, radius, teeth, rng.uniform(0, 30))
        brass = svg.linear(at - radius * 1j, at + radius * 1j, (0, light), (1, "#a0701e"))
        svg.line(gear, "#241808", 2)
        svg.fill(gear, brass, holes=True)
    svg.fill(bolt(points("24,96 30,80 20,76 30,56"), 3) + sparks(rng, 8), "#c8fff4", 0.9)


def _trail() -> Svg:
    svg = Svg(400, 60)
    zigzag = points("4,30 70,14 96,42 170,10 200,48 276,14 300,42 372,30")
    path = polygon(zigzag)[:-1]
    for width, opacity in ((14, 0.2), (4.5, 1)):
        svg.line(path, fading(svg, 0, 300), width, opacity)
    svg.fill(cog(372 + 30j, 24, 8) + circle(372 + 30j, 8), WHITE, holes=True)
    return svg


_TOOTHED_C = [
    at
    for angle in (60, 120, 180, 240, 300)
    for at in place(points("22,-9 31,-6 31,6 22,9"), ICON_MIDDLE + 3, angle)
]

# Her mechanisms: a triangle, a cross, a ring, a C and a burst, which need no tint to be read.
_GEARS = {
    "attack": "M28 3H36L63 51L59 58H5L1 51Z" + circle(32 + 39j, 9),
    "action": "M22 1H42V17L47 22H63V42H47L42 47V63H22V47L17 42H1V22H17L22 17Z"
    + box(25, 25, 14, 14),
    "enhancement": cog(ICON_MIDDLE, 31, 12) + circle(ICON_MIDDLE, 17),
    "reaction": polygon(
        _TOOTHED_C
        + points("57,20 46,24")
        + arc(ICON_MIDDLE + 3, 13, 310, 50)
        + points("46,40 57,44")
    ),
    "full-power": star(ICON_MIDDLE, 32, 19, 8),
}
_ICONS = {f"kind-{name}": (fill, "", 0) for name, fill in _GEARS.items()}
ART = GoddessArt(_DUELLIST, _motif, icons=_ICONS, pictures={"effects/bolt": _trail})
