"""Which key and which pad button does what.

Screens are written for the usual keys. Rebinding swaps two keys everywhere, so no action can be
left without a key, and no key can come to mean two things on one screen.
"""

from collections.abc import Mapping

import pygame

KEY_GROUPS: dict[str, dict[str, str]] = {
    "everywhere": {
        "up": "Up",
        "down": "Down",
        "left": "Left",
        "right": "Right",
        "use": "Return",
        "answer": "Space",
        "inspect": "I",
        "help": "F1",
    },
    "table": {
        "finish": "E",
        "undo": "U",
        "log": "L",
        "hint": "H",
        "forecast": "V",
        "recap": "N",
        "possible": "P",
        "boost": "B",
        **{f"option.{at}": key for at, key in enumerate("QWR", 1)},
    },
    "actions": {
        **{f"basic.{at}": key for at, key in enumerate("ASDFG", 1)},
        **{f"special.{at}": key for at, key in enumerate("ZXC", 1)},
        **{f"second_seat.{at}": key for at, key in enumerate("JK", 1)},
    },
    "hand": {f"card.{at}": str(at) for at in range(1, 10)},
}
"""Each action that can be rebound, with SDL's name for its usual key."""
USUAL_KEYS = {action: key for group in KEY_GROUPS.values() for action, key in group.items()}

USUAL_BUTTONS = {
    "use": "a",
    "back": "b",
    "answer": "x",
    "finish": "y",
    "previous": "lb",
    "next": "rb",
    "undo": "lt",
    "inspect": "rt",
    "hint": "select",
    "menu": "start",
    "log": "ls",
    "possible": "rs",
}

MODIFIERS = (
    *(pygame.K_LSHIFT, pygame.K_RSHIFT, pygame.K_LCTRL, pygame.K_RCTRL),
    *(pygame.K_LALT, pygame.K_RALT, pygame.K_LGUI, pygame.K_RGUI),
)
_FIXED_KEYS = (
    *(pygame.K_UNKNOWN, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_F11),
    *(pygame.K_CAPSLOCK, pygame.K_NUMLOCK, pygame.K_PRINTSCREEN, *MODIFIERS),
)


def key_name(key: int) -> str:
    return pygame.key.name(key, use_compat=False)


def key_code(name: str) -> int:
    """`K_UNKNOWN` for a name that no key has."""
    try:
        return pygame.key.key_code(name)
    except ValueError:
        return pygame.K_UNKNOWN


def can_bind_key(name: str) -> bool:
    return key_code(name) not in _FIXED_KEYS


class Swaps:
    """A reshuffle of keys or of buttons, by name."""

    def __init__(self, usual: Mapping[str, str], chosen: Mapping[str, str]) -> None:
        self._usual = usual
        self._meanings: dict[str, str] = {}
        for action, pressed in chosen.items():
            self._bind(action, pressed)

    def meaning(self, pressed: str) -> str:
        """The usual key or button whose work this one does."""
        return self._meanings.get(pressed, pressed)

    def pressed_for(self, usual: str) -> str:
        return next((key for key, meant in self._meanings.items() if meant == usual), usual)

    def of(self, action: str) -> str:
        return self.pressed_for(self._usual[action])

    def action(self, pressed: str) -> str | None:
        meant = self.meaning(pressed)
        return next((action for action, usual in self._usual.items() if usual == meant), None)

    def with_binding(self, action: str, pressed: str) -> dict[str, str]:
        """What to keep in the profile once an action has moved to another key or button."""
        chosen = {each: self.of(each) for each in self._usual}
        if (displaced := self.action(pressed)) is not None:
            chosen[displaced] = chosen[action]
        chosen[action] = pressed
        return {each: key for each, key in chosen.items() if key != self._usual[each]}

    def _bind(self, action: str, pressed: str) -> None:
        freed, displaced = self.of(action), self.meaning(pressed)
        self._meanings[freed] = displaced
        self._meanings[pressed] = self._usual[action]


def key_swaps(chosen: Mapping[str, str]) -> Swaps:
    """An entry that names no action or no key is passed over, which leaves the usual key."""
    known = {a: key for a, key in chosen.items() if a in USUAL_KEYS and can_bind_key(key)}
    return Swaps(USUAL_KEYS, {action: key_name(key_code(key)) for action, key in known.items()})


def button_swaps(chosen: Mapping[str, str]) -> Swaps:
    buttons = USUAL_BUTTONS.values()
    return Swaps(
        USUAL_BUTTONS, {a: b for a, b in chosen.items() if a in USUAL_BUTTONS and b in buttons}
    )
