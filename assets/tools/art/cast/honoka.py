"""Honoka: a banner, a short skirt and hair in buns."""

from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, cloth
from ..goddess_art import GoddessArt
from ..motifs import ground, margins, petals
from ..poses import Body, Grip
from ..shapes import arc, blossom, circle, glint, points, polygon, stream, taper
from ..svg import INK, Svg
from ..weapons import ON_HIP, POLE_GRIPS, Weapon, blade, both, frame, shaft


def _behind(easel: Easel, body: Body) -> None:
    wear.tresses(easel, body, "-13,-4", 160, 92, 7, 3)
    waist = body.torso("-12,-28")[0]
    wear.ribbon(easel, body, waist, 128, 4.5, 4)
    wear.ribbon(easel, body, waist, 104, 4, -22)
    wear.bow(easel, waist, 20, 184 + body.pose.lean)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body, boots=True)
    wear.bodice(easel, body)
    wear.skirt(easel, body, 0.72, 16)
    wear.obi(easel, body)
    for bun in body.head("3,-20 -13,-15"):
        easel.solid(circle(bun, 7.6), INK)
    wear.head(easel, body, 26)
    easel.flat(blossom(body.head("-7,-12")[0], 7), easel.bright)
    easel.flat(circle(body.head("-7,-12")[0], 1.8), "#e87c94")


def _banner(easel: Easel, body: Body, side: int) -> None:
    at = frame(body, side)
    head, foot = at("110,0 68,0")
    if body.pose.kneeling:
        upper, lower = stream(head, 20, 84, 112, 12, 1), stream(foot, 50, 92, 84, 12, 1.4)
    else:
        drift = max(body.wind + 14, 186)
        upper = stream(head, drift + 4, drift, 132, 26, 1)
        lower = stream(foot, drift + 4, drift + 5, 116, 26, 1.4)
    notch = (upper[-3] + lower[-3]) / 2
    flag = [head, *upper, upper[-1], notch, notch, lower[-1], *lower[::-1], foot]
    stops = ((0, "#fff2e0"), (0.5, easel.colour), (1, "#e87c94"))
    easel.solid(cloth(flag), easel.svg.linear(head, upper[-1], *stops), 0)
    for i in (1, 4):
        fold = [upper[i], upper[i], upper[i + 1], upper[i + 1], lower[i + 1], lower[i + 1]]
        easel.flat(cloth(fold), "#a84868", 0.16)
    easel.flat(blossom((upper[3] + lower[3]) / 2, 12), "#c8486c", 0.9)
    shaft(easel, at, -176, 114)
    blade(easel, at, "114,0! 124,-6 152,0! 124,6", "116,0 134,0 152,0")


_BANNER = Weapon(
    _banner,
    POLE_GRIPS
    | {
        "idle": (ON_HIP, Grip(62 + 10j, -86)),
        "step": both(48 + 18j, -64, 50),
        "attack": both(80 + 8j, -18, 62),
        "win": (Grip(-84 + 30j), Grip(80 + 12j, -80)),
    },
)
_DUELLIST = Duellist("#ffd0b0", "#b05460", _BANNER, _behind, _costume, 46, 0.6)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#54264a", "#964e5c", "#f2b088")
    sun = 196 + 6j
    for start, spread in ((92, 9), (116, 20), (122, 6), (158, 13)):
        beam = polygon([sun, *arc(sun, 240, start, start + spread, 1)])
        svg.fill(beam, svg.radial(sun, 190, (0, "#fff0d0", 0.3), (1, "#ffd0b0", 0)))
    motes = "".join(circle(at, rng.uniform(3, 10)) for at in margins(rng, 14))
    svg.fill(motes, "#ffe4c0", 0.18)
    svg.glow(sun, 80, "#fff0c8", 0.95)
    svg.fill(taper(points("-4,92 30,130 110,142 186,122 224,80"), (0, 2.5, 0)), "#fff0d8", 0.6)
    for at, radius in (
        (20 + 126j, 22),
        (52 + 141j, 12),
        (12 + 90j, 10),
        (199 + 126j, 18),
        (208 + 94j, 9),
    ):
        paint = svg.radial(at, radius, (0.1, "#f2809a"), (0.55, "#ffdcd4"), (1, "#fff8ee"))
        svg.fill(blossom(at, radius, rng.uniform(0, 72), 0), paint)
        svg.fill(glint(at, radius * 0.3), "#ffe9a0")
    svg.fill(petals(rng, 14), "#ffeade", 0.85)


_ICONS = {
    "bloom": (
        "M32 14Q47 30 32 50Q17 30 32 14ZM6 24Q15 25 20 30Q20 43 28 53Q7 48 6 24Z"
        "M58 24Q49 25 44 30Q44 43 36 53Q57 48 58 24Z" + glint(32 + 6j, 6),
        "M32 54V61M13 9L18 16M51 9L46 16",
        4.5,
    ),
}
ART = GoddessArt(_DUELLIST, _motif, icons=_ICONS)
