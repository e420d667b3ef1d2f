"""What lies over the hand of a shared table: its curtain, and the warning that it will turn up."""

from collections.abc import Callable
from functools import partial

import pygame

from game.client.base import theme
from game.client.table.table import Table
from game.client.ui.curtain import Curtain, short_noren
from game.client.ui.ornaments import meter
from game.client.ui.widgets import Button, label
from game.scene import Baked, Colour, Node, Panel

WARNING_SECONDS = 2.0

_NAMED = (
    "main",
    "mulligan",
    "reaction",
    "damage",
    "rebuild",
    "cards",
    "mana",
    "emergency",
    "block",
)
_CURTAIN = (780, 300)
_WARNING = (780, 124)


def asked_of(table: Table, seat: int, kind: str) -> str:
    """A curtain's title, such as "Player 2: react?". Only the kind of a decision is public."""
    return table.words(f"curtain.asks.{kind if kind in _NAMED else 'other'}", who=seat)


class HandCurtain(Curtain):
    """It hangs over the hand alone, and all that is public stays in view."""

    def __init__(
        self,
        table: Table,
        seat: int,
        kind: str,
        lifted: Callable[[], object],
        escape: Callable[[], object],
    ) -> None:
        self._table, self._escape = table, escape
        words, colour = table.words, theme.SEAT_COLOURS[seat]
        advice = words.rich("curtain.look_away", who=1 - seat)
        title = asked_of(table, seat, kind)
        super().__init__(table.app, words.seats[seat], title, colour, advice, lifted, _CURTAIN)
        self.veil.on_click = self.veil.on_right_click = lambda: None

    def hang(self, colour: Colour) -> None:
        panel, (width, height) = self.panel, _CURTAIN
        self.veil.colour = (0, 0, 0, 0)
        panel.position, panel.border = (self._table.hand_box.centerx, 1072 - height / 2), colour
        paint = partial(short_noren, colour, width, height)
        panel.add(Baked(width, height, ("hand curtain", colour), paint))

    def dismiss(self) -> None:
        self._escape()


class LookAway(Panel):
    """Counts down to the moment when the turn player's hand is face up again."""

    blocks = True

    def __init__(
        self, table: Table, seat: int, show: Callable[[], object], wait: Callable[[], object]
    ) -> None:
        (width, height), colour = _WARNING, theme.SEAT_COLOURS[seat]
        super().__init__(width, height, (18, 13, 32, 244), radius=18, border=colour, z=50)
        self.position, self.name = (table.hand_box.centerx - width / 2, 836), "look away"
        self.seat, self.left = seat, WARNING_SECONDS
        app, words = table.app, table.words
        text = words.rich("shared.coming_back", who=seat, who_else=1 - seat)
        self.add(label(app, text, width / 2, 28, 26, align="centre", width=width - 28))
        self.wait = Button(app, words("shared.wait"), wait, 210, 46, key="Space", size=23)
        now = Button(app, words("shared.show_now"), show, 210, 46, size=23)
        for button, x, name in ((self.wait, 16, "wait"), (now, width - 226, "show")):
            self.add(button).position, button.name = (x, 62), name
        self._colour, self._bar = colour, self.add(Node())
        self.count(0)

    def count(self, dt: float) -> None:
        self.left = max(0.0, self.left - dt)
        self._bar.clear()
        self._bar.add(meter(self.left / WARNING_SECONDS, 290, 14, self._colour, 245, 78))

    def take(self, event: pygame.Event) -> bool:
        is_wait = event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE
        if is_wait:
            self.wait.press()
        return is_wait
