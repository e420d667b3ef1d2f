"""Hagane: a small smith with a giant hammer, whose head is a temple bell."""

from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, cloth, grounded
from ..goddess_art import GoddessArt
from ..motifs import MIDDLE, ground
from ..occult import strokes
from ..poses import FLOOR, Body, Grip
from ..props import BELL, bell_marks
from ..shapes import arc, blob, blossom, circle, glint, place, points, polar, polygon, taper
from ..svg import GOLD, INK, PAPER, WHITE, Svg
from ..trails import fading, stroke
from ..weapons import FLUNG, ON_HIP, Weapon, both, frame

_SHOULDERED = ("idle", "step")  # the hammer lies behind her head
_HAFT, _BELL = 150, 58


def _behind(easel: Easel, body: Body) -> None:
    if body.action in _SHOULDERED:
        _bell_hammer(easel, body)
    wear.tresses(easel, body, "-2,-19", 262, 52, 7, 4)
    wear.tresses(easel, body, "-14,-8", 196, 62, 7.5, 4)
    knot = body.torso("-13,-26")[0]
    wear.ribbon(easel, body, knot, 70, 5, -8)
    wear.bow(easel, knot, 24, 186 + body.pose.lean)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body)
    wear.bodice(easel, body)
    wear.breeches(easel, body, 21)
    apron = body.torso("-8,-20! 14,-20! 25,24! 10,30 -7,27!")
    easel.edged(cloth(apron), easel.silk(*body.torso("0,-10 30,90")), GOLD)
    easel.flat(blossom(body.torso("8,8")[0], 9), PAPER, 0.9)
    twists = (
        taper(body.torso(f"{x - 2},-19 {x},-25 {x + 3},-31"), (1.2, 3, 1.2))
        for x in range(-11, 14, 6)
    )
    easel.edged("".join(twists), PAPER, easel.deep, 0.7)
    wear.head(easel, body, 16)
    easel.flat(taper(body.head("-15,-6 0,-10 14.5,-9.5"), (2.2, 2.6, 2.4)), PAPER)
    for tie in body.head("-2,-19 -15,-8"):
        easel.edged(circle(tie, 4.2), GOLD, easel.deep, 0.8)
    easel.flat(taper(body.head("4,7 6.4,6.6 9,7"), (0, 1.1, 0)), easel.colour)


def _bell_hammer(easel: Easel, body: Body) -> None:
    at, angle = frame(body, 1), body.grips[1].angle
    easel.solid(polygon(grounded(at(f"-58,-3.6 {_HAFT},-4.4 {_HAFT},4.4 -58,3.6"))), "#2c1c20")
    collars = (polygon(grounded(at(f"{x},-6 {x + 7},-6 {x + 7},6 {x},6"))) for x in (-62, 92, 104))
    easel.flat("".join(collars), GOLD)
    middle = at(f"{_HAFT},0")[0]
    if body.action in _SHOULDERED:
        angle += 180  # mouth down

    def on(shape: str) -> list[complex]:
        return grounded(place(points(shape), middle, angle, _BELL))

    easel.line(circle(on("0,-1.1")[0], 9), GOLD, 5)
    bronze = easel.metal(*on("-.75,0 .75,0"), "#3c1a10", easel.colour)
    easel.solid(cloth(place(BELL, middle, angle, _BELL)), bronze, 0)
    bands, studs = bell_marks(middle, angle, _BELL)
    easel.line(bands, "#3c1a10", 4)
    easel.line(bands, GOLD, 1.6)
    easel.edged(studs, "#ffe6b8", "#5c2c16", 0.9)
    easel.edged(cloth(on("-.76,.88! 0,.93 .76,.88! .83,1.02! 0,1.07 -.83,1.02!")), GOLD, "#5c2c16")
    boss = on("0,.44")[0]
    easel.edged(circle(boss, 13), "#5c2c16", GOLD)
    easel.flat(blossom(boss, 11, angle), "#ffe6b8")


def _quake(easel: Easel, strike: complex) -> None:
    easel.glow(strike - 36j, 58, "#ffb060", 0.5)
    rays = ((-170, 92), (-152, 104), (-134, 84), (-48, 90), (-30, 96), (-12, 80))
    sparks = (
        taper([strike + polar(r * share, a) for share in (0.62, 0.8, 1.15)], (0, 2.6, 0))
        for a, r in rays
    )
    easel.flat("".join(sparks), "#ffe2a0")
    for offset, size in ((-62 - 8j, 11), (62 - 9j, 12), (-76 - 62j, 6), (80 - 70j, 7)):
        rock = place(points("-1,.6 -.7,-.5 .2,-1 1,-.1 .8,.7"), strike + offset, offset.imag, size)
        easel.solid(polygon(grounded(rock)), easel.deep)


def _hammer(easel: Easel, body: Body, side: int) -> None:
    if body.action == "attack":
        swing = "".join(
            taper(arc(body.hands[side], radius, start, -4), (0, width * 0.4, width))
            for radius, start, width in ((124, -70, 4), (150, -92, 11), (176, -76, 5))
        )
        easel.flat(swing, easel.svg.vertical(110, 300, (0, easel.colour, 0.2), (1, "#ffe2a0", 0.9)))
    if body.action not in _SHOULDERED:
        _bell_hammer(easel, body)
    if body.action == "attack":
        _quake(easel, complex(frame(body, side)(f"{_HAFT},0")[0].real - 8, FLOOR))


_HAMMER = Weapon(
    _hammer,
    {
        "idle": (ON_HIP, Grip(38 + 10j, -162)),
        "step": (Grip(-70 + 56j), Grip(40 + 8j, -164)),
        "attack": both(58 + 70j, 13, 34),
        "hit": (FLUNG, Grip(78 + 14j, -66)),
        "fall": both(62 + 62j, 2, 30),
        "win": (ON_HIP, Grip(76 + 0j, -72)),
    },
)
_DUELLIST = Duellist("#d9773b", "#7a3416", _HAMMER, _behind, _costume, 0, 1.2, size=0.86)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#1c1010", "#57301c", "#b8642c")
    strike = 184 + 104j
    svg.glow(strike, 84, "#ffb060", 0.8)
    for radius in (66, 80, 96):
        svg.fill(taper(arc(MIDDLE, radius, 110, 320), (0, 2.4, 0)), "#f2b27a", 26 / radius)
    rocks = "-2,152 -2,98 12,88 26,106 34,104 48,128 84,138 140,136 160,126 222,124 222,152"
    svg.fill(polygon(points(rocks)), "#26140e")
    svg.fill(polygon(points("12,88 26,106 20,128 11,108")), "#8a4a26")
    anvil = (
        "152,106 170,106 170,103 214,103 214,111 201,117 201,125 210,134 174,134 183,125 183,117"
    )
    svg.fill(
        polygon(points(anvil)), svg.vertical(102, 122, (0, "#ffd9a0"), (0.25, "#4a3430"), (1, INK))
    )
    rays = ((rng.uniform(-190, 10), rng.uniform(10, 34)) for _ in range(24))
    spray = (taper([strike + polar(r + d, a) for d in (0, 9, 13)], (0, 1.1, 0)) for a, r in rays)
    svg.fill("".join(spray), "#ffe2a0")
    head = 188 + 42j
    haft = svg.linear(head - 20, head - 120, (0, "#e0a868"), (0.4, "#8a4a26"), (1, "#57301c", 0))
    svg.line(strokes([place([0, -124], head, 14)]), haft, 6)
    svg.line(strokes(place([x - 3j, x + 3j], head, 14) for x in (-24, -31)), GOLD, 3)
    svg.line(circle(head + polar(31, -76), 5), GOLD, 3)
    bronze = ((0, "#5c2c16"), (0.6, "#d9773b"), (0.8, "#ffd9a0"), (1, "#b8642c"))
    svg.fill(blob(place(BELL, head, 14, 29)), svg.linear(head - 22 - 5j, head + 22 + 5j, *bronze))
    bands, studs = bell_marks(head, 14, 29)
    svg.line(bands, "#3c1c10", 1.4)
    svg.fill(studs + glint(strike, 15), "#fff0d0")


def _trail() -> Svg:
    svg, rng, ground = Svg(400, 300), Random(2), 286 + 262j
    stroke(svg, [arc(90 + 232j, 192, -100, 8, 16)], 17, fading(svg, 60, ground))
    rays = (polar(1, angle) for angle in (-172, -150, -128, -62, -38, -10))
    spikes = "".join(
        taper([ground + ray * r for r in (20, 50, rng.uniform(90, 112))], (0, 6, 0)) for ray in rays
    )
    svg.fill(spikes, WHITE, 0.9)
    svg.line(circle(ground + 8j, 96, 0.18), WHITE, 4, 0.7)
    return svg


_ICONS = {
    "anvil": (
        "M1 16H19V12H62V23Q46 25 44 35Q44 43 55 47V55H43Q36 48 29 55H16V47Q28 43 28 35"
        "Q27 31 20 30Q6 28 1 16Z",
        "",
        0,
    ),
}
ART = GoddessArt(_DUELLIST, _motif, icons=_ICONS, pictures={"effects/smash": _trail})
