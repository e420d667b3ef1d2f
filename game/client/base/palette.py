"""The colours that carry a meaning: as usual, and as told apart with any colour blindness.

The safe ones keep their names, since lessons speak of red attacks and green enhancements. They
differ from one another in lightness as well as in hue.
"""

from typing import NamedTuple

from game.scene import Colour


class Palette(NamedTuple):
    petals: tuple[Colour, Colour, Colour, Colour]
    """Pink, blue, amber and grey."""
    inks: tuple[Colour, Colour, Colour, Colour]
    """The same four, dark enough to read on paper."""
    verdicts: tuple[Colour, Colour]
    """Good and bad."""
    types: dict[str, Colour]
    kinds: dict[str, Colour]
    spirit: dict[str, Colour]


USUAL = Palette(
    petals=((255, 158, 190), (138, 222, 244), (255, 176, 72), (176, 170, 196)),
    inks=((196, 48, 104), (16, 118, 160), (184, 98, 0), (104, 96, 128)),
    verdicts=((120, 214, 150), (255, 138, 122)),
    types={
        "attack": (204, 65, 57),
        "action": (58, 110, 200),
        "enhancement": (52, 148, 92),
        "undefined": (104, 96, 128),
    },
    kinds={
        "attack": (226, 74, 62),
        "action": (72, 132, 232),
        "enhancement": (52, 168, 100),
        "reaction": (188, 88, 204),
        "full_power": (226, 166, 20),
    },
    spirit={
        "red": (206, 66, 52),
        "blue": (56, 124, 208),
        "green": (56, 150, 88),
        "white": (214, 196, 142),
        "black": (96, 70, 132),
    },
)

SAFE = Palette(
    petals=((244, 108, 146), (84, 184, 255), (255, 196, 32), (230, 230, 226)),
    inks=((128, 0, 48), (0, 108, 208), (156, 98, 10), (116, 112, 126)),
    verdicts=((110, 232, 208), (236, 108, 88)),
    types={
        "attack": (190, 40, 24),
        "action": (44, 88, 226),
        "enhancement": (44, 166, 124),
        "undefined": (84, 72, 84),
    },
    kinds={
        "attack": (205, 52, 42),
        "action": (0, 107, 233),
        "enhancement": (37, 195, 129),
        "reaction": (171, 61, 154),
        "full_power": (228, 168, 14),
    },
    spirit={
        "red": (190, 44, 32),
        "blue": (0, 112, 232),
        "green": (48, 180, 136),
        "white": (236, 214, 140),
        "black": (78, 54, 96),
    },
)
