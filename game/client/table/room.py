"""What the open decision needs in sight on a table, and where there is room for an overlay."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from typing import TypeVar

from pygame import FRect

from game.client.cards.pile_box import PileBox
from game.client.cards.sprites import CardSprite
from game.scene import Node, Point, Text
from game.scene.geometry import enclose

Shape = TypeVar("Shape")

OVERLAY_Z = 50
"""A node on a table at this height or above is an overlay, and other overlays keep off it."""

_GAP = 8
_PILE_RIM = 20
_NEAR_ENOUGH = 150
_COARSE_STEP = 24


class Room:
    """All boxes and points are in the table's own coordinates."""

    def __init__(self, table: Node, needed: Callable[[], Iterable[Node]], area: FRect) -> None:
        self._table, self._needed, self.area = table, needed, area
        self._added: list[Node] = []
        self.spared: Callable[[], Sequence[FRect]] = tuple
        """What an overlay keeps off if it can, and what otherwise makes way for it."""

    def keep_clear(self, node: Node) -> None:
        """Count a further node among what is needed, whenever it is shown."""
        self._added = [*(each for each in self._added if each.stage is not None), node]

    def needed(self) -> list[Node]:
        """The face-up cards, the numbers and the buttons."""
        return [node for node in (*self._needed(), *self._added) if self._is_shown(node)]

    def needs(self) -> list[FRect]:
        return [box for node in self.needed() if (box := box_of(node))]

    def overlays(self, *ignored: Node) -> list[FRect]:
        """The sheets that lie over the table, such as the prompt and a lesson's coach."""
        found = (node for each in self._table.shown_children() for node in _sheets(each))
        return [node.frame_bounds() for node in found if node not in ignored]

    def obstacles(self) -> tuple[list[FRect], list[FRect]]:
        """For a mark that nothing makes way for: all that is needed or spared, and the overlays."""
        return [*self.needs(), *self.spared()], self.overlays()

    def taken(self, *ignored: Node) -> list[FRect]:
        return self.needs() + self.overlays(*ignored)

    def is_free(self, box: FRect, *ignored: Node) -> bool:
        return box.collidelist(self.taken(*ignored)) < 0

    def find(self, size: Point, near: Point, *ignored: Node, sparing: bool = True) -> FRect | None:
        """The free box of a size whose top left corner is nearest to a point, if there is one."""
        taken, wanted = self.taken(*ignored), FRect(near, size)
        if sparing and (spared := self.spared()):
            box = nearest_free(wanted, [*taken, *spared], self.area)
            if box is not None:
                return box
        return nearest_free(wanted, taken, self.area)

    def place(self, overlay: Node, near: Point) -> bool:
        """Move a child of the table to where it covers nothing, or else least. Says which."""
        size = overlay.width, overlay.height
        free = self.find(size, near, overlay)
        box = free or least_covering(FRect(near, size), self.taken(overlay), self.area)
        overlay.position = box.x + overlay.anchor[0] * box.w, box.y + overlay.anchor[1] * box.h
        return free is not None

    def fit(
        self, overlay: Node, lay_out: Callable[[Shape], object], shapes: Sequence[Shape], top: Point
    ) -> None:
        """Lay an overlay out in the first shape that has room near a point, and put it there.

        The point is where the middle of its top would best be.
        """

        def near() -> Point:
            return top[0] - overlay.width / 2, top[1]

        distances = {}
        for shape in shapes:
            lay_out(shape)
            box = self.find((overlay.width, overlay.height), near(), overlay)
            distances[shape] = math.inf if box is None else math.dist(box.topleft, near())
            if distances[shape] <= _NEAR_ENOUGH:
                break
        else:
            lay_out(min(distances, key=distances.__getitem__))
        self.place(overlay, near())

    def _is_shown(self, node: Node) -> bool:
        for each in node.lineage():
            if each is self._table:
                return True
            if not each.visible:
                break
        return False


def box_of(node: Node) -> FRect:
    """A text is only its letters, and a card is where it will come to rest."""
    if isinstance(node, Text) and node.parent is not None:
        parent = node.parent
        return node.ink if parent.is_frame else enclose(parent.frame_matrix(), node.ink)
    if isinstance(node, CardSprite):
        return node.resting_box()
    if isinstance(node, PileBox):
        return node.frame_bounds().inflate(-_PILE_RIM, 0)
    return node.frame_bounds()


def nearest_free(wanted: FRect, taken: Sequence[FRect], area: FRect) -> FRect | None:
    """A box that has to move comes to lie against an obstacle, so only those places are tried."""
    if wanted.width > area.width or wanted.height > area.height:
        return None
    (x, y), (width, height) = wanted.topleft, wanted.size
    ys = (y, *(box.bottom + _GAP for box in taken), *(box.top - _GAP - height for box in taken))
    tops = {max(area.top, min(each, area.bottom - height)) for each in ys}
    best, least = None, math.inf
    for top in sorted(tops, key=lambda each: (abs(each - y), each)):
        if abs(top - y) >= least:
            break
        band = FRect(area.left, top, area.width, height)
        for start, end in _gaps(band, [taken[at] for at in band.collidelistall(taken)]):
            left = max(start, min(x, end - width))
            if end - start >= width and (distance := math.hypot(left - x, top - y)) < least:
                best, least = FRect(left, top, width, height), distance
    return best


def least_covering(wanted: FRect, taken: Sequence[FRect], area: FRect) -> FRect:
    def cost(box: FRect) -> tuple[float, float]:
        parts = (box.clip(taken[at]) for at in box.collidelistall(taken))
        return sum(part.w * part.h for part in parts), math.dist(box.topleft, wanted.topleft)

    lefts = range(round(area.left), round(area.right - wanted.width) + 1, _COARSE_STEP)
    tops = range(round(area.top), round(area.bottom - wanted.height) + 1, _COARSE_STEP)
    return min((FRect(at, wanted.size) for at in product(lefts, tops)), key=cost, default=wanted)


def largest_free(nook: FRect, taken: Sequence[FRect], narrowest: float) -> FRect | None:
    """The largest part of a box that nothing is in."""
    at = nook.collidelist(taken)
    if nook.width < narrowest or nook.height <= 0 or at < 0:
        return nook if nook.width >= narrowest and nook.height > 0 else None
    box, rest = taken[at].inflate(2 * _GAP, 2 * _GAP), taken[at + 1 :]
    sides = (
        FRect(nook.x, nook.y, box.left - nook.x, nook.height),
        FRect(box.right, nook.y, nook.right - box.right, nook.height),
        FRect(nook.x, nook.y, nook.width, box.top - nook.y),
        FRect(nook.x, box.bottom, nook.width, nook.bottom - box.bottom),
    )
    parts = filter(None, (largest_free(side, rest, narrowest) for side in sides))
    return max(parts, key=lambda part: part.width * part.height, default=None)


def _gaps(band: FRect, taken: Sequence[FRect]) -> Iterator[tuple[float, float]]:
    """Where each free stretch of a band begins and ends."""
    start = band.left
    for box in sorted(taken, key=lambda each: each.left):
        yield start, min(band.right, box.left - _GAP)
        start = max(start, box.right + _GAP)
    yield start, band.right


def _sheets(node: Node) -> Iterator[Node]:
    """A node without a size only holds others. One that is also inert draws marks, not sheets."""
    if node.z < OVERLAY_Z or isinstance(node, CardSprite):
        return
    if node.width and node.height:
        if node.children:
            yield node
    elif not node.inert:
        yield from (each for each in node.shown_children() if each.width and each.height)
