"""Utsuro: a scythe, a ragged cloak and a waning halo."""

from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel
from ..goddess_art import GoddessArt
from ..motifs import ground, margins
from ..poses import Body
from ..shapes import arc, blob, circle, place, points, polygon, stream, taper
from ..svg import Svg
from ..trails import fading, stroke
from ..weapons import POLE_GRIPS, Weapon, blade, both, frame, shaft


def _behind(easel: Easel, body: Body) -> None:
    for length, blown in ((150, 1), (186, 0.72), (170, 0.42)):
        wear.panel(easel, body, "-10,-70", length, 14, blown)
    wear.tresses(easel, body, "-6,-7", 165, 150, 10, 5)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body)
    wear.bodice(easel, body)
    wear.skirt(easel, body, 1.05, 16, ragged=True)
    wear.obi(easel, body, -28)
    mantle = (
        "-7,-85! 9,-81! 19,-70 25,-50! 15,-57! 10,-44! 2,-56! -8,-43! -13,-55! -25,-47! -21,-72"
    )
    easel.solid(blob(body.torso(mantle)), easel.dye(body.neck, body.torso("0,-40")[0]))
    easel.flat(circle(body.torso("7,-74")[0], 2.8), easel.bright)
    halo = body.head("14,-27 0,-33 -16,-28 -26,-15 -26,1")
    easel.flat(taper(halo, (0, 1.4, 2.2, 1.2, 0)), easel.bright)
    wear.head(easel, body, 58)


def _scythe(easel: Easel, body: Body, side: int) -> None:
    at = frame(body, side)
    shaft(easel, at, -160, 118)
    outline = "118,-8! 124,26 112,70 74,110! 96,66 102,30 98,3!"
    blade(easel, at, outline, "98,3 102,30 96,66 74,110")
    easel.flat(blob(at("118,-8! 124,26 112,70 80,104! 106,64 112,28 107,0!")), easel.dark, 0.9)
    easel.solid(blob(at("104,-2! 110,-14 104,-28! 118,-16 120,-3! 136,0! 119,4!")))
    easel.flat(circle(at("112,0")[0], 3.6), easel.bright)


_SCYTHE = Weapon(
    _scythe,
    POLE_GRIPS
    | {
        "idle": both(50 + 30j, -62, 52),
        "step": both(44 + 40j, -48, 56),
        "attack": both(84 + 14j, -26, 60),
    },
)
_DUELLIST = Duellist("#a493d6", "#4a3488", _SCYTHE, _behind, _costume, 0, 0.6)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#0e0a1c", "#352a58", "#7a6aac")
    svg.glow(182 + 36j, 56, "#c9b8ff", 0.85)
    svg.fill(circle(182 + 36j, 23), "#efe8ff")
    svg.fill(circle(180 + 37.5j, 22.5), "#120d24")
    for scale, colour, opacity in (
        (1.1, "#b9abe6", 0.3),
        (0.9, "#1c1436", 0.8),
        (0.6, "#0b0816", 1),
    ):
        wisps = ""
        for x in range(-4, 232, 17):
            height = (26 + 90 * (abs(x - 110) / 110) ** 2) * scale * rng.uniform(0.7, 1.2)
            spine = stream(complex(x, 158), -70, -100, height, 44, rng.uniform(0, 6))
            wisps += taper(spine, (11, 5, 2, 0))
        svg.fill(wisps, colour, opacity)
    flake = points("-1,-.4 .2,-1 1,.2 -.2,.8")
    ash = (place(flake, at, rng.uniform(0, 90), rng.uniform(0.8, 2.6)) for at in margins(rng, 44))
    svg.fill("".join(map(polygon, ash)), "#d8d0f0", 0.7)


def _trail() -> Svg:
    svg = Svg(400, 300)
    svg.fill(taper(arc(230 + 150j, 104, 170, -130, 24), (0, 8, 20, 34, 30, 0)), "#181020", 0.85)
    stroke(svg, [arc(230 + 150j, 126, 170, -130, 24)], 8, fading(svg, 300j, 60j))
    return svg


_ICONS = {
    "ashen": (
        "M32 3A29 29 0 1 0 61 36A23.5 23.5 0 0 1 32 3Z"
        + "".join(
            polygon(arc(at, size, 0, 270, 3))
            for at, size in ((42 + 21j, 7), (55 + 21j, 4.5), (49 + 8j, 5.5))
        ),
        "",
        0,
    ),
}
ART = GoddessArt(_DUELLIST, _motif, icons=_ICONS, pictures={"effects/scythe": _trail})
