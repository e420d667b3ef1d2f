"""Thallya's steam motorcycle, drawn about the hub of its rear wheel."""

from .easel import Easel
from .occult import strokes
from .props import cloud
from .shapes import (
    arc,
    blob,
    circle,
    cog,
    curve,
    points,
    polygon,
    rounded,
    spline,
    stream,
    taper,
    unit,
)
from .svg import GOLD, INK, PAPER
from .weapons import Frame

_RADIUS = 38
_BRASS = "#7a5418"
HANDLEBAR, SADDLE, FOOTREST = points("134,-98 52,-78 80,2")


def _wheel(easel: Easel, hub: complex, angle: float) -> None:
    tyre = cog(hub, _RADIUS + 0.5, 30, angle)
    easel.line(strokes([hub, at] for at in arc(hub, 27, angle, angle + 330, 11)), GOLD, 1.2)
    easel.line(tyre, easel.colour, 2)
    easel.pierced(tyre + circle(hub, 27), easel.dark)
    easel.line(circle(hub, 27), GOLD, 2.6)
    easel.edged(cog(hub, 10, 8, angle), GOLD, easel.dark, 1)


def steam(easel: Easel, at: Frame, drift: float, length: float) -> None:
    plume = spline(stream(at("-40,-72")[0], 236, drift, length, 20, 1), 8)
    fading = easel.svg.linear(
        plume[0],
        plume[-1] + unit(plume[-1] - plume[0]) * 20,
        (0, "#fff4ec", 0.95),
        (1, "#ffd8d0", 0.4),
    )
    easel.flat(cloud(plume, 3.6, 16), fading)


def draw(easel: Easel, at: Frame) -> None:
    rear, front = at("0,0 176,0")
    for hub in (rear, front):
        _wheel(easel, hub, hub.imag)
    for pipe in ("70,4 30,-14 -14,-36 -38,-70", "60,-12 24,-28 -4,-48 -20,-78"):
        spine = at(pipe)
        easel.edged(
            taper(spine, (3, 3.4, 3.6, 6.4)),
            easel.metal(spine[0], spine[-1], _BRASS, GOLD),
            easel.dark,
            1,
        )
    easel.solid(polygon(at("0,-4 34,-56 128,-66 124,-20 108,14 52,14 0,4")))
    easel.edged(
        rounded(at("52,-34 124,-34 118,8 52,8"), 14),
        easel.metal(*at("0,10 0,-36"), _BRASS, GOLD),
        easel.dark,
    )
    easel.line(strokes(at(f"{x},-33 {x},7") for x in (64, 82)), _BRASS, 2)
    firebox = at("103,-13")[0]
    easel.edged(circle(firebox, 11), "#ff7a3c", easel.dark, 2.4)
    easel.glow(firebox, 20, "#ffe9a0", 0.9)
    easel.line(strokes(at(f"{x},-22 {x},-4") for x in (99, 103, 107)), easel.dark, 1.4)
    easel.edged(taper(at("0,0 26,-1 54,-2"), (3, 4.4)), easel.colour, easel.dark, 1)
    easel.line(strokes([at("176,0 142,-84")]), easel.dark, 8)
    easel.line(strokes([at("176,0 142,-84")]), GOLD, 4.4)
    easel.line(curve(at("143,-82 142,-95 126,-99")), GOLD, 3.4)
    paint = easel.metal(*at("0,-30 0,-86"), easel.deep, easel.colour)
    for panel in (
        "-44,-44! -8,-58 24,-68! 34,-58! 76,-56! 66,-40! 34,-32! 4,-43",
        "70,-58! 88,-76 116,-80 136,-70! 128,-44 96,-38 66,-42!",
        "134,-24! 150,-42 180,-47 218,-30! 180,-39 154,-33",
        "144,-104! 166,-88 196,-62! 164,-54 140,-58! 146,-80",
    ):
        easel.solid(blob(at(panel)), paint, 0)
        easel.line(blob(at(panel)), GOLD, 1)
    easel.solid(blob(at("20,-72! 40,-66 76,-64! 74,-56! 30,-57!")), INK)
    easel.flat(blob(at("86,-56! 106,-66 128,-66! 108,-60")), PAPER)
    lamp = at("176,-68")[0]
    easel.glow(lamp, 26, "#ffe9a0", 0.7)
    easel.flat(blob(at("164,-77! 176,-73 186,-64! 171,-66")), "#fffbe8")
