"""The curtain that falls before one player is shown what is theirs alone."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import FRect

from game.client.base import theme
from game.client.base.words import Rich
from game.client.ui.entrances import enter
from game.client.ui.screen import DEAF_SECONDS, Dialog, DialogHost
from game.client.ui.widgets import Button, glyph, label, paragraph
from game.scene import CENTRE, HEIGHT, WIDTH, Baked, Circle, Colour, Node, Panel, Point, Svg

_STRIPS, _ROD, _HEM, _WAVE = 5, 44, 1010, 48


class Curtain(Dialog):
    """It says who is asked, and what. A double press neither passes it nor acts behind it."""

    dismissable = False
    deaf_for = DEAF_SECONDS

    def __init__(
        self,
        app: DialogHost,
        name: str,
        title: str,
        colour: Colour,
        advice: Rich,
        lifted: Callable[[], object],
        size: Point = (1000, 330),
    ) -> None:
        super().__init__(app, *size)
        words, panel, (width, height) = app.words, self.panel, size
        middle, room = width / 2, width - 80

        def lift() -> None:
            self.close()
            app.expect_double_press()
            lifted()

        self.hang(colour)
        panel.add(
            label(app, title, middle, 70, width * 0.06, family="serif", align="centre", width=room)
        )
        panel.add(
            paragraph(
                app, advice, 40, 124, room, 28, theme.MUTED, height=height - 246, align="centre"
            )
        )
        text = words("curtain.ready", name=name)
        self._button = Button(app, text, lift, 620, 76, look="primary", key="Space", size=30)
        self._button.position, self._button.name = (middle - 310, height - 110), "ready"
        self._button.enabled = False
        self.first = panel.add(self._button)
        self.keys[pygame.K_SPACE] = lift

    def hang(self, colour: Colour) -> None:
        """Over the whole screen."""
        self.veil.colour = (10, 8, 22, 245)
        cloth = self.add(Baked(WIDTH, HEIGHT, ("curtain", colour), partial(_noren, colour)))
        enter(self.app, [cloth], (0, -70))
        self.panel.y, self.panel.z = 690, 1

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self.deaf_for and not self._button.enabled:
            self._button.enabled = True


def short_noren(colour: Colour, width: float, height: float) -> Iterator[Node]:
    """The same cloth, cut to hang inside a panel."""
    pitch = (width - 24) / _STRIPS
    for at in range(_STRIPS):
        yield _strip(colour, FRect(14 + at * pitch, 18, pitch - 4, height - 30), _WAVE / 2)
    yield Panel(width - 28, 140, _dyes(colour)[0], fill_to=(*_dyes(colour)[1][:3], 0), x=14, y=18)
    yield Panel(width - 16, 12, theme.GOLD, fill_to=(110, 76, 40), radius=6, x=8, y=10)


def _dyes(colour: Colour) -> tuple[Colour, Colour]:
    return theme.mix(colour, (26, 18, 56), 0.66), theme.mix(colour, (14, 10, 34), 0.88)


def _strip(colour: Colour, box: FRect, wave: float) -> Panel:
    top, bottom = _dyes(colour)
    strip = Panel(*box.size, top, fill_to=bottom, x=box.x, y=box.y)
    strip.clips = True
    for row in range(5):
        for column in range(-1, 5):
            x, y = (2 * column + row % 2) * wave + 40, box.height - (3 - row) * wave * 0.56
            for radius in (wave, wave * 0.72, wave * 0.44):
                strip.add(Circle(radius, bottom, border=theme.mix(colour, bottom, 0.6), x=x, y=y))
    return strip


def _noren(colour: Colour) -> Iterator[Node]:
    """A doorway's split curtain in a seat's colour, with a crest, and waves along its hem."""
    top, _ = _dyes(colour)
    width, height = (WIDTH - 80) / _STRIPS, _HEM - _ROD - 26
    yield Panel(WIDTH - 20, 22, theme.GOLD, fill_to=(110, 76, 40), radius=11, x=10, y=_ROD - 22)
    for at in range(_STRIPS):
        left = 40 + at * width
        yield _strip(colour, FRect(left + 4, _ROD + 26, width - 8, height), _WAVE)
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
