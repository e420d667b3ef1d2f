"""The strip over a table that asks a question and offers its answers."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.client.base import theme
from game.client.base.legibility import LEAST_SIZE
from game.client.base.words import Rich
from game.client.ui.context import Context
from game.client.ui.widgets import Button, Look, key_cap, label, paragraph
from game.scene import Colour, Node, Panel, Text

_OPTION_KEYS = "QWRTYVBNM"
_CODES = {"Space": pygame.K_SPACE, "Esc": pygame.K_ESCAPE}
_ROOM_FOR_A_KEY = 220
_ROW_HEIGHT = 58


class Choice(NamedTuple):
    name: str
    text: Rich | str
    action: Callable[[], object]
    usual: bool = False
    """Space picks it."""
    enabled: bool = True
    on_hover: Callable[[bool], object] | None = None
    key: str | None = None
    """None takes the next of the usual letters, and "" has no key."""


class Prompt(Node):
    """A question and its answers, just above the hand."""

    HEIGHT = 106

    def __init__(
        self, app: Context, left: float, top: float, width: float, *, hangs: bool = False
    ) -> None:
        """It grows upward, or if it `hangs` downward."""
        super().__init__(width, self.HEIGHT, x=left, y=top, z=50, visible=False, name="prompt")
        self._app, self._bottom, self._hangs = app, top + self.HEIGHT, hangs
        self.buttons: dict[str, Button] = {}
        self._keys: dict[int, Button] = {}

    def needed(self) -> list[Node]:
        """The question's words and its answers."""
        return [each for each in self.children if isinstance(each, Text | Button)]

    def hide(self) -> None:
        self.clear()
        self.visible = False
        self.buttons, self._keys = {}, {}

    def ask(self, question: Rich, choices: Sequence[Choice], border: Colour = theme.GOLD) -> None:
        """A long question takes two lines, and many answers several rows."""
        self.hide()
        self.visible = True
        room = self.width - 28
        text = label(self._app, question, self.width / 2, 26, 24, align="centre", width=room)
        head = 48.0
        if self._is_cramped(text):
            text = paragraph(self._app, question, 14, 8, room, 21, align="centre", links=False)
            head = text.height + 14
        for rows, roomy in ((1, True), (1, False), (2, True), (2, False), (3, False)):
            for button in self.buttons.values():
                button.remove()
            self._add_answers(choices, rows, head, roomy=roomy)
            if not any(self._is_cramped(button.text) for button in self.buttons.values()):
                break
        self.height = head + rows * _ROW_HEIGHT
        if not self._hangs:
            self.y = self._bottom - self.height
        panel = Panel(self.width, self.height, (18, 13, 32, 244), radius=18, border=border, z=-1)
        self.add(panel).blocks = True
        self.add(text)

    def _is_cramped(self, text: Text) -> bool:
        scale = self.parent.scale if self.parent else 1
        return text.overflows or text.font_size * scale < LEAST_SIZE

    def _add_answers(
        self, choices: Sequence[Choice], rows: int, top: float, *, roomy: bool
    ) -> None:
        """An answer's key is shown inside a roomy button, and otherwise under it."""
        across = max(1, math.ceil(len(choices) / rows))
        width = min(360.0 if roomy else 520.0, (self.width - 12) / across - 10)
        roomy = roomy and width >= _ROOM_FOR_A_KEY
        letters = iter(_OPTION_KEYS)
        for at, choice in enumerate(choices):
            row, column = divmod(at, across)
            in_row = min(across, len(choices) - row * across)
            x = (self.width - in_row * (width + 10) + 10) / 2 + column * (width + 10)
            # An answer keeps its letter whether or not it is the usual one this time.
            letter = next(letters, None) if choice.key is None else choice.key or None
            key = "Space" if choice.usual else letter
            look: Look = "primary" if choice.usual else "plain"
            cap = key if roomy else None
            button = Button(
                self._app, choice.text, choice.action, width, 46, look=look, key=cap, size=23
            )
            button.position, button.name = (x, top + row * _ROW_HEIGHT), choice.name
            button.z = rows - row  # A key that hangs below lies over the next row.
            for each in filter(None, (key, letter)):
                if not each.startswith("pad:"):
                    self._keys[_CODES.get(each) or ord(each.lower())] = button
            if key is not None and not roomy:
                button.add(key_cap(self._app, key, width / 2, 50)).scale = 0.85
            button.enabled, button.on_hover = choice.enabled, choice.on_hover
            self.buttons[choice.name] = self.add(button)

    def on_key(self, event: pygame.Event) -> bool:
        button = self._keys.get(event.key)
        if button is not None:
            button.press()
        return button is not None
