"""Weapons, drawn along the x axis from the hand at 0,0, and how each is held in each pose."""

from collections.abc import Callable
from dataclasses import dataclass

from .easel import Easel, cloth, grounded
from .poses import FLOOR, Body, Grip
from .shapes import (
    arc,
    blob,
    blossom,
    circle,
    curve,
    glint,
    place,
    points,
    polar,
    polygon,
    stream,
    xy,
)
from .svg import GOLD, INK, WHITE
from .wardrobe import ribbon

Frame = Callable[[str], list[complex]]


def _frame(body: Body, side: int) -> Frame:
    return lambda shape: place(points(shape), body.hands[side], body.grips[side].angle)


def _blade(easel: Easel, at: Frame, outline: str, edge: str) -> None:
    root, *_, tip = at(edge)
    steel = easel.svg.linear(root, tip, (0, easel.deep), (0.4, easel.bright), (1, WHITE))
    easel.line(curve(at(edge)), easel.colour, 8, 0.14)
    easel.solid(blob(at(outline)), steel, 0)
    easel.line(curve(at(edge)), WHITE, 1)


def _shaft(easel: Easel, at: Frame, butt: int, neck: int) -> None:
    grip, ahead = at("0,0 1,0")
    if (ahead - grip).imag < -0.96:  # held upright, it is planted
        butt = -260
    while at(f"{butt},0")[0].imag > FLOOR - 1:
        butt += 1
    easel.solid(polygon(at(f"{butt},-1.9 {neck},-1.9 {neck},1.9 {butt},1.9")))
    for x in (butt, neck - 26, neck - 16, neck - 5):
        easel.flat(polygon(at(f"{x},-2.8 {x + 5},-2.8 {x + 5},2.8 {x},2.8")), GOLD)


def _katana(easel: Easel, body: Body, side: int) -> None:
    at = _frame(body, side)
    _blade(easel, at, "8,-2! 66,-5 128,-17! 119,-10 66,0 8,2.4!", "9,2.2 66,-.2 119,-10.2 128,-17")
    easel.solid(polygon(at("-25,-2.6 7,-2.6 7,2.6 -25,2.6")), easel.deep)
    easel.flat(blob(at("8,-8 10,0 8,8 6,0")) + circle(at("-25,0")[0], 3), GOLD)
    easel.flat(glint(at("112,-11")[0], 8), WHITE)


def _naginata(easel: Easel, body: Body, side: int) -> None:
    at = _frame(body, side)
    ribbon(easel, body, at("76,0")[0], 44, 2.2, -30)
    _shaft(easel, at, -176, 82)
    _blade(easel, at, "82,-2.5! 116,-5 150,-19! 138,-2 114,5 82,3!", "84,3 114,5 138,-2 150,-19")
    easel.flat(blob(at("82,-7 84,0 82,7 80,0")), GOLD)


def _pistol(easel: Easel, body: Body, side: int) -> None:
    at = _frame(body, side)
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


def _fan(easel: Easel, body: Body, side: int) -> None:
    pivot, angle = body.hands[side], body.grips[side].angle
    rim, hub = (grounded(arc(pivot, r, angle - 62, angle + 62)) for r in (47, 18))
    paper = easel.svg.radial(pivot, 47, (0.35, easel.deep), (0.72, easel.colour), (1, "#f2f6d0"))
    easel.solid(polygon(rim + hub[::-1]), paper, 0)
    folds = (polygon([hub[i], rim[i], rim[i + 1], hub[i + 1]]) for i in range(0, 12, 2))
    easel.flat("".join(folds), INK, 0.18)
    ribs = "".join(f"M{xy(pivot)}L{xy(end)}" for end in (rim[0], *hub[::2], rim[-1]))
    easel.line(ribs + curve(rim), GOLD, 1.2)
    easel.flat(blossom(pivot + polar(33, angle), 7.5, angle), WHITE, 0.9)


def _scythe(easel: Easel, body: Body, side: int) -> None:
    at = _frame(body, side)
    _shaft(easel, at, -160, 118)
    outline = "118,-8! 124,26 112,70 74,110! 96,66 102,30 98,3!"
    _blade(easel, at, outline, "98,3 102,30 96,66 74,110")
    easel.flat(blob(at("118,-8! 124,26 112,70 80,104! 106,64 112,28 107,0!")), easel.dark, 0.9)
    easel.solid(blob(at("104,-2! 110,-14 104,-28! 118,-16 120,-3! 136,0! 119,4!")))
    easel.flat(circle(at("112,0")[0], 3.6), easel.bright)


def _banner(easel: Easel, body: Body, side: int) -> None:
    at = _frame(body, side)
    head, foot = at("110,0 68,0")
    if body.pose.kneeling:
        upper, lower = stream(head, 20, 84, 112, 12, 1), stream(foot, 50, 92, 84, 12, 1.4)
    else:
        drift = max(body.wind + 14, 186)
        upper = stream(head, drift + 4, drift, 132, 26, 1)
        lower = stream(foot, drift + 4, drift + 5, 116, 26, 1.4)
    notch = (upper[-3] + lower[-3]) / 2
    flag = [head, *upper, upper[-1], notch, notch, lower[-1], *lower[::-1], foot]
    stops = ((0, "#fff2e0"), (0.5, easel.colour), (1, "#e87c94"))
    easel.solid(cloth(flag), easel.svg.linear(head, upper[-1], *stops), 0)
    for i in (1, 4):
        fold = [upper[i], upper[i], upper[i + 1], upper[i + 1], lower[i + 1], lower[i + 1]]
        easel.flat(cloth(fold), "#a84868", 0.16)
    easel.flat(blossom((upper[3] + lower[3]) / 2, 12), "#c8486c", 0.9)
    _shaft(easel, at, -176, 114)
    _blade(easel, at, "114,0! 124,-6 152,0! 124,6", "116,0 134,0 152,0")


@dataclass(frozen=True)
class Weapon:
    draw: Callable[[Easel, Body, int], None]
    grips: dict[str, tuple[Grip, Grip]]
    paired: bool = False  # otherwise it is in the right-hand arm of the picture


def _both(at: complex, angle: float, apart: float) -> tuple[Grip, Grip]:
    """Two hands on one haft."""
    return Grip(at - polar(apart, angle), angle), Grip(at, angle)


_FLUNG = Grip(-74 + 42j, 150)
_SLUMPED = Grip(-2 + 90j, 20)
_ON_HIP = Grip(-12 + 62j, 120)

_POLE_GRIPS = {
    "idle": _both(54 + 42j, -36, 64),
    "step": _both(40 + 58j, -14, 70),
    "attack": _both(84 + 22j, -8, 72),
    "hit": (_FLUNG, Grip(72 + 16j, -62)),
    "fall": (_SLUMPED, Grip(62 + 0j, -76)),
    "win": (_ON_HIP, Grip(58 + 22j, -86)),
}

KATANA = Weapon(
    _katana,
    {
        "idle": _both(58 + 46j, -44, 17),
        "step": _both(48 + 54j, -24, 17),
        "attack": (Grip(-86 + 4j), Grip(96 + 12j, 2)),
        "hit": (_FLUNG, Grip(70 + 6j, -52)),
        "fall": (_SLUMPED, Grip(68 - 8j, 84)),
        "win": (_ON_HIP, Grip(70 - 42j, -30)),
    },
)
NAGINATA = Weapon(_naginata, _POLE_GRIPS)
SCYTHE = Weapon(
    _scythe,
    _POLE_GRIPS
    | {
        "idle": _both(50 + 30j, -62, 52),
        "step": _both(44 + 40j, -48, 56),
        "attack": _both(84 + 14j, -26, 60),
    },
)
BANNER = Weapon(
    _banner,
    _POLE_GRIPS
    | {
        "idle": (_ON_HIP, Grip(62 + 10j, -86)),
        "step": _both(48 + 18j, -64, 50),
        "attack": _both(80 + 8j, -18, 62),
        "win": (Grip(-84 + 30j), Grip(80 + 12j, -80)),
    },
)
PISTOLS = Weapon(
    _pistol,
    {
        "idle": (Grip(-44 + 76j, 104), Grip(74 + 34j, -12)),
        "step": (Grip(-80 + 48j, 150), Grip(52 + 22j, -52)),
        "attack": (Grip(62 + 34j, 2), Grip(96 + 4j, 0, firing=True)),
        "hit": (_FLUNG, Grip(68 - 4j, -48)),
        "fall": (Grip(-2 + 90j, 14), Grip(50 + 82j, 24)),
        "win": (Grip(-40 + 78j, 100), Grip(62 - 52j, -58)),
    },
    paired=True,
)
FANS = Weapon(
    _fan,
    {
        "idle": (Grip(-84 + 46j, 196), Grip(70 + 16j, -48)),
        "step": (Grip(-84 + 20j, 206), Grip(58 + 30j, -24)),
        "attack": (Grip(-76 - 26j, 226), Grip(96 + 12j, -6)),
        "hit": (Grip(-76 + 44j, 160), Grip(66 + 2j, -40)),
        "fall": (Grip(-76 + 64j, 196), Grip(60 + 70j, -14)),
        "win": (Grip(-84 + 32j, 184), Grip(66 - 48j, -56)),
    },
    paired=True,
)
