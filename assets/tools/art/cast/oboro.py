"""Oboro: a masked ninja, crouched among kunai on wires."""

from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, grounded
from ..goddess_art import GoddessArt
from ..motifs import MIDDLE, ground, sparks
from ..occult import strokes
from ..poses import Body, Grip, Pose
from ..props import KUNAI, wheel
from ..shapes import (
    blob,
    box,
    circle,
    curve,
    glint,
    place,
    points,
    polar,
    polygon,
    spline,
    star,
    taper,
)
from ..svg import GOLD, INK, WHITE, Svg
from ..weapons import FLUNG, SLUMPED, Weapon

_CASTS = ("attack", "win")  # the wires are in her front hand, and the dagger behind
# Her wired kunai: where each is, and how it points.
_FLIGHTS = {
    "idle": ((84 + 124j, 226), (132 + 92j, 262), (56 + 176j, 196)),
    "step": ((62 + 176j, 204), (52 + 236j, 184), (104 + 140j, 228)),
    "attack": ((446 + 168j, -19), (464 + 220j, 0), (440 + 268j, 20)),
    "hit": ((56 + 270j, 124), (98 + 316j, 84), (52 + 196j, 214)),
    "fall": ((76 + 350j, 112), (118 + 350j, 98), (370 + 350j, 72)),
    "win": ((326 + 58j, -56), (366 + 92j, -22), (268 + 52j, -100)),
}


def _kunai(easel: Easel, at: complex, angle: float, size: float) -> None:
    shape = grounded(place(KUNAI, at, angle, size))
    easel.solid(polygon(shape), easel.colour, 0)
    easel.flat(polygon([*shape[1:4], (shape[1] + shape[5]) / 2]), "#eafff6")
    easel.flat(polygon([*shape[:2], *shape[5:]]), easel.deep)
    easel.line(circle(at - polar(size * 0.09, angle), size * 0.085), GOLD, 1.8)


def _wires(easel: Easel, body: Body) -> None:
    hand = body.hands[body.action in _CASTS]
    slack = {"hit": 22j, "fall": 18j}.get(body.action, 0)
    for at, angle in _FLIGHTS[body.action]:
        ring = at - polar(7, angle)
        bend = ring if body.pose.kneeling else ring - polar(abs(ring - hand) * 0.4, angle)
        wire = spline(
            [
                hand,
                bend + slack,
                ring,
            ],
            6,
        )
        path = curve(grounded([*wire[::2], ring]))
        easel.line(path, easel.colour, 4, 0.2)
        easel.line(path, "#d8fff0", 1)
        easel.flat(glint(wire[len(wire) * 3 // 5], 5), WHITE)
        _kunai(easel, at, angle, 40)


def _behind(easel: Easel, body: Body) -> None:
    _wires(easel, body)
    easel.solid(taper(body.torso("-30,-94 -6,-46 22,12"), (2.6, 3.2, 2.6)), easel.deep)
    easel.flat(taper(body.torso("-31,-75 -23,-79 -15,-83"), (1.7, 1.7)), GOLD)
    wear.panel(easel, body, "-8,-22", 84, 11, 0.85)
    wear.tresses(easel, body, "-8,-17", 250, 62, 6.5, 5)
    for length, lift in ((104, 22), (80, -2)):
        wear.ribbon(easel, body, body.head("-14,-4")[0], length, 3.4, lift)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body)
    wear.bodice(easel, body)
    wear.breeches(easel, body, 18)
    wear.obi(easel, body, -31)
    easel.line(curve(body.torso("-12,-74 4,-54 13,-34")), easel.colour, 2.4)
    shuriken = body.torso("-6,-8")[0]
    easel.pierced(star(shuriken, 11, 3.8, 4) + circle(shuriken, 1.8), "#eafff6")
    wear.head(easel, body, 0)
    mask = "-9,4! 3,4.6 15.8,4.6! 14.6,11 10.6,17.4! 9,24! -2,25 -12,20!"
    easel.solid(
        blob(body.head(mask)),
        easel.svg.linear(*body.head("-10,20 16,4"), (0, easel.deep), (1, easel.colour)),
    )
    easel.line(
        curve(body.head("-7,10 3,15 10,16")) + curve(body.head("-9,16 0,20 8,20")), INK, 0.9, 0.6
    )
    easel.flat(taper(body.head("-15,-4 0,-7 15.5,-7.5"), (2, 2.6, 2.8)), easel.colour)
    easel.flat(polygon(body.head("5,-10.5 16,-11 17,-4.5 5,-4")), "#eafff6")


def _dagger(easel: Easel, body: Body, side: int) -> None:
    if side != (body.action in _CASTS):
        angle = body.grips[side].angle
        _kunai(easel, body.hands[side] - polar(10, angle), angle, 64)


_KUNAI = Weapon(
    _dagger,
    {
        "idle": (Grip(-88 - 8j), Grip(62 + 26j, -38)),
        "step": (Grip(-94 + 6j), Grip(44 + 40j, 104)),
        "attack": (Grip(-88 - 6j, 204), Grip(98 + 12j)),
        "hit": (FLUNG, Grip(70 + 6j, -52)),
        "fall": (SLUMPED, Grip(62 + 74j, 62)),
        "win": (Grip(-44 + 76j, 122), Grip(58 - 30j)),
    },
    paired=True,
)
_POSES = {
    "idle": Pose(216 + 256j, 14, 4, (130 + 369j, 272 + 369j), (0, 0), 164),
    "step": Pose(206 + 266j, 44, 12, (92 + 330j, 268 + 369j), (84, 0), 182),
}
_DUELLIST = Duellist("#4fae8f", "#14584a", _KUNAI, _behind, _costume, 0, poses=_POSES)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#06161c", "#123e3c", "#35866f")
    svg.glow(186 + 36j, 60, "#a8f0d4", 0.5)
    svg.fill(circle(186 + 36j, 21), svg.vertical(15, 57, (0, "#e8fff4"), (1, "#8fdcc0", 0.25)))
    for scale, colour in ((1.2, "#175048"), (0.8, "#07201f")):
        cedars = ""
        for x in range(-2, 230, 15):
            height = (20 + 56 * ((x - 110) / 110) ** 2) * scale * rng.uniform(0.8, 1.2)
            side = points("0,-1 .12,-.68 .05,-.7 .2,-.36 .1,-.38 .3,0")
            cedars += polygon(
                place(side + [-p.conjugate() for p in side[::-1]], x + 152j, 0, height)
            )
        svg.fill(cedars, colour)
    mist = ("140,46 186,42 230,46", "160,55 200,53 236,56", "-20,118 40,112 130,122")
    svg.fill("".join(taper(points(band), (0, 3.2, 0)) for band in mist), "#9fe0c8", 0.35)
    wires = ("0,58 120,150", "0,128 220,92", "70,0 220,122", "0,84 84,0", "220,62 140,150")
    svg.line(strokes(map(points, wires)), "#c8ffe8", 0.7, 0.55)
    for at, angle in ((14 + 69j, 52), (208 + 76j, 126)):
        blade = place(KUNAI, at, angle, 56)
        svg.fill(polygon(blade), "#e4fff4")
        svg.fill(polygon([*blade[3:], blade[0]]), "#4fae8f")
        svg.line(circle(at - polar(5, angle), 4.6), GOLD, 2)
    svg.fill(sparks(rng, 8), WHITE, 0.8)


def _part(svg: Svg, rng: Random) -> None:
    ground(svg, "#06141c", "#0e3038", "#1c5c58")
    grid = "".join(f"M{at} 0V150M0 {at}H220" for at in range(0, 220, 11))
    svg.line(grid, "#7fe0c8", 0.5, 0.14)
    routes = (
        "0,60 22,60 34,72 46,72",
        "0,84 18,84 30,96 44,96",
        "40,150 40,136 56,120 66,120",
        "78,150 78,142 86,134",
        "0,38 34,38 46,26 66,26",
    )
    traces = [points(route) for route in routes]
    traces += [[2 * MIDDLE - at for at in trace] for trace in traces]
    svg.line(strokes(traces), "#6fe0bc", 1.6, 0.85)
    svg.fill("".join(circle(trace[-1], 3) for trace in traces), "#d8fff0")
    for at in (20 + 122j, 200 + 28j):
        svg.glow(at, 36, "#6fe0bc", 0.5)
        pins = (place([-17 + y, 17 + y], at, a) for y in (-7j, 0j, 7j) for a in (0, 90))
        svg.line(strokes(pins), GOLD, 2.6)
        svg.fill(box(at.real - 12, at.imag - 12, 24, 24, 3), "#071a20")
        svg.fill(glint(at, 9), "#b8ffe4")
    svg.fill(wheel(204 + 138j, 22, 10), "#8fc0b4", 0.8, holes=True)
    svg.fill(sparks(rng, 6), "#b8ffe4", 0.6)


def _trail() -> Svg:
    svg = Svg(64, 64)
    svg.line(circle(32 + 32j, 25), WHITE, 5, 0.25)
    svg.fill(star(32 + 32j, 32, 10, 4) + circle(32 + 32j, 4), WHITE, holes=True)
    return svg


_ICONS = {
    "part": (
        box(14, 14, 36, 36, 4) + box(23, 23, 18, 18, 1) + box(28, 28, 8, 8),
        "".join(f"M{at} 5V14M{at} 50V59M5 {at}H14M50 {at}H59" for at in (22, 32, 42)),
        5,
    ),
    "trap": (
        "M29 51C8 50 -3 28 5 6L12 15L22 12L17 24L28 24L22 34L31 38Z"
        "M35 51C56 50 67 28 59 6L52 15L42 12L47 24L36 24L42 34L33 38Z",
        "M12 58H52M32 49V58",
        7,
    ),
}
ART = GoddessArt(
    _DUELLIST, _motif, components={"part": _part}, icons=_ICONS, pictures={"effects/star": _trail}
)
