"""Saine: a naginata, hip armour and a long braid."""

from itertools import pairwise
from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, grounded
from ..goddess_art import GoddessArt
from ..motifs import MIDDLE, ground, margins
from ..poses import Body
from ..shapes import (
    arc,
    blob,
    circle,
    curve,
    glint,
    place,
    points,
    polygon,
    star,
    stream,
    taper,
    xy,
)
from ..svg import GOLD, INK, PAPER, WHITE, Svg
from ..trails import fading, stroke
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
_DUELLIST = Duellist("#5fc4d8", "#14587e", _NAGINATA, _behind, _costume, 0, 1.1)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#0a1c38", "#14506e", "#3aa0b8")
    for i, radius in enumerate((54, 63, 74, 87, 102, 119)):
        rings = (taper(arc(MIDDLE, radius, a - 75, a + 75), (0, 1.5, 0)) for a in (0, 180))
        svg.fill("".join(rings), "#a8ecf6", 0.6 - i * 0.07)
    lit = shaded = ""
    crystals = (
        (4, 66, 6),
        (20, 50, 20),
        (36, 30, 38),
        (214, 84, -4),
        (198, 58, -18),
        (180, 34, -36),
    )
    for x, height, lean in crystals:
        foot = complex(x, 156)
        lit += polygon(place(points("0,0 -.08,0 -.14,-.74 0,-1"), foot, lean, height))
        shaded += polygon(place(points("0,0 .08,0 .14,-.7 0,-1"), foot, lean, height))
    svg.fill(shaded, svg.vertical(70, 150, (0, "#7fd6e8"), (1, "#1c6284")))
    svg.fill(lit, svg.vertical(70, 150, (0, WHITE), (1, "#6fcde0")))
    arm = points("0,0 16,0 7,0 11,-4 7,0 11,4")
    flake = "".join("M" + "L".join(map(xy, place(arm, 190 + 28j, a))) for a in range(30, 390, 60))
    svg.line(flake, "#dff8ff", 1.2, 0.9)
    svg.fill("".join(glint(at, rng.uniform(2, 5)) for at in margins(rng, 14)), WHITE, 0.8)


def _trail() -> Svg:
    svg = Svg(400, 300)
    rings = [[200 + 150j + complex(p.real, p.imag * 0.3) for p in arc(0, r, -170, 110, 24)]
             for r in (176, 120)]  # fmt: skip
    paint = fading(svg, 0, 340)
    stroke(svg, rings[:1], 11, paint)
    stroke(svg, rings[1:], 3, paint)
    return svg


ART = GoddessArt(_DUELLIST, _motif, pictures={"effects/sweep": _trail})
