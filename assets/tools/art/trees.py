"""Cherry trees, in blossom, leaf or snow."""

from collections.abc import Iterable, Sequence
from random import Random

from .shapes import heading, polar, sample, stream, taper
from .svg import Svg

Bough = tuple[Sequence[complex], float]
"""A limb's spine and its half-width at the root."""

Cluster = tuple[complex, float]

# Opacity, dab width, dabs a cluster, spread, and shift towards the moonlight.
_COATS = (
    (0.5, 26, 2, 1.2, -0.2),
    (0.9, 13, 4, 1.15, -0.2),
    (0.9, 10, 5, 0.95, 0),
    (0.9, 7, 6, 0.9, 0.25),
    (0.9, 4.5, 5, 0.9, 0.42),
)
_BEHIND_THE_WOOD = 2


def dabs(spots: Iterable[complex]) -> str:
    """Dots as tiny round-capped lines, which parse far faster than circles."""
    return "".join(f"M{at.real:.0f} {at.imag:.0f}h1" for at in spots)


def _grow(rng: Random, boughs: Sequence[Bough]) -> tuple[str, list[Cluster]]:
    (trunk, girth), *limbs = boughs
    wood = taper(trunk, (girth * 1.7, girth, girth * 0.8, girth * 0.55))
    clusters: list[Cluster] = []
    for spine, radius in limbs:
        wood += taper(spine, (radius, radius * 0.55, radius * 0.3, 1))
        clusters.append((spine[-1], 22))
        for i in range(2, len(spine)):
            clusters.append((spine[i], 26))
            for side in (-1, 1):
                angle = heading(spine[i] - spine[i - 1]) + side * rng.uniform(25, 70)
                root, length = spine[i - (side > 0)], rng.uniform(50, 95)
                twig = stream(root, angle, angle - side * 20, length, 24, rng.uniform(0, 6))[::4]
                wood += taper(twig, (sample((radius * 0.4, 2), i / len(spine)), 0.6))
                clusters += [(twig[1], rng.uniform(18, 26)), (twig[2], rng.uniform(20, 30))]
    return wood, clusters


def cherry(
    svg: Svg, rng: Random, boughs: Sequence[Bough], light: complex, tones: Sequence[str]
) -> None:
    """Grow twigs and blossom on the boughs, all but the first, which is the trunk."""
    wood, clusters = _grow(rng, boughs)

    def scatter(count: int, spread: float, lift: float) -> list[complex]:
        spots = []
        for centre, size in clusters * count:
            offset = polar(size * spread * rng.random() ** 0.5, rng.uniform(0, 360))
            spots.append(
                centre + complex(offset.real * 1.3, offset.imag * 0.65) + light * lift * size
            )
        return spots

    for coat, (opacity, width, count, spread, lift) in enumerate(_COATS):
        if coat == _BEHIND_THE_WOOD:
            svg.fill(wood, "#130c20")
        svg.line(dabs(scatter(count, spread, lift)), tones[coat], width, opacity)
    flowers = scatter(1, 0.8, 0.3)[::2]
    turns = [rng.uniform(0, 72) for _ in flowers]
    lobes = (
        at + polar(4, turn + 72 * i)
        for at, turn in zip(flowers, turns, strict=True)
        for i in range(5)
    )
    svg.line(dabs(lobes), tones[5], 4)
    svg.line(dabs(flowers), tones[3], 2.4)
