"""Himika: two pistols, a straw hat and a scarf."""

from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel
from ..goddess_art import GoddessArt
from ..motifs import ground, margins
from ..poses import Body, Grip
from ..shapes import blob, circle, curve, glint, polar, polygon, stream, taper
from ..svg import GOLD, WHITE, Svg
from ..weapons import FLUNG, Weapon, frame


def _behind(easel: Easel, body: Body) -> None:
    wear.panel(easel, body, "-8,-24", 128, 16, 0.95)
    wear.panel(easel, body, "-3,-22", 122, 15, 0.5)
    wear.ribbon(easel, body, body.neck - 4, 132, 7.5, 14)
    wear.ribbon(easel, body, body.neck - 4, 90, 5.5, -6)
    wear.tresses(easel, body, "-7,-4", 150, 48, 7, 5)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body, boots=True)
    wear.bodice(easel, body)
    wear.obi(easel, body, -28)
    easel.line(curve(body.torso("-17,-14 0,-6 16,-1")), GOLD, 2.6)
    scarf = blob(body.torso("-9,-86 1,-84 11,-84 13,-75 2,-70 -11,-76"))
    easel.solid(scarf, easel.silk(*body.torso("-12,-72 16,-86")), 0)
    wear.head(easel, body, 22)
    easel.solid(blob(body.head("-35,-7! -16,-17 -2,-29! 14,-19 36,-12! 0,-7")))
    easel.flat(taper(body.head("-35,-7 0,-7.5 36,-12"), (0.5, 1.5, 0.5)), easel.colour)
    easel.line(
        "".join(curve(body.head(f"-2,-28 {x},-10")) for x in (-16, 2, 19)), easel.colour, 0.7, 0.5
    )


def _pistol(easel: Easel, body: Body, side: int) -> None:
    at = frame(body, side)
    stock = "-11,11 -9,1 -1,-7 12,-9! 42,-8! 42,-4! 12,-2 3,1 -2,8 -4,14"
    easel.solid(blob(at(stock)), easel.deep)
    barrel = polygon(at("5,-11.5 52,-10.5 58,-12 58,-5 52,-6.5 5,-6.5"))
    breech, muzzle = at("5,0 58,0")
    easel.solid(barrel, easel.svg.linear(breech, muzzle, (0, GOLD), (1, "#fff4dc")), 0)
    easel.line(curve(at("3,-9 -1,-14 4,-17")) + curve(at("4,1 9,5 14,2 14,-2")), GOLD, 1.6)
    easel.flat(circle(at("-8,12")[0], 3.8), GOLD)
    if body.grips[side].firing:
        flash = "60,-8! 72,-13! 72,-25! 82,-14! 116,-8! 82,-3! 73,8! 72,-4!"
        easel.flat(
            blob(at(flash)), easel.svg.linear(muzzle, at("112,0")[0], (0, WHITE), (1, easel.colour))
        )


_PISTOLS = Weapon(
    _pistol,
    {
        "idle": (Grip(-44 + 76j, 104), Grip(74 + 34j, -12)),
        "step": (Grip(-80 + 48j, 150), Grip(52 + 22j, -52)),
        "attack": (Grip(62 + 34j, 2), Grip(96 + 4j, 0, firing=True)),
        "hit": (FLUNG, Grip(68 - 4j, -48)),
        "fall": (Grip(-2 + 90j, 14), Grip(50 + 82j, 24)),
        "win": (Grip(-40 + 78j, 100), Grip(62 - 52j, -58)),
    },
    paired=True,
)
_DUELLIST = Duellist("#ff9440", "#a03216", _PISTOLS, _behind, _costume, 0, 0.8)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#240a12", "#6e1c16", "#c8481a")
    layers = ((1, "#b02c18", "#e8601c"), (0.68, "#f06a1e", "#ff9440"), (0.4, "#ffb04a", "#ffe9a0"))
    for scale, tip, root in layers:
        flames = ""
        for x in range(-4, 232, 16):
            height = (30 + 105 * (abs(x - 110) / 110) ** 2) * scale * rng.uniform(0.75, 1.15)
            spine = stream(complex(x, 156), -100, -86, height, 26, rng.uniform(0, 3))
            flames += taper(spine, (11, 12 * scale, 6 * scale, 0))
        svg.fill(flames, svg.vertical(150 - 120 * scale, 150, (0, tip), (1, root)))
    sparks = (
        taper([at, at + polar(3, -60), at + polar(rng.uniform(6, 12), -64)], (0, 1, 0))
        for at in margins(rng, 26)
    )
    svg.fill("".join(sparks), "#ffd98a", 0.9)
    svg.glow(184 + 28j, 28, "#ff9440", 0.7)
    svg.fill(glint(184 + 28j, 15), "#fff3cf")


ART = GoddessArt(_DUELLIST, _motif)
