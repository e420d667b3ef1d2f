"""The plain parts that every screen is made of: labels, panels and buttons."""

from collections.abc import Callable
from typing import Literal, Unpack

from game.client.base import theme
from game.client.ui.context import Context
from game.client.ui.key_caps import KeyCap
from game.scene import CENTRE, Colour, Content, Family, Node, Panel, Placement, Svg, Text, TextStyle

Align = Literal["left", "centre", "right"]
Look = Literal["plain", "primary", "paper", "quiet"]

_SHRINK = 0.7
_ANCHORS = {"left": 0.0, "centre": 0.5, "right": 1.0}
_LOOKS: dict[Look, tuple[Colour, Colour, Colour, Colour]] = {
    # Top, bottom, border, text.
    "plain": ((56, 47, 92), (36, 29, 62), theme.GOLD_LINE, theme.PAPER),
    "primary": ((222, 82, 68), (172, 46, 44), theme.GOLD, theme.WHITE),
    "paper": ((236, 224, 200), (222, 207, 178), (150, 124, 92), theme.INK),
    "quiet": ((38, 31, 62), (30, 24, 50), theme.FAINT_LINE, theme.PAPER),
}


def label(
    app: Context,
    content: Content,
    x: float,
    y: float,
    size: float = 24,
    colour: Colour = theme.PAPER,
    *,
    family: Family = "sans",
    align: Align = "left",
    width: float | None = None,
    outline: bool = False,
) -> Text:
    """One line, centred on `y`, that shrinks to fit `width`. `x` is the side it is aligned to."""
    style = TextStyle(size, colour, family, align, outline=theme.NIGHT if outline else None)
    return Text(
        app.fonts,
        content,
        style,
        width=width,
        one_line=True,
        min_size=size * _SHRINK,
        x=x,
        y=y,
        anchor=(_ANCHORS[align], 0.5),
    )


def paragraph(
    app: Context,
    content: Content,
    x: float,
    y: float,
    width: float,
    size: float = 24,
    colour: Colour = theme.PAPER,
    *,
    height: float | None = None,
    align: Align = "left",
    links: bool = True,
    flows: bool = False,
    spacing: float = 1.36,
) -> Text:
    """Wrapped text from a top left corner. Its terms and card names open when clicked.

    `flows` promises that whatever lies around it is laid out from its height.
    """
    return Text(
        app.fonts,
        content,
        TextStyle(size, colour, align=align, valign="top", spacing=spacing),
        width=width,
        height=height,
        min_size=None if height is None else size * _SHRINK,
        on_link=app.follow if links else None,
        flows=flows,
        x=x,
        y=y,
    )


def centre_lines(note: Text, *above: Node) -> None:
    """Share out the room that a short note leaves in its box, with whatever heads it."""
    for node in (note, *above):
        node.y += (note.height - note.text_height) / 2
    note.fit(note.width, note.text_height)


def focus_links(root: Node) -> None:
    """Let the arrows, as well as Tab, reach every link in the texts under a node."""
    for node in root.walk():
        for link in node.links if isinstance(node, Text) else ():
            link.focusable = True


def lacquer(width: float, height: float, x: float = 0, y: float = 0) -> Panel:
    return Panel(width, height, theme.LACQUER, radius=18, border=theme.GOLD_LINE, x=x, y=y)


def glyph(name: str, size: float, x: float, y: float, tint: Colour = theme.PAPER) -> Svg:
    return Svg(theme.icon(name), size, size, tint=tint, x=x, y=y, anchor=CENTRE)


def key_cap(app: Context, key: str, x: float, y: float) -> Node:
    """The key that does the same as a control, centred on a point.

    One that is rebound to a key with a long name keeps to about the room that was left for it.
    """
    return KeyCap(app, key, x, y, room=26 + 14 * len(key))


class Button(Panel):
    """A dimmed button still takes the pointer and the focus, so that it can say why it is dim."""

    focusable = True
    sound = "click"

    def __init__(
        self,
        app: Context,
        text: Content,
        action: Callable[[], object],
        width: float = 280,
        height: float = 64,
        *,
        look: Look = "plain",
        icon: str | None = None,
        key: str | None = None,
        size: float = 26,
        **place: Unpack[Placement],
    ) -> None:
        super().__init__(width, height, radius=min(14, height / 4), **place)
        self._app, self._look = app, look
        self.action = action
        self.on_hover: Callable[[bool], object] | None = None
        self._enabled, self._selected, self._lit = True, False, False
        ink = _LOOKS[look][3]
        left, right = 14.0, width - 14.0
        if icon is not None and not text:
            self.add(glyph(icon, height * 0.55, width / 2, height / 2, ink))
        elif icon is not None:
            self.add(glyph(icon, size * 1.2, left + 4 + size * 0.6, height / 2, ink))
            left += size * 1.2 + 10
        self.key, self._span = key, (left, right)
        cap = None if key is None else self.add(KeyCap(app, key, right, height / 2))
        if cap is not None:
            cap.anchor, cap.on_change = (1, 0.5), lambda: self._make_room(cap)
            right -= cap.width and cap.width + 6
        middle, room = (left + right) / 2, max(1.0, right - left)
        self.text = self.add(
            label(
                app, text, middle, height / 2, size, ink, family="bold", align="centre", width=room
            )
        )
        self.on_click = self.press
        self.on_enter = lambda: self._light(True)
        self.on_leave = lambda: self._light(False)
        self._restyle()

    @property
    def is_primary(self) -> bool:
        return self._look == "primary"

    @property
    def enabled(self) -> bool:
        return self._enabled

    @enabled.setter
    def enabled(self, enabled: bool) -> None:
        if enabled != self._enabled:
            self._enabled = enabled
            self._restyle()

    @property
    def selected(self) -> bool:
        return self._selected

    @selected.setter
    def selected(self, selected: bool) -> None:
        if selected != self._selected:
            self._selected = selected
            self._restyle()

    def press(self) -> None:
        """The action runs even when dim: it is the action's job to say why nothing happens."""
        if self._enabled:
            self._app.sounds.play(self.sound)
        self.action()

    def _make_room(self, cap: Node) -> None:
        left, right = self._span
        right -= cap.width and cap.width + 6
        self.text.x = (left + right) / 2
        self.text.fit(max(1.0, right - left))

    def _light(self, lit: bool) -> None:
        if lit and not self._lit and self._enabled:
            self._app.sounds.play("hover")
        self._lit = lit
        self._restyle()
        if self.on_hover is not None:
            self.on_hover(lit)

    def _restyle(self) -> None:
        keeps_look = self._enabled or self._look == "paper"
        top, bottom, border, _ = _LOOKS[self._look if keeps_look else "quiet"]
        if self._selected:
            top, bottom = theme.mix(top, theme.GOLD, 0.34), theme.mix(bottom, theme.GOLD, 0.18)
        glow = 0.14 if self._lit and self._enabled else 0.0
        self.fill = theme.mix(top, theme.WHITE, glow)
        self.fill_to = theme.mix(bottom, theme.WHITE, glow)
        self.border = theme.BRIGHT_GOLD if glow or self._selected else border
        self.border_width = 3 if self._selected else 2
        for child in self.children:
            child.alpha = 1.0 if self._enabled else 0.4


def tool_button(
    app: Context,
    icon: str,
    text: str,
    action: Callable[[], object],
    width: float,
    height: float,
    key: str | None = None,
) -> Button:
    """A small button with its name under its icon, and its key beside the icon."""
    button = Button(app, "", action, width, height)
    picture = button.add(glyph(icon, height * 0.44, width / 2, height * 0.35))
    button.add(label(app, text, width / 2, height * 0.77, 17, align="centre", width=width - 6))
    if key is not None:
        cap = button.add(KeyCap(app, key, 0, picture.y))

        def share_the_row() -> None:
            cap.scale = min(0.9, (width - picture.width - 9) / max(1.0, cap.width))
            taken = cap.width and cap.width * cap.scale + 2
            picture.x, cap.x = (width - taken) / 2, (width + picture.width + 2) / 2

        cap.on_change = share_the_row
        share_the_row()
    return button
