"""Tokoyo: two fans and a dancer's long sleeves."""

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, grounded
from ..poses import Body, Grip
from ..shapes import arc, blob, blossom, circle, curve, polar, polygon, xy
from ..svg import GOLD, INK, PAPER, WHITE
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
DUELLIST = Duellist("#7fd08a", "#126048", _FANS, _behind, _costume, 78, 0.35)
