"""The curtain that falls whenever the screen changes hands."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from game.client.base import theme
from game.client.base.words import Rich
from game.client.ui.entrances import enter
from game.client.ui.screen import DEAF_SECONDS, Dialog, DialogHost
from game.client.ui.widgets import Button, glyph, label, paragraph
from game.scene import CENTRE, HEIGHT, WIDTH, Baked, Circle, Colour, Node, Panel, Svg

_STRIPS, _ROD, _HEM, _WAVE = 5, 44, 1010, 48


class Curtain(Dialog):
    """It says who is next, and never why. A double press neither passes it nor acts behind it."""

    dismissable = False
    deaf_for = DEAF_SECONDS

    def __init__(
        self, app: DialogHost, name: str, colour: Colour, advice: Rich, lifted: Callable[[], object]
    ) -> None:
        super().__init__(app, 1000, 330)
        words, panel = app.words, self.panel

        def lift() -> None:
            self.close()
            app.expect_double_press()
            lifted()

        self.veil.colour = (10, 8, 22, 245)
        cloth = self.add(Baked(WIDTH, HEIGHT, ("curtain", colour), partial(_noren, colour)))
        enter(app, [cloth], (0, -70))
        panel.y, panel.z = 690, 1
        title = words("series.over_to", name=name)
        panel.add(label(app, title, 500, 70, 60, family="serif", align="centre", width=920))
        panel.add(paragraph(app, advice, 50, 124, 900, 28, theme.MUTED, height=84, align="centre"))
        text = words("curtain.ready", name=name)
        self._button = Button(app, text, lift, 620, 76, look="primary", key="Space", size=30)
        self._button.position, self._button.name = (190, 220), "ready"
        self._button.enabled = False
        self.first = panel.add(self._button)
        self.keys[pygame.K_SPACE] = lift

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self.deaf_for and not self._button.enabled:
            self._button.enabled = True


def _noren(colour: Colour) -> Iterator[Node]:
    """A doorway's split curtain in a seat's colour, with a crest, and waves along its hem."""
    top, bottom = theme.mix(colour, (26, 18, 56), 0.66), theme.mix(colour, (14, 10, 34), 0.88)
    width, height = (WIDTH - 80) / _STRIPS, _HEM - _ROD - 26
    yield Panel(WIDTH - 20, 22, theme.GOLD, fill_to=(110, 76, 40), radius=11, x=10, y=_ROD - 22)
    for at in range(_STRIPS):
        left = 40 + at * width
        strip = Panel(width - 8, height, top, fill_to=bottom, x=left + 4, y=_ROD + 26)
        strip.clips = True
        for row in range(5):
            for column in range(-1, 5):
                x, y = (2 * column + row % 2) * _WAVE + 40, height - (3 - row) * _WAVE * 0.56
                for radius in (_WAVE, _WAVE * 0.72, _WAVE * 0.44):
                    strip.add(
                        Circle(radius, bottom, border=theme.mix(colour, bottom, 0.6), x=x, y=y)
                    )
        yield strip
        for loop in (0.1, 0.43, 0.76):
            yield Panel(width * 0.14, 60, top, radius=6, x=left + loop * width, y=_ROD - 28)
    yield Panel(WIDTH - 88, 70, top, x=44, y=_ROD + 26)
    yield Svg(
        theme.art("effects/enso"), 350, 350, tint=theme.PAPER, x=WIDTH / 2, y=304, anchor=CENTRE
    )
    yield glyph("blossom", 190, WIDTH / 2, 304, colour)
    for way in (-1, 1):
        for across, y, size in ((330, 220, 54), (470, 400, 80), (690, 250, 110), (800, 560, 60)):
            blossom = glyph("blossom", size, WIDTH / 2 + way * across, y + way * 34, colour)
            blossom.alpha, blossom.rotation = 0.22, across
            yield blossom
