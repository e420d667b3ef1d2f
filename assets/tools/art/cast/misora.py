"""Misora: a tall bow, a quiver, and a pair of wings."""

from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, grounded
from ..goddess_art import GoddessArt
from ..motifs import ground, sparks
from ..poses import FLOOR, Body, Grip
from ..shapes import arc, blob, circle, curve, lerp, place, points, polar, polygon, taper
from ..svg import GOLD, PAPER, VERMILION, WHITE, Svg
from ..trails import fading
from ..weapons import FLUNG, ON_HIP, SLUMPED, Weapon, frame

_SKY = "#7cc8ff"
_FEATHER = points("0,0! .25,-.1 .7,-.12 1,0! .7,.09 .25,.08")
_SPREAD = {"idle": 0, "step": -16, "attack": 8, "hit": 26, "fall": -58, "win": 16}
"""How far her wings are raised, in degrees."""


def _feather(centre: complex, radius: float, angle: float) -> str:
    return blob(place(_FEATHER, centre - polar(radius, angle - 50), angle - 50, radius * 2.6))


def _wing(easel: Easel, root: complex, lift: float, size: float, light: str) -> None:
    wrist = root + polar(62 * size, 222 + lift)
    tip = wrist + polar(30 * size, 196 + lift)
    for length, paint in ((1, easel.deep), (0.56, easel.colour)):
        for i in range(9):
            share = i / 8
            base = (
                lerp(root, wrist, share / 0.7)
                if share < 0.7
                else lerp(wrist, tip, (share - 0.7) / 0.3)
            )
            angle, reach = 118 + 80 * share + lift, (48 + 50 * share) * size * length
            shade = easel.svg.linear(base, base + polar(reach, angle), (0, paint), (1, light))
            outline = blob(
                grounded(
                    place([complex(p.real, p.imag / length) for p in _FEATHER], base, angle, reach)
                )
            )
            easel.solid(outline, shade, 0)
            easel.line(outline, easel.deep, 0.6, 0.7)
    easel.solid(taper([root, lerp(root, wrist, 0.6) - 2j, wrist, tip], (5, 6, 4.5, 0)), light, 0)


def _behind(easel: Easel, body: Body) -> None:
    root, lift = body.torso("-12,-62")[0], _SPREAD[body.action]
    _wing(easel, root + 8, lift + 30, 0.82, easel.colour)
    _wing(easel, root, lift, 1, "#eef8ff")
    mouth, foot = body.torso("-40,-22 6,8")
    for turn in (-9, 0, 9):
        nock = mouth + (mouth - foot) * polar(0.52, turn)
        easel.line(curve([mouth, nock]), GOLD, 1.3)
        easel.flat(taper([lerp(mouth, nock, 0.45), lerp(mouth, nock, 0.8), nock], (0, 3, 2)), PAPER)
    easel.solid(taper([mouth, lerp(mouth, foot, 0.5), foot], (7, 6, 5)), easel.deep)
    wear.tresses(easel, body, "-11,2", 128, 62, 6, 3)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body)
    wear.hakama(easel, body)
    wear.bodice(easel, body)
    guard = body.torso("-2,-64! 16,-63 20,-52 17,-42! -6,-42! -9,-54")
    easel.edged(blob(guard), easel.silk(guard[-1], guard[3]), PAPER, 0.9)
    easel.line(curve(body.torso("-2,-64 -9,-76")), PAPER, 1.4)
    wear.obi(easel, body, -31)
    wear.head(easel, body, 36)
    pin = body.head("-6,-10")[0]
    plumes = (
        place(_FEATHER, pin, a + body.pose.nod, n) for a, n in ((250, 26), (224, 31), (200, 24))
    )
    easel.flat("".join(map(blob, plumes)), WHITE)
    easel.flat(circle(pin, 2.8), GOLD)


def _bow(easel: Easel, body: Body, side: int) -> None:
    """It is gripped a third of the way up, as a Japanese bow is."""
    at, drawn = frame(body, side), body.grips[side].firing
    stave = (
        "-44,-142 -40,-126 -16,-84 0,-24 0,14 -16,58 -32,80 -35,92"
        if drawn
        else "-18,-152 -21,-134 -9,-86 0,-24 0,14 -10,58 -20,84 -18,98"
    )
    spine = grounded(at(stave))
    nock = body.hands[0] if drawn else lerp(spine[0], spine[-1], 0.6)
    easel.line(curve([spine[0], nock, nock, spine[-1]]), WHITE, 0.9, 0.9)
    easel.solid(
        taper(spine, (1.2, 2.4, 3.2, 3.2, 2.4, 1.2), FLOOR), easel.silk(spine[-1], spine[0]), 0
    )
    easel.flat("".join(circle(spine[i], 2.9) for i in (1, 2, 3, 5, 6)), GOLD)
    if drawn:
        head = at("58,-4")[0]
        easel.glow(head, 26, _SKY, 0.8)
        easel.line(curve([nock, head]), PAPER, 1.8)
        easel.flat(polygon(at("72,-4 52,-9 56,-4 52,1")), WHITE)
        easel.flat(taper([nock + 4, nock + 12, nock + 30], (2, 5, 0)), VERMILION)


_BOW = Weapon(
    _bow,
    {
        "idle": (ON_HIP, Grip(70 + 34j, 10)),
        "step": (Grip(-60 + 60j, 150), Grip(58 + 46j, 42)),
        "attack": (Grip(-14 + 2j, 0), Grip(100 + 6j, 0, firing=True)),
        "hit": (FLUNG, Grip(72 + 22j, -14)),
        "fall": (SLUMPED, Grip(66 + 28j, 8)),
        "win": (ON_HIP, Grip(72 + 12j, 4)),
    },
)
_DUELLIST = Duellist(_SKY, "#2c62a8", _BOW, _behind, _costume, 0, 0.9, crest=_feather)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#123a7c", "#2f74c4", "#8fd0ff")
    for radius, width in ((60, 1.6), (68, 0.8)):
        svg.line(circle(110 + 75j, radius), WHITE, width, 0.5)
    ticks = (curve([110 + 75j + polar(r, a) for r in (54, 78)]) for a in range(0, 360, 90))
    svg.line("".join(ticks), WHITE, 1.6, 0.7)
    for top, paint in ((112, "#b4dcff"), (128, WHITE)):
        puffs = (
            circle(
                complex(x, top + 40 - abs(x - 110) * 0.3 + rng.uniform(-4, 4)), rng.uniform(13, 21)
            )
            for x in range(-4, 232, 17)
        )
        svg.fill("".join(puffs), svg.vertical(top - 16, 156, (0, paint), (1, "#9ccbf6")))
    nock, head = 166 + 70j, 212 + 10j
    way = (head - nock) / abs(head - nock)
    svg.glow(head, 22, WHITE, 0.7)
    svg.line(curve([nock, head]), PAPER, 1.8)
    svg.fill(polygon(head + way * p for p in points("6,0 -9,-4.5 -6,0 -9,4.5")), WHITE)
    svg.fill(polygon(nock + way * p for p in points("20,0 12,-5 -2,-5 3,0 -2,5 12,5")), VERMILION)
    for at, angle in ((12 + 92j, -58), (26 + 74j, 24)):
        svg.fill(blob(place(_FEATHER, at, angle, 24)), WHITE, 0.85)
    svg.fill(sparks(rng, 8), WHITE, 0.8)


def _trail() -> Svg:
    svg = Svg(360, 60)
    svg.fill("M0 30L250 16L340 30L250 44Z", fading(svg, 0, 420), 0.35)
    for x, radius in ((60, 12), (110, 19), (164, 26)):
        svg.line(circle(complex(x, 30), radius / 4, 4), WHITE, 1.6, x / 200)
    svg.fill("M176 18H206L222 28H326L320 19L360 30L320 41L326 32H222L206 42H176L188 30Z", WHITE)
    return svg


def _sight() -> Svg:
    svg, middle = Svg(200, 200), 100 + 100j
    quarters = (curve(arc(middle, 80, a + 12, a + 78, 6)) for a in range(0, 360, 90))
    ticks = (curve([middle + polar(r, a) for r in (62, 96)]) for a in range(0, 360, 90))
    svg.line("".join((*quarters, *ticks)), WHITE, 6)
    return svg


_ICONS = {
    "sight": (circle(32 + 32j, 5), circle(32 + 32j, 20) + "M32 3V18M32 46V61M3 32H18M46 32H61", 5),
    "arrow-in-flight": (
        "M2 32L13 27.5L11 32L13 36.5ZM44 32L50 27H62L57 32L62 37H50Z",
        "M10 32H56",
        1.6,
    ),
}
ART = GoddessArt(
    _DUELLIST, _motif, icons=_ICONS, pictures={"effects/arrow": _trail, "effects/sight": _sight}
)
