"""The stage: a tree of nodes fitted to a window, fed with events and time."""

from __future__ import annotations

from collections.abc import Callable

import pygame
from pygame import Event, FRect, Rect, Surface

from game.scene.cache import Caches
from game.scene.enlarging import enlarge
from game.scene.focus import Focus
from game.scene.fonts import Fonts
from game.scene.geometry import Matrix, Point, apply, enclose
from game.scene.handle import Handle
from game.scene.node import Node
from game.scene.painter import Painter, snap
from game.scene.raster import WHITE, Colour, Size
from game.scene.scroller import Scroller
from game.scene.scrolling import ListDrag, Pages, Wheel
from game.scene.timeline import Animator

WIDTH, HEIGHT = 1920, 1080
CLICKS = {pygame.BUTTON_LEFT: "on_click", pygame.BUTTON_RIGHT: "on_right_click"}


class _Root(Node):
    def __init__(self, stage: Stage) -> None:
        super().__init__(WIDTH, HEIGHT, name="root")
        self._stage = stage

    @property
    def stage(self) -> Stage:
        return self._stage


class Stage:
    """Lays out in 1920x1080 logical units and draws, centred, at the window's own resolution.

    `background` fills the window first; pass None if the tree always covers it.
    """

    def __init__(
        self,
        fonts: Fonts,
        size: Size = (WIDTH, HEIGHT),
        *,
        ring: Colour = WHITE,
        background: Colour | None = (0, 0, 0),
    ) -> None:
        self.fonts = fonts
        self.ring, self.background = ring, background
        self.root: Node = _Root(self)
        self.animator = Animator()
        self.focus = Focus(self.root)
        self.caches = Caches()
        self.on_key: Callable[[Event], bool] | None = None
        """Sees each KEYDOWN before the focus does, and returns True to keep it."""
        self.size = size
        self.pixel_ratio = 1.0
        """Pixels to the unit that the system measures the window in: 2 on a Retina display."""
        self._pointer: Point | None = None
        self._pressed: dict[int, Node | None] = {}
        self._held: Handle | None = None
        self._list_drag: ListDrag | None = None
        self._wheel = Wheel()

    # The window

    def resize(self, size: Size) -> None:
        if size != self.size:
            self.size = size
            self.caches.clear()

    @property
    def density(self) -> float:
        """Pixels to the logical unit."""
        return _fit(self.size)[0]

    @property
    def window(self) -> FRect:
        """The whole window in logical units: more than 1920x1080 unless it is 16:9."""
        density = self.density
        return FRect(self.from_pixels((0, 0)), (self.size[0] / density, self.size[1] / density))

    @property
    def pointer(self) -> Point | None:
        """Where the pointer is in logical units, if it is in the window."""
        return None if self._pointer is None else self.from_pixels(self._pointer)

    def holds(self, pixel: Point) -> bool:
        """While a button is held, the pointer is followed outside the window too."""
        return 0 <= pixel[0] < self.size[0] and 0 <= pixel[1] < self.size[1]

    def to_pixels(self, point: Point) -> Point:
        return apply(_fit(self.size), point)

    def from_pixels(self, point: Point) -> Point:
        density, _, _, _, left, top = _fit(self.size)
        return (point[0] - left) / density, (point[1] - top) / density

    def pixel_centre(self, node: Node) -> tuple[int, int]:
        x, y = self.to_pixels(node.centre())
        return round(x), round(y)

    def pixel_bounds(self, node: Node) -> Rect:
        return snap(enclose(_fit(self.size), node.bounds()))

    def system_bounds(self, node: Node) -> Rect:
        """In the units that the system measures the window in."""
        return Rect([round(each / self.pixel_ratio) for each in self.pixel_bounds(node)])

    # The loop

    @property
    def is_running(self) -> bool:
        """It is drawn frame after frame, as in a window and unlike for a screenshot."""
        return self.caches.canvas.frames > 1

    def handle(self, event: Event) -> bool:
        """Take one event; True if a callback or the focus used it."""
        self.caches.budget.begin_frame()
        match event.type:
            case pygame.KEYDOWN:
                if self.on_key is not None and self.on_key(event):
                    return True
                self.focus.refresh(self.pointer)
                shift = bool(getattr(event, "mod", 0) & pygame.KMOD_SHIFT)
                return self.focus.press(event.key, shift)
            case pygame.MOUSEMOTION:
                self._point_at(event.pos)
                self._drag(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button in CLICKS:
                self._point_at(event.pos)
                if event.button == pygame.BUTTON_LEFT:
                    self._grasp(event.pos)
                self._pressed[event.button] = self._receiver(CLICKS[event.button])
                return self._pressed[event.button] is not None
            case pygame.MOUSEBUTTONUP if event.button in self._pressed:
                self._point_at(event.pos)
                node = self._pressed.pop(event.button)
                self._held = self._list_drag = None
                if node is not None and node is self._receiver(CLICKS[event.button]):
                    getattr(node, CLICKS[event.button])()
                    return True
            case pygame.MOUSEWHEEL:
                self._point_at(self._pointer)
                if (node := self._receiver("on_wheel")) is not None:
                    self._wheel.turn(node, event)
                    return True
            case pygame.WINDOWLEAVE:
                self._pointer = None
                self.focus.refresh(None)
            case pygame.WINDOWFOCUSLOST:  # The release may go to another window.
                self._pressed.clear()
                self._held = self._list_drag = None
            case pygame.WINDOWSIZECHANGED:
                self.resize((event.x, event.y))
        return False

    def forget_pointer(self) -> None:
        """It is busy with something else, and until it next moves points at and clicks nothing."""
        self._pressed.clear()
        self._held = self._list_drag = None
        self._point_at(None)

    def update(self, dt: float) -> None:
        self.caches.budget.begin_frame()
        self._wheel.update(dt)
        self.animator.update(dt)
        self.root.tick(dt)
        self.caches.budget.do_chores()
        self._enlarge_texts()
        self.focus.refresh(self.pointer)

    def soon(self, chore: Callable[[], object]) -> None:
        """In a running window a chore waits a few frames at most, for one with time to spare."""
        if self.is_running:
            self.caches.budget.put_off(chore)
        else:
            chore()

    def draw(self, surface: Surface) -> None:
        """Draw the tree fitted to `surface`. If it holds the last frame, only changes are drawn."""
        self._enlarge_texts()
        matrix = _fit(surface.get_size())
        ringed = self.focus.focused if self.focus.using_keys else None
        painter = Painter(surface, self.caches, matrix[0], ringed, self.ring)
        painter.refresh(self.root, matrix, self.background)

    def _enlarge_texts(self) -> None:
        if self.fonts.room_is_sought:
            self.fonts.room_is_sought = False
            enlarge(self.root)

    def _point_at(self, pixel: Point | None) -> None:
        self._pointer = pixel if pixel is not None and self.holds(pixel) else None
        self.focus.using_keys = False
        self.focus.refresh(self.pointer)

    def _grasp(self, pixel: Point) -> None:
        hovered, rows = self.focus.hovered, self._receiver("on_wheel")
        self._held = self._list_drag = None
        if isinstance(hovered, Handle):
            self._held = hovered
            self._drag(pixel)
        elif isinstance(rows, Scroller | Pages):
            self._list_drag = ListDrag(rows, self.from_pixels(pixel))

    def _drag(self, pixel: Point) -> None:
        at, drag = self.from_pixels(pixel), self._list_drag
        if self._held is not None and self.focus.reaches(self._held):
            self._held.drag_to(self._held.from_world(at))
        elif drag is not None and self.focus.reaches(drag.node) and drag.move(at):
            self._pressed[pygame.BUTTON_LEFT] = None  # Letting go will click nothing.

    def _receiver(self, callback: str) -> Node | None:
        """The hovered node, or its nearest ancestor, that has this callback."""
        hovered = self.focus.hovered
        for node in hovered.lineage() if hovered is not None else ():
            if getattr(node, callback) is not None:
                return node
            # A panel that blocks clicks still lets the list it sits in scroll.
            if node is self.focus.scope or (node.blocks and callback != "on_wheel"):
                break
        return None


def _fit(size: Size) -> Matrix:
    """From logical units to the pixels of a window."""
    density = min(max(1, size[0]) / WIDTH, max(1, size[1]) / HEIGHT)
    left, top = round((size[0] - WIDTH * density) / 2), round((size[1] - HEIGHT * density) / 2)
    return density, 0.0, 0.0, density, left, top
