"""Play Spirit's table: a shrine courtyard at night, dark enough to lay cards on."""

from collections.abc import Iterable
from random import Random

from .occult import COLOURS, ghost_light, pentagram, rune_ring, star_tips, strokes
from .shapes import blob, box, circle, petal, place, points, polar
from .svg import Drawings, Svg, mix
from .trees import dabs

WIDTH, HEIGHT = 2560, 1080
CENTRE, RADIUS, SQUASH = 1386 + 436j, 550, 320 / 550
LIGHT = "#5cdcd0"
LANTERNS = points("150,420 420,230 420,900 2150,230 2150,900 2420,560")
GHOSTS = points("90,760 250,150 365,520 560,640 690,110 2030,420 2190,560 1960,990 2350,170")


def _laid(shape: Iterable[complex]) -> list[complex]:
    """Lay a shape drawn around the origin on the ground, in the circle."""
    return [CENTRE + complex(point.real, point.imag * SQUASH) for point in shape]


def _paving(svg: Svg, rng: Random) -> None:
    """Flat paint only: a gradient over the whole picture is slow to rasterise."""
    for x in range(0, WIDTH, 80):
        share = min(1, abs(x + 40 - CENTRE.real) / 1300) ** 1.4
        svg.fill(box(x - 1, -2, 82, HEIGHT + 4), mix("#0e2230", "#0b0d22", share))
    joints = ""
    for inner in range(590, 1750, 105):
        count, start = inner // 28, rng.uniform(0, 360)
        joints += circle(CENTRE, inner, SQUASH)
        for i in range(count):
            ends = _laid(polar(r, start + 360 * i / count) for r in (inner, inner + 105))
            if any(0 < at.real < WIDTH and 0 < at.imag < HEIGHT for at in ends):
                joints += strokes([ends])
    svg.line(joints, "#040814", 3, 0.4)


def _circle(svg: Svg, rng: Random) -> None:
    svg.glow(CENTRE, 480, "#1c8c8c", 0.18, SQUASH)
    tips = _laid(star_tips(0, 432))
    seals = "".join(circle(at, 46, SQUASH) for at in tips)
    main = "".join(circle(CENTRE, r, SQUASH) for r in (RADIUS, 484))
    main += strokes([_laid(pentagram(0, 432))])
    for width, opacity in ((12, 0.05), (2.4, 0.19)):
        svg.line(main, LIGHT, width, opacity)
    fine = "".join(circle(CENTRE, r, SQUASH) for r in (538, 432, 130, 116))
    svg.line(fine, LIGHT, 1.4, 0.12)
    svg.line(strokes(map(_laid, rune_ring(rng, 0, 511, 16, 70))), LIGHT, 2, 0.2)
    svg.fill(seals, "#0b222e")
    svg.line(seals + "".join(circle(at, 36, SQUASH) for at in tips), LIGHT, 1.6, 0.2)
    for at, colour in zip(tips, COLOURS, strict=True):
        svg.glow(at, 70, colour, 0.2, SQUASH)


def _lantern(svg: Svg, flame: complex) -> None:
    def part(outline: str) -> str:
        return blob(place(points(outline), flame))

    svg.glow(flame + 104j, 160, "#d89850", 0.16, SQUASH)
    svg.fill(circle(flame + 116j, 62, 0.4), "#050812", 0.6)
    svg.fill(part("-42,104! 0,92! 42,104! 42,118! 0,132! -42,118!"), "#142030")
    svg.fill(part("-42,104! 0,92! 42,104! 0,117!"), "#283644")
    svg.fill(part("-14,30! 14,30! 12,70 17,104! 0,109! -17,104! -12,70"), "#1e2c3c")
    svg.fill(part("0,30! 14,30! 12,70 17,104! 0,109!"), "#121c2c")
    svg.fill(part("-38,20! 38,20! 38,30! 20,46! 0,51! -20,46! -38,30!"), "#182434")
    svg.fill(part("-38,20! 0,10! 38,20! 0,33!"), "#464440")
    svg.fill(part("-25,-24! 25,-24! 25,19! 0,27! -25,19!"), "#24282e")
    svg.fill(
        part("-19,-14! -4,-10! -4,18! -19,13!") + part("19,-14! 4,-10! 4,18! 19,13!"), "#c8924c"
    )
    svg.fill(part("-60,-36! -30,-42 0,-68! 30,-42 60,-36! 48,-22! 0,-9! -48,-22!"), "#142032")
    svg.fill(part("-60,-36! -30,-42 0,-68! 0,-17! -32,-28"), "#2a4054")
    svg.fill(part("0,-62 -10,-70 0,-88! 10,-70"), "#30485c")
    svg.glow(flame + 4j, 84, "#ffb060", 0.28)


def _drift(svg: Svg, rng: Random) -> None:
    spots = (complex(rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT)) for _ in range(260))
    outside = [at for at in spots if abs(complex((at - CENTRE).real, (at - CENTRE).imag * 2)) > 760]
    fallen = (petal(at, rng.uniform(9, 15), rng.uniform(0, 360)) for at in outside[::2])
    svg.fill("".join(fallen), "#8c78b8", 0.18)
    svg.line(dabs(outside[1::2]), LIGHT, 2.4, 0.25)
    for i, at in enumerate(GHOSTS):
        colour = "#9484f0" if i % 3 == 1 else LIGHT
        svg.glow(at + 64j, 80, colour, 0.1, 0.4)
        ghost_light(svg, at, rng.uniform(9, 15), colour, rng.uniform(-18, 18), 0.55)


def drawings() -> Drawings:
    svg, rng = Svg(WIDTH, HEIGHT), Random("shrine")
    _paving(svg, rng)
    _circle(svg, rng)
    for at in LANTERNS:
        _lantern(svg, at)
    _drift(svg, rng)
    yield "scenery/shrine", svg
