"""Innealra: a veil, and a spear-tipped staff whose wheel trails the threads of fate.

The wheel holds a moon for the sister of the past, a sun for the present and a star for the future.
"""

from collections.abc import Callable
from functools import partial
from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, cloth, grounded, trailing
from ..emblems import MIDDLE as ICON_MIDDLE
from ..goddess_art import GoddessArt
from ..motifs import MIDDLE, ground, margins, sparks
from ..poses import FLOOR, Body, Grip
from ..shapes import arc, blob, circle, curve, glint, lerp, place, points, star, stream, taper
from ..svg import GOLD, INK, PAPER, WHITE, Svg
from ..trails import fading, stroke
from ..weapons import FLUNG, POLE_GRIPS, Weapon, blade, both, frame, shaft

_Sign = Callable[[complex, float], str]
_Hair = Callable[[Easel, Body], None]
_THREADS = ("#ff9db8", "#ffe7a0", "#9fe4ff")
_SILVER = "#d9dcff"


def _moon(centre: complex, radius: float) -> str:
    return taper(arc(centre, radius * 0.68, 40, 290, 10), (0, radius * 0.3, radius * 0.3, 0))


def _sun(centre: complex, radius: float) -> str:
    return star(centre, radius, radius * 0.62, 10)


def _star(centre: complex, radius: float) -> str:
    return glint(centre, radius * 1.15)


def _knot(centre: complex, radius: float, angle: float) -> str:
    return "".join(circle(at, radius * 0.42) for at in arc(centre, radius * 0.56, 30, 270, 2))


def _long_hair(easel: Easel, body: Body) -> None:
    wear.tresses(easel, body, "-8,2", 112, 190, 8, 4)


def _tied_hair(easel: Easel, body: Body) -> None:
    wear.tresses(easel, body, "-12,-16", 200, 120, 8, 3)


def _bobbed_hair(easel: Easel, body: Body) -> None:
    easel.solid(blob(body.head("-6,-16 -19,-8 -22,10 -16,20! -4,17! 0,4")), INK)


def _behind(hair: _Hair, easel: Easel, body: Body) -> None:
    halo = body.head("-7,-6")[0]
    easel.glow(halo, 52, easel.colour, 0.4)
    easel.line(circle(halo, 36), GOLD, 1.2, 0.85)
    easel.flat("".join(glint(at, 6) for at in arc(halo, 36, 150, 330, 3)), PAPER)
    for length, blown, width in ((210, 0.4, 24), (170, 0.75, 18)):
        drift = 90 + (body.wind - 90) * blown
        spine = trailing(stream(body.head("-8,-12")[0], 140, drift, length, 14, length))
        gauze = easel.svg.linear(spine[0], spine[-1], (0, _SILVER, 0.75), (1, easel.colour, 0.2))
        easel.flat(taper(spine, (5, width * 0.7, width, width * 0.8, 0), FLOOR), gauze)
    hair(easel, body)


def _costume(sign: _Sign, reach: float, easel: Easel, body: Body) -> None:
    wear.legs(easel, body, boots=reach < 1.5)
    wear.bodice(easel, body)
    wear.skirt(easel, body, reach, 34)
    wear.obi(easel, body, -40)
    for at, colour in enumerate(_THREADS):
        start = body.torso(f"{9 - 5 * at},-22")[0]
        cord = trailing(stream(start, 86, 90 + (body.wind - 90) * 0.2, 84 - 14 * at, 8, at))
        easel.line(curve(cord), colour, 1.5)
        easel.flat(glint(cord[-1], 4.5), colour)
    wear.head(easel, body, 52)
    veil = "-18,8! -19,-9 -9,-21 5,-20 13,-13! 2,-14 -7,-8 -10,6"
    easel.solid(blob(body.head(veil)), easel.silk(*body.head("-24,14 8,-22")), 0)
    easel.line(curve(body.head("13,-13 2,-14 -7,-8 -10,6")), GOLD, 1.3)
    easel.flat(sign(body.head("6,-23")[0], 7), "#fff2c0")


def _cape(easel: Easel, body: Body) -> None:
    cape = "-6,-83! -22,-74 -25,-52! -10,-56 4,-50! 14,-58 23,-56! 19,-72 8,-79! 7,-68!"
    easel.edged(cloth(body.torso(cape)), easel.dye(*body.torso("0,-86 0,-48"), 1.1), _SILVER, 1)
    easel.flat(_knot(body.torso("7,-66")[0], 4.6, 0), GOLD)


def _staff(sign: _Sign, easel: Easel, body: Body, side: int) -> None:
    at = frame(body, side)
    hub = at("92,0")[0]
    for index, colour in enumerate(_THREADS):
        thread = stream(hub + 18j, 96 + index * 14, body.wind - 30, 92 - index * 16, 34, index * 2)
        easel.line(curve(grounded(thread)), colour, 1.1, 0.85)
    shaft(easel, at, -170, 72)
    easel.glow(hub, 38, easel.colour, 0.55)
    blade(easel, at, "110,-2! 119,-6 146,0! 119,6 110,2!", "112,0 128,0 146,0")
    easel.line(circle(hub, 20), GOLD, 3.2)
    easel.line(circle(hub, 15.5), _SILVER, 0.8, 0.8)
    easel.flat("".join(circle(each, 3) for each in at("78,14 78,-14 106,14 106,-14")), easel.bright)
    easel.flat(sign(hub, 12), "#fff2c0")


_GRIPS = POLE_GRIPS | {
    "idle": (Grip(-66 + 56j, 160), Grip(66 + 28j, -80)),
    "step": (Grip(-78 + 44j, 170), Grip(56 + 40j, -56)),
    "attack": both(76 + 18j, -10, 66),
    "hit": (FLUNG, Grip(66 + 22j, -58)),
}


def _sister(sign: _Sign, hair: _Hair, reach: float, sleeve: float) -> Duellist:
    return Duellist(
        "#7b7dff",
        "#26288c",
        Weapon(partial(_staff, sign), _GRIPS),
        partial(_behind, hair),
        partial(_costume, sign, reach),
        sleeve,
        0.5,
        crest=_knot,
        mantle=_cape,
    )


def _sky(svg: Svg, rng: Random) -> None:
    specks = (circle(at, rng.uniform(0.4, 1.1)) for at in margins(rng, 50))
    svg.fill("".join(specks), _SILVER, 0.7)
    svg.fill(sparks(rng, 7), WHITE, 0.85)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#080828", "#22247c", "#5658cc")
    _sky(svg, rng)
    for at, colour in enumerate(_THREADS):
        course = [
            complex(x, 128 + 13 * ((i + at) % 3 - 1)) for i, x in enumerate(range(-20, 260, 28))
        ]
        svg.line(curve(course), colour, 5, 0.16)
        svg.line(curve(course), colour, 1.5, 0.9)
    svg.line(circle(MIDDLE, 60), GOLD, 0.8, 0.6)
    for sign, where in ((_moon, 26 + 78j), (_sun, 190 + 28j), (_star, 196 + 88j)):
        svg.glow(where, 32, "#a8aaff", 0.7)
        svg.line(circle(where, 17), GOLD, 1.2, 0.9)
        svg.fill(sign(where, 12), "#fff2c0")


def _fate_motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#140a30", "#38247c", "#1c1450")
    svg.glow(MIDDLE, 110, "#8f86ff", 0.5)
    _sky(svg, rng)
    svg.line(circle(MIDDLE, 58) + circle(MIDDLE, 70), GOLD, 1.1, 0.8)
    inner, outer = (arc(MIDDLE, radius, 0, 360, 48) for radius in (60, 68))
    svg.line("".join(curve(pair) for pair in zip(inner, outer, strict=True)), GOLD, 0.7, 0.6)
    for side in (-1, 1):
        for at, colour in enumerate(_THREADS):
            bends = [complex(70 + 15 * i, (3 + 4 * i) * ((i + at) % 3 - 1)) for i in range(5)]
            svg.line(curve([MIDDLE + side * bend for bend in bends]), colour, 1.4, 0.9)


def _trail() -> Svg:
    svg = Svg(400, 300)
    strands = [
        [
            complex(20 + 45 * i, lerp(150 + 70 * ((i + at) % 3 - 1), 150, i / 8).real)
            for i in range(9)
        ]
        for at in range(3)
    ]
    stroke(svg, strands, 3.6, fading(svg, 0, 340))
    svg.fill(glint(362 + 150j, 36), WHITE)
    return svg


_TWIST = points("-26,-12 -13,-12 0,0 13,12 26,12")
_ICONS = {
    "past": (_moon(ICON_MIDDLE + 3, 28), "", 0),
    "present": (_sun(ICON_MIDDLE, 29), "", 0),
    "future": (_star(ICON_MIDDLE, 26), "", 0),
    "unseen": ("", "M8 26Q32 50 56 26M16 34L10 44M32 39V50M48 34L54 44", 5.5),
    "unentwined": ("", "M8 22H56M8 42H56", 6),
    "entwined": (
        "",
        curve(place(_TWIST, ICON_MIDDLE))
        + curve(place([each.conjugate() for each in _TWIST], ICON_MIDDLE)),
        6,
    ),
    "lost": (
        glint(ICON_MIDDLE, 15),
        "".join(curve(arc(ICON_MIDDLE, 26, a, a + 56, 4)) for a in range(17, 360, 90)),
        5,
    ),
}
ART = GoddessArt(
    _sister(_moon, _long_hair, 1.98, 70),
    _motif,
    variants={
        "present": _sister(_sun, _tied_hair, 1.45, 40),
        "future": _sister(_star, _bobbed_hair, 0.9, 0),
    },
    components={"fate": _fate_motif},
    icons=_ICONS,
    pictures={"effects/threads": _trail},
)
