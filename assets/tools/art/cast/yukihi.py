"""Yukihi: a snowy kimono, a long hairpin, and an umbrella that is closed or open."""

import math
from dataclasses import replace
from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, cloth, grounded
from ..emblems import tilted
from ..goddess_art import GoddessArt
from ..motifs import ground, margins
from ..occult import strokes
from ..poses import FLOOR, Body, Grip
from ..props import chain
from ..shapes import (
    arc,
    circle,
    curve,
    glint,
    hull,
    lerp,
    place,
    points,
    polygon,
    spline,
    star,
    taper,
)
from ..svg import GOLD, INK, VERMILION, WHITE, Svg
from ..trails import fading, stroke
from ..weapons import FLUNG, Frame, Weapon, frame

_SNOW = "#f4f8ff"


def _snowflake(centre: complex, radius: float, angle: float) -> str:
    arm = points(
        ".16,-.09 .5,-.07 .72,-.3 .8,-.22 .66,-.05 1.15,0 .66,.05 .8,.22 .72,.3 .5,.07 .16,.09"
    )
    return polygon(
        p for i in range(6) for p in place(arm, centre, angle + 60 * i + 30, radius * 1.15)
    )


def _behind(easel: Easel, body: Body) -> None:
    wear.tresses(easel, body, "-9,-4", 122, 150, 8, 3)
    knot = body.torso("-14,-30")[0]
    wear.ribbon(easel, body, knot, 84, 6, -24)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body)
    wear.bodice(easel, body)
    wear.skirt(easel, body, 1.72, 14)
    wear.panel(easel, body, "6,-22", 96, 8, 0.05)
    wear.obi(easel, body, -40)
    easel.line(curve(body.torso("-12,-29 0,-27.5 12,-29")), VERMILION, 2)
    wear.head(easel, body, 40)
    comb = body.head("-9,-11")[0]
    easel.line(
        "".join(curve(body.head(pin)) for pin in ("-30,-24 -8,-10", "-32,-12 -8,-10")), _SNOW, 1.5
    )
    drops = (circle(at + 5j * i, 1.5) for at in body.head("-30,-22 -25,-10") for i in range(4))
    easel.flat("".join(drops), easel.bright)
    easel.flat(_snowflake(comb, 9, 0), _SNOW)
    easel.flat(circle(comb, 2.4), VERMILION)


def _stole(easel: Easel, body: Body) -> None:
    fur = easel.svg.linear(*body.torso("-20,-60 14,-84"), (0, easel.colour), (0.7, _SNOW))
    wear.fur(easel, body.torso("-21,-79 -12,-73 4,-71 20,-76"), 8, fur)


def _hairpin(easel: Easel, body: Body) -> None:
    at = frame(body, 0)
    easel.solid(taper(at("-10,0 16,0 62,0"), (1.4, 2, 0), FLOOR), _SNOW, 0)
    easel.flat(_snowflake(at("-13,0")[0], 7, 0), easel.bright)
    easel.flat(circle(at("-13,0")[0], 2.4), VERMILION)
    easel.flat(glint(at("50,0")[0], 6), WHITE)


# The weighted chain that the closed umbrella hides, from its tip.
_CHAINS = {
    "idle": "0,0 16,26 4,62 12,84",
    "step": "0,0 6,30 -30,56 -64,54",
    "attack": "0,0 8,-30 -30,-44 -70,-60 -50,-104 4,-92",
    "hit": "0,0 30,-10 52,12 50,44",
    "win": "0,0 30,4 40,40 62,62",
}


def _furled(easel: Easel, body: Body, side: int) -> None:
    if not side:
        _hairpin(easel, body)
        return
    at = frame(body, side)
    if body.action in _CHAINS:
        links = spline(place(points(_CHAINS[body.action]), at("138,0")[0]), 2)
        easel.line(chain(links, 6), easel.bright, 1.2)
        easel.edged(star(links[-1], 9, 5, 4), _SNOW, easel.colour)
    easel.solid(taper(at("-16,0 60,0 138,0"), (2, 1.6, 1.4), FLOOR), GOLD, 0)
    paper = easel.svg.linear(*at("26,0 126,0"), (0, _SNOW), (0.35, easel.colour), (1, easel.deep))
    folds = (
        "22,-9! 50,-11.4 86,-8 124,-3.4! 124,3.4! 86,8 50,11.4 "
        "22,9! 26,5! 22,2.4! 26,0! 22,-2.4! 26,-5!"
    )
    easel.solid(cloth(at(folds)), paper, 0)
    easel.flat(polygon(at("78,-9 92,-7.4 92,7.4 78,9")), _SNOW)
    easel.line(strokes(at(f"30,{y} 124,{y / 4}") for y in (-5.6, 0, 5.6)), easel.deep, 0.9, 0.7)
    easel.flat(polygon(at("40,-11.6 44,-11.8 44,11.8 40,11.6")), VERMILION)
    easel.flat(polygon(at("119,-5.4 130,-3.6 130,3.6 119,5.4")), GOLD)


def _canopy(easel: Easel, at: Frame, depth: float, rise: float) -> None:
    """The paper, its rim flattened to `depth` and its crown `rise` further up the shaft."""
    middle, ahead = at("92,0 93,0")
    axis = ahead - middle
    crown = middle + axis * rise
    rim = [middle + axis * complex(p.real * depth, p.imag) for p in arc(0, 84, 0, 360, 28)]
    ribs = [[lerp(crown, end, share) for end in rim] for share in (0.14, 0.5, 0.7, 1)]
    paper = easel.svg.radial(crown, 96, (0, easel.deep), (0.5, "#5f86d6"), (1, easel.colour))
    easel.solid(polygon(grounded(hull([crown, *rim]))), paper, 0)
    # Seen from the side, only the near half of each rib shows.
    seen = range(28) if rise < 84 * depth else range(7, 21)
    ring = (polygon(grounded([*ribs[1][i : i + 2], *ribs[2][i : i + 2][::-1]])) for i in seen)
    easel.edged("".join(ring), _SNOW, _SNOW, 0.5)
    easel.flat(
        "".join(polygon(grounded([crown, *rim[i : i + 2]])) for i in seen[::2]), easel.deep, 0.2
    )
    easel.line(strokes(grounded([crown, rim[i]]) for i in seen), easel.deep, 0.6, 0.6)
    easel.line(strokes(grounded(rim[i : i + 2]) for i in seen), _SNOW, 2)
    easel.flat(
        "".join(
            _snowflake(lerp(crown, rim[i], 0.85), 4, 0) for i in seen[1::2] if rim[i].imag < FLOOR
        ),
        _SNOW,
        0.9,
    )
    easel.flat(circle(crown, 5), GOLD)


_SHIELDS = ("attack", "hit")  # she holds the open umbrella out, and otherwise shoulders it


def _sheltered(easel: Easel, body: Body) -> None:
    if body.action not in _SHIELDS:
        at = frame(body, 1)
        _canopy(easel, at, 0.62, 14)
        easel.line(
            strokes(at(f"66,0 {98 - 22 * math.cos(y / 26):.1f},{y}") for y in (-38, -22, 22, 38)),
            GOLD,
            1,
        )
        easel.solid(taper(at("-18,0 40,0 106,0"), (2, 1.6)), GOLD, 0)
    _behind(easel, body)


def _spread(easel: Easel, body: Body, side: int) -> None:
    if not side:
        _hairpin(easel, body)
    elif body.action in _SHIELDS:
        at = frame(body, side)
        easel.solid(taper(at("-16,0 60,0 142,0"), (2, 1.6)), GOLD, 0)
        easel.line(strokes(at(f"52,0 88,{y}") for y in (-48, -24, 24, 48)), GOLD, 1)
        _canopy(easel, at, 0.14, 38)


_CLOSED = Weapon(
    _furled,
    {
        "idle": (Grip(-70 + 70j, 140), Grip(56 + 44j, -30)),
        "step": (Grip(-82 + 40j, 166), Grip(52 + 46j, -12)),
        "attack": (Grip(-84 - 8j, 200), Grip(88 + 14j, 0)),
        "hit": (FLUNG, Grip(70 + 6j, -52)),
        "fall": (Grip(-2 + 90j, 14), Grip(74 - 12j, 78)),
        "win": (Grip(-70 + 56j, 146), Grip(68 + 2j, -58)),
    },
    paired=True,
)
_OPEN = Weapon(
    _spread,
    {
        "idle": (Grip(-70 + 70j, 140), Grip(42 + 22j, -132)),
        "step": (Grip(-82 + 46j, 160), Grip(40 + 22j, -146)),
        "attack": (Grip(-84 - 8j, 200), Grip(90 + 14j, -2)),
        "hit": (FLUNG, Grip(52 + 22j, -24)),
        "fall": (Grip(-2 + 90j, 14), Grip(34 + 26j, -140)),
        "win": (Grip(-80 + 40j, 168), Grip(54 + 20j, -116)),
    },
    paired=True,
)
_DUELLIST = Duellist(
    "#a9c8ff", "#3450a0", _CLOSED, _behind, _costume, 62, 0.4, crest=_snowflake, mantle=_stole
)
_OPENED = replace(_DUELLIST, weapon=_OPEN, behind=_sheltered)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#121838", "#34487e", "#86a4dc")
    svg.fill("M0 118Q40 108 90 134T220 126V150H0Z", "#b8cef6", 0.7)
    svg.fill("M0 138Q50 124 110 142T220 134V150H0Z", "#eef4ff")
    svg.line(chain(arc(120 + 22j, 112, 176, 40, 80), 9), "#dfe9ff", 1.5, 0.9)
    for hub, radius in ((202 + 32j, 44), (12 + 126j, 31)):
        rim = arc(hub, radius, 0, 360, 20)
        svg.fill(polygon(rim), svg.radial(hub, radius, (0.1, "#3a559c"), (1, "#a9c8ff")))
        svg.line(circle(hub, radius * 0.62), "#f6f9ff", radius * 0.2)
        svg.fill("".join(polygon([hub, *rim[i : i + 2]]) for i in range(0, 20, 2)), INK, 0.14)
        svg.line(polygon(rim), WHITE, 1)
        svg.fill(circle(hub, 4), GOLD)
    svg.fill("".join(circle(at, rng.uniform(0.7, 2.2)) for at in margins(rng, 46)), WHITE, 0.85)


def _trail() -> Svg:
    svg = Svg(400, 300)
    paint = fading(svg, 0, 380)
    stroke(svg, [[x + 150j for x in range(4, 397, 49)]], 8, paint)
    svg.line(
        "".join(circle(x + 150j, r, 3.4) for x, r in ((190, 7), (250, 11), (310, 16))), paint, 3
    )
    return svg


_ICONS = {
    "umbrella-closed": (
        tilted("-3,-29 3,-29 7,-7 -7,-7", 40)
        + tilted("-7.6,-3.5 7.6,-3.5 11,14 4,11 0,15 -4,11 -11,14", 40),
        "M24 41L15 52Q10 58 6 54M50 10L54 5",
        4.5,
    ),
    "umbrella-open": (
        "M2 35C4 17 16 8 28 7Q18 18 18 34Q10 29 2 35ZM62 35C60 17 48 8 36 7Q46 18 46 34"
        "Q54 29 62 35ZM21 34Q21 17 32 7Q43 17 43 34Q32 28 21 34Z",
        "M32 4V8M32 32V53C32 62 20 62 20 53",
        5,
    ),
}
ART = GoddessArt(
    _DUELLIST, _motif, variants={"open": _OPENED}, icons=_ICONS, pictures={"effects/thrust": _trail}
)
