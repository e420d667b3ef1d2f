"""Parts and grips that weapons share. A weapon is drawn along the x axis from the hand at 0,0."""

from collections.abc import Callable
from dataclasses import dataclass

from .easel import Easel
from .poses import FLOOR, Body, Grip
from .shapes import (
    blob,
    curve,
    place,
    points,
    polar,
    polygon,
)
from .svg import GOLD, WHITE

Frame = Callable[[str], list[complex]]


def frame(body: Body, side: int) -> Frame:
    return lambda shape: place(points(shape), body.hands[side], body.grips[side].angle)


def blade(easel: Easel, at: Frame, outline: str, edge: str) -> None:
    root, *_, tip = at(edge)
    steel = easel.svg.linear(root, tip, (0, easel.deep), (0.4, easel.bright), (1, WHITE))
    easel.line(curve(at(edge)), easel.colour, 8, 0.14)
    easel.solid(blob(at(outline)), steel, 0)
    easel.line(curve(at(edge)), WHITE, 1)


def shaft(easel: Easel, at: Frame, butt: int, neck: int) -> None:
    grip, ahead = at("0,0 1,0")
    if (ahead - grip).imag < -0.96:  # held upright, it is planted
        butt = -260
    while at(f"{butt},0")[0].imag > FLOOR - 1:
        butt += 1
    easel.solid(polygon(at(f"{butt},-1.9 {neck},-1.9 {neck},1.9 {butt},1.9")))
    for x in (butt, neck - 26, neck - 16, neck - 5):
        easel.flat(polygon(at(f"{x},-2.8 {x + 5},-2.8 {x + 5},2.8 {x},2.8")), GOLD)


@dataclass(frozen=True)
class Weapon:
    draw: Callable[[Easel, Body, int], None]
    grips: dict[str, tuple[Grip, Grip]]
    paired: bool = False  # otherwise it is in the right-hand arm of the picture


def both(at: complex, angle: float, apart: float) -> tuple[Grip, Grip]:
    """Two hands on one haft."""
    return Grip(at - polar(apart, angle), angle), Grip(at, angle)


FLUNG = Grip(-74 + 42j, 150)
SLUMPED = Grip(-2 + 90j, 20)
ON_HIP = Grip(-12 + 62j, 120)

POLE_GRIPS = {
    "idle": both(54 + 42j, -36, 64),
    "step": both(40 + 58j, -14, 70),
    "attack": both(84 + 22j, -8, 72),
    "hit": (FLUNG, Grip(72 + 16j, -62)),
    "fall": (SLUMPED, Grip(62 + 0j, -76)),
    "win": (ON_HIP, Grip(58 + 22j, -86)),
}
