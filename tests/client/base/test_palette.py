"""The colour-blind-safe palette, as it is seen with each kind of cone missing."""

from itertools import combinations

import numpy as np
import pytest

from game.client.base import palette, theme

# Machado, Oliveira and Fernandes (2009) at full severity, for linear RGB.
SIGHTS = {
    "all three cones": np.eye(3),
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
PLAINLY_DIFFERENT = 25  # In CIELAB, where about 2 is just noticeable.


def linear(colour):
    share = np.array(colour[:3]) / 255
    return np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)


def seen(colour, sight):
    xyz = TO_XYZ @ np.clip(SIGHTS[sight] @ linear(colour), 0, 1) / TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def closest(chosen, group, sight):
    colours = getattr(chosen, group)
    colours = list(colours.values() if isinstance(colours, dict) else colours)
    colours += [theme.BRIGHT_GOLD] * (group == "verdicts")  # A usable card glows beside them.
    return min(np.linalg.norm(seen(a, sight) - seen(b, sight)) for a, b in combinations(colours, 2))


def contrast(first, second):
    darker, lighter = sorted(TO_XYZ[1] @ linear(each) + 0.05 for each in (first, second))
    return lighter / darker


@pytest.mark.parametrize("sight", SIGHTS)
@pytest.mark.parametrize("group", palette.Palette._fields)
def test_colours_that_mean_different_things_look_different(group, sight):
    assert closest(palette.SAFE, group, sight) >= PLAINLY_DIFFERENT


@pytest.mark.parametrize("sight", ["protanopia", "deuteranopia", "tritanopia"])
def test_the_simulation_confuses_the_usual_petals(sight):
    assert closest(palette.USUAL, "petals", sight) < PLAINLY_DIFFERENT


def test_the_safe_colours_can_be_read_as_text():
    safe = palette.SAFE
    assert min(contrast(c, theme.SOLID_LACQUER) for c in (*safe.petals, *safe.verdicts)) >= 4.5
    assert min(contrast(ink, theme.PAPER) for ink in safe.inks) >= 4
    assert min(contrast(frame, theme.WHITE) for frame in safe.types.values()) >= 3
