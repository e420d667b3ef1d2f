"""Megumi: a straw hat at her back, a leafy sprig in her hair, and a threshing flail."""

from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, cloth, grounded
from ..goddess_art import GoddessArt
from ..motifs import ground, margins
from ..poses import Body, Grip
from ..shapes import arc, blob, box, circle, curve, lerp, place, points, polar, spline, taper
from ..svg import GOLD, INK, PAPER, WHITE, Svg
from ..trails import fading, stroke
from ..weapons import FLUNG, ON_HIP, SLUMPED, Weapon, both, frame

_LEAF, _YOUNG, _STRAW, _BARK = "#56b83a", "#d2f59a", "#e8cf84", "#4a3418"
_BLADE = points("0,0! .3,-.27 .66,-.22 1,0! .66,.22 .3,.27")
_SWING = {"idle": 82, "step": 150, "attack": 30, "hit": -160, "fall": 64, "win": 38}
"""Where the swinging end points in each pose."""


def _leaf(stalk: complex, length: float, angle: float) -> str:
    return blob(place(_BLADE, stalk, angle, length))


def _seedling(centre: complex, radius: float, angle: float) -> str:
    fork = centre + radius * 0.4j
    return _leaf(fork, radius * 1.4, -140) + _leaf(fork, radius * 1.4, -40)


def _behind(easel: Easel, body: Body) -> None:
    wear.tresses(easel, body, "-13,2", 140, 66, 7, 3)
    hat = body.torso("-12,-104! -27,-88 -48,-66! -36,-40 -24,-18! -13,-58")
    peak = hat[3]
    easel.solid(blob(hat), easel.svg.linear(hat[0], hat[-2], (0, _STRAW), (1, "#8a6c2c")), 0)
    weave = (curve([peak, lerp(hat[0], hat[-2], share / 6)]) for share in range(1, 6))
    easel.line("".join(weave), _BARK, 0.9, 0.7)
    knot = body.torso("-13,-26")[0]
    wear.ribbon(easel, body, knot, 78, 4.4, -14)
    easel.flat(_leaf(knot, 30, 200) + _leaf(knot, 26, 150), easel.colour)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body, boots=True)
    wear.bodice(easel, body)
    wear.skirt(easel, body, 0.95, 14)
    apron = body.torso("-2,-20! 14,-20! 29,30! 16,38 1,35!")
    easel.edged(cloth(apron), PAPER, easel.colour)
    easel.flat(_seedling(body.torso("13,14")[0], 8, 0), easel.deep)
    wear.obi(easel, body, -34)
    easel.line(curve(body.torso("-13,-76 2,-58 12,-40")), _STRAW, 2)
    bag = body.torso("-15,-4")[0]
    easel.edged(blob(place(points("-3,-14! 3,-14! 9,0 6,9 -6,9 -9,0"), bag)), _STRAW, _BARK)
    wear.head(easel, body, 26)
    easel.solid(circle(body.head("-11,-15")[0], 8.5))
    sprig = body.head("-3,-17")[0]
    tilt = body.pose.nod
    leaves = (_leaf(sprig, size, angle + tilt) for size, angle in ((21, -52), (17, -112)))
    easel.edged("".join(leaves), _YOUNG, easel.deep, 0.8)
    easel.flat(taper(body.head("-14,-8 -4,-15 8,-15"), (1.6, 2, 1)), _STRAW)


def _flail(easel: Easel, body: Body, side: int) -> None:
    at, swing = frame(body, side), _SWING[body.action]
    butt, hinge = grounded(at("-132,0 104,0"))
    if body.action == "attack":
        whirl = "".join(
            taper(arc(hinge, radius, -130, swing - 6), (0, width * 0.4, width))
            for radius, width in ((78, 7), (56, 3))
        )
        easel.flat(whirl, _YOUNG, 0.55)
        chaff = (_leaf(hinge + polar(94, a), 13, a * 3) for a in (-96, -58, -18, 12))
        easel.flat("".join(chaff), easel.colour)
    easel.solid(taper([butt, lerp(butt, hinge, 0.5), hinge], (2.4, 2.6)), "#7c6428")
    vine = spline(at("18,3 32,-6 46,6 60,-6 74,6 88,-6 100,2"), 4)
    easel.line(curve(vine), easel.colour, 1.8)
    turn = body.grips[side].angle
    shoots = (_leaf(vine[i], 15, turn + by) for i, by in ((4, -64), (10, 60), (16, -58)))
    easel.edged("".join(shoots), _YOUNG, easel.deep, 0.7)

    def swung(shape: str) -> list[complex]:
        return grounded(place(points(shape), hinge, swing))

    for y in (-1, 0, 1):
        slat = taper(swung(f"3,{y * 3} 44,{y * 5.4} 84,{y * 7}"), (1.8, 2.6, 3))
        easel.solid(slat, easel.svg.linear(*swung("0,0 84,0"), (0, "#8a6c2c"), (1, _STRAW)), 0)
    ties = (curve(swung(f"{x},{-half} {x},{half}")) for x, half in ((26, 7), (62, 9.5)))
    easel.line("".join(ties), easel.deep, 3.4)
    easel.edged(circle(hinge, 5.4), GOLD, _BARK)


_FLAIL = Weapon(
    _flail,
    {
        "idle": both(48 + 34j, -56, 56),
        "step": both(40 + 40j, -44, 58),
        "attack": both(46 + 30j, -26, 56),
        "hit": (FLUNG, Grip(70 + 22j, -66)),
        "fall": (SLUMPED, Grip(62 + 8j, -70)),
        "win": (ON_HIP, Grip(58 + 16j, -84)),
    },
)
_DUELLIST = Duellist(_LEAF, "#1c5c1c", _FLAIL, _behind, _costume, 0, 0.95, crest=_seedling)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#0a2014", "#1e5424", "#78b43c")
    svg.glow(200 + 20j, 90, "#f4ffb0", 0.5)
    svg.fill("M-2 128Q60 116 120 130T222 124V152H-2Z", "#2c2010")
    svg.line("M-2 139Q60 128 120 141T222 135", "#6a4c24", 1.6)
    trunk = points("206,140 198,104 206,68 194,36 168,14 130,6")
    svg.fill(taper(trunk, (9, 6, 5, 3, 0)), "#2c2010")
    stem = spline(trunk, 11)[3:]
    for paint, turn in ((_LEAF, 58), (_YOUNG, -62)):
        leaves = (
            _leaf(at, rng.uniform(17, 26), -90 - i * 7 + turn + rng.uniform(-14, 14))
            for i, at in enumerate(stem)
        )
        svg.fill("".join(leaves), paint, 0.9)
    svg.glow(180 + 52j, 24, "#ffc060", 0.7)
    svg.line("M186 28Q180 34 180 44", "#2c2010", 1.5)
    svg.fill(circle(180 + 52j, 9), svg.radial(177 + 49j, 13, (0, "#fff0b0"), (1, "#f08c30")))
    for x, height in ((16, 44), (42, 25), (68, 12), (160, 16)):
        fork = complex(x + 2, 126 - height)
        svg.line(curve([complex(x, 130), complex(x - 1, 126 - height / 2), fork]), _YOUNG, 1.8)
        svg.fill(_seedling(fork - 4j, 6 + height / 6, 0), _YOUNG)
    svg.fill("".join(circle(at, rng.uniform(0.8, 1.8)) for at in margins(rng, 18)), "#f4ffb0", 0.8)


def _trail() -> Svg:
    svg, rng = Svg(400, 300), Random(19)
    paint = fading(svg, 40, 340)
    stroke(svg, [arc(150 + 170j, 120, -170, -50, 12)], 5, paint)
    stroke(svg, [arc(262 + 150j, 104, -200, 64, 22)], 12, paint)
    chaff = (
        _leaf(300 + 226j + polar(rng.uniform(26, 62), a), rng.uniform(16, 26), a + 30)
        for a in range(-210, 30, 30)
    )
    svg.fill("".join(chaff), WHITE, 0.9)
    return svg


def _sprout() -> Svg:
    """Its dark edge sets it off from the card that it lies on."""
    svg = Svg(64, 64)
    leaves = _leaf(32 + 33j, 34, -138) + _leaf(32 + 33j, 36, -46)
    shape = leaves + circle(32 + 51j, 11, 0.85) + box(29.5, 29, 5, 16)
    svg.line(shape, INK, 6)
    for part in (leaves, shape.removeprefix(leaves)):
        svg.fill(part, WHITE)
    return svg


_ICONS = {
    "seed": (
        "M32 6C44 18 51 29 51 40A19 19 0 0 1 13 40C13 29 20 18 32 6Z" + box(30, 28, 4, 22, 2),
        "",
        0,
    ),
}
ART = GoddessArt(
    _DUELLIST, _motif, icons=_ICONS, pictures={"effects/thresh": _trail, "icons/sprout": _sprout}
)
