"""Geometry and path data. A point is a complex number; y points down and angles are degrees."""

import cmath
import math
from collections.abc import Iterable, Sequence
from itertools import pairwise


def polar(length: float, angle: float) -> complex:
    return cmath.rect(length, math.radians(angle))


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0j


def heading(vector: complex) -> float:
    return math.degrees(cmath.phase(vector))


def lerp(start: complex, end: complex, share: float) -> complex:
    return start + (end - start) * share


def num(value: float) -> str:
    return f"{round(value, 1) + 0.0:g}"


def xy(point: complex) -> str:
    return f"{num(point.real)} {num(point.imag)}"


def points(text: str) -> list[complex]:
    """Parse "x,y x,y! ...". A "!" doubles the point, which makes it a corner of a `curve`."""
    parsed = []
    for word in text.split():
        x, y = word.rstrip("!").split(",")
        parsed += [complex(float(x), float(y))] * (2 if word.endswith("!") else 1)
    return parsed


def hull(cloud: Iterable[complex]) -> list[complex]:
    """The convex hull's corners, in order."""
    ordered = sorted(cloud, key=lambda point: (point.real, point.imag))
    corners: list[complex] = []
    for sweep in (ordered, ordered[::-1]):
        half: list[complex] = []
        for point in sweep:
            while (
                len(half) > 1 and ((half[-1] - half[-2]).conjugate() * (point - half[-2])).imag <= 0
            ):
                half.pop()
            half.append(point)
        corners += half[:-1]
    return corners


def rounded(corners: Sequence[complex], radius: float) -> str:
    """A polygon with its corners eased."""
    data = ""
    for i, corner in enumerate(corners):
        enter, leave = (
            corner + unit(other - corner) * min(radius, abs(other - corner) / 2)
            for other in (corners[i - 1], corners[(i + 1) % len(corners)])
        )
        data += f"{'L' if i else 'M'}{xy(enter)}Q{xy(corner)} {xy(leave)}"
    return data + "Z"


def place(
    shape: Iterable[complex], at: complex, angle: float = 0, size: float = 1
) -> list[complex]:
    return [at + point * polar(size, angle) for point in shape]


def polygon(shape: Iterable[complex]) -> str:
    return "M" + "L".join(map(xy, shape)) + "Z"


def curve(knots: Sequence[complex], closed: bool = False) -> str:
    """A smooth path through the knots, with a corner wherever a knot is repeated."""
    ring = [knots[-1], *knots, *knots[:2]] if closed else [knots[0], *knots, knots[-1]]
    data = f"M{xy(knots[0])}"
    for before, start, end, after in zip(ring, ring[1:], ring[2:], ring[3:], strict=False):
        if start == end:
            continue
        if before == start and end == after:
            data += f"L{xy(end)}"
        else:
            reach = abs(end - start) * 0.36
            leave = unit(unit(start - before) + unit(end - start)) * reach
            arrive = unit(unit(end - start) + unit(after - end)) * reach
            data += f"C{xy(start + leave)} {xy(end - arrive)} {xy(end)}"
    return data + ("Z" if closed else "")


def blob(knots: Sequence[complex]) -> str:
    return curve(knots, closed=True)


def sample(values: Sequence[float], share: float) -> float:
    """Interpolate evenly spaced values; `share` runs from 0 to 1."""
    position = share * (len(values) - 1)
    index = min(int(position), len(values) - 2)
    return values[index] + (values[index + 1] - values[index]) * (position - index)


def taper(spine: Sequence[complex], radii: Sequence[float], floor: float = math.inf) -> str:
    """A stroke along the spine whose half-width runs through `radii`, flattened at y=`floor`."""
    left, right = [], []
    last = len(spine) - 1
    for i, point in enumerate(spine):
        along = unit(spine[min(i + 1, last)] - spine[max(i - 1, 0)])
        side = along * 1j * sample(radii, i / last)
        left.append(point - side)
        right.append(point + side)
    outline = [left[0], *left, left[-1], right[-1], *reversed(right), right[0]]
    return blob([complex(point.real, min(point.imag, floor)) for point in outline])


def stream(
    start: complex, leave: float, drift: float, length: float, wave: float = 20, phase: float = 0
) -> list[complex]:
    """The spine of something that leaves at one angle and flutters away at another."""
    spine = [start]
    for i in range(8):
        share = i / 7
        angle = drift + (leave - drift) * (1 - share) ** 2.6
        angle += wave * math.sin(share * 6.5 + phase) * min(1, share * 2.2)
        spine.append(spine[-1] + polar(length / 8, angle))
    return spine


def spaced(spine: Sequence[complex], step: float) -> list[complex]:
    """Points along a spine, `step` apart."""
    marks = [spine[0]]
    for goal in spine[1:]:
        while abs(goal - marks[-1]) >= step:
            marks.append(marks[-1] + unit(goal - marks[-1]) * step)
    return marks


def spline(knots: Sequence[complex], step: float) -> list[complex]:
    """Points `step` apart on a smooth line from the first knot to the last, hugging the rest."""
    for _ in range(4):
        cuts = (lerp(a, b, share) for a, b in pairwise(knots) for share in (0.25, 0.75))
        knots = [knots[0], *cuts, knots[-1]]
    return spaced(knots, step)


def arc(centre: complex, radius: float, start: float, end: float, steps: int = 12) -> list[complex]:
    return [centre + polar(radius, start + (end - start) * i / steps) for i in range(steps + 1)]


def circle(centre: complex, radius: float, squash: float = 1) -> str:
    radii = f"a{num(radius)} {num(radius * squash)} 0 1 1"
    across = num(2 * round(radius, 1))
    return f"M{xy(centre - radius)}{radii} {across} 0{radii} -{across} 0Z"


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    if not radius:
        return f"M{num(x)} {num(y)}h{num(width)}v{num(height)}h{num(-width)}Z"
    r, w, h = num(radius), num(width - 2 * radius), num(height - 2 * radius)
    bend = f"a{r} {r} 0 0 1"
    return (
        f"M{num(x + radius)} {num(y)}h{w}{bend} {r} {r}v{h}{bend} -{r} {r}"
        f"h-{w}{bend} -{r} -{r}v-{h}{bend} {r} -{r}Z"
    )


def star(centre: complex, outer: float, inner: float, tips: int) -> str:
    return polygon(
        centre + polar(inner if i % 2 else outer, i * 180 / tips - 90) for i in range(2 * tips)
    )


def glint(centre: complex, radius: float) -> str:
    """A four-pointed sparkle with hollow sides."""
    tips = arc(centre, radius, 0, 360, 4)
    sides = (f"Q{xy(lerp(centre, (a + b) / 2, 0.16))} {xy(b)}" for a, b in pairwise(tips))
    return f"M{xy(tips[0])}{''.join(sides)}Z"


_PETAL = points("0,0! -.2,-.2 -.32,-.5 -.27,-.8 -.11,-1! 0,-.85! .11,-1! .27,-.8 .32,-.5 .2,-.2")


def petal(base: complex, length: float, angle: float = 0) -> str:
    """A cherry petal, its notch straight above its base at angle 0."""
    return blob(place(_PETAL, base, angle, length))


def blossom(centre: complex, radius: float, angle: float = 0, gap: float = 0.08) -> str:
    turns = (angle + 72 * i for i in range(5))
    return "".join(
        petal(centre + polar(radius * gap, a - 90), radius * (1 - gap), a) for a in turns
    )


def cog(centre: complex, radius: float, teeth: int, angle: float = 0) -> str:
    pitch = 360 / teeth
    root = radius * (1 - min(0.3, 2.2 / teeth))
    tooth = ((root, -0.3), (radius, -0.17), (radius, 0.17), (root, 0.3))
    return polygon(
        centre + polar(r, angle + pitch * (i + turn)) for i in range(teeth) for r, turn in tooth
    )
