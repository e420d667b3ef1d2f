"""Puts a frame's strokes on a surface, touching only the pixels that differ from the last frame."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import filterfalse, zip_longest

from pygame import Rect, Surface

from game.scene.raster import Colour

Box = tuple[int, int, int, int]
Wash = Callable[[Surface], object]
"""Changes a surface in place, within its clip. Equal washes must do the same."""
Look = tuple[Surface | Wash, Box, Box | None, int]
"""A picture, the pixels it covers, the part of it that is used, and how it is blended."""

NEAR = 24  # Pixels. Patches this close are repainted as one.
MOST_PATCHES = 96
WORTH_CUTTING = 20_000  # Pixels.
OPAQUE, WASHED = 0, -1  # In place of a blend mode.


class Stroke:
    """Strokes are compared by identity, which is quick: one that stays the same must be kept."""

    __slots__ = ("box", "look", "solid")

    def __init__(self, look: Look) -> None:
        self.look, self.box, self.solid = look, Rect(look[1]), look[3] == OPAQUE


class Canvas:
    """Remembers what is on the surface that it last drew on. Nothing else may draw there."""

    def __init__(self) -> None:
        self.surface: Surface | None = None
        self.frames = 0
        """How many frames in a row have gone to that surface."""
        self.changed: list[Rect] = []
        """What the last frame repainted."""
        self._size = (0, 0)
        self._background: Colour | None = None
        self._strokes: Sequence[Stroke] = ()

    def holds(self, surface: Surface) -> bool:
        return surface is self.surface and surface.size == self._size

    def forget(self) -> None:
        """The surface's pixels may be lost."""
        self.surface = None

    def show(self, surface: Surface, strokes: Sequence[Stroke], background: Colour | None) -> None:
        """With no background, the strokes must cover the surface."""
        whole = surface.get_rect()
        if self.holds(surface) and background == self._background:
            self.frames += 1
            self.changed = _patches(_differences(self._strokes, strokes), whole)
        else:
            self.frames, self.changed = 1, [whole]
        self.surface, self._size = surface, whole.size
        self._strokes, self._background = strokes, background
        if not self.changed:
            return
        boxes = [stroke.box for stroke in strokes]
        solids = [(strokes.index(stroke), stroke.box) for stroke in strokes if stroke.solid]
        for patch, lowest in _uncovered(self.changed, solids):
            surface.set_clip(patch)
            if background is not None:
                surface.fill(background)
            apply(surface, [strokes[at] for at in patch.collidelistall(boxes) if at >= lowest])
        surface.set_clip(None)


def apply(surface: Surface, strokes: Iterable[Stroke]) -> None:
    for stroke in strokes:
        source, box, part, blend = stroke.look
        if isinstance(source, Surface):
            surface.blit(source, box, part, blend)
        else:
            clip = surface.get_clip()
            surface.set_clip(clip.clip(box))
            source(surface)
            surface.set_clip(clip)


def _uncovered(patches: list[Rect], solids: list[tuple[int, Rect]]) -> Iterator[tuple[Rect, int]]:
    """Cuts patches along opaque pictures, and gives each piece the lowest stroke that shows."""
    for at, solid in reversed(solids):
        left_over = []
        for patch in patches:
            hidden = patch.clip(solid)
            if hidden != patch and hidden.w * hidden.h < WORTH_CUTTING:
                left_over.append(patch)
                continue
            yield hidden, at
            if hidden != patch:
                around = (
                    Rect(patch.x, patch.y, patch.w, hidden.y - patch.y),
                    Rect(patch.x, hidden.bottom, patch.w, patch.bottom - hidden.bottom),
                    Rect(patch.x, hidden.y, hidden.x - patch.x, hidden.h),
                    Rect(hidden.right, hidden.y, patch.right - hidden.right, hidden.h),
                )
                left_over += filter(None, around)
        patches = left_over
    for patch in patches:
        yield patch, 0


def _differences(old: Sequence[Stroke], new: Sequence[Stroke]) -> list[Rect]:
    """Where a stroke has come or gone, or has changed its place in the order."""
    if old is new:
        return []
    kept = set(old).intersection(new).__contains__
    boxes = [stroke.box for strokes in (old, new) for stroke in filterfalse(kept, strokes)]
    before, after = list(filter(kept, old)), list(filter(kept, new))
    if before != after:
        for first, second in zip_longest(before, after):
            if first is not second:
                boxes += [stroke.box for stroke in (first, second) if stroke is not None]
    return boxes


def _patches(boxes: list[Rect], whole: Rect) -> list[Rect]:
    """Few rectangles that cover the boxes. They may overlap, as each is painted from the bottom."""
    patches: list[Rect] = []
    for box in sorted(boxes, key=lambda box: -box.w * box.h):
        patch = whole.clip(box)
        if not patch:
            continue
        for at in patch.inflate(2 * NEAR, 2 * NEAR).collidelistall(patches):
            other = patches[at]
            if other.contains(patch):
                break
            both = other.union(patch)
            if both.w * both.h <= other.w * other.h + patch.w * patch.h + 8 * NEAR * NEAR:
                patches[at] = both
                break
        else:
            patches.append(patch)
    if len(patches) > MOST_PATCHES or sum(each.w * each.h for each in patches) > whole.w * whole.h:
        return [patches[0].unionall(patches)]
    return patches
