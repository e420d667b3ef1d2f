"""Tokoyo: two fans and a dancer's long sleeves."""

from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, grounded
from ..goddess_art import GoddessArt
from ..motifs import ground, petals
from ..poses import Body, Grip
from ..shapes import arc, blob, blossom, circle, curve, points, polar, polygon, taper, xy
from ..svg import GOLD, INK, PAPER, WHITE, Svg
from ..weapons import Weapon


def _behind(easel: Easel, body: Body) -> None:
    knot = body.torso("-13,-32")[0]
    wear.ribbon(easel, body, knot, 112, 8, -14)
    wear.bow(easel, knot, 28, 186 + body.pose.lean)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body)
    wear.bodice(easel, body)
    wear.skirt(easel, body, 1.98, 46)
    wear.obi(easel, body, -43)
    for pin in ("-32,-30 8,-14", "-35,-14 6,-26"):
        easel.line(curve(body.head(pin)), GOLD, 1.6)
        easel.flat(circle(body.head(pin)[0], 2.6), easel.bright)
    easel.solid(blob(body.head("-21,-16 -19,-28 -7,-32 2,-24 0,-12 -12,-8")), INK)
    easel.solid(blob(body.head("-20,0 -16,-9 -6,-6 -5,9 -14,9")), INK)
    wear.head(easel, body, 18)
    flower = body.head("-5,-12")[0]
    easel.flat(
        "".join(circle(flower - 3 + (9 + 5 * i) * 1j - i, 1.6) for i in range(4)), easel.bright
    )
    easel.flat(blossom(flower, 7.5), PAPER)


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


_FANS = Weapon(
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
_DUELLIST = Duellist("#7fd08a", "#126048", _FANS, _behind, _costume, 78, 0.35)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#0a2226", "#1a5644", "#4fa46c")
    for gust in (
        "60,24 110,12 160,28 192,42 208,28 198,15 186,22 192,30",
        "170,136 110,140 56,112 24,82 10,60 22,46 34,55 27,64",
        "90,28 130,26 176,50 224,54",
        "150,126 100,126 60,100",
    ):
        svg.fill(taper(points(gust), (0, 1.2, 1.8, 0.3)), "#c9f5cf", 0.55)
    for pivot, radius, start in ((206 + 146j, 66, 182), (16 + 152j, 50, 246)):
        rim, hub = (arc(pivot, r, start, start + 120) for r in (radius, radius * 0.42))
        paper = svg.radial(pivot, radius, (0.4, "#2f8a5c"), (0.8, "#9fe0a0"), (1, "#f2f0c0"))
        svg.fill(polygon(rim + hub[::-1]), paper)
        folds = (polygon([hub[i], rim[i], rim[i + 1], hub[i + 1]]) for i in range(0, 12, 2))
        svg.fill("".join(folds), "#0f4434", 0.25)
        svg.line("".join(f"M{xy(pivot)}L{xy(at)}" for at in hub) + curve(rim), GOLD, 1.1)
        svg.fill(blossom(pivot + polar(radius * 0.7, start + 60), radius * 0.16), PAPER, 0.9)
    svg.fill(petals(rng, 8), "#dcf7c8", 0.7)


ART = GoddessArt(_DUELLIST, _motif)
