"""Hatsumi: a boatwoman's oar, a knotted headband and a coat that breaks like surf."""

from dataclasses import replace
from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, grounded
from ..goddess_art import GoddessArt
from ..motifs import ground
from ..poses import FLOOR, Body, Grip
from ..shapes import arc, blob, box, circle, curve, place, points, polar, polygon, stream, taper
from ..svg import GOLD, PAPER, WHITE, Svg
from ..trails import fading, stroke
from ..weapons import FLUNG, ON_HIP, SLUMPED, Weapon, both, frame, shaft

_FOAM = "#d8f2ff"
_SEA = "#2f8fe8"
_CURL = points("-1,.5! -.5,.3 -.2,-.3 .2,-.72 .7,-.66 .96,-.24! .66,-.36 .38,-.2 .4,.2 1,.5!")
"""A wave about to break, to the right."""


def _ripple(centre: complex, radius: float, angle: float) -> str:
    foot = centre + radius * 0.6j
    return "".join(taper(arc(foot, radius * r, 195, 345, 4), (0.3, 0.8, 0.3)) for r in (1.3, 0.7))


def _behind(easel: Easel, body: Body) -> None:
    for anchor, length, width, blown in (("-8,-26", 132, 21, 1.0), ("-4,-22", 116, 17, 0.6)):
        wear.panel(easel, body, anchor, length, width, blown)
    for root, leave, length in (("-9,-12", 214, 104), ("-13,2", 168, 88)):
        wear.tresses(easel, body, root, leave, length, 7.5, 3)
    knot = body.head("-15,-7")[0]
    for lift in (34, 6):
        tail = grounded(stream(knot, 190 + lift, body.wind + lift, 58, 26, lift))
        easel.solid(taper(tail, (1.6, 3, 2, 3.2, 0)), PAPER, 0)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body)
    wear.breeches(easel, body, 17)
    wear.bodice(easel, body)
    wear.skirt(easel, body, 0.42, 10)
    wear.obi(easel, body, -33)
    twists = (
        taper(body.torso(f"{x},-16 {x + 3},-19 {x + 5},-23"), (0.6, 2.3, 0.6))
        for x in range(-16, 13, 5)
    )
    easel.flat("".join(twists), PAPER)
    float_at = body.torso("-22,-2")[0]
    easel.line(curve(body.torso("-14,-19 -20,-16 -22,-10")), PAPER, 1.4)
    glass = easel.svg.radial(float_at + 3 - 3j, 13, (0, WHITE), (0.35, "#7fe0e8"), (1, easel.deep))
    easel.solid(circle(float_at, 9.5), glass, 0)
    net = (
        curve([float_at + polar(9.5, a), float_at + polar(2, a + 90), float_at - polar(9.5, a)])
        for a in (30, 90, 150)
    )
    easel.line("".join(net), GOLD, 0.9)
    wear.head(easel, body, 26)
    easel.flat(taper(body.head("-15,-6 -4,-10 8,-11 15,-9"), (2, 2.3, 2.2, 1.4)), PAPER)
    easel.line(
        "".join(curve(body.head(f"{x},-8.5 {x + 2},-12")) for x in (-6, 0, 6)), easel.colour, 1.2
    )
    easel.flat(circle(body.head("-15,-7")[0], 3.6), PAPER)


def _oar(easel: Easel, body: Body, side: int) -> None:
    at = frame(body, side)
    shaft(easel, at, -132, 62)
    root, tip = at("58,0 166,0")
    wood = easel.svg.linear(root, tip, (0, easel.dark), (0.35, easel.deep), (1, easel.colour))
    easel.solid(
        blob(grounded(at("58,-2.4! 82,-11 118,-16 156,-15 167,0 156,15 118,16 82,11 58,2.4!"))),
        wood,
    )
    easel.line(curve(at("62,0 112,0")), easel.bright, 1.1, 0.8)
    for x in (122, 135, 148):
        easel.flat(
            taper(grounded(at(f"{x},-14 {x + 6},-7 {x},0 {x + 6},7 {x},14")), (0.4, 1.7, 1.7, 0.4)),
            _FOAM,
            0.9,
        )
    if body.action == "attack":
        spray = at("132,-26 150,-30 116,-32 140,-42 104,-24 124,-48")
        easel.flat("".join(circle(drop, 4 - i * 0.45) for i, drop in enumerate(spray)), _FOAM, 0.9)


def _under_water(easel: Easel, body: Body) -> None:
    """A whirlpool climbs round her."""
    x, top, rng = body.pose.hip.real, body.neck.imag + 14, Random(body.action)
    easel.glow(complex(x, FLOOR - 96), 116, _SEA, 0.8)
    for share in (0, 0.25, 0.5, 0.75, 1):
        middle, reach = complex(x, top + (FLOOR - 30 - top) * share), 58 + 62 * share
        turn = [
            middle + complex(p.real, p.imag * 0.2 - p.real * 0.12 * (1 - share))
            for p in arc(0, reach, -28, 208, 14)
        ]
        water = easel.svg.linear(
            middle - reach, middle + reach, (0, _SEA, 0.5), (1, "#8fdcff", 0.9)
        )
        easel.flat(taper(turn, (0, 6, 13, 14, 8, 0), FLOOR), water, 0.85)
        easel.flat(taper([p - 7j for p in turn[1:-1]], (0, 1.4, 2.4, 1, 0)), _FOAM)
    spots = (
        complex(x + rng.uniform(-92, 92), rng.uniform(top - 40, FLOOR - 30)) for _ in range(16)
    )
    easel.line("".join(circle(at, rng.uniform(2, 5)) for at in spots), _FOAM, 1.1, 0.85)


_OAR = Weapon(
    _oar,
    {
        "idle": both(50 + 26j, -52, 58),
        "step": both(42 + 56j, 16, 66),
        "attack": both(82 + 24j, -12, 70),
        "hit": (FLUNG, Grip(72 + 16j, -62)),
        "fall": (SLUMPED, Grip(62 + 0j, -76)),
        "win": (ON_HIP, Grip(58 + 30j, -86)),
    },
)
_DUELLIST = Duellist(_SEA, "#123c8c", _OAR, _behind, _costume, 20, 1.05, crest=_ripple)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#06122e", "#0e3270", "#1c62b8")
    svg.glow(186 + 26j, 34, "#bfe4ff", 0.55)
    svg.fill(circle(186 + 26j, 11), "#eef8ff")
    for at, size, turned in ((14 + 112j, 50, False), (204 + 100j, 56, True)):
        curl = [complex(-p.real, p.imag) for p in _CURL] if turned else _CURL
        shape = place(curl, at, 0, size)
        svg.fill(
            blob(shape),
            svg.vertical(at.imag - size * 0.7, at.imag + size / 2, (0, "#8fd4ff"), (1, "#164c9c")),
        )
        svg.fill(taper(shape[2:8], (0, 1.5, 3.4, 2.6, 0)), WHITE, 0.95)
        svg.fill(
            "".join(
                circle(
                    shape[6] + polar(rng.uniform(4, 16), rng.uniform(-120, 120) + 180 * turned),
                    rng.uniform(0.8, 2.2),
                )
                for _ in range(9)
            ),
            WHITE,
            0.9,
        )
    for row, y in enumerate((136, 146, 156)):
        middles = [complex(x + 15 * (row % 2), y) for x in range(-10, 240, 30)]
        svg.fill("".join(circle(at, 16) for at in middles), ("#1a56a8", "#123f8a", "#0b2a66")[row])
        rings = (curve(arc(at, r, 190, 350, 4)) for at in middles for r in (15, 10, 5))
        svg.line("".join(rings), "#9fd8ff", 1, 0.75 - row * 0.15)
    gulls = (
        curve([at - 5, at - 2 - 2j, at, at, at + 2 - 2j, at + 5])
        for at in points("152,14 164,42 140,28 16,56")
    )
    svg.line("".join(gulls), _FOAM, 1, 0.8)


def _trail() -> Svg:
    svg, rng = Svg(400, 300), Random(17)
    crest = points("14,270 110,252 190,190 236,96 300,52 356,84 360,140 322,160")
    paint = fading(svg, 0, 300)
    stroke(svg, [crest], 13, paint)
    inner = [
        points("60,286 160,266 226,212 262,136 304,104 326,124"),
        points("150,290 240,262 290,216"),
    ]
    stroke(svg, inner, 4.5, paint)
    drops = (310 + 110j + polar(rng.uniform(66, 86), rng.uniform(-130, 70)) for _ in range(16))
    svg.fill("".join(circle(at, rng.uniform(2, 6)) for at in drops), WHITE, 0.9)
    return svg


def _swell() -> Svg:
    """The sea along the foot of her read-out."""
    svg = Svg(180, 30)
    crests = "".join("q7.5 7 15 0" for _ in range(12))
    svg.fill(f"M0 1{crests}V18Q180 30 168 30H12Q0 30 0 18Z", WHITE)
    return svg


_HULL = polygon(points("10,50 58,50 50,61 17,61"))
_ICONS = {
    "tailwind": (_HULL + "M32 4Q66 22 36 45H30Q38 24 32 4Z", "M3 14H21M7 25H25M3 36H21", 4),
    "headwind": (
        _HULL + "M26 4Q10 26 24 45H31Q22 26 26 4Z",
        "M61 13H41L46 8M61 25H37L42 20M61 37H41L46 32",
        4,
    ),
    "bubbles": ("", circle(23 + 42j, 15) + circle(47 + 21j, 10) + circle(22 + 11j, 5), 5.5),
    "lighthouse": (
        polygon(points("25,26 39,26 45,61 19,61")) + box(25, 13, 14, 10) + "M22 11L32 2L42 11Z",
        "M4 10L18 16M4 26L18 20M60 10L46 16M60 26L46 20",
        3.5,
    ),
}
ART = GoddessArt(
    _DUELLIST,
    _motif,
    variants={"submerged": replace(_DUELLIST, mantle=_under_water)},
    icons=_ICONS,
    pictures={"effects/breaker": _trail, "effects/swell": _swell},
)
