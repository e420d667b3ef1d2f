"""Objects that appear on more than one of a duellist's figure, card picture and card back."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from .shapes import arc, blob, circle, cog, curve, heading, place, points, polygon, spaced, unit

KUNAI = points("0,-.05 .32,-.05 .48,-.17 1,0 .48,.17 .32,.05 0,.05")
FLASK = points("-.26,-1.7! .26,-1.7! .26,-.96! .85,-.5 .96,.25 .5,.86 -.5,.86 -.96,.25 -.85,-.5")
FLASK += points("-.26,-.96!")
DRAUGHT = points("-.8,-.15! -.3,-.26 .3,-.04 .8,-.15! .72,.42 0,.82 -.72,.42")
BELL = points("0,-1 .42,-.92 .62,-.55 .66,.2 .7,.72 .8,1! 0,1.04 -.8,1! -.7,.72 -.66,.2 -.62,-.55")
BELL += points("-.42,-.92")
_LINK = points("-.1,0 .15,-.27 .85,-.27 1.1,0 .85,.27 .15,.27")
_CHARACTERS = (
    "-.9,-.5 .6,-.6! -.3,.3 .4,.3 .5,.8 -.2,1/-.2,-1 0,-.8/-.9,.3 -.7,.7",
    "-.7,-.9 .7,-.9! .6,-.1/-.9,-.1 .9,-.2/-.1,-.9 -.1,1! -.5,.7/.5,.4 .8,.8",
    "-.5,-1 -.9,-.2/-.6,-.4 -.6,1/-.1,-.6 .9,-.7/0,.1 .8,.1! .5,1/.3,-1 .2,.6",
    "-.8,-.8 .8,-.9/-.5,-.3 .5,-.3! .5,.3! -.5,.3/-.9,.9 .9,.9/0,-.8 0,.9",
    "-.8,-.8 -.5,-.6/-.9,0 -.5,0! -.7,.8! .9,.9/0,-.9 .8,-.8! .1,.4/.2,-.3 .8,.4",
)


def wheel(centre: complex, radius: float, teeth: int, angle: float = 0) -> str:
    """A gear with five windows and an axle hole, to be filled with `holes`."""
    windows = (
        arc(centre, radius * 0.62, a, a + 52, 4) + arc(centre, radius * 0.28, a + 44, a + 8, 2)
        for a in (angle + 72 * i for i in range(5))
    )
    holes = "".join(map(polygon, windows)) + circle(centre, radius * 0.1)
    return cog(centre, radius, teeth, angle) + holes


def bell_marks(at: complex, angle: float, size: float) -> tuple[str, str]:
    """The bands to stroke and the studs to fill on a `BELL` placed likewise."""
    bands = ("-.58,-.62 0,-.57 .58,-.62", "-.65,.06 0,.12 .65,.06", "-.69,.72 0,.78 .69,.72")
    lines = "".join(curve(place(points(band), at, angle, size)) for band in bands)
    studs = [complex(x, y) for x in (-0.44, -0.22, 0, 0.22, 0.44) for y in (-0.36, -0.13)]
    return lines, "".join(circle(stud, size * 0.055) for stud in place(studs, at, angle, size))


def script(rng: Random, at: complex, size: float, angle: float = 0) -> str:
    """An invented character, to be stroked."""
    marks = rng.choice(_CHARACTERS).split("/")
    return "".join(curve(place(points(mark), at, angle, size)) for mark in marks)


def chain(spine: Sequence[complex], link: float) -> str:
    """Links to be stroked, seen flat and edge-on by turns."""
    return "".join(
        polygon([a, b]) if i % 2 else blob(place(_LINK, a, heading(b - a), link))
        for i, (a, b) in enumerate(pairwise(spaced(spine, link)))
    )


def bolt(spine: Sequence[complex], width: float) -> str:
    """Lightning with sharp bends, narrowing to the spine's end."""
    across = unit(spine[-1] - spine[0]) * 1j * width
    edges = [(at, across * (1 - i / (len(spine) - 1))) for i, at in enumerate(spine)]
    return polygon([at - by for at, by in edges] + [at + by for at, by in edges[::-1]])


def cloud(spine: Sequence[complex], first: float, last: float) -> str:
    """Puffs along a spine, swelling from one radius to another."""
    puffs = ""
    for i, at in enumerate(spine):
        radius = first + (last - first) * i / (len(spine) - 1)
        puffs += circle(at + radius * (0.3 + 0.3j) * (-1) ** i, radius)
    return puffs
