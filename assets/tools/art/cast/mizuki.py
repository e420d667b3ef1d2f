"""Mizuki: a horned helmet, laced armour, a banner at her back and a commander's fan."""

from random import Random

from .. import wardrobe as wear
from ..cards import MIDDLE as CARD_MIDDLE
from ..cards import card_frame, gilding
from ..duellist import Duellist
from ..easel import Easel, grounded
from ..goddess_art import GoddessArt
from ..motifs import ground, sparks
from ..poses import Body, Grip
from ..shapes import blob, box, circle, curve, lerp, place, points, polar, polygon, star, taper
from ..svg import GOLD, PAPER, VERMILION, WHITE, Svg
from ..trails import fading
from ..weapons import FLUNG, ON_HIP, SLUMPED, Weapon, frame

_BRONZE, _PALE, _SHADE = "#b08544", "#f4dca4", "#3a2810"
_HORNS = (
    ("-2,-4 -11,-11 -15,-24 -12,-36", (2.4, 2.6, 3.2, 0.6)),
    ("2,-4 11,-11 15,-24 12,-36", (2.4, 2.6, 3.2, 0.6)),
)


def _lozenge(centre: complex, radius: float, angle: float) -> str:
    """Four diamonds in one, as on a war banner."""
    cell = points("-.45,0 0,-.34 .45,0 0,.34")
    return "".join(
        polygon(place(cell, centre + at * radius, 0, radius)) for at in (-0.54, 0.54, -0.42j, 0.42j)
    )


def _banner(easel: Easel, body: Body) -> None:
    foot, shoulder = body.torso("-15,-26 -24,-70")
    up = polar(1, body.pose.lean * 0.8 - 102)
    top, back = shoulder + up * 118, up * -1j
    easel.solid(taper([foot, shoulder, top + up * 6], (1.8, 1.6)))
    flutter = back * (body.wind - 130) / 7
    fly = [top + back * 42 - up * drop + flutter * sway for drop, sway in ((34, 0.7), (62, 0.2))]
    low = top - up * 92
    hem = low + back * 42 + flutter * 1.3
    outline = [top, top, top + back * 42, top + back * 42, *fly, hem, hem, low, low]
    easel.solid(blob(outline), easel.svg.linear(top, hem, (0, VERMILION), (1, "#5c1414")), 0)
    easel.flat(_lozenge(top + back * 22 - up * 30, 15, 0), _PALE)
    bars = (curve([top - up * y + back * 3, top - up * y + back * 41]) for y in (68, 77))
    easel.line("".join(bars), _PALE, 3, 0.85)
    easel.line(curve([top - back * 3, top + back * 45]), GOLD, 2.6)


def _behind(easel: Easel, body: Body) -> None:
    _banner(easel, body)
    wear.tresses(easel, body, "-12,10", 120, 84, 7, 3)
    wear.panel(easel, body, "-8,-24", 112, 17, 0.45)


def _lames(easel: Easel, corners: list[complex], rows: int) -> None:
    """A plate of laced strips. The corners run clockwise from its top left."""
    a, b, c, d = grounded(corners)
    easel.solid(polygon((a, b, c, d)), easel.metal(a, b, _SHADE, easel.colour), 0)
    shares = [(row + 1) / rows for row in range(rows)]
    easel.line("".join(curve([lerp(a, d, s), lerp(b, c, s)]) for s in shares), _SHADE, 1.8)
    laces = (curve([lerp(a, b, s), lerp(d, c, s)]) for s in (0.26, 0.74))
    easel.line("".join(laces), VERMILION, 1.8)
    easel.line(curve([d, c]), _PALE, 1.4)


def _helmet(easel: Easel, body: Body) -> None:
    _lames(easel, body.head("-17,-9 0,-8 -3,14 -31,12"), 3)
    bowl = body.head("-17,-8! -15,-19 -2,-26 12,-20 16,-9! 25,-4! 12,-5! 0,-7")
    easel.solid(blob(bowl), easel.metal(*body.head("-18,-10 20,-18"), "#140c08", "#6c4c20"))
    ribs = (curve(body.head(f"-2,-26 {x * 0.8},-18 {x},-8")) for x in (-11, -3, 6))
    easel.line("".join(ribs), easel.colour, 0.8)
    easel.edged(polygon(body.head("-4,-10 4,-12 4,-1 -3,0")), VERMILION, _PALE, 1)
    brow = body.head("11,-12")[0]
    for spine, radii in _HORNS:
        horn = taper(place(points(spine), brow, body.pose.nod + 12, 1.15), radii)
        easel.edged(horn, _PALE, easel.deep, 0.7)
    easel.edged(circle(brow - 4j, 4.4), VERMILION, _PALE)
    easel.line(curve(body.head("0,0 3,11 8,17")), VERMILION, 1.5)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body, boots=True)
    wear.breeches(easel, body, 17)
    wear.bodice(easel, body)
    _lames(easel, body.torso("-14,-62 20,-60 13,-26 -12,-26"), 5)
    for plate in (
        "-14,-20 -4,-20 -13,22 -35,13",
        "5,-20 14,-20 36,12 16,22",
        "-6,-20 7,-20 14,28 -11,28",
    ):
        _lames(easel, body.torso(plate), 4)
    easel.flat(taper(body.torso("-14,-24 0,-22 15,-24"), (3.2, 3.6, 3.2)), PAPER)
    wear.head(easel, body, 0)
    _helmet(easel, body)


def _pauldron(easel: Easel, body: Body) -> None:
    _lames(easel, body.torso("-24,-78 -3,-79 -8,-42 -36,-46"), 4)


def _fan(easel: Easel, body: Body, side: int) -> None:
    at = frame(body, side)
    wear.ribbon(easel, body, at("-16,0")[0], 40, 2.4, -36)
    leaf = "24,0! 26,-15 38,-22 50,-15 64,-25 80,-17 86,0 80,17 64,25 50,15 38,22 26,15"
    easel.solid(blob(grounded(at(leaf))), "#20140c", 0)
    easel.line(blob(grounded(at(leaf))), GOLD, 2.6)
    sun = grounded(at("65,0"))[0]
    easel.glow(sun, 34, "#ffb060", 0.35)
    easel.edged(circle(sun, 12), VERMILION, _PALE)
    easel.line(curve(grounded(at("-16,0 52,0"))), GOLD, 3.4)
    if body.grips[side].firing:
        for y, tip in ((-46, 138), (40, 134), (74, 108)):
            butt, neck, point = at(f"{tip - 150},{y} {tip - 26},{y} {tip},{y}")
            fade = easel.svg.linear(butt, neck, (0, easel.colour, 0), (1, _PALE))
            easel.flat(taper([butt, lerp(butt, neck, 0.5), neck], (0.5, 1.8)), fade)
            easel.flat(taper([neck, lerp(neck, point, 0.3), point], (1.5, 4.6, 0)), WHITE)


_FAN = Weapon(
    _fan,
    {
        "idle": (ON_HIP, Grip(58 + 44j, -58)),
        "step": (Grip(-62 + 58j), Grip(56 + 46j, -30)),
        "attack": (Grip(-64 + 50j), Grip(94 + 8j, -4, firing=True)),
        "hit": (FLUNG, Grip(68 + 10j, -72)),
        "fall": (SLUMPED, Grip(56 + 70j, 8)),
        "win": (ON_HIP, Grip(70 - 30j, -64)),
    },
)
_DUELLIST = Duellist(
    _BRONZE, "#5c3c14", _FAN, _behind, _costume, 0, 1.25, crest=_lozenge, mantle=_pauldron
)


def _flag(svg: Svg, x: float, top: float, height: float, cloth: str) -> None:
    svg.line(f"M{x} 152V{top - 4}M{x} {top}h15", "#20140c", 1.6)
    svg.fill(box(x + 1.5, top + 1.5, 13, height), cloth)
    svg.fill(_lozenge(complex(x + 8, top + 11), 5.4, 0), _PALE)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#1a1410", "#54401e", "#b88c44")
    svg.glow(186 + 52j, 70, "#ffe0a0", 0.6)
    svg.fill(circle(186 + 48j, 33), _PALE, 0.55)
    for storey, (half, y) in enumerate(((30, 108), (24, 82), (17, 57))):
        svg.fill(box(190 - half + 5, y - 18, 2 * half - 10, 20), PAPER, 0.92 - 0.06 * storey)
        slits = (box(188 + x, y - 12, 3.4, 7) for x in range(12 - half, half - 9, 9))
        svg.fill("".join(slits), "#20140c")
        eave = f"{-half - 8},-19! {-half + 6},-22 {-half + 13},-31! {half - 13},-31! {half - 6},-22"
        roof = points(f"{eave} {half + 8},-19! {half - 2},-15 {2 - half},-15")
        svg.fill(blob(place(roof, complex(190, y))), "#20140c")
    svg.fill(star(184 + 24j, 3.4, 1.4, 4) + star(196 + 24j, 3.4, 1.4, 4), GOLD)
    svg.fill("M142 152Q160 134 163 108H222V152Z", "#3a2c1c")
    svg.fill(box(-1, 134, 160, 18), "#2a1e12")
    stones = (
        box(x + row % 2 * 7 - row * 3, 111 + row * 10, 12, 8, 2)
        for row in range(4)
        for x in range(165, 232, 14)
    )
    svg.fill("".join(stones), "#8a6c3c", 0.55)
    svg.fill(
        "".join(polygon(points(f"{x},146 {x + 3},138 {x + 6},146")) for x in range(8, 140, 18)),
        _BRONZE,
    )
    for x, top, height in ((5, 58, 58), (24, 78, 46), (42, 102, 28)):
        _flag(svg, x, top, height, VERMILION)
    svg.fill(sparks(rng, 6), _PALE, 0.7)


def _unit(svg: Svg, rng: Random) -> None:
    ground(svg, "#20140c", "#6a3c1c", "#d09a4c")
    svg.glow(110 + 140j, 130, "#ffe0a0", 0.6, 0.4)
    for depth, (ink, y) in enumerate((("#5c3c1c", 122), ("#1c120a", 136))):
        shafts = heads = men = ""
        for x in range(4 + depth * 11, 224, 23):
            foot = complex(x, y)
            tip = foot + 8 + polar(28 + abs(x - 110) * 0.72 + rng.uniform(0, 8), -85)
            shafts += curve([foot + 8 + 20j, tip])
            heads += taper([tip, tip + polar(4, -85), tip + polar(15, -85)], (0.8, 2.4, 0))
            men += polygon(place(points("-11,0 0,-7 11,0"), foot)) + circle(foot + 2j, 4.4)
            men += box(x - 9, y + 6, 18, 30, 5)
        svg.line(shafts, ink, 1.6)
        svg.fill(heads, _PALE, 0.55 + 0.45 * depth)
        svg.fill(men, ink)


def _unit_back() -> Svg:
    svg, dark = Svg(240, 336), "#1c120a"
    lacquer = svg.radial(CARD_MIDDLE, 200, (0.25, "#a87838"), (0.6, "#6c4620"), (1, "#34200e"))
    svg.fill(box(4, 4, 232, 328, 12), lacquer)
    svg.fill("".join(box(6, y, 228, 4) for y in range(34, 320, 24)), dark, 0.4)
    laces = (box(x, y, 5, 13, 2) for x in (30, 42, 193, 205) for y in range(29, 310, 24))
    svg.fill("".join(laces), VERMILION, 0.9)
    svg.fill(circle(CARD_MIDDLE, 72), dark)
    gilt = gilding(svg, 48 + 96j, 192 + 240j)
    svg.line(circle(CARD_MIDDLE, 72), gilt, 3.5)
    svg.line(circle(CARD_MIDDLE, 66), gilt, 1)
    svg.fill(_helmet_mark(CARD_MIDDLE - 4j, 1.55), gilt)
    svg.fill(_lozenge(CARD_MIDDLE - 112j, 24, 0) + _lozenge(CARD_MIDDLE + 112j, 24, 0), _PALE)
    card_frame(svg, dark, 2)
    return svg


def _helmet_mark(middle: complex, size: float) -> str:
    """The helmet from the front, in parts that do not overlap."""
    horn = "3,-9! 9,-14 13,-22 12,-31! 21,-29! 20,-18 13,-8 6,-3!"
    neck = "15,15! 23,14! 31,28! 12,31!"
    parts = [points(part) for part in (horn, neck)]
    parts += [[-point.conjugate() for point in part] for part in parts]
    bowl = "-25,10! -20,8! -19,0 -16,-6! -6,0! 6,0! 16,-6! 19,0 20,8! 25,10! 12,12 0,16! -12,12"
    mask = "-9,19! 0,21! 9,19! 7,28 0,32 -7,28"
    shapes = (place(part, middle, 0, size) for part in (*parts, points(bowl), points(mask)))
    return "".join(map(blob, shapes)) + polygon(
        place(points("0,-19 4,-14 0,-9 -4,-14"), middle, 0, size)
    )


def _trail() -> Svg:
    svg = Svg(340, 40)
    svg.fill("M0 20L240 9L340 20L240 31Z", fading(svg, 0, 340), 0.22)
    svg.fill(box(20, 17.5, 244, 5), fading(svg, 20, 220))
    svg.fill("M262 16L266 4L271 16L288 11L340 20L288 29L271 24L266 36L262 24Z", WHITE)
    return svg


_ICONS = {
    "helmet": (_helmet_mark(32 + 32j, 1), "", 0),
    "spearman": ("M60 4L54 26L46 24L40 18L38 10Z", "M43 21L6 58M33 19L45 31", 5.5),
    "shieldbearer": (
        box(13, 3, 38, 52, 4) + box(13, 13, 38, 4) + _lozenge(32 + 35j, 14, 0),
        "M20 55V61M44 55V61",
        5,
    ),
    "cavalry": (
        "M14 60Q14 44 28 32L15 36L10 39L4 31L20 13L24 3L31 10Q56 14 56 60Z" + circle(23 + 20j, 2.4),
        "",
        0,
    ),
    "rampart": (
        "M4 58Q12 44 12 26H8V10H19V18H26V10H38V18H45V10H56V26H52Q52 44 60 58"
        "H40V44A8 8 0 0 0 24 44V58Z",
        "",
        0,
    ),
}
ART = GoddessArt(
    _DUELLIST,
    _motif,
    components={"unit": _unit},
    icons=_ICONS,
    pictures={"effects/pike": _trail, "cards/back-unit": _unit_back},
)
