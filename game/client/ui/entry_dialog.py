"""A dialog that asks for one line of text."""

from dataclasses import replace

import pygame

from game.client.base import clipboard, theme
from game.client.ui.screen import Dialog
from game.client.ui.text_field import TextField
from game.client.ui.widgets import Button, paragraph
from game.scene import shake


class _Field(TextField):
    """Takes Enter, and a paste replaces all that is in it.

    The text that it starts with is a suggestion, which the first thing typed replaces.
    """

    def __init__(self, dialog: "EntryDialog", width: float, placeholder: str, longest: int) -> None:
        super().__init__(dialog.app, width, placeholder, lambda _: dialog.refresh())
        self._submit, self.limit = dialog.submit, longest
        self._is_suggestion = False

    def suggest(self, text: str) -> None:
        self.set(text)
        self._is_suggestion = True

    def set(self, text: str) -> None:
        self._is_suggestion = False
        super().set(text)

    def on_text(self, event: pygame.Event) -> None:
        if self._is_suggestion and event.text:
            self.set("")
        super().on_text(event)

    def on_key(self, event: pygame.Event) -> bool:
        if clipboard.is_paste(event):
            self.set(clipboard.paste().strip())
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and not self._composing:
            self._submit()
        elif event.key == pygame.K_BACKSPACE and self._is_suggestion:
            self.set("")
        else:
            return super().on_key(event)
        return True

    def update(self, dt: float) -> None:
        super().update(dt)
        ink = theme.BRIGHT_GOLD if self._is_suggestion else theme.PAPER
        if ink != self._label.style.colour:
            self._label.style = replace(self._label.style, colour=ink)


class EntryDialog(Dialog):
    """A field, a line of comment under it, and a button that is dim until the text will do."""

    def lay_out(self, placeholder: str, longest: int, field_width: float) -> None:
        app, panel = self.app, self.panel
        self.field = panel.add(_Field(self, field_width, placeholder, longest))
        self.field.position, self.first = (50, 110), self.field
        self.comment = panel.add(paragraph(app, "", 52, 180, panel.width - 104, 24, height=70))
        x, y = panel.width / 2, panel.height - 100
        self.accept = Button(app, "", self.submit, 320, look="primary", key="Enter", name="accept")
        panel.add(self.accept).position = (x - 330, y)
        cancel = app.words("answer.cancel")
        panel.add(Button(app, cancel, self.dismiss, 320, key="Esc", x=x + 10, y=y, name="cancel"))

    def submit(self) -> None:
        if self.accept.enabled:
            self.close()
            self.finish()
        else:
            self.app.sounds.play("deny")
            self.app.stage.animator.play(shake(self.comment, 7, 0.25), key=self.comment)

    def refresh(self) -> None:
        """The text has changed."""

    def finish(self) -> None:
        raise NotImplementedError
