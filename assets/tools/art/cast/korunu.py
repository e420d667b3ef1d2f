"""Korunu: a fur-trimmed coat, a crown of icicles, and a blade under each boot."""

from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, grounded
from ..goddess_art import GoddessArt
from ..motifs import ground, margins, sparks
from ..poses import FLOOR, Body, Grip, Pose
from ..shapes import (
    arc,
    blob,
    circle,
    curve,
    glint,
    place,
    points,
    polar,
    polygon,
    taper,
)
from ..svg import INK, WHITE, Svg
from ..weapons import FLUNG, Weapon

_SNOW, _ICE, _DEEP = "#f6feff", "#c4f6f6", "#1f7a96"
_CRYSTAL = points("0,-.1 .62,-.19 1,0 .62,.19 0,.1")
_FACET = points("0,0 1,0 .62,.19 0,.1")
_SKATE = (
    "-16,23! 24,23 36,19 40,10 34,5! 35,12 30,17 20,18! "
    "17,10! 13,10! 12,18! -2,18! -3,10! -7,10! -8,18!"
)

_POSES = {
    "idle": Pose(218 + 222j, 5, 2, (176 + 345j, 244 + 356j), (36, 0), 158),
    "step": Pose(216 + 232j, 38, -4, (84 + 270j, 246 + 356j), (96, 0), 184),
    "attack": Pose(226 + 222j, -24, 8, (212 + 356j, 366 + 186j), (0, -62), 196),
    "hit": Pose(214 + 238j, -25, -32, (180 + 356j, 300 + 326j), (0, -34), 168, eyes_shut=True),
    "win": Pose(220 + 215j, 20, -20, (84 + 190j, 226 + 356j), (128, 0), 170),
}


def _diamond(centre: complex, radius: float, angle: float) -> str:
    return polygon(place(points("0,-1.2 .7,0 0,1.2 -.7,0"), centre, 0, radius))


def _crystal(easel: Easel, root: complex, angle: float, size: float) -> None:
    shine = easel.svg.linear(root, root + polar(size, angle), (0, _DEEP), (0.5, _ICE), (1, WHITE))
    easel.solid(polygon(grounded(place(_CRYSTAL, root, angle, size))), shine, 0)
    easel.flat(polygon(grounded(place(_FACET, root, angle, size))), _DEEP, 0.35)


def _behind(easel: Easel, body: Body) -> None:
    if body.action != "fall":  # The frost that her blade throws up.
        behind = 96 if body.action == "idle" else 26
        heel = complex(max(body.pose.ankles, key=lambda at: at.imag).real - behind, FLOOR - 3)
        for back, angle, size in ((46, 208, 26), (26, 224, 44), (10, 242, 32), (0, 262, 17)):
            _crystal(easel, heel - back, angle, size)
    wear.tresses(easel, body, "-9,-4", 130, 138, 9, 4)
    wear.ribbon(easel, body, body.torso("-8,-76")[0], 128, 7, 12)


def _skates(easel: Easel, body: Body) -> None:
    for leg, toes in zip(body.legs, body.pose.toes, strict=True):
        steel = grounded(place(points(_SKATE), leg[2], toes))
        edge = grounded(place(points("-15,23 24,23 36,19 40,10"), leg[2], toes))
        easel.line(curve(edge), _ICE, 8, 0.16)
        easel.solid(blob(steel), easel.svg.linear(edge[0], edge[-1], (0, _DEEP), (0.5, WHITE)), 0)
        easel.flat(taper(wear.along(leg, (1.3, 1.36, 1.42)), (9.6, 9), FLOOR), _SNOW)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body)
    _skates(easel, body)
    wear.bodice(easel, body)
    wear.skirt(easel, body, 0.62, 22)
    wear.obi(easel, body, -32)
    wear.head(easel, body, 44)
    for root, angle, size in (("-9,-12", -128, 20), ("-3,-15", -106, 28), ("5,-15", -82, 19)):
        _crystal(easel, body.head(root)[0], angle + body.pose.nod, size)
    easel.flat(taper(body.head("-15,-6 -2,-11 14,-10"), (3, 3)), _SNOW)
    easel.flat("".join(_diamond(at, 2, 0) for at in body.head("-10,-8.4 -2,-11 7,-11")), _DEEP)
    easel.line(circle(body.head("-1,9")[0], 3.4), _ICE, 1.2)


def _collar(easel: Easel, body: Body) -> None:
    fur = easel.svg.linear(*body.torso("-20,-56 10,-84"), (0, "#6cc4d4"), (0.6, _SNOW))
    wear.fur(easel, body.torso("-22,-76 -12,-72 4,-70 18,-77"), 10, fur)


def _icicles(easel: Easel, body: Body, side: int) -> None:
    """They float off her open hand."""
    if side and body.action != "fall":
        hand, angle = body.hands[1], body.grips[1].angle
        easel.glow(hand + polar(26, angle), 34, _ICE, 0.35)
        for turn, size in ((-34, 26), (0, 42), (32, 24)):
            _crystal(easel, hand + polar(12, angle + turn), angle + turn, size)
        easel.flat(glint(hand + polar(50, angle - 24), 6), WHITE)


_BLADES = Weapon(
    _icicles,
    {
        "idle": (Grip(-72 + 58j, 150), Grip(62 + 36j, -52)),
        "step": (Grip(-88 + 6j, 180), Grip(70 + 34j, -10)),
        "attack": (Grip(-90 + 22j, 190), Grip(58 - 36j, -30)),
        "hit": (FLUNG, Grip(68 + 2j, -48)),
        "fall": (Grip(-2 + 90j, 20), Grip(52 + 74j, 0)),
        "win": (Grip(-78 - 22j, 200), Grip(74 - 34j, -48)),
    },
    paired=True,
)
_DUELLIST = Duellist(
    _ICE, _DEEP, _BLADES, _behind, _costume, 0, poses=_POSES, crest=_diamond, mantle=_collar
)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#06202e", "#17647c", "#9fe6ee")
    svg.fill("M0 104L22 80L40 96L58 86L84 108H140L170 78L188 92L204 72L220 88V112H0Z", "#0b3a4e")
    svg.fill("M0 108H220V150H0Z", svg.vertical(108, 150, (0, "#4fb2c6"), (1, "#e4fdff")))
    loops = "0,140 50,128 110,138 176,136 206,124 186,116 160,124 190,142 222,146"
    svg.line(curve(points(loops)), WHITE, 1.5, 0.9)
    svg.line(curve(points("0,146 52,134 110,144 160,144")), "#2f8ea6", 0.8, 0.8)
    hanging = svg.vertical(0, 56, (0, WHITE), (1, "#6fd0e0"))
    for x in range(4, 224, 11):
        length = rng.uniform(8, 16) + (abs(x - 110) / 110) ** 2 * rng.uniform(16, 46)
        svg.fill(polygon([x - 6 - 1j, x + 6 - 1j, complex(x, length)]), hanging, 0.9)
    for root, angle, size in ((212 + 126j, -104, 56), (200 + 126j, -128, 34), (8 + 128j, -72, 44)):
        svg.fill(polygon(place(_CRYSTAL, root, angle, size)), _SNOW, 0.95)
        svg.fill(polygon(place(_FACET, root, angle, size)), "#4fb2c6", 0.8)
    svg.fill("".join(circle(at, rng.uniform(0.6, 1.5)) for at in margins(rng, 20)), WHITE, 0.8)
    svg.fill(sparks(rng, 6), WHITE)


def _trail() -> Svg:
    svg = Svg(170, 44)
    svg.glow(104 + 22j, 66, WHITE, 0.5, 0.32)
    svg.fill(polygon(points("56,22 84,10 168,22 84,34")), WHITE)
    svg.fill(polygon(points("56,22 168,22 84,34")), INK, 0.25)
    svg.fill(
        "".join(glint(at, 7 - i * 1.5) for i, at in enumerate((44 + 12j, 26 + 30j, 9 + 18j))), WHITE
    )
    return svg


_ARM = points("5,-2 13,-2 17,-8 20,-6 17,-2 24,-2 24,2 17,2 20,6 17,8 13,2 5,2")
_FLAKE = polygon(point for turn in range(-90, 270, 60) for point in place(_ARM, 32 + 32j, turn))
_ICONS = {"ice": (polygon(arc(32 + 32j, 31, -90, 210, 5)) + _FLAKE, "", 0)}
ART = GoddessArt(_DUELLIST, _motif, icons=_ICONS, pictures={"effects/icicle": _trail})
