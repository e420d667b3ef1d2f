"""The game with a net under it: an unexpected error costs the player nothing but the moment."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

import pygame

from game.client.shell.app import App
from game.client.ui import routes
from game.client.ui.screen import Dialog

_INPUTS_LOGGED = 40
_MOST_IN_A_ROW = 3
_UNLOGGED = (pygame.MOUSEMOTION, pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION)
_DETAILS = ("pos", "button", "key", "mod")


class GuardedApp(App):
    """Errors that follow one another with the apology still up end the game, or it would spin."""

    _apology: Dialog | None = None
    _in_a_row = 0

    def handle(self, event: pygame.Event) -> None:
        if event.type not in _UNLOGGED:
            details = (f"{key}={event.dict[key]}" for key in _DETAILS if key in event.dict)
            self._inputs.append(" ".join((pygame.event.event_name(event.type), *details)))
        with self.guard():
            super().handle(event)

    def update(self, dt: float) -> None:
        with self.guard():
            super().update(dt)

    def draw(self, surface: pygame.Surface) -> None:
        with self.guard():
            super().draw(surface)
        surface.set_clip(None)

    @contextmanager
    def guard(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._in_a_row = self._in_a_row + 1 if self._apology in self.dialogs else 1
            if self._in_a_row > _MOST_IN_A_ROW:
                raise
            self.go(routes.Crash(error, tuple(self._inputs)))
            self._apology = self.dialogs[-1]

    @cached_property
    def _inputs(self) -> deque[str]:
        return deque(maxlen=_INPUTS_LOGGED)
