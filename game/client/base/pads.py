"""Gamepads as they come and go, with their buttons, sticks and triggers as named presses."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import pygame
from pygame._sdl2 import controller

Make = Literal["xbox", "playstation", "nintendo"]

DIRECTIONS = ("up", "down", "left", "right")
BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}
_MAKES: dict[Make, tuple[str, ...]] = {
    "playstation": ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"),
    "nintendo": ("nintendo", "switch", "joy-con"),
}

FULL_TILT = 32767
# A stick lets go nearer the middle than it takes hold, so that one held at the edge never chatters.
_TAKES_HOLD, _LETS_GO = 0.55, 0.35
_FIRST_REPEAT, _REPEAT = 0.38, 0.11
_REPEATING = (*DIRECTIONS, "scroll up", "scroll down")


class Press(NamedTuple):
    pad: int
    button: str


@dataclass
class _Pad:
    device: controller.Controller | None = None
    make: Make = "xbox"
    axes: dict[int, float] = field(default_factory=dict)
    tilts: dict[str, str | None] = field(default_factory=dict)
    """What each stick and trigger is holding down."""
    repeating: str | None = None
    wait: float = 0.0


def start() -> None:
    """Begin to hear of pads. Those already plugged in are announced like any other."""
    try:
        controller.init()
    except pygame.error:  # The system has no gamepad support, which leaves the mouse and keys.
        return


def make_of(name: str) -> Make:
    found = (make for make, signs in _MAKES.items() if any(s in name.lower() for s in signs))
    return next(found, "xbox")


class Pads:
    def __init__(self) -> None:
        self._pads: dict[int, _Pad] = {}

    def __len__(self) -> int:
        return len(self._pads)

    def __contains__(self, pad: int | None) -> bool:
        return pad in self._pads

    def make(self, pad: int | None) -> Make:
        """Of that pad, or else of any."""
        known = self._pads.get(-1 if pad is None else pad) or next(iter(self._pads.values()), None)
        return known.make if known else "xbox"

    def plug(self, index: int) -> bool:
        """Open the pad at a device index, and say whether it is a new one."""
        try:
            device = controller.Controller(index)
            pad = device.as_joystick().get_instance_id()
        except (pygame.error, IndexError):  # It was pulled out again.
            return False
        new = pad not in self._pads
        self._pads[pad] = _Pad(device, make_of(device.name or ""))
        return new

    def unplug(self, pad: int) -> bool:
        gone = self._pads.pop(pad, None)
        if gone is not None and gone.device is not None:
            gone.device.quit()
        return gone is not None

    def let_go(self) -> None:
        """Stop repeating: a release goes unheard while another window has the focus."""
        for pad in self._pads.values():
            pad.repeating = None

    def handle(self, event: pygame.Event) -> list[Press]:
        """The presses that a button or axis event amounts to."""
        pad = self._pads.setdefault(event.instance_id, _Pad())
        if event.type == pygame.CONTROLLERAXISMOTION:
            pad.axes[event.axis] = event.value / FULL_TILT
            part, now = _tilt(pad, event.axis)
            before, pad.tilts[part] = pad.tilts.get(part), now
            released, pressed = (None, None) if now == before else (before, now)
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            released, pressed = None, BUTTONS.get(event.button)
        else:
            released, pressed = BUTTONS.get(event.button), None
        if released == pad.repeating:
            pad.repeating = None
        if pressed is None:
            return []
        pad.repeating, pad.wait = pressed if pressed in _REPEATING else None, _FIRST_REPEAT
        return [Press(event.instance_id, pressed)]

    def update(self, dt: float) -> list[Press]:
        """The repeats of directions that are held."""
        due = []
        for number, pad in self._pads.items():
            pad.wait -= dt
            if pad.repeating is not None and pad.wait <= 0:
                pad.wait = _REPEAT
                due.append(Press(number, pad.repeating))
        return due


def _tilt(pad: _Pad, axis: int) -> tuple[str, str | None]:
    """The stick or trigger that an axis is part of, and what it now holds down."""
    if axis in TRIGGERS:
        part, leans = TRIGGERS[axis], {TRIGGERS[axis]: pad.axes[axis]}
    elif axis in (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY):
        x = pad.axes.get(pygame.CONTROLLER_AXIS_LEFTX, 0.0)
        y = pad.axes.get(pygame.CONTROLLER_AXIS_LEFTY, 0.0)
        part, leans = "left stick", dict(zip(DIRECTIONS, (-y, y, -x, x), strict=True))
    else:
        y = pad.axes.get(pygame.CONTROLLER_AXIS_RIGHTY, 0.0)
        part, leans = "right stick", {"scroll up": -y, "scroll down": y}
    held = pad.tilts.get(part)
    if held is not None and leans[held] > _LETS_GO:
        return part, held
    furthest = max(leans, key=leans.__getitem__)
    return part, furthest if leans[furthest] > _TAKES_HOLD else None
