"""The scene behind every screen, and all that drifts across it."""

import math
from collections import deque
from typing import TYPE_CHECKING

import pygame
from pygame import FRect, Surface

from game.client.base import theme
from game.client.base.sceneries import SCENERIES, Layer, Scenery
from game.scene import CENTRE, HEIGHT, WIDTH, Matrix, Node, Painter, Panel, Particles, Svg, raster

if TYPE_CHECKING:
    from game.client.shell.app import App

_SCENE_WIDTH = 2560
_BRIDGE_TOP, _BRIDGE_HEIGHT = 500, 300
_CALMING = (5.5, 7.5)
"""The idle seconds over which the air comes to rest, before the window's loop slows down."""
_WAKING_SECONDS = 0.8


class Backdrop(Node):
    inert = True

    def __init__(self, app: "App") -> None:
        super().__init__(z=-10)
        self._app = app
        self.scenery = "bridge"
        self.inset: FRect | None = None
        self._shown: Scenery | None = None
        self._surround = self.add(Panel(0, 0, theme.NIGHT, radius=0, visible=False))
        self._view = self.add(Node(WIDTH, HEIGHT))
        self._scene = self._view.add(_Scene())
        self._air = self._view.add(Node(alpha=0, visible=False))
        self._layers: deque[tuple[Layer, Svg]] = deque()
        self._weather = self._view.add(Node())
        self._time = [0.0]  # In a list, as its passing alone changes nothing on the screen.
        self._breeze = 1.0

    def update(self, dt: float) -> None:
        stage, scenery = self._app.stage, SCENERIES[self.scenery]
        if scenery is not self._shown:
            self._lay_out(scenery)
        self._fit(stage.window)
        calm_from, calm_at = _CALMING
        wanted = max(0.0, min(1.0, (calm_at - self._app.idle_seconds) / (calm_at - calm_from)))
        self._breeze = min(wanted, self._breeze + dt / _WAKING_SECONDS)
        breeze = 0.0 if self._app.profile.reduced_motion else self._breeze
        self._weather.alpha, self._weather.visible = breeze, breeze > 0
        self._time[0] += dt * breeze
        if self._air.alpha < 1:  # At launch the clouds gather once the title is up.
            self._air.alpha += dt if self._air.visible else 0
            self._air.visible = True
        stage.soon(self._drift_a_layer)

    def _fit(self, window: FRect) -> None:
        view, box = self._view, self.inset or self._view.box
        view.position, view.scale = box.topleft, box.width / WIDTH
        view.clips = self._surround.visible = self.inset is not None
        scene = window if self.inset is None else view.box
        for node, room in ((self._surround, window), (self._scene, scene)):
            node.position, node.width, node.height = room.topleft, *room.size

    def _drift_a_layer(self) -> None:
        """One a frame, and by whole pixels: each move repaints all that is over it."""
        if self._layers:
            self._layers.rotate()
            layer, picture = self._layers[0]
            picture.x = layer.x + _drift(layer, self._time[0], 1 / self._app.stage.density)

    def _lay_out(self, scenery: Scenery) -> None:
        self._shown = self._scene.scenery = scenery
        self._air.clear()
        self._weather.clear()
        self._layers.clear()
        for layer in scenery.layers:
            art = theme.art(f"weather/{layer.art}")
            picture = Svg(art, layer.width, layer.height, tint=layer.tint, y=layer.y, anchor=CENTRE)
            picture.x = layer.x + _drift(layer, self._time[0], 1 / self._app.stage.density)
            self._layers.append((layer, self._air.add(picture)))
        for seed, (style, rate, top, height) in enumerate(scenery.falls):
            fall = Particles(style, WIDTH + 300, height, rate=rate, seed=seed, y=top)
            self._weather.add(fall).update(style.life[1])  # It is already falling.


def _drift(layer: Layer, time: float, pixel: float) -> float:
    return round(layer.reach * math.sin(math.tau * time / layer.period) / pixel) * pixel


class _Scene(Node):
    """One opaque picture that covers the window, whatever its shape."""

    costly = True
    scenery = SCENERIES["bridge"]

    def paint(self, painter: Painter, matrix: Matrix, alpha: float) -> None:
        key = ("scene", self.scenery.scene, self.scenery.shade)
        painter.picture(self, matrix, alpha, key, self._render)

    def _render(self, scale: float) -> Surface:
        size = raster.pixels(self.width, self.height, scale)
        path = theme.art(f"scenery/{self.scenery.scene}")
        # A window that is taller than 16:9, or wider than the scene, enlarges the far scenery.
        zoom = max(self.width / _SCENE_WIDTH, self.height / HEIGHT)
        if zoom < 1.005 and scale < 1.15:  # The print is sharp enough, and loads 25 times as fast.
            seen = Surface((min(_SCENE_WIDTH, round(self.width)), HEIGHT), 0, 32)
            seen.blit(
                pygame.image.load(path.with_suffix(".jpg")), ((seen.width - _SCENE_WIDTH) / 2, 0)
            )
            surface = seen if seen.size == size else pygame.transform.smoothscale(seen, size)
        else:
            width, height = round(self.width / zoom), round(self.height / zoom)
            crop = ((_SCENE_WIDTH - width) // 2, (HEIGHT - height) // 2, width, height)
            surface = Surface(size, 0, 32)
            surface.fill(theme.NIGHT)
            raster.over(surface, raster.load_svg(path, size, crop=crop))
            if self.scenery.scene != "shrine":
                span = raster.pixels(WIDTH, _BRIDGE_HEIGHT, scale)
                top = round(((self.height - HEIGHT) / 2 + _BRIDGE_TOP) * scale)
                bridge = raster.load_svg(theme.art("scenery/bridge"), span)
                raster.over(surface, bridge, ((size[0] - span[0]) // 2, top))
        if self.scenery.shade is not None:
            raster.over(surface, raster.solid(size, self.scenery.shade))
        return surface
