"""Card pictures. A kanji covers the centre and a badge the top left, so interest hugs the edges."""

from collections.abc import Callable, Iterator, Mapping
from random import Random

from .shapes import (
    arc,
    box,
    glint,
    petal,
    stream,
    taper,
)
from .svg import Drawings, Svg

Motif = Callable[[Svg, Random], None]

MIDDLE = 110 + 75j
WHOLE = box(-1, -1, 222, 152)


def ground(svg: Svg, top: str, middle: str, bottom: str) -> None:
    svg.fill(WHOLE, svg.vertical(0, 150, (0, top), (0.55, middle), (1, bottom)))


def margins(rng: Random, count: int) -> Iterator[complex]:
    """Random points clear of the kanji."""
    while count:
        at = complex(rng.uniform(4, 216), rng.uniform(4, 146))
        if abs(at - MIDDLE) > 62:
            count -= 1
            yield at


def petals(rng: Random, count: int) -> str:
    return "".join(petal(at, rng.uniform(5, 11), rng.uniform(0, 360)) for at in margins(rng, count))


def sparks(rng: Random, count: int) -> str:
    return "".join(glint(at, rng.uniform(2, 4.5)) for at in margins(rng, count))


def _practice(svg: Svg, rng: Random) -> None:
    ground(svg, "#3a2e26", "#6a543e", "#b0946a")
    svg.fill("M0 122L26 104L48 118L70 112L120 134L170 116L220 128V150H0Z", "#3a2e26", 0.35)
    svg.fill(taper(arc(MIDDLE, 61, 120, 450, 20), (6, 5, 3, 4, 0)), "#1e1814", 0.45)
    stalks = leaves = ""
    for x, width, shift in ((196, 7, 0), (211, 4, 17), (10, 5, 9)):
        stalks += "".join(box(x, y - shift, width, 36, 1.8) for y in range(-4, 170, 38))
    for at, angle in ((197 + 34j, 160), (197 + 108j, 185), (14 + 100j, -10)):
        for turn in (-34, 0, 32):
            leaves += taper(
                stream(at, angle + turn, angle + turn - 10, rng.uniform(22, 32), 0), (0, 3, 2, 0)
            )
    svg.fill(stalks + leaves, "#1e1814", 0.75)


def framed(motifs: Mapping[str, Motif]) -> Drawings:
    """Each picture, shaded where the kanji will stand."""
    for name, draw in motifs.items():
        svg = Svg(220, 150)
        draw(svg, Random(name))
        svg.glow(MIDDLE, 76, "#140a1c", 0.3)
        yield f"motifs/{name}", svg


def drawings() -> Drawings:
    return framed({"practice": _practice})
