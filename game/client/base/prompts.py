"""What is printed on a key or a pad's button."""

import sys
from typing import Literal, NamedTuple

from game.client.base.pads import Make
from game.scene import Colour

_KEY_LEGENDS = {
    "Up": "↑",
    "Down": "↓",
    "Left": "←",
    "Right": "→",
    "Return": "Enter",
    "Escape": "Esc",
    "PageUp": "PgUp",
    "PageDown": "PgDn",
    "Delete": "Del",
    "Insert": "Ins",
    "Backspace": "Bksp",
}
_KEY_NAMES = {legend: name for name, legend in _KEY_LEGENDS.items()}
_MAC_LEGENDS = {"Ctrl+Z": "Cmd+Z", "Alt+Enter": "Option+Enter"}

_BUTTONS = ("a", "b", "x", "y", "lb", "rb", "lt", "rt", "select", "start", "ls", "rs")
_BUTTON_LEGENDS: dict[Make, str] = {
    "xbox": "A B X Y LB RB LT RT View Menu LS RS",
    "playstation": "× ○ □ △ L1 R1 L2 R2 Share Options L3 R3",
    "nintendo": "A B X Y L R ZL ZR − + LS RS",
}
_GREEN, _RED, _BLUE = (120, 220, 130), (255, 128, 120), (130, 184, 255)
_FACE_COLOURS: dict[Make, dict[str, Colour]] = {
    "xbox": {"a": _GREEN, "b": _RED, "x": _BLUE, "y": (255, 220, 100)},
    "playstation": {"a": _BLUE, "b": _RED, "x": (244, 160, 220), "y": _GREEN},
    "nintendo": {},
}
_STICKS = {"scroll up": "R↑", "scroll down": "R↓"}


class Legend(NamedTuple):
    text: str
    device: Literal["keys", "pad"] = "keys"
    colour: Colour | None = None


def key_named(legend: str) -> str:
    """SDL's name for a key that a screen calls "Enter" or "←"."""
    return _KEY_NAMES.get(legend, legend)


def key_legend(name: str) -> Legend:
    name = _MAC_LEGENDS.get(name, name) if sys.platform == "darwin" else name
    short = _KEY_LEGENDS.get(name, name.replace("Keypad ", "Num"))
    return Legend(short.upper() if len(short) == 1 else short)


def button_legend(button: str, make: Make) -> Legend:
    if button not in _BUTTONS:
        return Legend(_STICKS.get(button) or _KEY_LEGENDS[button.title()], "pad")
    text = _BUTTON_LEGENDS[make].split()[_BUTTONS.index(button)]
    return Legend(text, "pad", _FACE_COLOURS[make].get(button))
