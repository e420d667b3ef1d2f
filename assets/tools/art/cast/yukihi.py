"""Yukihi: a snowy kimono, a long hairpin, and an umbrella that is closed or open."""

import math
from dataclasses import replace

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, cloth, grounded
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
from ..svg import GOLD, VERMILION, WHITE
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
DUELLIST = Duellist(
    "#a9c8ff", "#3450a0", _CLOSED, _behind, _costume, 62, 0.4, crest=_snowflake, mantle=_stole
)
OPENED = replace(DUELLIST, weapon=_OPEN, behind=_sheltered)
