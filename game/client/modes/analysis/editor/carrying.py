"""Carrying a card or a token across the table with the mouse."""

import math
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import FRect

from game.client.base import theme
from game.client.ui.context import Context
from game.client.ui.widgets import label
from game.scene import CENTRE, Node, Panel, Point

_SLACK = 28.0  # A click may slip this far and still be a click.
_TARGETS_Z, _LOAD_Z = 56, 58
_RESTING, _READY = (255, 222, 140, 18), (255, 222, 140, 90)


class Landing(NamedTuple):
    box: FRect
    name: str
    """Empty where the table names it already."""
    action: Callable[[], object]
    is_open: bool
    """Only those that are open are shown. The action of any other says why it is not."""


class Load(NamedTuple):
    picture: Node
    landings: list[Landing]


class Carrier(Node):
    inert = True

    def __init__(self, app: Context, lift: Callable[[Node], Load | None]) -> None:
        """`lift` gives what is picked up from a node, if anything."""
        super().__init__(z=_TARGETS_Z, name="carrier")
        self._app, self._lift = app, lift
        self._grasped: tuple[Node, Point] | None = None
        self._load: Load | None = None
        self._frames: list[tuple[Landing, Panel]] = []

    def take(self, event: pygame.Event) -> bool:
        """Follow an event, and say whether it was only the carrier's."""
        stage, carrying = self._app.stage, self._load is not None
        if event.type == pygame.MOUSEMOTION:
            self._move(stage.from_pixels(event.pos))
            return self._load is not None
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            landing = self._landing(stage.from_pixels(event.pos))
            self.cancel()
            if landing is not None and stage.holds(event.pos):
                landing.action()
            return carrying
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN, pygame.WINDOWFOCUSLOST):
            self.cancel()
            if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                at = stage.from_pixels(event.pos)
                self._grasped = None if (hit := stage.root.hit(at)) is None else (hit, at)
            return carrying
        return False

    def cancel(self) -> None:
        if self._load is not None:
            self.clear()
        self._grasped, self._load, self._frames = None, None, []

    def _move(self, at: Point) -> None:
        if self._grasped is not None and math.dist(at, self._grasped[1]) > _SLACK:
            node, self._grasped = self._grasped[0], None
            self._pick_up(node)
        if self._load is not None:
            self._load.picture.position, ready = at, self._landing(at)
            for landing, frame in self._frames:
                frame.fill = _READY if landing is ready else _RESTING

    def _pick_up(self, node: Node) -> None:
        app = self._app
        if not node.shown or (load := self._lift(node)) is None:
            return
        self._load = load
        app.stage.forget_pointer()
        app.sounds.play("lift")
        for landing in (each for each in load.landings if each.is_open):
            x, y, width, height = landing.box.inflate(-4, -4)
            frame = Panel(width, height, _RESTING, radius=12, border=theme.BRIGHT_GOLD, x=x, y=y)
            if landing.name:
                frame.add(self._name_plate(landing.name)).position = (width / 2, height / 2)
            self._frames.append((landing, self.add(frame)))
        self.add(load.picture).z = _LOAD_Z

    def _name_plate(self, name: str) -> Panel:
        text = label(self._app, name, 12, 18, 21, theme.BRIGHT_GOLD, family="bold")
        plate = Panel(text.width + 24, 36, theme.SOLID_LACQUER, radius=18, anchor=CENTRE)
        plate.add(text)
        return plate

    def _landing(self, at: Point) -> Landing | None:
        landings = () if self._load is None else self._load.landings
        under = (each for each in landings if each.box.collidepoint(at))
        return min(under, key=lambda each: each.box.width * each.box.height, default=None)
