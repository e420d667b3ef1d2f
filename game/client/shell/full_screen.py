"""Keeps the window and the full-screen setting in step, whichever of them is changed."""

import sys

import pygame

_SETTLE_SECONDS = 0.5
"""A window passes through other sizes on its way in and out."""
_NOTCH_HEIGHTS = range(29, 45)
"""What a Mac keeps back for its camera: more than a title bar, and less than one and a menu bar."""


class FullScreen:
    """SDL is not told of the system's own button, so that is recognised by the window's size."""

    def __init__(self, window: pygame.Window) -> None:
        self.display = 0
        """The one that the window is on."""
        self._window = window
        self._on = self._asked_of_sdl = False
        self._filled = self._fills_display()
        self._changed_for = 0.0

    def update(self, setting: bool, dt: float) -> bool:
        """Follow the setting or else the system, and return what the setting should now be."""
        if setting != self._on:
            self._switch(setting)
        elif self._fills_display() == self._filled:
            self._changed_for = 0.0
        elif self._changed_for < _SETTLE_SECONDS:
            self._changed_for += dt
        else:
            self._on = self._filled = not self._filled
            self._changed_for = 0.0
            if self._asked_of_sdl and not self._on:
                self._switch(False)
        return self._on

    def _switch(self, on: bool) -> None:
        self._changed_for = 0.0
        try:
            if on or not self._asked_of_sdl:  # SDL leaves only a full screen that it knows of.
                self._window.set_fullscreen(desktop=True)
            if not on:
                self._window.set_windowed()
        except pygame.error:  # The system refuses, so the setting goes back to the truth.
            return
        self._on = self._asked_of_sdl = on
        self._filled = self._fills_display()

    def _fills_display(self) -> bool:
        desktops = pygame.display.get_desktop_sizes()
        if self.display >= len(desktops):  # It has just been unplugged.
            return False
        (width, height), (full_width, full_height) = self._window.size, desktops[self.display]
        notched = sys.platform == "darwin" and full_height - height in _NOTCH_HEIGHTS
        return width == full_width and (height == full_height or notched)
