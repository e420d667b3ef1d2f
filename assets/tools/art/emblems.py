"""Icons for the places that any goddess's cards may go to, in the flat style of `icons`."""

from .shapes import box, circle, glint, place, points, polygon

MIDDLE = 32 + 32j


def tilted(shape: str, angle: float) -> str:
    """A polygon drawn about the icon's middle."""
    return polygon(place(points(shape), MIDDLE, angle))


# Name: (even-odd fill, round-capped line, line width).
EMBLEMS: dict[str, tuple[str, str, float]] = {
    "seal": (
        "M14 9L21 2H43L50 9V62L32 56L14 62Z"
        + circle(32 + 21j, 12)
        + circle(32 + 21j, 6)
        + box(21, 37, 22, 4.5, 1)
        + box(21, 45, 22, 4.5, 1),
        "",
        0,
    ),
    "set-aside": (box(33, 10, 29, 44, 5) + glint(47.5 + 32j, 11), "M4 32H25M16 21L26 32L16 43", 6),
    "removed": (
        box(9, 3, 46, 58, 6)
        + tilted("-4,-19 4,-19 4,-4 19,-4 19,4 4,4 4,19 -4,19 -4,4 -19,4 -19,-4 -4,-4", 45),
        "",
        0,
    ),
}
