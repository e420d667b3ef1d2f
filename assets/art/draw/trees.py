"""Cherry trees in blossom."""

from collections.abc import Sequence
from random import Random

from .shapes import circle, heading, polar, sample, stream, taper, xy
from .svg import Svg

Bough = tuple[Sequence[complex], float]
"""A limb's spine and its half-width at the root."""

# Back to front: colour, florets a cluster, and how far they sit towards the moonlight.
_TONES = (("#6f3068", 9, -0.25), ("#a84c84", 9, 0.0), ("#dc7ca6", 8, 0.25), ("#fbbcd2", 4, 0.42))


def _floret(centre: complex, radius: float, angle: float) -> str:
    """Five lobes on whole coordinates, which keeps thousands of them small on disk."""

    def snap(point: complex) -> complex:
        return complex(round(point.real), round(point.imag))

    here = snap(centre + polar(radius * 0.5, angle))
    data = f"M{xy(here)}q"
    for i in range(5):
        lobe = snap(centre + polar(radius * 1.6, angle + 72 * i + 36))
        end = snap(centre + polar(radius * 0.5, angle + 72 * i + 72))
        data += f"{xy(lobe - here)} {xy(end - here)} "
        here = end
    return data.rstrip().replace(" -", "-") + "Z"


def cherry(svg: Svg, rng: Random, boughs: Sequence[Bough], light: complex) -> None:
    """Grow twigs and blossom on the boughs, all but the first, which is the trunk."""
    wood = [
        taper(
            boughs[0][0],
            (boughs[0][1] * 1.7, boughs[0][1], boughs[0][1] * 0.8, boughs[0][1] * 0.55),
        )
    ]
    clusters: list[tuple[complex, float]] = []
    for spine, radius in boughs[1:]:
        wood.append(taper(spine, (radius, radius * 0.55, radius * 0.3, 1)))
        clusters.append((spine[-1], 22))
        for i in range(2, len(spine)):
            along = heading(spine[i] - spine[i - 1])
            for side in (-1, 1):
                angle = along + side * rng.uniform(25, 75)
                twig = stream(
                    spine[i - (side > 0)],
                    angle,
                    angle - side * 20,
                    rng.uniform(50, 105),
                    24,
                    rng.uniform(0, 6),
                )[::2]
                wood.append(taper(twig, (sample((radius * 0.4, 2), i / len(spine)), 0.6)))
                clusters += [(twig[2], rng.uniform(16, 26)), (twig[4], rng.uniform(18, 32))]

    def scatter(centre: complex, size: float, lift: float) -> complex:
        offset = polar(size * rng.random() ** 0.5, rng.uniform(0, 360))
        return centre + complex(offset.real * 1.3, offset.imag * 0.7) + light * lift * size

    mass = (circle(scatter(at, size, -0.2), size * 0.62, 0.7) for at, size in clusters * 3)
    svg.fill("".join(mass), "#4a2356", 0.7)
    for depth, (colour, count, lift) in enumerate(_TONES):
        if depth == 1:
            svg.shifted("".join(wood), "#7a4470", light * 2.5)
            svg.fill("".join(wood), "#130c20")
        florets = (
            _floret(
                scatter(at, size * (1.1 - depth * 0.12), lift),
                rng.uniform(5, 8.5) - depth * 0.5,
                rng.uniform(0, 72),
            )
            for at, size in clusters
            for _ in range(count)
        )
        svg.fill("".join(florets), colour)
