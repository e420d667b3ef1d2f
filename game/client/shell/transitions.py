"""The change from one screen to the next. The new one takes input from its first frame."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from game.client.base import theme
from game.client.shell import garbage_collection
from game.scene import EASE_IN_OUT, HEIGHT, Matrix, Node, Painter, Particles, ParticleStyle

if TYPE_CHECKING:
    from game.client.shell.app import App

_WIPE_SECONDS, _FADE_SECONDS = 0.38, 0.16
_HIDING = 0.25  # So far into a wipe, the new screen can hardly be seen and may be unfinished.
_HELD_SECONDS = 0.008  # What a frame that is spent on making the new screen counts as.
_SLANT = 0.36
_RIBBON = 0.11  # Of the window's height.
_BANDS = 24
_COLUMN = 96  # Pixels.
_PETAL = ParticleStyle(
    theme.icon("petal"),
    (255, 170, 200),
    (14, 32),
    (0.25, 0.5),
    (240, 800),
    (-30, 20),
    drag=3,
    fade=0.7,
)


def play(app: "App") -> None:
    """Keep the picture that is in the window, to be wiped away from over whatever comes next."""
    canvas = app.stage.caches.canvas
    if canvas.surface is None or canvas.frames < 2:
        return
    garbage_collection.tidy()  # Its pause is least felt between two screens.
    if app.stage.animator.instant:
        return
    for node in tuple(app.stage.root.children):
        if isinstance(node, _Transition):
            node.remove()
    profile = app.profile
    app.stage.root.add(_Transition(canvas.surface.copy(), profile.speed, profile.reduced_motion))
    app.stage.caches.budget.hidden = True
    app.sounds.play("whoosh")


class _Transition(Node):
    """Keeps its own time, since a change of screen cancels every tween."""

    inert = True

    def __init__(self, old: Surface, speed: float, calm: bool) -> None:
        super().__init__(z=1000, name="transition")
        self._old: Surface | None = old
        self._columns = [
            (x, old.subsurface(x, 0, min(_COLUMN, old.width - x), old.height))
            for x in range(0, old.width, _COLUMN)
        ]
        self._calm = calm
        self._seconds = (_FADE_SECONDS if calm else _WIPE_SECONDS) / max(1.0, speed)
        self._progress = 0.0
        self._petals = self.add(Particles(_PETAL))

    def update(self, dt: float) -> None:
        stage = self.stage
        assert stage is not None
        budget = stage.caches.budget
        making = not self._progress or (self._progress < _HIDING and budget.behind)
        self._progress += (min(dt, _HELD_SECONDS) if making else dt) / self._seconds
        budget.hidden = self._progress < _HIDING
        if self._old is None or self._progress >= 1 or self._old.size != stage.size:
            self._old, self._columns = None, []
            if not self._petals.count:
                self.remove()
        elif not self._calm:
            for step in range(3):
                share = (self._progress * 23 + step / 3) % 1
                x = _edge(stage.size, EASE_IN_OUT(self._progress), share * stage.size[1])
                self._petals.burst(1, (stage.from_pixels((x, 0))[0], share * HEIGHT))

    def paint(self, painter: Painter, matrix: Matrix, alpha: float) -> None:
        old, share = self._old, EASE_IN_OUT(self._progress)
        if old is None:
            return
        if self._calm:
            painter.wash(_Fade(old, share))
            return
        # Ahead of the ribbon the old picture stands in columns, which need no repainting.
        width, height = old.size
        left, right = _edge(old.size, share, height), _edge(old.size, share, 0) + height * _RIBBON
        ahead = [(x, column) for x, column in self._columns if x > right]
        for x, column in ahead:
            painter.stamp(column, x, 0)
        end = ahead[0][0] if ahead else width
        painter.wash(_Wipe(old, share), Rect(left - 1, 0, max(0, end - left + 2), height))


@dataclass(frozen=True)
class _Fade:
    old: Surface
    share: float

    def __call__(self, surface: Surface) -> None:
        self.old.set_alpha(round(255 * (1 - self.share)))
        surface.blit(self.old)


@dataclass(frozen=True)
class _Wipe:
    """A lacquered ribbon crosses the window, with the old picture ahead of it."""

    old: Surface
    share: float

    def __call__(self, surface: Surface) -> None:
        size = width, height = surface.size
        band, ribbon = height // _BANDS + 1, height * _RIBBON
        for y in range(0, height, band):
            x = max(0, round(_edge(size, self.share, y) + ribbon / 2))
            surface.blit(self.old, (x, y), (x, y, width, band))
        top, bottom = _edge(size, self.share, 0), _edge(size, self.share, height)
        stripes = ((0, 1, theme.GOLD), (0.03, 0.97, theme.NIGHT), (0.14, 0.3, theme.VERMILION))
        for start, end, colour in stripes:
            left, right = start * ribbon, end * ribbon
            ends = ((top + left, 0), (top + right, 0), (bottom + right, height))
            pygame.draw.polygon(surface, colour, [*ends, (bottom + left, height)])


def _edge(size: tuple[int, int], share: float, y: float) -> float:
    """Where the ribbon's trailing edge crosses a row of pixels."""
    width, height = size
    ribbon = height * _RIBBON
    return share * (width + height * _SLANT + ribbon) - ribbon - y * _SLANT
