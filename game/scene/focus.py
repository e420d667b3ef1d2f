"""Which node the user is on, by keys or by pointer, and which nodes they can reach."""

import math
from collections.abc import Iterator

import pygame
from pygame import FRect

from game.scene.geometry import Point
from game.scene.node import Node

DIRECTIONS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
ACTIVATORS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)


class Focus:
    """`focused` follows the keys and `hovered` the pointer.

    `current` is that of the device used last, and alone gets `on_enter` and `on_leave`.

    The arrows move among `focusable` nodes. Tab goes through those, and then through whatever
    else the pointer could click or ask about, such as a link in a text.
    """

    def __init__(self, root: Node) -> None:
        self.focused: Node | None = None
        self.hovered: Node | None = None
        self._current: Node | None = None
        self.using_keys = False
        self._root = root
        self._modals: list[tuple[Node, Node | None]] = []  # Each with the focus it took over.
        self._last_seen: tuple[Point, str] | None = None

    @property
    def current(self) -> Node | None:
        """Never a node that has left the stage, even before the next `refresh`."""
        return self._current if self._current is not None and self._current.shown else None

    @property
    def last_seen(self) -> Point:
        """Where the focus last was, in logical units."""
        return self._last_seen[0] if self._last_seen else (0, 0)

    @property
    def scope(self) -> Node:
        """The subtree that takes input."""
        return self._modals[-1][0] if self._modals else self._root

    def set(self, node: Node | None) -> None:
        """Put the keys' focus on `node`. It shows, and is entered, once keys are in use."""
        self.focused = node if self.reaches(node) else None
        if self.focused is not None:
            self._last_seen = self.focused.centre(), self.focused.name
            for ancestor in list(self.focused.lineage())[1:]:
                ancestor.reveal(self.focused)
        self._announce()

    def take_over(self) -> None:
        """Show the focus, starting from whatever the pointer was on."""
        hovered, self.using_keys = self.hovered, True
        self.set(hovered if hovered is not None and hovered.focusable else self.focused)

    def reachable(self) -> list[Node]:
        """What the arrows can reach now, in the order of Tab."""
        return [node for node in _stops(self.scope) if node.focusable]

    def neighbour(self, origin: Node, direction: tuple[int, int]) -> Node | None:
        return _neighbour(origin, self.reachable(), direction)

    def successor(self) -> Node | None:
        """What stands in for a node that vanished with the focus: its namesake, or the nearest."""
        if self._last_seen is None:
            return None
        near, name = self._last_seen
        return min(
            self.reachable(),
            key=lambda node: (not name or node.name != name, math.dist(node.centre(), near)),
            default=None,
        )

    def forget(self) -> None:
        """What had the focus has no successor, since everything has changed."""
        self.focused = self._last_seen = None

    def push_modal(self, scope: Node, first: Node | None = None) -> None:
        """Trap input in `scope`, a shown node, until it is popped, removed or hidden."""
        if not scope.shown:
            raise ValueError(f"{scope!r} must be on the stage before it can be modal")
        self._modals.append((scope, self.focused))
        self.hovered = None
        if first is None and self.using_keys:
            first = next(iter(self.reachable()), None)
        self.set(first)

    def pop_modal(self, scope: Node) -> None:
        """End a modal scope and give the focus back. One that has already ended is ignored."""
        index = next((i for i, modal in enumerate(self._modals) if modal[0] is scope), None)
        if index is None:
            return
        _, before = self._modals.pop(index)
        if index < len(self._modals):
            self._modals[index] = (self._modals[index][0], before)
        else:
            self.hovered = None
            self.set(before)

    def reaches(self, node: Node | None) -> bool:
        """Whether `node` can take input now."""
        if node is None or not node.shown:
            return False
        lineage = list(node.lineage())
        return self.scope in lineage and not any(each.inert for each in lineage)

    def refresh(self, pointer: Point | None) -> None:
        """Catch up with changes to the tree, and with the pointer (in logical units)."""
        for scope, _ in self._modals[::-1]:
            if not scope.shown:
                self.pop_modal(scope)
        if self.focused is not None and _is_stop(self.focused) and self.reaches(self.focused):
            self._last_seen = self.focused.centre(), self.focused.name
        else:
            self.focused = None
        scope = self.scope
        if pointer is None or not self.reaches(scope):
            self.hovered = None
        else:
            self.hovered = scope.hit(scope.parent.from_world(pointer) if scope.parent else pointer)
        self._announce()

    def press(self, key: int, shift: bool = False) -> bool:
        """Act on a key; False if it means nothing here."""
        if key not in DIRECTIONS and key not in ACTIVATORS and key != pygame.K_TAB:
            return False
        origin = self.focused
        if not self.using_keys and self.hovered is not None and self.hovered.focusable:
            origin = self.hovered
        if key in ACTIVATORS:
            if origin is None or origin.on_click is None:
                return False
            click = origin.on_click
            self.using_keys = True
            self.set(origin)
            click()
            return True
        nodes = sorted(_stops(self.scope), key=lambda node: not node.focusable)
        if not nodes:
            return False
        if origin is None or origin not in nodes:
            target = self._entry(nodes, key, shift)
        elif key == pygame.K_TAB:
            target = nodes[(nodes.index(origin) + (-1 if shift else 1)) % len(nodes)]
        else:
            target = self.neighbour(origin, DIRECTIONS[key]) or origin
        self.using_keys = True
        self.set(target)
        return True

    def _entry(self, nodes: list[Node], key: int, shift: bool) -> Node:
        """Where keys begin. Arrows resume near where a vanished node had the focus."""
        return (None if key == pygame.K_TAB else self.successor()) or nodes[-1 if shift else 0]

    def _announce(self) -> None:
        old, new = self._current, self.focused if self.using_keys else self.hovered
        if new is old:
            return
        # Nothing is current between the two callbacks, since the first may move the focus again.
        self._current = None
        if old is not None:
            if old.on_leave is not None:
                old.on_leave()
            self._announce()
        elif new is not None:
            self._current = new
            if new.on_enter is not None:
                new.on_enter()


def _is_stop(node: Node) -> bool:
    return node.focusable or bool(node.width and (node.on_click or node.on_enter))


def _stops(node: Node) -> Iterator[Node]:
    if node.visible and not node.inert:
        if _is_stop(node):
            yield node
        for child in node.children:
            yield from _stops(child)


def _clipper(node: Node) -> Node | None:
    return next((each for each in node.lineage() if each.clips and each is not node), None)


def _neighbour(origin: Node, nodes: list[Node], direction: tuple[int, int]) -> Node | None:
    """The best node that way. A list is walked to its end, and entered only where it shows."""
    start, home = origin.bounds(), _clipper(origin)
    ranked = []
    for index, node in enumerate(nodes):
        box, clipper = node.bounds(), _clipper(node)
        if clipper is not None and clipper is not home and not clipper.bounds().colliderect(box):
            continue
        if (cost := _cost(start, box, direction)) is not None:
            ranked.append((home is not None and clipper is not home, cost, index))
    return nodes[min(ranked)[2]] if ranked else None


def _cost(start: FRect, end: FRect, direction: tuple[int, int]) -> float | None:
    """Distance, with straying sideways weighed heavily; None if `end` is not that way."""
    along = 0 if direction[0] else 1
    across = 1 - along
    ahead = (end.center[along] - start.center[along]) * direction[along]
    aside = abs(end.center[across] - start.center[across])
    gap = max(0.0, aside - (start.size[across] + end.size[across]) / 2)
    # A neighbour that is only a little higher, as in a fan, is beside and not above.
    beside = ahead < aside and ahead < max(start.size[along], end.size[along]) / 2
    if ahead < 1 or (beside and (gap > 0 or ahead < min(start.size[along], end.size[along]) / 2)):
        return None
    return ahead + 4 * gap + aside / 4
