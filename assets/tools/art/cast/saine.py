"""Saine: a naginata, hip armour and a long braid."""

from itertools import pairwise

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, grounded
from ..poses import Body
from ..shapes import blob, circle, curve, glint, star, stream, taper
from ..svg import GOLD, INK, PAPER
from ..weapons import POLE_GRIPS, Weapon, blade, frame, shaft


def _behind(easel: Easel, body: Body) -> None:
    braid = grounded(stream(body.head("-13,4")[0], 150, body.wind - 6, 128, 20, 2))
    plaits = "".join(
        taper([a, (a + b) / 2, b + (b - a) * 0.2], (2.4, 5.8 - i * 0.3, 2.2))
        for i, (a, b) in enumerate(pairwise(braid))
    )
    easel.solid(plaits, INK)
    wear.ribbon(easel, body, braid[-1], 30, 3.4)
    easel.flat(circle(braid[-1], 3.2), PAPER)
    wear.panel(easel, body, "-6,-22", 150, 19, 0.62)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body, boots=True)
    wear.bodice(easel, body)
    wear.panel(easel, body, "5,-22", 118, 12, 0.12)
    for plate in ("-13,-20! 0,-19! -3,12! -25,7!", "2,-19! 13,-20! 26,5! 6,12!"):
        corners = body.torso(plate)[::2]
        easel.solid(blob(body.torso(plate)), easel.dye(corners[0], corners[2], 0.4))
        for share in (0.4, 0.7, 1):
            lace = [a + (b - a) * share for a, b in ((corners[0], corners[3]), corners[1:3])]
            easel.line(curve(lace), easel.colour, 1.3)
    wear.obi(easel, body, -32)
    wear.head(easel, body, 44)
    comb = body.head("-8,-11")[0]
    easel.flat(star(comb, 7.5, 3, 8) + glint(comb, 13), easel.bright)
    easel.flat(circle(comb, 2.2), easel.deep)
    easel.flat(taper(body.head("-1,9 -1,13 -1,19"), (0, 1.8, 0)), easel.bright)


def _naginata(easel: Easel, body: Body, side: int) -> None:
    at = frame(body, side)
    wear.ribbon(easel, body, at("76,0")[0], 44, 2.2, -30)
    shaft(easel, at, -176, 82)
    blade(easel, at, "82,-2.5! 116,-5 150,-19! 138,-2 114,5 82,3!", "84,3 114,5 138,-2 150,-19")
    easel.flat(blob(at("82,-7 84,0 82,7 80,0")), GOLD)


_NAGINATA = Weapon(_naginata, POLE_GRIPS)
DUELLIST = Duellist("#5fc4d8", "#14587e", _NAGINATA, _behind, _costume, 0, 1.1)
