"""Text input is on only while a field is being typed in, or an input method would eat the keys."""

from typing import TYPE_CHECKING

import pygame

from game.client.base.chords import is_chord
from game.client.base.layouts import is_character
from game.client.ui.text_field import TextField

if TYPE_CHECKING:
    from game.client.shell.app import App

_KEYPAD = range(pygame.K_KP_DIVIDE, pygame.K_KP_PERIOD + 1)
_LEAVING = (pygame.K_ESCAPE, pygame.K_TAB, pygame.K_RETURN, pygame.K_KP_ENTER)


class Typing:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._field: TextField | None = None
        self._rect: pygame.Rect | None = None
        self._unwanted: str | None = None
        """The letter of the chord that is held. X11 types it, as if the key were pressed alone."""

    @property
    def field(self) -> TextField | None:
        app = self._app
        if app.dialogs and app.dialogs[-1].typed_into is not None:
            return app.dialogs[-1].typed_into
        focused = app.stage.focus.focused
        return focused if isinstance(focused, TextField) and focused.shown else None

    def update(self) -> None:
        field = self.field
        if field is not self._field:
            if self._field is not None:
                self._field.commit()
                pygame.key.stop_text_input()
            if field is not None:
                pygame.key.start_text_input()
            self._field, self._rect = field, None
        if field is not None and (rect := self._app.stage.system_bounds(field)) != self._rect:
            self._rect = rect
            pygame.key.set_text_input_rect(rect)  # An input method lists its candidates by it.

    def notice(self, event: pygame.Event) -> None:
        """Follow the keys as they are really pressed. What AltGr types is another letter."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            held = event.type == pygame.KEYDOWN and is_chord(event) and is_character(event.key)
            self._unwanted = chr(event.key) if held else None

    def take(self, event: pygame.Event) -> bool:
        """Give the field what is meant for it, and say whether that is the end of the event."""
        field = self.field
        if field is None:
            return False
        if event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            if event.type == pygame.TEXTEDITING or event.text.lower() != self._unwanted:
                field.on_text(event)
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(field, event.pos)
        if event.type != pygame.KEYDOWN:
            return False
        return field.composing or field.on_key(event) or _types(event)

    def _click(self, field: TextField, pixel: tuple[int, int]) -> None:
        """A click elsewhere ends the typing, and keeps the syllable that was being composed."""
        stage = self._app.stage
        hit = stage.focus.scope.hit(stage.from_pixels(pixel))
        if hit is not field and (hit is None or hit.on_click is not None):
            field.commit()
            if stage.focus.focused is field:
                stage.focus.set(None)


def _types(event: pygame.Event) -> bool:
    """Whether a key writes or erases, and so is no screen's shortcut for now."""
    return event.key not in _LEAVING and (event.key in _KEYPAD or is_character(event.key))
