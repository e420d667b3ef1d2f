"""Akina: a merchant's coat and apron, a string of coins, and a great abacus."""

from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, grounded, trailing
from ..emblems import MIDDLE as ICON_MIDDLE
from ..goddess_art import GoddessArt
from ..motifs import ground, sparks
from ..poses import FLOOR, Body, Grip
from ..shapes import blob, box, circle, curve, lerp, place, points, polygon, stream, taper
from ..svg import GOLD, INK, PAPER, VERMILION, WHITE, Svg
from ..weapons import FLUNG, ON_HIP, SLUMPED, Frame, Weapon, frame

_COIN = "#ffdf3d"
_WOOD = "#4a2412"
_BEAD = points("-1,0 0,-.62 1,0 0,.62")
_COUNTED = (2, 0, 3, 1, 4, 2, 1, 3)
"""How many beads of each rod are pushed up to the beam."""


def _coin(centre: complex, radius: float, angle: float = 0) -> str:
    """Its hole runs the other way round, and so stays open under either fill rule."""
    hole = place(points("-1,-1 -1,1 1,1 1,-1"), centre, angle, radius * 0.3)
    return circle(centre, radius) + polygon(hole)


def _abacus(at: Frame, rods: int) -> tuple[str, str, str]:
    """The frame, rods and beads of one that runs along the x axis."""
    end = 12 * rods + 4
    wood = polygon(at(f"0,-24 {end},-24 {end},24 0,24")) + curve(at(f"0,-10 {end},-10"))
    wires = beads = ""
    for rod in range(rods):
        x, counted = 8 + 12 * rod, _COUNTED[rod % len(_COUNTED)]
        wires += curve(at(f"{x},-24 {x},24"))
        for y in (-19 + 4 * (rod % 2), *(-6 + 5.6 * i + 9 * (i >= counted) for i in range(4))):
            beads += polygon(at(" ".join(f"{x + 5 * p.real},{y + 5 * p.imag}" for p in _BEAD)))
    return wood, wires, beads


def _behind(easel: Easel, body: Body) -> None:
    for length, blown in ((112, 0.7), (126, 0.35)):
        wear.panel(easel, body, "-12,-62", length, 20, blown)
    string = trailing(stream(body.torso("-12,-26")[0], 150, body.wind - 18, 112, 24, 1))
    easel.line(curve(string), VERMILION, 1.8)
    for at in string[2:]:
        easel.pierced(_coin(at - 3j, 7, at.real), easel.silk(at + 9j, at - 9j))
    wear.tresses(easel, body, "-15,-20", 214, 74, 8, 3)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body)
    wear.breeches(easel, body, 19)
    wear.bodice(easel, body)
    top = body.torso("5,-22")[0]
    hem = grounded([lerp(body.legs[1][1], top, 0.12) + 4j])[0]
    apron = taper([top, lerp(top, hem, 0.5) + 3, hem], (9, 13, 13), FLOOR)
    easel.edged(apron, easel.svg.linear(top, hem, (0, "#6a1c14"), (1, VERMILION)), GOLD)
    easel.pierced(_coin(lerp(top, hem, 0.68) + 2, 8), PAPER)
    wear.obi(easel, body, -32)
    easel.solid(blob(body.head("-21,-18 -17,-28 -6,-27 -2,-16 -12,-10")), INK)
    easel.line(curve(body.head("-27,-34 6,-16")), PAPER, 1.8)
    easel.flat(taper(body.head("-25,-33 -30,-36 -36,-38"), (1.4, 2.6, 0)), VERMILION)
    wear.head(easel, body, 24)
    easel.pierced(_coin(body.head("-6,-9")[0], 6.4, 20), _COIN)
    easel.line(curve(body.head("-6,-3 -7,6 -8,15")), VERMILION, 1.6)


def _lapel(easel: Easel, body: Body) -> None:
    coat = "-6,-83! -20,-73 -19,-40 -21,-8! -4,-6! -2,-40 3,-66!"
    easel.solid(blob(body.torso(coat)), easel.dye(*body.torso("0,-80 0,-4"), 0.9), 0)
    easel.flat(taper(body.torso("-5,-83 2,-66 -2,-40 -4,-7"), (2, 2.6, 2.6)), easel.colour)


def _held_abacus(easel: Easel, body: Body, side: int) -> None:
    wood, wires, beads = _abacus(frame(body, side), 8)
    easel.solid(wood, "#1c1008", 0)
    easel.line(wires, PAPER, 0.8, 0.7)
    easel.flat(beads, _COIN)
    easel.line(wood, GOLD, 5)
    easel.line(wood, _WOOD, 3)


_ABACUS = Weapon(
    _held_abacus,
    {
        "idle": (ON_HIP, Grip(60 + 36j, -52)),
        "step": (Grip(-76 + 46j, 170), Grip(56 + 42j, -24)),
        "attack": (Grip(-78 - 10j, 220), Grip(90 + 12j, -8)),
        "hit": (FLUNG, Grip(66 + 10j, -56)),
        "fall": (SLUMPED, Grip(58 + 58j, -12)),
        "win": (ON_HIP, Grip(66 - 18j, -58)),
    },
)
_DUELLIST = Duellist(
    _COIN, "#8a5a08", _ABACUS, _behind, _costume, 36, 0.8, crest=_coin, mantle=_lapel
)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#1e1204", "#5e3c08", "#b88a14")
    svg.glow(188 + 40j, 70, "#ffe98a", 0.5)
    chart = points("-2,96 20,84 34,92 58,52 96,64 130,30 150,40 176,12")
    svg.line("M" + polygon(chart)[1:-1], "#ff8a5c", 1.6, 0.55)
    wood, wires, beads = _abacus(lambda shape: place(points(shape), -8 + 146j, -5), 20)
    svg.fill(wood, "#1c1008", 0.9)
    svg.line(wires, PAPER, 0.7, 0.6)
    svg.fill(beads, _COIN)
    svg.line(wood, GOLD, 4.4)
    svg.line(wood, _WOOD, 2.6)
    for at, radius in ((190 + 32j, 21), (208 + 72j, 12), (180 + 84j, 8), (22 + 66j, 13)):
        shine = svg.linear(at - radius * 1j, at + radius * 1j, (0, "#fff4b0"), (1, "#d89c14"))
        svg.fill(_coin(at, radius, rng.uniform(0, 90)), shine, holes=True)
        svg.line(circle(at, radius * 0.8), "#8a5a08", 0.9, 0.7)
    svg.fill(sparks(rng, 8), WHITE, 0.85)


def _trail() -> Svg:
    svg = Svg(64, 64)
    svg.glow(ICON_MIDDLE, 32, WHITE, 0.5)
    svg.fill(_coin(ICON_MIDDLE, 22), WHITE, holes=True)
    svg.line(circle(ICON_MIDDLE, 17), "#302040", 1.6, 0.6)
    return svg


_ICONS = {
    "flow": (_coin(ICON_MIDDLE, 28), "", 0),
    "market": ("M38 10H58V30Z", "M7 52L23 32L34 43L50 19", 7),
    "capital": ("".join(box(8 + 5 * (i % 2), 8 + 13 * i, 43, 10, 5) for i in range(4)), "", 0),
}
ART = GoddessArt(_DUELLIST, _motif, icons=_ICONS, pictures={"effects/coin": _trail})
