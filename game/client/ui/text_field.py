"""A line to type in."""

import unicodedata
from collections.abc import Callable

import pygame

from game.client.base import clipboard, theme
from game.client.ui.screen import DialogHost
from game.client.ui.toast import toast
from game.client.ui.widgets import glyph, label
from game.scene import Node, Panel, Span

_MAX_LENGTH = 30
_SIZE, _HEIGHT = 25, 56
_SMALLEST = 21


def one_line(text: str) -> str:
    """Typed or pasted text, with its syllables composed and every kind of space a plain one."""
    spaced = (" " if each.isspace() else each for each in unicodedata.normalize("NFC", text))
    return "".join(filter(str.isprintable, spaced))


class TextField(Panel):
    """Shows the end of a text that is too long for it. `keys` offers the on-screen keyboard."""

    focusable = True
    limit = _MAX_LENGTH

    def __init__(
        self,
        app: DialogHost,
        width: float,
        placeholder: str,
        on_change: Callable[[str], object],
        *,
        keys: bool = True,
    ) -> None:
        super().__init__(width, _HEIGHT, theme.NIGHT, radius=12, border=theme.GOLD_LINE)
        self._app, self.placeholder, self._on_change = app, placeholder, on_change
        self.name, self.text, self.has_keyboard = "field", "", keys
        self.focusable = keys
        self._composing = ""
        """What an input method has typed but not yet committed."""
        self._shown: object = None
        self._label = self.add(label(app, "", 16, 28, _SIZE, width=width - (68 if keys else 32)))
        if keys:
            self.on_click = lambda: app.stage.focus.set(self)
            self.add(_keyboard_icon(width - 50)).on_click = lambda: app.open_keyboard(self)

    @property
    def active(self) -> bool:
        return not self.has_keyboard or self._app.stage.focus.focused is self

    @property
    def composing(self) -> bool:
        return bool(self._composing)

    def update(self, dt: float) -> None:
        if self._shown == (shown := (self.text, self._composing, self.active, self.placeholder)):
            return
        self._shown = shown
        self.border = theme.BRIGHT_GOLD if self.active else theme.GOLD_LINE
        caret = [Span("|", theme.BRIGHT_GOLD)] if self.active else []
        if self.text or self._composing:
            text, composing = self._visible_end()
            self._label.content = [text, Span(composing, theme.BRIGHT_GOLD), *caret]
        else:
            self._label.content = [*caret, Span(self.placeholder, theme.MUTED)]

    def on_key(self, event: pygame.Event) -> bool:
        if clipboard.is_paste(event):
            self.set(self.text + clipboard.paste().strip())
        elif event.key == pygame.K_BACKSPACE:
            self.set(self.text[:-1])
        elif event.key == pygame.K_CLEAR:
            self.set("")
        else:
            return False
        return True

    def on_text(self, event: pygame.Event) -> None:
        typed = one_line(event.text)
        self._composing = typed if event.type == pygame.TEXTEDITING else ""
        if event.type == pygame.TEXTINPUT:
            self._app.sounds.play("type")
            self.set(self.text + typed)

    def commit(self) -> None:
        """Keep what is being composed. A Korean name's last syllable still is, when it is left."""
        composing, self._composing = self._composing, ""
        if composing and self.shown:
            self.set(self.text + composing)

    def set(self, text: str) -> None:
        """Characters that would show as boxes are left out, and the player is told."""
        app, line = self._app, one_line(text[: self.limit])
        self.text = "".join(each for each in line if app.fonts.can_draw(each, "sans"))
        if self.text != line:
            app.sounds.play("deny")
            toast(app, app.words("input.no_glyph"))
        self._on_change(self.text)

    def _visible_end(self) -> tuple[str, str]:
        whole, fonts = self.text + self._composing, self._app.fonts
        room = self._label.width - fonts.width("…|", "sans", _SMALLEST)
        kept = 0
        for character in reversed(whole):
            room -= fonts.width(character, "sans", _SMALLEST)
            if room < 0:
                break
            kept += 1
        composed = min(kept, len(self._composing))
        end = len(whole) - composed
        return "…" * (kept < len(whole)) + whole[len(whole) - kept : end], whole[end:]


def _keyboard_icon(x: float) -> Node:
    icon = Node(48, _HEIGHT, x=x, name="on-screen keyboard")
    icon.add(glyph("keyboard", 34, 24, _HEIGHT / 2, theme.MUTED))
    return icon
