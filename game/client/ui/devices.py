"""Turns whatever was pressed into the usual keys, and says what to press on the device in use."""

import pygame

from game.client.base import bindings, chords
from game.client.base.layouts import latin_key, main_key
from game.client.base.pads import Pads, Press
from game.client.base.prompts import Legend, button_legend, key_legend, key_named
from game.client.ui.screen import Host
from game.client.ui.toast import toast

MENU_KEY = pygame.K_PAUSE
_PAD_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_DESK_EVENTS = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEWHEEL)
_PAD_KEYS = {
    "use": "Return",
    "back": "Escape",
    "answer": "Space",
    "next": "Tab",
    "previous": "Tab",
    "undo": "U",
    "inspect": "I",
    "hint": "H",
    "menu": "Pause",
    "log": "L",
    "possible": "P",
    "up": "Up",
    "down": "Down",
    "left": "Left",
    "right": "Right",
    "scroll up": "PageUp",
    "scroll down": "PageDown",
}


class Devices:
    def __init__(self, app: Host) -> None:
        self._app = app
        self.pads = Pads()
        self.pad: int | None = None
        """The pad that was used last, unless the mouse or the keys have been since."""
        self.holder: int | None = None
        """The one pad that is heard, while it is its player's move behind the curtain."""
        self.resting: int | None = None
        """At a shared table, the pad of the player who is not asked. Both use a lone pad."""
        self.edition = 0
        """Moves on whenever a prompt may have changed."""
        self.rebind()

    def rebind(self) -> None:
        """Take up the profile's bindings."""
        profile = self._app.profile
        self.keys = bindings.key_swaps(profile.keys)
        self.buttons = bindings.button_swaps(profile.pad_buttons)
        self.edition += 1

    def notice(self, event: pygame.Event) -> list[Press]:
        """Note which device an event comes from. Returns the pad's presses, if it is any."""
        app = self._app
        if event.type in _PAD_EVENTS:
            return self._heard(self.pads.handle(event))
        if event.type in _DESK_EVENTS:
            self._use(None)
        elif event.type == pygame.CONTROLLERDEVICEADDED and self.pads.plug(event.device_index):
            toast(app, app.words("input.pad_added", n=len(self.pads)))
            self.edition += 1
        elif event.type == pygame.CONTROLLERDEVICEREMOVED and self.pads.unplug(event.instance_id):
            toast(app, app.words("input.pad_removed"))
            if self.pad not in self.pads:
                self._use(None)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.pads.let_go()
        return []

    def repeats(self, dt: float) -> list[Press]:
        return self._heard(self.pads.update(dt))

    def pressed_key(self, event: pygame.Event) -> int:
        """The key as a binding names it: the Latin one, unless it is bound under its own name."""
        return event.key if self._is_bound(event.key) else latin_key(event)

    def from_keys(self, event: pygame.Event) -> pygame.Event:
        """A key press as the usual key that it stands for. No binding moves a shortcut."""
        if chords.is_chord(event):
            return pygame.Event(pygame.KEYDOWN, key=chords.shortcut(event), mod=0)
        key = self.pressed_key(event)
        if not self._is_bound(key):
            key = main_key(key, event.mod)
        pressed = bindings.key_name(key)
        if (meant := self.keys.meaning(pressed)) != pressed:
            key = bindings.key_code(meant)
        return pygame.Event(pygame.KEYDOWN, key=key, mod=event.mod)

    def from_pad(self, button: str) -> pygame.Event:
        action = self.buttons.action(button) or button
        mod = pygame.KMOD_SHIFT if action == "previous" else 0
        return pygame.Event(pygame.KEYDOWN, key=bindings.key_code(self._keys()[action]), mod=mod)

    def legend(self, key: str) -> Legend | None:
        """What to press for a usual key, such as "E" or "Space". None if this device has nothing.

        "pad:ACTION" is a prompt for pads alone.
        """
        name = key_named(key)
        if self.pad is None:
            return None if key.startswith("pad:") else key_legend(self.keys.pressed_for(name))
        keys = self._keys().items()
        action = next((each for each, its in keys if its == name or key == f"pad:{each}"), None)
        return None if action is None else self.pad_legend(action)

    def pad_legend(self, action: str) -> Legend:
        button = self.buttons.of(action) if action in bindings.USUAL_BUTTONS else action
        return button_legend(button, self.pads.make(self.pad))

    def _is_bound(self, key: int) -> bool:
        return self.keys.action(bindings.key_name(key)) is not None

    def _keys(self) -> dict[str, str]:
        return {**_PAD_KEYS, "finish": self._app.screen.finish_key}

    def _heard(self, presses: list[Press]) -> list[Press]:
        heard = []
        for press in presses:
            is_resting = press.pad == self.resting and len(self.pads) > 1
            if is_resting or (self.holder in self.pads and press.pad != self.holder):
                toast(self._app, self._app.words("input.other_pad"))
            else:
                self._use(press.pad)
                heard.append(press)
        return heard

    def _use(self, pad: int | None) -> None:
        if pad != self.pad:
            self.pad = pad
            self.edition += 1
