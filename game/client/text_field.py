"""A line to type in. Text input is on only while one has the focus, so keys work elsewhere."""

import unicodedata
from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from game.client import theme
from game.client.widgets import label
from game.scene import Panel, Span

if TYPE_CHECKING:
    from game.client.app import App

_MAX_LENGTH = 30


def one_line(text: str) -> str:
    """Typed or pasted text, with its syllables composed and every kind of space a plain one."""
    spaced = (" " if each.isspace() else each for each in unicodedata.normalize("NFC", text))
    return "".join(filter(str.isprintable, spaced))


class TextField(Panel):
    focusable = True
    limit = _MAX_LENGTH

    def __init__(
        self, app: "App", width: float, placeholder: str, on_change: Callable[[str], object]
    ) -> None:
        super().__init__(width, 56, theme.NIGHT, radius=12, border=theme.GOLD_LINE, name="field")
        self._app, self._placeholder, self._on_change = app, placeholder, on_change
        self.text = ""
        self._composing = ""
        """What an input method has typed but not yet committed."""
        self._label = self.add(label(app, "", 16, 28, 25, width=width - 32))
        self.on_click = lambda: app.stage.focus.set(self)

    @property
    def active(self) -> bool:
        return self._app.stage.focus.focused is self

    def update(self, dt: float) -> None:
        self.border = theme.BRIGHT_GOLD if self.active else theme.GOLD_LINE
        caret = [Span("|", theme.BRIGHT_GOLD)] if self.active else []
        if self.text or self._composing:
            self._label.content = [self.text, Span(self._composing, theme.BRIGHT_GOLD), *caret]
        else:
            self._label.content = [*caret, Span(self._placeholder, theme.MUTED)]

    def on_key(self, event: pygame.Event) -> bool:
        if self.active and event.key == pygame.K_BACKSPACE and not self._composing:
            self.set(self.text[:-1])
        return self.active and event.key in (pygame.K_BACKSPACE, pygame.K_SPACE)

    def on_text(self, event: pygame.Event) -> None:
        typed = one_line(event.text)
        self._composing = typed if event.type == pygame.TEXTEDITING else ""
        if event.type == pygame.TEXTINPUT:
            self.set(self.text + typed)

    def set(self, text: str) -> None:
        self.text = one_line(text[: self.limit])
        self._on_change(self.text)
