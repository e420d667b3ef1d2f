"""The coach's two sheets of paper: the step beside the table, and a remark over it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.client.base import theme
from game.client.base.words import Rich, coloured
from game.client.table.room import Room
from game.client.ui.context import Context
from game.client.ui.widgets import Button, glyph, label, paragraph
from game.scene import WIDTH, Colour, Node, Panel, Scroller, Text, TextStyle

HINT_INK = (176, 122, 20)
_SLIP_WIDTHS = (864, 560, 448, 370)


class Action(NamedTuple):
    name: str
    text: str
    run: Callable[[], object]
    key: str | None = None


class Page(NamedTuple):
    heading: str
    say: Rich
    task: Rich
    step: int
    steps: int
    action: Action
    urgent: bool
    """The action is the only way on."""


class Coach(Panel):
    blocks = True

    def __init__(
        self, app: Context, box: FRect, tools: list[Action], corner: Action | None = None
    ) -> None:
        """Each tool's name is also its icon's. The `corner` is a small one beside the heading."""
        super().__init__(
            *box.size, theme.PAPER, fill_to=(236, 223, 198), radius=18, border=theme.GOLD
        )
        self.position, self.z, self.name = box.topleft, 55, "coach"
        self._app = app
        self._page: object = None
        self.add(
            glyph("blossom", 150, self.width - 90, self.height - 150, theme.VERMILION)
        ).alpha = 0.06
        self._words = self.add(Node())
        self.tools: dict[str, Button] = {}
        for at, tool in enumerate(tools):
            button = Button(app, "", tool.run, 52, 48, look="paper", icon=tool.name)
            button.position, button.name = (16 + at * 58, self.height - 62), f"coach:{tool.name}"
            self.tools[tool.name] = self.add(button)
        self.corner: Button | None = None
        if corner is not None:
            self.corner = Button(app, "", corner.run, 36, 34, look="paper", icon=corner.name)
            self.corner.name = f"coach:{corner.name}"
            self.add(self.corner).position = self.width - 48, 10

    def show(self, page: Page) -> None:
        """A page with the same words is left alone, so that its button keeps the focus."""
        wording = (page.heading, page.say, page.task, page.step, page.action.name)
        if wording == self._page:
            return
        self._page = wording
        app, words, room = self._app, self._words, self.width - 40
        words.clear()
        short = room - 32 * (self.corner is not None)
        words.add(label(app, page.heading, 20, 28, 20, theme.VERMILION, family="bold", width=short))
        pitch = room / page.steps
        for at in range(page.steps):
            fill = theme.VERMILION if at <= page.step else (214, 200, 172)
            words.add(Panel(max(2, pitch - 4), 6, fill, radius=3, x=20 + at * pitch, y=49))
        top, bottom = 64.0, self.height - 68
        if page.task:
            style = TextStyle(24, theme.VERMILION, "bold", spacing=1.2)
            task = Text(app.fonts, page.task, style, width=room - 22, on_link=app.follow, x=42)
            if task.height > 60:
                task = Text(
                    app.fonts,
                    page.task,
                    style,
                    width=room - 22,
                    height=60,
                    min_size=17,
                    on_link=app.follow,
                    x=42,
                )
            task.y = bottom = bottom - task.height
            words.add(task)
            words.add(glyph("arrow-right", 20, 29, task.y + 15, theme.VERMILION))
        height = bottom - top - 4
        spacing = 1.36 if app.fonts.magnification == 1 else 1.18  # The sheet itself cannot grow.
        say = paragraph(app, page.say, 20, top, room, 27, theme.INK, height=height, spacing=spacing)
        if say.overflows:  # A custom level may be wordier than ours.
            scroller = words.add(Scroller(room + 12, say.height, bar=theme.FADED_INK, x=20, y=top))
            scroller.content.add(paragraph(app, page.say, 0, 0, room, 22, theme.INK, flows=True))
        else:
            words.add(say)
        name, text, run, key = page.action
        width = self.width - 40 - 58 * len(self.tools)
        button = Button(
            app, text, run, width, 48, look="primary" if page.urgent else "paper", key=key, size=23
        )
        button.position, button.name = (self.width - width - 16, self.height - 62), name
        words.add(button)


class Slip(Node):
    """A remark, a hint or a tip. It has a button if there is something to be done about it."""

    def __init__(
        self,
        app: Context,
        top: float,
        x: float = WIDTH / 2,
        column: float = 0,
        room: Room | None = None,
    ) -> None:
        """It is as wide as its words, or else as `column`, in which they are set closer.

        On a table it takes the shape and the place for which there is `room`.
        """
        super().__init__(x=x, y=top, anchor=(0.5, 0), z=62, visible=False, name="slip")
        self._app, self._column, self._room, self._home = app, column, room, (x, top)

    def hide(self) -> None:
        self.clear()
        self.visible = False

    def show(self, words: Rich, icon: str, colour: Colour, action: Action | None = None) -> None:
        self.visible = True
        lay_out = partial(self._lay_out, coloured(words, theme.INK), icon, colour, action)
        if self._room is None:
            lay_out(self._column or _SLIP_WIDTHS[0])
        else:
            self._room.fit(self, lay_out, _SLIP_WIDTHS, self._home)

    def _lay_out(
        self, words: Rich, icon: str, colour: Colour, action: Action | None, width: float
    ) -> None:
        self.clear()
        if self._column or width < _SLIP_WIDTHS[0]:
            text = paragraph(self._app, words, 68, 18, width - 84, 23, flows=True)
            self.width = width
        else:
            text = paragraph(self._app, words, 76, 18, width - 104, 26, flows=True)
            self.width = max(text.text_width + 104, 420 if action else 0)
        self.height = text.height + 36 + (66 if action else 0)
        self.add(
            Panel(self.width, self.height, theme.PAPER, radius=18, border=colour, border_width=4)
        )
        self.add(glyph(icon, 40, 40, 36, colour))
        self.add(text)
        if action is not None:
            button = Button(
                self._app, action.text, action.run, 320, 52, look="primary", key=action.key
            )
            button.position, button.name = ((self.width - 320) / 2, self.height - 70), action.name
            self.add(button)
