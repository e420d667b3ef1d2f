"""Icons for the goddesses' own components and states, in the flat style of `icons`."""

from .shapes import arc, box, circle, cog, glint, place, points, polygon, star

MIDDLE = 32 + 32j


def _tilted(shape: str, angle: float) -> str:
    """A polygon drawn about the icon's middle."""
    return polygon(place(points(shape), MIDDLE, angle))


_SKULL = (
    "M32 30C23 30 21 36 21 40Q21 45 26 47V53H38V47Q43 45 43 40C43 36 41 30 32 30Z"
    + circle(27.3 + 40j, 3.2)
    + circle(36.7 + 40j, 3.2)
)

# Name: (even-odd fill, round-capped line, line width).
EMBLEMS: dict[str, tuple[str, str, float]] = {
    "umbrella-closed": (
        _tilted("-3,-29 3,-29 7,-7 -7,-7", 40)
        + _tilted("-7.6,-3.5 7.6,-3.5 11,14 4,11 0,15 -4,11 -11,14", 40),
        "M24 41L15 52Q10 58 6 54M50 10L54 5",
        4.5,
    ),
    "umbrella-open": (
        "M2 35C4 17 16 8 28 7Q18 18 18 34Q10 29 2 35ZM62 35C60 17 48 8 36 7Q46 18 46 34"
        "Q54 29 62 35ZM21 34Q21 17 32 7Q43 17 43 34Q32 28 21 34Z",
        "M32 4V8M32 32V53C32 62 20 62 20 53",
        5,
    ),
    "plan-divine": (star(MIDDLE, 31, 19, 8) + circle(MIDDLE, 14) + circle(MIDDLE, 9), "", 0),
    "plan-devious": (
        "M8 2Q12 15 23 17Q32 14 41 17Q52 15 56 2Q62 16 54 27C56 46 44 61 32 62C20 61 8 46 10 27"
        "Q2 16 8 2ZM15 28Q16 39 29 37ZM49 28Q48 39 35 37Z"
        "M19 43Q32 49 45 43Q41 55 32 55Q23 55 19 43Z",
        "",
        0,
    ),
    "plan-hidden": (
        circle(32 + 45j, 3.6),
        circle(MIDDLE, 28) + "M23 25C23 13 41 13 41 24C41 31 32 30 32 36",
        5.5,
    ),
    "seal": (
        "M14 9L21 2H43L50 9V62L32 56L14 62Z"
        + circle(32 + 21j, 12)
        + circle(32 + 21j, 6)
        + box(21, 37, 22, 4.5, 1)
        + box(21, 45, 22, 4.5, 1),
        "",
        0,
    ),
    "anvil": (
        "M1 16H19V12H62V23Q46 25 44 35Q44 43 55 47V55H43Q36 48 29 55H16V47Q28 43 28 35"
        "Q27 31 20 30Q6 28 1 16Z",
        "",
        0,
    ),
    "pouch": (
        "M24 17L16 4Q23 7 26 3Q32 7 38 3Q41 7 48 4L40 17Z"
        "M23 27H41C62 40 62 61 42 61H22C2 61 2 40 23 27Z"
        "M32 34C29 40 25 44 25 48C25 57 39 57 39 48C39 44 35 40 32 34Z",
        "M22 22H43Q51 20 56 27",
        4.5,
    ),
    "poison": (box(21, 2, 22, 7, 3) + "M25 11H39V19A22 22 0 1 1 25 19Z" + _SKULL, "", 0),
    "part": (
        box(14, 14, 36, 36, 4) + box(23, 23, 18, 18, 1) + box(28, 28, 8, 8),
        "".join(f"M{at} 5V14M{at} 50V59M5 {at}H14M50 {at}H59" for at in (22, 32, 42)),
        5,
    ),
    "trap": (
        "M29 51C8 50 -3 28 5 6L12 15L22 12L17 24L28 24L22 34L31 38Z"
        "M35 51C56 50 67 28 59 6L52 15L42 12L47 24L36 24L42 34L33 38Z",
        "M12 58H52M32 49V58",
        7,
    ),
    "steam": (
        polygon(arc(MIDDLE, 31.5, 0, 300, 5))
        + "".join(
            f"M{x} 14C{x - 14} 30 {x + 4} 34 {x - 3} 50C{x + 13} 33 {x - 5} 28 {x} 14Z"
            for x in (22, 34, 46)
        ),
        "",
        0,
    ),
    "machine": (
        "M14 25L4 17H20L27 22Q34 14 44 19L46 28L37 45H25Z",
        circle(12.5 + 44j, 9.5) + circle(51.5 + 44j, 9.5) + "M51.5 44L43 12H36M12.5 44L27 38",
        5,
    ),
    "wind": (
        "",
        "M6 21H24A8 8 0 1 0 17 9M4 33H51A9 9 0 1 0 43 20M11 45H38A7.5 7.5 0 1 1 31 56",
        6,
    ),
    "thunder": ("M27 2H50L37 24H54L19 63L27 36H10Z", "", 0),
    "ashen": (
        "M32 3A29 29 0 1 0 61 36A23.5 23.5 0 0 1 32 3Z"
        + "".join(
            polygon(arc(at, size, 0, 270, 3))
            for at, size in ((42 + 21j, 7), (55 + 21j, 4.5), (49 + 8j, 5.5))
        ),
        "",
        0,
    ),
    "bloom": (
        "M32 14Q47 30 32 50Q17 30 32 14ZM6 24Q15 25 20 30Q20 43 28 53Q7 48 6 24Z"
        "M58 24Q49 25 44 30Q44 43 36 53Q57 48 58 24Z" + glint(32 + 6j, 6),
        "M32 54V61M13 9L18 16M51 9L46 16",
        4.5,
    ),
    "set-aside": (box(33, 10, 29, 44, 5) + glint(47.5 + 32j, 11), "M4 32H25M16 21L26 32L16 43", 6),
    "removed": (
        box(9, 3, 46, 58, 6)
        + _tilted("-4,-19 4,-19 4,-4 19,-4 19,4 4,4 4,19 -4,19 -4,4 -19,4 -19,-4 -4,-4", 45),
        "",
        0,
    ),
}


_TOOTHED_C = [
    at
    for angle in (60, 120, 180, 240, 300)
    for at in place(points("22,-9 31,-6 31,6 22,9"), MIDDLE + 3, angle)
]

# Kururu's mechanisms: a triangle, a cross, a ring, a C and a burst, which need no tint to be read.
_GEARS = {
    "attack": "M28 3H36L63 51L59 58H5L1 51Z" + circle(32 + 39j, 9),
    "action": "M22 1H42V17L47 22H63V42H47L42 47V63H22V47L17 42H1V22H17L22 17Z"
    + box(25, 25, 14, 14),
    "enhancement": cog(MIDDLE, 31, 12) + circle(MIDDLE, 17),
    "reaction": polygon(
        _TOOTHED_C + points("57,20 46,24") + arc(MIDDLE + 3, 13, 310, 50) + points("46,40 57,44")
    ),
    "full-power": star(MIDDLE, 32, 19, 8),
}
EMBLEMS |= {f"gear-{name}": (fill, "", 0) for name, fill in _GEARS.items()}
