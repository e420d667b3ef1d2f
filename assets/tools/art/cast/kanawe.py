"""Kanawe: a cloak cut like a stage curtain, a mask in her hand, and more adrift behind her."""

from functools import partial
from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, trailing
from ..goddess_art import GoddessArt
from ..motifs import MIDDLE, WHOLE, ground, petals, sparks
from ..poses import FLOOR, Body, Grip
from ..shapes import (
    arc,
    blob,
    box,
    circle,
    curve,
    place,
    points,
    polar,
    polygon,
    stream,
    taper,
)
from ..svg import GOLD, INK, PAPER, VERMILION, WHITE, Svg
from ..weapons import FLUNG, Weapon

_ORANGE, _DEEP, _MOSS = "#ff6230", "#8a2410", "#2f6a44"
_FACE = "0,-1 .58,-.8 .76,-.1 .52,.68 0,1.04 -.52,.68 -.76,-.1 -.58,-.8"
_HORN = ".3,-.86! .62,-1.2 .66,-1.62! .86,-1.14 .66,-.6!"
_EYES = {
    "smile": ".12,-.1! .33,-.32 .56,-.1! .33,-.17",
    "grief": ".12,-.32! .4,-.24 .56,-.02! .28,-.1",
    "rage": ".1,-.06! .34,-.28 .6,-.38! .44,-.06",
}
_MOUTHS = {
    "smile": "-.34,.34! 0,.46 .34,.34! 0,.72",
    "grief": "-.28,.64! 0,.38 .28,.64! 0,.56",
    "rage": "-.38,.34! 0,.42 .38,.34! .24,.68 -.24,.68",
}
# The masks that follow her: where each floats, its tilt and its mood.
_CHORUS = {
    "idle": ((352 + 118j, 20, "grief"), (306 + 72j, 14, "rage")),
    "step": ((150 + 112j, -30, "grief"), (214 + 76j, -12, "rage")),
    "attack": ((350 + 122j, 20, "grief"), (420 + 268j, 26, "rage")),
    "hit": ((92 + 116j, -44, "grief"), (264 + 84j, 40, "rage")),
    "fall": ((92 + 362j, -74, "grief"), (372 + 360j, 66, "rage")),
    "win": ((132 + 84j, -18, "smile"), (204 + 42j, -4, "smile")),
}


def _both(shape: str, at: complex, angle: float, size: float) -> str:
    half = points(shape)
    mirror = [-point.conjugate() for point in half]
    return "".join(blob(place(side, at, angle, size)) for side in (half, mirror))


def _outline(at: complex, angle: float, size: float) -> str:
    return blob(place(points(_FACE), at, angle, size))


def _features(at: complex, angle: float, size: float, mood: str) -> str:
    mouth = blob(place(points(_MOUTHS[mood]), at, angle, size))
    return _both(_EYES[mood], at, angle, size) + mouth


def _mask_layers(at: complex, angle: float, size: float, mood: str) -> list[tuple[str, str]]:
    """Each path with its paint, from the back."""
    fierce = mood == "rage"
    brows = _both(".16,-.56 .3,-.66 .44,-.56 .3,-.5", at, angle, size)
    return [
        *[(_both(_HORN, at, angle, size), GOLD)] * fierce,
        (_outline(at, angle, size), VERMILION if fierce else PAPER),
        (brows, GOLD if fierce else VERMILION),
        (_features(at, angle, size, mood), INK),
    ]


def _mask(easel: Easel, at: complex, angle: float, size: float, mood: str) -> None:
    easel.solid(_outline(at, angle, size), rim=0)
    for path, paint in _mask_layers(at, angle, size, mood):
        easel.flat(path, paint)


def _rings(centre: complex, radius: float, angle: float) -> str:
    return "".join(circle(at, radius * 0.42) for at in arc(centre, radius * 0.56, -90, 150, 2))


def _behind(easel: Easel, body: Body) -> None:
    for at, angle, mood in _CHORUS[body.action]:
        if body.action != "fall":
            easel.glow(at, 40, _ORANGE, 0.4)
            wear.ribbon(easel, body, at + polar(12, angle + 170), 44, 1.8, -24)
        _mask(easel, at, angle, 17, mood)
    drift = 90 + (body.wind - 90) * 0.5
    for at, paint in enumerate((_ORANGE, _MOSS, INK, _ORANGE, _MOSS)):
        fan = (4 - at) * 6.5
        root = body.torso(f"{-15 + at * 2},-72")[0]
        spine = trailing(stream(root, 106 + body.pose.lean + fan, drift + fan - 12, 186, 7, 1))
        dye = easel.svg.linear(spine[0], spine[-1], (0, easel.dark), (0.75, paint))
        easel.solid(taper(spine, (3, 7, 10, 12.5), FLOOR), dye, 0)
        easel.flat(
            taper([spine[-1] + (spine[-2] - spine[-1]) * 0.16, spine[-1]], (12, 12.5), FLOOR), GOLD
        )


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body)
    wear.hakama(easel, body)
    wear.bodice(easel, body)
    wear.obi(easel, body, -38)
    easel.solid(blob(body.head("-4,-16 -17,-10 -21,6 -19,19! -2,17! 0,0")), INK)
    wear.head(easel, body, 22)
    _mask(easel, body.head("-10,-12")[0], body.pose.nod - 38, 13, "smile")
    wear.ribbon(easel, body, body.head("-17,-2")[0], 48, 2, -18)


def _held_mask(easel: Easel, body: Body, side: int) -> None:
    hand, angle = body.hands[side], body.grips[side].angle
    if side:
        easel.solid(
            taper([hand - polar(14, angle), hand, hand + polar(26, angle)], (1.6, 2)), GOLD, 0
        )
        mood = {"hit": "grief", "fall": "grief", "attack": "rage"}.get(body.action, "smile")
        _mask(easel, hand + polar(44, angle), (angle + 90) * 0.6, 23, mood)
        return
    script = place(points("-4,-13 30,-13 30,13 -4,13"), hand, angle)  # Her playbook.
    easel.edged(polygon(script), _DEEP, GOLD)
    easel.flat(polygon(place(points("8,-9 26,-9 26,-3 8,-3"), hand, angle)), PAPER)


_MASKS = Weapon(
    _held_mask,
    {
        "idle": (Grip(-20 + 74j, 80), Grip(60 + 44j, -66)),
        "step": (Grip(-76 + 46j, 150), Grip(60 + 40j, -46)),
        "attack": (Grip(-80 - 6j, 200), Grip(92 + 12j, -20)),
        "hit": (FLUNG, Grip(70 + 12j, -48)),
        "fall": (Grip(-2 + 84j, 20), Grip(54 + 66j, 4)),
        "win": (Grip(-74 + 46j, 150), Grip(70 - 26j, -62)),
    },
    paired=True,
)
_DUELLIST = Duellist(_ORANGE, _DEEP, _MASKS, _behind, _costume, 44, 0.5, crest=_rings)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#24080c", "#6a1a10", "#d8582a")
    svg.fill(polygon(points("92,-1 128,-1 176,132 44,132")), "#ffd9a0", 0.16)
    svg.fill(box(0, 126, 220, 25), svg.vertical(126, 150, (0, "#c98c48"), (1, "#5a2c16")))
    svg.line(
        "".join(f"M{110 + i * 18} 126L{110 + i * 30} 150" for i in range(-6, 7)), INK, 0.7, 0.4
    )
    for side in (-1, 1):
        for at, paint in enumerate((_ORANGE, _MOSS, INK, _ORANGE)):
            top, tied = 110 + side * (66 + at * 13), 110 + side * (96 + at * 5)
            fold = [top - 2j, top + side * 6 + 50j, tied + 96j, tied - side * 5 + 136j]
            svg.fill(taper(fold, (7, 6, 3, 5)), paint)
        svg.line(f"M{110 + side * 92} 97h{side * 20}", GOLD, 3)
    for at, angle, size, mood in ((188 + 44j, 16, 21, "smile"), (30 + 116j, -18, 17, "rage")):
        svg.glow(at, size * 1.9, INK, 0.6)
        for path, paint in _mask_layers(at, angle, size, mood):
            svg.fill(path, paint)
    svg.fill(petals(rng, 7), "#ffe0b8", 0.75)


def _plot(svg: Svg, rng: Random, will: bool = False) -> None:
    """A page of her playbook. Its will side glows like an ember."""
    top, bottom = ("#1c0412", "#d8321e") if will else ("#3a1a14", "#9a5a2c")
    svg.fill(WHOLE, svg.vertical(0, 150, (0, top), (1, bottom)))
    svg.line("".join(f"M{x} 10V140" for x in range(14, 220, 16)), PAPER, 0.7, 0.3)
    lines = (f"M{x} {y}v{rng.uniform(8, 22):.0f}" for x in (22, 38, 182, 198) for y in (16, 48, 80))
    svg.line("".join(lines), PAPER, 2.4, 0.6)
    svg.line(box(6, 8, 208, 134, 4) + circle(MIDDLE, 58), GOLD, 1.2, 0.8)
    for at, angle, mood in ((30 + 122j, -14, "grief"), (190 + 122j, 14, "smile")):
        for path, paint in _mask_layers(at, angle, 15, "rage" if will else mood):
            svg.fill(path, paint)
    svg.fill(sparks(rng, 5), GOLD)


def _trail() -> Svg:
    svg = Svg(104, 104)
    svg.glow(52 + 52j, 52, WHITE, 0.55)
    svg.fill(_both(_HORN, 52 + 60j, 0, 30) + _outline(52 + 60j, 0, 30), WHITE)
    svg.fill(_features(52 + 60j, 0, 30, "rage"), "#302040")
    return svg


def _laurel() -> str:
    leaf = points("0,0! .5,-.26 1,0! .5,.26")
    return "".join(
        blob(place(leaf, 32 + 31j + polar(21, 90 + side * turn), 90 + side * (turn + 90 + out), 14))
        for side in (-1, 1)
        for turn in (24, 62, 100)
        for out in (-46, 34)
    )


_ICONS = {
    "mask": (_outline(32 + 31j, 0, 30) + _features(32 + 31j, 0, 30, "smile"), "", 0),
    "laurel": (_laurel(), curve(arc(32 + 31j, 21, -50, 230)), 3),
}
ART = GoddessArt(
    _DUELLIST,
    _motif,
    components={"plot": _plot, "will": partial(_plot, will=True)},
    icons=_ICONS,
    pictures={"effects/mask": _trail},
)
