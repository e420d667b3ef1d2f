"""Shisui: a great rusted saw, a rebel's headband, and bandages that have come loose."""

from itertools import pairwise
from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, grounded, trailing
from ..goddess_art import GoddessArt
from ..motifs import ground, margins
from ..poses import FLOOR, Body, Grip, Pose
from ..shapes import (
    arc,
    blob,
    circle,
    curve,
    lerp,
    place,
    points,
    polar,
    polygon,
    stream,
    taper,
    unit,
)
from ..svg import GOLD, WHITE, Svg
from ..trails import fading
from ..weapons import FLUNG, ON_HIP, SLUMPED, Weapon, both, frame

_GAUZE = "#e6d8c0"
_RUST = "#7a2c18"


def _teeth(start: complex, end: complex, count: int, depth: float) -> list[complex]:
    """A raked edge, whose points stand to the right of the way from `start` to `end`."""
    out = unit(end - start) * depth * 1j
    marks = [lerp(start, end, n / count) for n in range(count + 1)]
    return [at for a, b in pairwise(marks) for at in (a, lerp(a, b, 0.15) + out)] + [end]


def _tooth(centre: complex, radius: float, _angle: float) -> str:
    return polygon(place(points("-1,.7 0,-1 1,.7"), centre, 0, radius))


def _gauze(easel: Easel, body: Body, start: complex, length: float, lift: float) -> None:
    spine = trailing(stream(start, 170 + lift, body.wind + lift, length, 34, length / 7))
    easel.flat(taper(spine, (2, 2.8, 1.4, 2.8, 2), FLOOR), _GAUZE, 0.9)


def _behind(easel: Easel, body: Body) -> None:
    for length, blown in ((112, 0.95), (132, 0.55)):
        wear.panel(easel, body, "-12,-62", length, 15, blown)
    wear.tresses(easel, body, "-8,-6", 176, 62, 8, 5)
    for length, lift in ((104, 16), (76, -6)):
        _gauze(easel, body, body.head("-14,-5")[0], length, lift)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body)
    wear.breeches(easel, body, 15)
    wear.bodice(easel, body)
    wraps = ("-12,-46 4,-49 18,-46", "-13,-52 4,-54 19,-52", "-11,-40 2,-43 15,-40")
    easel.line("".join(curve(body.torso(wrap)) for wrap in wraps), _GAUZE, 3.4, 0.9)
    wear.skirt(easel, body, 0.38, 8, ragged=True)
    wear.obi(easel, body, -29)
    wear.head(easel, body, 24)
    spikes = "-14,-6! -24,-14! -13,-13! -17,-25! -6,-18! -3,-28! 3,-18! 11,-22! 11,-12! 0,-10"
    easel.solid(blob(body.head(spikes)), easel.dark)
    easel.flat(taper(body.head("-15,-4 -2,-9 15,-8"), (2.2, 2.6, 2.2)), _GAUZE)
    easel.flat(circle(body.head("8,-8.6")[0], 2), easel.colour)
    easel.line(curve(body.head("5,6 9,9")) + curve(body.head("8,5.5 6,9.5")), easel.bright, 0.8)


def _bound_arm(easel: Easel, body: Body) -> None:
    shares = (0.35, 0.55, 0.75, 1.25, 1.45, 1.65)
    turns = (wear.along(body.arms[0], (share, share + 0.08)) for share in shares)
    bands = (curve([a - side, b + side]) for a, b in turns for side in [unit(b - a) * 4.6j])
    easel.line("".join(bands), _GAUZE, 3, 0.9)


def _saw(easel: Easel, body: Body, side: int) -> None:
    at = frame(body, side)
    edge = _teeth(*at("26,11 150,24"), 13, 8)
    plate = polygon(grounded([*at("12,-2 12,3"), *edge, *at("156,4 148,-14 90,-12 30,-6")]))
    back, teeth = at("86,-14 90,26")
    rust = easel.svg.linear(
        back, teeth, (0, "#2c1612"), (0.5, _RUST), (0.8, easel.colour), (1, WHITE)
    )
    easel.solid(plate, rust, 0)
    easel.line(curve(grounded([p for p in edge for _ in range(2)])), "#fff0e0", 0.9)
    spots = zip(grounded(at("58,0 72,5 104,-3 118,7")), (3.4, 2, 4.4, 2.4), strict=True)
    easel.flat("".join(circle(spot, size) for spot, size in spots), easel.colour, 0.55)
    easel.edged(circle(grounded(at("140,-3"))[0], 4), easel.dark, GOLD, 1.2)
    easel.solid(polygon(at("-34,-3.4 14,-3.4 14,3.4 -34,3.4")), easel.deep)
    easel.line("".join(curve(at(f"{x},-3.4 {x + 3},3.4")) for x in range(-32, 8, 7)), _GAUZE, 2)
    easel.flat(polygon(at("10,-6 16,-7 16,7 10,6")), GOLD)


_SAW = Weapon(
    _saw,
    {
        "idle": both(52 + 66j, 12, 22),
        "step": both(40 + 62j, -22, 22),
        "attack": both(86 + 22j, 6, 22),
        "hit": (FLUNG, Grip(64 + 18j, -48)),
        "fall": (SLUMPED, Grip(58 + 62j, 8)),
        "win": (ON_HIP, Grip(66 - 2j, -58)),
    },
)
_POSES = {"idle": Pose(212 + 243j, 12, 9, (148 + 368j, 270 + 369j), (6, 0), 158)}
_DUELLIST = Duellist(
    "#c4704c", "#64281a", _SAW, _behind, _costume, 0, poses=_POSES, crest=_tooth, mantle=_bound_arm
)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#160e10", "#46231c", "#9c5436")
    for middle, size, colour in ((188 + 44j, 30, "#8c2820"), (188 + 44j, 20, "#e07048")):
        for turn in range(-72, 73, 36):
            leaf = place(points("0,0! -.26,-.5 0,-1! .26,-.5"), middle, turn, size)
            svg.fill(blob(leaf), colour, 0.9)
            svg.line(blob(leaf), "#ffd0a8", 0.7, 0.7)
    edge = _teeth(226 + 104j, -6 + 136j, 15, 13)
    plate = polygon([*edge, -6 + 156j, 226 + 156j])
    svg.fill(
        plate, svg.linear(108 + 108j, 114 + 152j, (0, "#fff0e0"), (0.3, "#b8643c"), (1, "#2c1410"))
    )
    svg.line(plate, "#ffe2c8", 0.8, 0.8)
    scars = (
        taper([at, at + polar(26, 62), at + polar(52, 58)], (0, 2.2, 0))
        for at in (2 + 56j, 14 + 52j, 26 + 50j)
    )
    svg.fill("".join(scars), "#ff8a5c", 0.9)
    flakes = (_tooth(at, rng.uniform(1, 2.4), 0) for at in margins(rng, 30) if at.imag < 104)
    svg.fill("".join(flakes), "#f4b890", 0.7)


def _trail() -> Svg:
    svg, middle = Svg(400, 300), 130 + 150j
    paint = fading(svg, 20j, 230j)
    angles = range(-42, 43, 6)
    edge = [
        at
        for angle in angles
        for depth in [26 * (1 - (angle / 48) ** 2)]
        for at in (middle + polar(196, angle), middle + polar(196 + depth, angle + 5))
    ]
    inner = arc(middle - 34, 222, 41, -36, 12)
    svg.fill(taper(arc(middle, 176, -48, 50, 14), (0, 18, 30, 22, 0)), paint, 0.22)
    svg.fill(polygon([*edge, *inner]), paint)
    return svg


def _gash() -> Svg:
    svg = Svg(240, 240)
    for start, end in ((176 + 14j, 40 + 196j), (204 + 62j, 84 + 226j)):
        svg.fill(taper([start, lerp(start, end, 0.5), end], (0, 20, 0)), WHITE, 0.2)
        ragged = _teeth(lerp(start, end, 0.14), lerp(start, end, 0.86), 8, 10)
        svg.fill(polygon([start, *ragged, end, lerp(start, end, 0.5) + 7 + 5j]), WHITE)
    return svg


_STITCHES = (20 + 44j, 32 + 32j, 44 + 20j)
_ICONS = {
    "laceration": (
        taper([3 + 61j, 32 + 32j, 61 + 3j], (0, 7.5, 0)),
        "".join(curve([at - 10 - 10j, at + 10 + 10j]) for at in _STITCHES),
        5,
    ),
    "blood": ("M32 3C26 17 13 29 13 42A19 19 0 0 0 51 42C51 29 38 17 32 3Z", "", 0),
}
ART = GoddessArt(
    _DUELLIST, _motif, icons=_ICONS, pictures={"effects/saw-cut": _trail, "effects/gash": _gash}
)
