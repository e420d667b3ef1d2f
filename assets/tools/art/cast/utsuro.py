"""Utsuro: a scythe, a ragged cloak and a waning halo."""

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel
from ..poses import Body
from ..shapes import blob, circle, taper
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
DUELLIST = Duellist("#a493d6", "#4a3488", _SCYTHE, _behind, _costume, 0, 0.6)
