"""Keeps the press that lifts a curtain, if it comes twice, off the question behind it."""

import math
from typing import TYPE_CHECKING

import pygame

from game.client.base.bindings import MODIFIERS
from game.client.ui.screen import DEAF_SECONDS
from game.scene import Point
from game.scene.focus import ACTIVATORS

if TYPE_CHECKING:
    from game.client.shell.app import App

_SLACK = 40.0  # A pointer that has gone further has been aimed at something.


class DoublePresses:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._left = 0.0
        self._pointer: Point | None = None

    def expect(self) -> None:
        """Ignore a second press until what has been uncovered has stood still for a moment."""
        self._left, self._pointer = DEAF_SECONDS, self._app.stage.pointer

    def update(self, dt: float) -> None:
        if self._app.dialogs or not self._app.screen.busy:
            self._left = max(0.0, self._left - dt)

    def take(self, press: pygame.Event) -> bool:
        """Whether a click or a usual key is to be ignored. It still finishes the animations."""
        app = self._app
        if not self._left or (press.type == pygame.KEYDOWN and press.key in MODIFIERS):
            return False
        if not self._is_repeat(press):
            self._left = 0.0
            return False
        if app.screen.busy and not app.dialogs:
            app.screen.skip()
        return True

    def _is_repeat(self, press: pygame.Event) -> bool:
        if press.type == pygame.KEYDOWN:
            return press.key in ACTIVATORS
        at = self._app.stage.from_pixels(press.pos)
        return self._pointer is not None and math.dist(at, self._pointer) < _SLACK
