"""The curtain that falls whenever the screen changes hands."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from game.client import theme
from game.client.screen import DEAF_SECONDS, Dialog
from game.client.widgets import Button, glyph, label, paragraph
from game.client.words import Rich
from game.scene import Colour

if TYPE_CHECKING:
    from game.client.app import App


class Curtain(Dialog):
    """It says who is next, and never why. It is deaf at first, so a double click cannot pass it."""

    dismissable = False
    deaf_for = DEAF_SECONDS

    def __init__(
        self, app: "App", name: str, colour: Colour, advice: Rich, lifted: Callable[[], object]
    ) -> None:
        super().__init__(app, 900, 560)
        words, panel, lift = app.words, self.panel, self.closing(lifted)
        self.veil.colour = (14, 10, 28, 235)
        panel.add(glyph("blossom", 120, 450, 120, colour))
        title = words("series.over_to", name=name)
        panel.add(label(app, title, 450, 244, 56, family="serif", align="centre", width=820))
        panel.add(paragraph(app, advice, 60, 306, 780, 28, theme.MUTED, align="centre"))
        text = words("curtain.ready", name=name)
        self._button = Button(app, text, lift, 620, 76, look="primary", key="Space", size=30)
        self._button.position, self._button.name = (140, 430), "ready"
        self._button.enabled = False
        self.first = panel.add(self._button)
        self.keys[pygame.K_SPACE] = lift

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self.deaf_for and not self._button.enabled:
            self._button.enabled = True
