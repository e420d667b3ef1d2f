"""The text node: fits wrapped lines to a box, draws them and makes their links clickable."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from typing import Any, Unpack

from pygame import FRect, Surface

from game.scene import raster
from game.scene.fonts import Fonts
from game.scene.geometry import Matrix, enclose
from game.scene.node import Node, Placement
from game.scene.painter import Painter
from game.scene.raster import Colour
from game.scene.spans import Content, Icon, Span, TextStyle
from game.scene.wrapping import Run, Wrapped, wrap

# From the middle of the em box down to the baseline. The font's own line metrics are so tall
# and lopsided that a label centred by them sits low.
BASELINE = 0.38
SHARES = {"left": 0.0, "centre": 0.5, "right": 1.0, "top": 0.0, "middle": 0.5, "bottom": 1.0}
SHRINK_STEP = 0.96
TOLERANCE = 0.01
LARGEST_BODY = 34.0  # A heading is enlarged no further than text of this size is.
INK_HEIGHT = 1.04  # In ems.
PHRASE_SHRINK = 0.88  # How far Japanese shrinks to keep its phrases whole.

_icon = lru_cache(maxsize=64)(raster.load_svg)


class Link(Node):
    """The clickable area of a linked span on one line: a child of its text, named "link"."""

    radius = 4.0

    def __init__(self, box: FRect, payload: Hashable, follow: Callable[[Any], object]) -> None:
        super().__init__(box.width, box.height, x=box.x, y=box.y, name="link")
        self.payload = payload
        self.on_click = partial(follow, payload)


class Text(Node):
    """Text that is laid out as soon as it is made or changed. A plain string is never markup.

    It wraps to `width` unless `one_line`. With `min_size` it shrinks that far to fit its box.
    A side of the box that is not given is as long as the text needs. Text that still does not
    fit is drawn whole, and `overflows` says so.

    The fonts' `magnification` enlarges it as far as there is room: at once if it has a whole box
    of its own, or `flows` (its surroundings are laid out from its size), and else by `enlarge`.
    """

    def __init__(
        self,
        fonts: Fonts,
        content: Content,
        style: TextStyle,
        *,
        width: float | None = None,
        height: float | None = None,
        one_line: bool = False,
        min_size: float | None = None,
        on_link: Callable[[Any], object] | None = None,
        flows: bool = False,
        **place: Unpack[Placement],
    ) -> None:
        super().__init__(**place)
        self._fonts, self._content, self._style = fonts, _frozen(content), style
        self._one_line, self._min_size, self._on_link = one_line, min_size, on_link
        self._flows = flows
        self.links: list[Link] = []
        self.fit(width, height)

    @property
    def content(self) -> Content:
        return self._content

    @content.setter
    def content(self, content: Content) -> None:
        if _frozen(content) != self._content:
            self._content = _frozen(content)
            self.fit(*self._limits)

    @property
    def style(self) -> TextStyle:
        return self._style

    @style.setter
    def style(self, style: TextStyle) -> None:
        if style != self._style:
            self._style = style
            self.fit(*self._limits)

    @property
    def plain(self) -> str:
        """The words alone, without icons."""
        parts = (part for part in self._content if not isinstance(part, Icon))
        return "".join(part if isinstance(part, str) else part.text for part in parts)

    @property
    def lines(self) -> list[str]:
        """The lines as they are broken, with U+FFFC for each icon."""
        return ["".join(run.text for run in line) for line in self._wrapped.lines]

    def fit(self, width: float | None, height: float | None = None) -> None:
        """Lay the text out in a new box."""
        self._limits = (width, height)
        usual, wanted = self._style.size, self.wanted_size
        at_once = self._flows or (width is not None and height is not None)
        self._lay_out(*self._largest_fit(wanted if at_once else usual))
        self.takes_room = wanted > usual and not at_once and self.font_size == usual
        self.seeks_room = self.takes_room
        self._usual = self._wrapped, self.font_size
        if self.takes_room:
            self._fonts.room_is_sought = True

    @property
    def wanted_size(self) -> float:
        usual = self._style.size
        return max(usual, min(usual, LARGEST_BODY) * self._fonts.magnification)

    @property
    def ink(self) -> FRect:
        """What the letters cover, in the parent's coordinates."""
        return self._ink_of(self._wrapped, self.font_size)

    @property
    def usual_ink(self) -> FRect:
        """The same, before `grow_to`."""
        return self._ink_of(*self._usual)

    def ink_at(self, size: float) -> FRect | None:
        """The same at another size, or None if it would not fit its own box."""
        wrapped = self._rewrapped(size)
        fits = self._fits(wrapped, size) and not wrapped.split_a_word
        return self._ink_of(wrapped, size) if fits else None

    def grow_to(self, size: float) -> None:
        if size != self.font_size:
            self._lay_out(self._rewrapped(size), size)

    def _rewrapped(self, size: float) -> Wrapped:
        unbroken = self._one_line or self._limits[0] is None or size == self._usual[1]
        return self._usual[0] if unbroken else self._wrap(size)

    def _ink_of(self, wrapped: Wrapped, size: float) -> FRect:
        style, (across, down) = self._style, self._extent(wrapped, size)
        width, height = self._limits[0] or across, self._limits[1] or down
        # The anchor stays where it is, whatever the size of the box.
        left = self.anchor[0] * (self.width - width) + (width - across) * SHARES[style.align]
        top = self.anchor[1] * (self.height - height) + max(0, height - down) * SHARES[style.valign]
        leading = size * (style.spacing - INK_HEIGHT)
        return enclose(self.matrix(), FRect(left, top + leading / 2, across, down - leading))

    def _largest_fit(self, size: float) -> tuple[Wrapped, float]:
        """Phrases are kept whole, unless that would cost much of the size."""
        usual = self._style.size
        smallest = usual if self._min_size is None else min(usual, max(1.0, self._min_size))
        wrapped, found = self._shrunk(size, smallest, by_phrase=True)
        if wrapped.has_phrases and (found < usual or not self._fits(wrapped, found)):
            tighter, larger = self._shrunk(usual, smallest, by_phrase=False)
            if found < larger * PHRASE_SHRINK or not self._fits(wrapped, found):
                return tighter, larger
        return wrapped, found

    def _shrunk(self, size: float, smallest: float, *, by_phrase: bool) -> tuple[Wrapped, float]:
        usual, wrapped = self._style.size, self._wrap(size, by_phrase)
        while size > smallest and (wrapped.split_a_word or not self._fits(wrapped, size)):
            size = max(usual if size > usual else smallest, size * SHRINK_STEP)
            wrapped = wrapped if self._one_line else self._wrap(size, by_phrase)
        return wrapped, size

    def _lay_out(self, wrapped: Wrapped, size: float) -> None:
        width, height = self._limits
        self._wrapped = wrapped
        self.font_size = size
        self.overflows = not self._fits(wrapped, size)
        self.text_width, self.text_height = self._extent(wrapped, size)
        self.width = self.text_width if width is None else width
        self.height = self.text_height if height is None else height
        self._place_runs()
        self._place_links()

    def _wrap(self, size: float, by_phrase: bool = True) -> Wrapped:
        width = self._limits[0]
        limit = math.inf if width is None or self._one_line else (width + TOLERANCE / 2) / size
        return wrap(self._fonts, self._content, self._style.family, limit, by_phrase)

    def _extent(self, wrapped: Wrapped, size: float) -> tuple[float, float]:
        return wrapped.width * size, len(wrapped.lines) * size * self._style.spacing

    def _fits(self, wrapped: Wrapped, size: float) -> bool:
        sides = zip(self._extent(wrapped, size), self._limits, strict=True)
        return all(limit is None or side <= limit + TOLERANCE for side, limit in sides)

    def _place_runs(self) -> None:
        style, size = self._style, self.font_size
        top = max(0.0, self.height - self.text_height) * SHARES[style.valign]
        self._runs: list[tuple[Run, FRect]] = []
        for row, line in enumerate(self._wrapped.lines):
            x = (self.width - sum(run.width for run in line) * size) * SHARES[style.align]
            for run in line:
                y = top + row * size * style.spacing
                self._runs.append((run, FRect(x, y, run.width * size, size * style.spacing)))
                x += run.width * size
        boxes = [box for _, box in self._runs] or [FRect()]
        margin = 1.0
        if style.outline is not None:
            margin += style.outline_width
        if style.shadow is not None:
            margin += max(map(abs, style.shadow_offset))
        tall_ink = size * max(0.0, 1.45 - style.spacing)
        self._area = boxes[0].unionall(boxes).inflate(2 * margin, 2 * margin + tall_ink)
        self._key = _token(self._content, style, size, self._limits, self._one_line)

    def _place_links(self) -> None:
        for link in self.links:
            link.remove()
        self.links = [
            self.add(Link(box, run.source.link, self._on_link))
            for run, box in self._runs
            if self._on_link and isinstance(run.source, Span) and run.source.link is not None
        ]

    def paint(self, painter: Painter, matrix: Matrix, alpha: float) -> None:
        if self._runs:
            painter.picture(self, matrix, alpha, self._key, self._render, self._area)

    def _render(self, scale: float) -> Surface:
        style, ink = self._style, self._ink(scale)
        if style.shadow is None and style.outline is None:
            return ink
        surface = raster.blank(ink.get_size())
        white = self._ink(scale, raster.WHITE)
        if style.outline is not None:
            white = _thickened(white, style.outline_width * scale)
        if style.shadow is not None:
            x, y = style.shadow_offset
            shadow = raster.tint(raster.copy(white), style.shadow)
            raster.over(surface, shadow, (round(x * scale), round(y * scale)))
        if style.outline is not None:
            raster.over(surface, raster.tint(white, style.outline))
        raster.over(surface, ink)
        return surface

    def _ink(self, scale: float, only: Colour | None = None) -> Surface:
        """The glyphs and icons, in their own colours or all in `only`."""
        area, style, size = self._area, self._style, self.font_size * scale
        surface = raster.blank(raster.pixels(area.width, area.height, scale))
        for run, box in self._runs:
            left, right = round((box.left - area.x) * scale), round((box.right - area.x) * scale)
            middle = (box.centery - area.y) * scale
            source = run.source
            if isinstance(source, Icon):
                image = _icon(source.path, raster.pixels(size, size, 1), only or source.tint)
                at = ((left + right - image.width) // 2, round(middle - image.height / 2))
            else:
                family, colour = source.family or style.family, source.colour or style.colour
                image, above = self._fonts.render(
                    run.text, family, size, right - left, only or colour
                )
                at = (left, round(middle + BASELINE * size) - above)
            raster.over(surface, image, at)
        return surface


@lru_cache(maxsize=2048)
def _token(*look: Hashable) -> object:
    """Stands for a look, since hashing spans and a style every frame costs more than a blit."""
    return object()


def _frozen(content: Content) -> Content:
    return content if isinstance(content, str) else tuple(content)


def _thickened(ink: Surface, reach: float) -> Surface:
    reach = max(1.0, reach)
    turns = (math.tau * step / 24 for step in range(24))
    offsets = {(round(reach * math.cos(turn)), round(reach * math.sin(turn))) for turn in turns}
    thick = raster.copy(ink)
    for offset in sorted(offsets):
        raster.over(thick, ink, offset)
    return thick
