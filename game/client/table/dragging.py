"""Picking a card up with the mouse, and letting it go where it is to be played."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.client.cards.sprites import CardSprite
from game.scene import Point

if TYPE_CHECKING:
    from game.client.table.table import Table

_SLACK = 28.0  # A click may slip this far and still be a click.


class Drop(NamedTuple):
    """What letting go would do. If the move is not `legal`, the action says why."""

    action: Callable[[], object]
    legal: bool


class CardDrag:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._sprite: CardSprite | None = None
        self._start: Point = (0, 0)
        self._held = False

    def take(self, event: pygame.Event) -> bool:
        """Follow an event, and say whether it was only the drag's."""
        held = self._held
        if event.type == pygame.MOUSEMOTION and self._sprite is not None:
            self._move(self._sprite, event.pos)
            return self._held
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._let_go(event.pos)
            return held
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN, pygame.WINDOWFOCUSLOST):
            self.cancel()
            if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                self._grasp(self._table.app.stage.from_pixels(event.pos))
            return held
        return False

    def cancel(self) -> None:
        if self._held:
            self._table.cards.drop()
            self._table.controls.stop_explaining()
        self._sprite, self._held = None, False

    def _grasp(self, at: Point) -> None:
        hit = self._table.app.stage.root.hit(at)
        if isinstance(hit, CardSprite) and self._table.controls.can_drag(hit):
            self._sprite, self._start = hit, at

    def _move(self, sprite: CardSprite, pixel: Point) -> None:
        table = self._table
        at = table.app.stage.from_pixels(pixel)
        if not self._held and math.dist(at, self._start) > _SLACK:
            self._held = True
            table.app.stage.forget_pointer()
            table.caption.explain(*table.controls.about_card(sprite))
        if self._held:
            drop = self._drop(sprite, pixel)
            table.cards.drag(sprite, table.from_world(at), drop is not None and drop.legal)

    def _let_go(self, pixel: Point) -> None:
        sprite = self._sprite if self._held else None
        drop = None if sprite is None else self._drop(sprite, pixel)
        self.cancel()
        if drop is not None:
            drop.action()

    def _drop(self, sprite: CardSprite, pixel: Point) -> Drop | None:
        """Outside the window, or beside a table that is inset, letting go gives the drag up."""
        table, stage = self._table, self._table.app.stage
        at = table.from_world(stage.from_pixels(pixel))
        is_off = not stage.holds(pixel) or (table.clips and not table.contains(at))
        return None if is_off else table.controls.drop_at(sprite, at)
