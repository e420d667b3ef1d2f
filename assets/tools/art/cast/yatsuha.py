"""Yatsuha: an eight-lobed mirror, a wing of its shards, and the map of her journey."""

from random import Random

from .. import wardrobe as wear
from ..duellist import Duellist
from ..easel import Easel, grounded
from ..goddess_art import GoddessArt
from ..motifs import ground, margins, sparks
from ..poses import Body, Grip
from ..shapes import (
    arc,
    blob,
    blossom,
    box,
    circle,
    curve,
    glint,
    place,
    points,
    polar,
    polygon,
    spline,
    taper,
)
from ..svg import GOLD, INK, VERMILION, WHITE, Svg
from ..weapons import FLUNG, SLUMPED, Weapon, frame

_SILVER, _DEEP = "#dcc8f5", "#5a3f9c"
_SHARD = points("0,0 .34,-.15 1,0 .42,.17")


def _lobed(centre: complex, radius: float, angle: float = 0) -> str:
    """The rim of her mirror: eight leaves, each with a point."""
    leaf = ((0.8, -22.5), (0.8, -22.5), (0.92, -14), (0.94, -5), (1.04, 0), (1.04, 0))
    half = (*leaf, (0.94, 5), (0.92, 14))
    return blob([centre + polar(radius * r, angle + 45 * i + a) for i in range(8) for r, a in half])


def _behind(easel: Easel, body: Body) -> None:
    root = body.torso("-12,-58")[0]
    first = 150 if body.pose.kneeling else 178 + body.pose.lean * 0.6
    for i, (start, length) in enumerate(((50, 52), (58, 70), (52, 88), (56, 66), (50, 46))):
        angle = first + 19 * i
        shard = grounded(place(_SHARD, root + polar(start, angle), angle, length))
        glass = easel.svg.linear(shard[0], shard[2], (0, _DEEP), (0.5, _SILVER), (1, WHITE))
        easel.edged(polygon(shard), glass, easel.bright, 0.8)
        easel.flat(polygon([shard[0], shard[2], shard[3]]), _DEEP, 0.45)
    wear.tresses(easel, body, "-11,2", 118, 132, 6, 3)
    wear.ribbon(easel, body, body.head("-13,2")[0], 44, 3, 16)


def _costume(easel: Easel, body: Body) -> None:
    wear.legs(easel, body)
    wear.bodice(easel, body)
    wear.skirt(easel, body, 1.42, 30)
    wear.panel(easel, body, "-8,-22", 78, 9, 0.6)
    wear.obi(easel, body, -44)
    clasp = body.torso("5,-31")[0]
    easel.flat(_lobed(clasp, 7), _DEEP)
    easel.flat(circle(clasp, 3.6), WHITE)
    easel.solid(blob(body.head("-16,-6 -8,-17 3,-10 0,17! -6,14! -11,18! -18,12")), INK)
    wear.head(easel, body, 46)
    for angle, length in ((-158, 24), (-128, 30), (-98, 20)):
        pin = place(_SHARD, body.head("-6,-13")[0], angle + body.pose.nod, length)
        easel.flat(polygon(pin), easel.bright)
    easel.flat(blossom(body.head("-6,-12")[0], 5.5), "#c860a8")


def _claw(easel: Easel, glass: complex) -> None:
    """What lives in the mirror."""
    night = easel.svg.linear(glass, glass + 112, (0, "#1a0c34"), (0.6, "#7a3fc0"), (1, "#ffd8f4"))
    for talon in (
        "0,-6 34,-38 74,-50 104,-30",
        "0,-2 44,-16 86,-18 112,2",
        "0,4 42,8 80,16 102,38",
        "0,8 24,32 50,48 76,50",
    ):
        easel.solid(taper(spline(place(points(talon), glass), 6), (9, 8, 6, 0)), night, 0.6)
    stars = place(points("30,-28 52,-13 42,9 24,26 66,-42 72,15"), glass)
    easel.flat("".join(glint(at, 3.2) for at in stars), WHITE)


def _mirror(easel: Easel, body: Body, side: int) -> None:
    """It floats beyond her open hand."""
    glass = frame(body, side)("40,0")[0]
    easel.glow(glass, 60, _SILVER, 0.15 if body.pose.kneeling else 0.4)
    rim = easel.metal(glass + 26 + 26j, glass - 26 - 26j, _DEEP, _SILVER)
    easel.solid(_lobed(glass, 36, body.grips[side].angle), rim, 0)
    easel.flat("".join(circle(at, 1.7) for at in arc(glass, 29, 0, 315, 7)), _DEEP)
    depth = easel.svg.linear(glass - 22j, glass + 22j, (0, "#120a28"), (0.6, _DEEP), (1, "#f0b8e8"))
    easel.edged(circle(glass, 23), depth, WHITE)
    easel.line(curve([glass - 15 - 3j, glass - 3 - 15j]), WHITE, 2.4, 0.7)
    easel.line(curve([glass - 15 + 5j, glass + 5 - 15j]), WHITE, 1, 0.5)
    if body.action == "attack":
        _claw(easel, glass)
    elif body.action in ("hit", "fall"):
        crack = place(points("6,-22! 0,-8! 7,0! -3,8! 1,22!"), glass)
        easel.line(curve(crack) + curve([glass + 7, glass + 21 + 6j]), WHITE, 1.2)
    else:
        easel.flat(glint(glass + 7 + 5j, 8), WHITE)


_MIRROR = Weapon(
    _mirror,
    {
        "idle": (Grip(-72 + 62j, 140), Grip(58 + 42j, -48)),
        "step": (Grip(-80 + 44j, 160), Grip(52 + 44j, -26)),
        "attack": (Grip(-82 + 14j, 190), Grip(84 + 12j, -2)),
        "hit": (FLUNG, Grip(66 + 10j, -36)),
        "fall": (SLUMPED, Grip(58 + 66j, 2)),
        "win": (Grip(-76 + 50j, 150), Grip(68 - 20j, -52)),
    },
)
_DUELLIST = Duellist(_SILVER, _DEEP, _MIRROR, _behind, _costume, 54, 0.3, crest=_lobed, size=0.96)


def _motif(svg: Svg, rng: Random) -> None:
    ground(svg, "#140c30", "#44307c", "#b492d8")
    svg.fill(box(-1, 112, 222, 40), svg.vertical(112, 150, (0, "#e4d0f8"), (1, "#3a2870")), 0.7)
    svg.fill("".join(circle(at, rng.uniform(0.4, 1.1)) for at in margins(rng, 50)), WHITE, 0.8)
    for at, radius in ((192 + 40j, 38), (22 + 122j, 28)):
        svg.glow(at, radius * 1.8, _SILVER, 0.55)
        corner = radius * (0.7 + 0.7j)
        svg.fill(
            _lobed(at, radius), svg.linear(at - corner, at + corner, (0, WHITE), (1, "#8468c4"))
        )
        svg.fill("".join(circle(p, radius / 22) for p in arc(at, radius * 0.8, 0, 315, 7)), _DEEP)
        depth = svg.linear(at - corner, at + corner, (0, "#0e0822"), (0.6, _DEEP), (1, "#f0b8e8"))
        svg.fill(circle(at, radius * 0.64), depth)
        svg.line(curve([at - radius * (0.44 + 0.08j), at - radius * (0.08 + 0.44j)]), WHITE, 2, 0.7)
        svg.fill(glint(at + radius * (0.2 + 0.14j), radius * 0.22), WHITE)
    for at, angle, size in ((176 + 132j, -62, 34), (196 + 138j, -48, 40), (60 + 140j, -24, 26)):
        shard = place(_SHARD, at, angle, size)
        svg.fill(polygon(shard), "#f4ecff", 0.9)
        svg.fill(polygon([shard[0], shard[2], shard[3]]), _DEEP, 0.5)
    svg.fill(sparks(rng, 9), "#f8e8ff", 0.9)


def _trail() -> Svg:
    svg = Svg(110, 56)
    shard = points("4,28 40,8 106,26 52,48")
    svg.line(polygon(shard), WHITE, 7, 0.18)
    svg.fill(polygon(shard), WHITE, 0.6)
    svg.fill(polygon(shard[:3]), WHITE)
    return svg


_PAPER, _SEPIA, _ROOF = "#ecdcb8", "#5c4030", "#3c3458"
_STOPS = points("150,112 710,112 710,268 150,268")
"""The four locations, clockwise. The table puts her marker on the same spots."""
_HOME = 430 + 196j


def _house(svg: Svg, foot: complex, size: float, walls: str = "#fbf3df") -> None:
    def at(shape: str) -> list[complex]:
        return place(points(shape), foot, 0, size)

    for path, paint in (
        (polygon(at("-.7,0 -.7,-.6 .7,-.6 .7,0")), walls),
        (blob(at("-1.05,-.52! -.7,-.72 -.45,-1.1! .45,-1.1! .7,-.72 1.05,-.52!")), _ROOF),
    ):
        svg.fill(path, paint)
        svg.line(path, _SEPIA, 1.6)
    svg.fill(polygon(at("-.16,0 -.16,-.38 .16,-.38 .16,0")), _SEPIA)


def _tree(svg: Svg, foot: complex, size: float, leaves: str) -> None:
    svg.line(curve([foot, foot - size * 1j]), _SEPIA, size / 6)
    crown = place(points("-.5,-1 0,-1.4 .5,-1 0,-.95"), foot, 0, size)
    svg.fill("".join(circle(at, size * 0.48) for at in crown), leaves)
    svg.fill(circle(crown[1] - size * 0.1, size * 0.26), WHITE, 0.4)


def _peak(svg: Svg, foot: complex, size: float) -> None:
    def at(shape: str) -> str:
        return polygon(place(points(shape), foot, 0, size))

    fade = svg.linear(foot - size * 1j, foot, (0, "#5a6488"), (1, "#8a9a94", 0.1))
    svg.fill(at("-1,0 -.1,-1 .1,-1 1,0"), fade)
    svg.fill(at("-.37,-.7 -.1,-1 .1,-1 .37,-.7 .16,-.78 0,-.66 -.16,-.78"), "#fbf6ea")


def _map() -> Svg:
    svg, rng = Svg(860, 360), Random(16)
    sheet = box(3, 3, 854, 354, 22)
    svg.fill(sheet, svg.radial(_HOME, 470, (0.3, _PAPER), (1, "#c4a878")))
    svg.fill(
        "M560 357Q600 300 690 318Q770 300 790 230Q812 196 857 190V335Q857 357 835 357Z", "#6f9cb8"
    )
    swell = (
        curve(place(points("0,0 8,-4 16,0 24,-4"), at)) for at in points("640,342 806,262 700,346")
    )
    svg.line("".join(swell), "#e4f0f4", 2)
    river = spline(points("350,6 300,90 310,200 330,280 480,326 590,338"), 14)
    svg.fill(taper(river, (2, 5, 7, 10)), "#6f9cb8")
    for foot, size in ((62 + 104j, 72), (226 + 78j, 58), (130 + 84j, 68), (470 + 52j, 36)):
        _peak(svg, foot, size)
    for foot in points("236,196 258,210 560,186 584,200 540,206 60,190 420,54 86,200"):
        _tree(svg, foot, rng.uniform(13, 17), "#6f9460")
    first, second, third, fourth = _STOPS
    road = blob(
        [
            first,
            300 + 92j,
            430 + 76j,
            570 + 98j,
            second,
            748 + 190j,
            third,
            *points("560,272 430,292 290,282"),
            fourth,
            116 + 190j,
        ]
    )
    svg.line(road, _SEPIA, 13, 0.75)
    svg.line(road, "#f8eed2", 9)
    for at, angle in ((430 + 76j, 0), (748 + 190j, 90), (430 + 292j, 180), (116 + 190j, 270)):
        svg.fill(polygon(place(points("-9,-11 12,0 -9,11 -4,0"), at, angle)), VERMILION)
    gate = first + 62 + 54j
    posts = "".join(
        curve(place(points(p), gate)) for p in ("-13,0 -11,-32", "13,0 11,-32", "-17,-23 17,-23")
    )
    svg.line(posts + curve(place(points("-22,-35 0,-32 22,-35"), gate)), VERMILION, 4.5)
    for foot in points("650,74 700,62 756,72 796,104 812,150 640,166"):
        _tree(svg, foot, rng.uniform(24, 30), "#ee9cb4")
    boat = 790 + 326j
    svg.fill(polygon(place(points("-34,-10 36,-14 22,4 -24,4"), boat)), _SEPIA)
    svg.fill(
        blob(place(points("-16,-16! -12,-38 -16,-58! 16,-58! 22,-38 18,-18!"), boat)), "#fffaf0"
    )
    _house(svg, 640 + 244j, 22)
    for foot, size in (
        (62 + 330j, 40),
        (62 + 292j, 29),
        (62 + 264j, 20),
        (136 + 342j, 20),
        (190 + 338j, 22),
        (240 + 330j, 19),
    ):
        _house(svg, foot, size)
    svg.glow(_HOME, 90, "#fff6d8", 0.9)
    _tree(svg, _HOME + 50 + 20j, 40, "#f2a8c4")
    _house(svg, _HOME + 26j, 46, "#ffe2a0")
    for at in _STOPS:
        svg.fill(circle(at, 30), "#2c2244")
        svg.line(circle(at, 30), GOLD, 4)
    svg.line(sheet, _SEPIA, 5)
    return svg


_ICONS = {
    "mirror": (_lobed(32 + 32j, 30) + circle(32 + 32j, 18), "M23 32L32 23M27 39L39 27", 3.5),
    "perfect": (_lobed(32 + 32j, 30) + blossom(32 + 32j, 20), "", 0),
    "journey": (
        circle(12 + 52j, 7) + "M44 3L62 12L48 20V30H44Z",
        "M24 53H44Q56 46 44 40H20Q8 33 20 27H35",
        5,
    ),
    "memory": ("M32 4L62 30H54V60H10V30H2Z" + blossom(32 + 39j, 16), "", 0),
}
ART = GoddessArt(
    _DUELLIST, _motif, icons=_ICONS, pictures={"effects/glass": _trail, "effects/journey": _map}
)
