"""The two kinds of thing that can be on show: a whole screen, and a dialog over it.

Beside each stands the protocol of what it may ask of the running program.
"""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Protocol

import pygame

from game.ai.worker import Thinker
from game.client.base import theme
from game.client.base.sounds import Piece
from game.client.ui import routes
from game.client.ui.context import Context
from game.client.ui.sitting import Sitting
from game.client.ui.widgets import Button, Look, glyph, label
from game.engine.rng import Rng
from game.network.transport import Network
from game.scene import CENTRE, HEIGHT, WIDTH, Node, Panel, Scroller, Veil
from game.storage.data_folder import DataFolder
from game.storage.matches import MatchShelf
from game.storage.stored_files import StoredFiles

if TYPE_CHECKING:
    from game.client.ui.text_field import TextField

DEAF_SECONDS = 0.6
_PAGE = 400


class DialogHost(Context, Protocol):
    """What a dialog, a card or a table may ask of the running program. It leads to no match."""

    dialogs: list["Dialog"]
    idle_seconds: float
    """Since the player last did anything, or anything was played out for them."""

    def open(self, dialog: "Dialog") -> None: ...

    def close(self, dialog: "Dialog") -> None: ...

    def go(self, route: routes.Route) -> None: ...

    def change_profile(self, **changes: Any) -> None: ...

    def open_keyboard(self, field: "TextField") -> None: ...

    def expect_double_press(self) -> None:
        """Keep the press that has just been taken, if it comes again, off what it uncovered."""


class Host(DialogHost, Protocol):
    """What a screen may ask of the running program."""

    screen: "Screen"
    data: DataFolder
    files: StoredFiles
    matches: MatchShelf
    folder: Path | None
    """Where the player's files go, if anywhere."""
    seeds: Rng
    thinker: Thinker
    network: Network
    sitting: Sitting | None
    today: Callable[[], date]
    """By the computer's clock, which may be wrong."""

    def show(self, screen: "Screen") -> None: ...

    def end_sitting(self) -> None: ...

    def show_notices(self) -> None: ...

    def once_saved(self, leaving: routes.Leaving, action: Callable[[], object]) -> None: ...

    def quit(self) -> None: ...


class Screen(Node):
    """Builds its nodes in `build`, which runs again whenever the language changes."""

    scenery = "bridge"
    """The backdrop: bridge, dim (the same, behind a menu), shrine, or one of the four seasons."""
    backdrop_box: pygame.FRect | None = None
    """Where the backdrop is, for a screen that shows a table smaller than itself."""
    music: Piece | None = "menu"
    finish_key = "C"
    """The key that a pad's finishing button stands for: Confirm, or End turn at a table."""

    def __init__(self, app: Host, back: Callable[[], object] | None = None) -> None:
        super().__init__(WIDTH, HEIGHT)
        self.app = app
        self.way_back = back or partial(app.go, routes.Title())

    @property
    def busy(self) -> bool:
        """Whether something is playing out that the player waits for."""
        return False

    @property
    def has_unsaved_work(self) -> bool:
        """While it has, quitting asks first, and any way to the title comes back here."""
        return False

    def build(self) -> None:
        raise NotImplementedError

    def place_for(self, note: pygame.FRect) -> pygame.FRect:
        """Where a passing note can lie, as near as may be to where it is."""
        return note

    def skip(self) -> None:
        """Finish what is playing out."""

    def depart(self) -> None:
        """Another screen is about to take its place."""

    def show_again(self) -> None:
        """Come back to this screen from another, built afresh."""
        self.clear()
        self.app.show(self)

    def rebuild(self) -> None:
        self.clear()
        self.build()

    def intercept(self, event: pygame.Event) -> bool:
        """Sees input before anything else does, and keeps it by returning True."""
        return False

    def on_key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_ESCAPE:
            self.back()
        return bool(event.key == pygame.K_ESCAPE)

    def back(self) -> None:
        self.way_back()

    def open_menu(self) -> None:
        """What a pad's menu button does."""
        self.app.go(routes.Settings())

    def starting_point(self) -> Node | None:
        """Where the keys or a pad begin, when nothing has the focus."""
        focus = self.app.stage.focus
        return focus.successor() or _likeliest(focus.reachable())

    def add_heading(self, title: str) -> None:
        app = self.app
        self.add(label(app, title, WIDTH / 2, 66, 52, family="serif", align="centre", width=1100))
        back = app.words("menu.back")
        button = Button(app, back, self.back, 210, 60, key="Esc", x=40, y=36, name="back")
        self.add(button).sound = "back"


class Dialog(Node):
    """A panel in the middle of the screen, which has all input until it closes."""

    dismissable = True
    overlies = False
    """It is an aside to the dialog under it, which therefore stays in sight."""
    deaf_for = 0.0
    """Seconds for which it takes no input, since it may open under a player's fingers."""
    typed_into: "TextField | None" = None
    """Takes what is typed, wherever the focus is."""

    def __init__(self, app: DialogHost, width: float, height: float, title: str = "") -> None:
        super().__init__(WIDTH, HEIGHT, z=100)
        self.app = app
        self.first: Node | None = None
        """Has the keyboard's focus when the dialog opens."""
        self.keys: dict[int, Callable[[], object]] = {}
        self.veil = self.add(Veil(theme.SHADE))
        self.veil.on_click = self.veil.on_right_click = self.dismiss
        self.panel = self.add(
            Panel(
                width,
                height,
                (34, 27, 56),
                fill_to=theme.SOLID_LACQUER,
                radius=24,
                border=theme.GOLD,
                x=WIDTH / 2,
                y=HEIGHT / 2,
                anchor=CENTRE,
            )
        )
        self.panel.blocks = True
        if title:
            self._add_title(title)

    def _add_title(self, title: str) -> None:
        """Between two blossoms on gold rules, if it leaves them room."""
        panel, middle = self.panel, self.panel.width / 2
        room = panel.width - 200
        text = label(self.app, title, middle, 56, 40, family="serif", align="centre", width=room)
        half = panel.add(text).text_width * text.wanted_size / text.font_size / 2
        rule = min(150.0, room / 2 - half - 56)
        for side in (-1, 1) if rule > 16 else ():
            panel.add(glyph("blossom", 24, middle + side * (half + 32), 58, theme.PINK))
            x = middle + side * (half + 56 + rule / 2)
            panel.add(Panel(rule, 2, theme.GOLD_LINE, x=x, y=58, anchor=CENTRE))

    def update(self, dt: float) -> None:
        self.deaf_for = max(0.0, self.deaf_for - dt)

    def add_close_button(self) -> None:
        x = self.panel.width - 76
        button = Button(self.app, "", self.dismiss, 52, 52, icon="close", x=x, y=24, name="close")
        self.first = self.panel.add(button)

    def add_buttons(self, *choices: tuple[str, str, Callable[[], object]]) -> None:
        """A row along the bottom from (name, text, action). The first is the usual choice."""
        panel = self.panel
        width = min(340.0, (panel.width - 60) / len(choices) - 20)
        left = (panel.width - len(choices) * (width + 20) + 20) / 2
        for at, (name, text, action) in enumerate(choices):
            look: Look = "plain" if at else "primary"
            x, y = left + at * (width + 20), panel.height - 104
            button = Button(self.app, text, self.closing(action), width, 68, look=look, x=x, y=y)
            button.name = name
            panel.add(button)
            if not at:
                self.first = button

    def closing(self, action: Callable[[], object]) -> Callable[[], None]:
        def run() -> None:
            self.close()
            action()

        return run

    def on_key(self, event: pygame.Event) -> bool:
        action = self.dismiss if event.key == pygame.K_ESCAPE else self.keys.get(event.key)
        if action is not None:
            action()
        return action is not None

    def overhear(self, device: Literal["keys", "pad"], name: str) -> bool:
        """Sees a key or a button by its own name, before any binding, and keeps it with True."""
        return False

    def starting_point(self) -> Node | None:
        focus = self.app.stage.focus
        return focus.successor() or _likeliest(focus.reachable())

    def dismiss(self) -> None:
        if self.dismissable:
            self.app.sounds.play("close")
            self.close()

    def close(self) -> None:
        self.app.close(self)


def _likeliest(nodes: list[Node]) -> Node | None:
    """The main button if it is ready, and anything rather than a way out."""

    def rank(node: Node) -> tuple[bool, bool]:
        ready = isinstance(node, Button) and node.is_primary and node.enabled
        return not ready, node.name in ("back", "close")

    return min(nodes, key=rank, default=None)


def scroll_keys(dialog: Dialog, scroller: Scroller) -> None:
    dialog.keys |= {
        pygame.K_UP: lambda: scroller.scroll_by(-_PAGE / 4),
        pygame.K_DOWN: lambda: scroller.scroll_by(_PAGE / 4),
        pygame.K_PAGEUP: lambda: scroller.scroll_by(-_PAGE),
        pygame.K_PAGEDOWN: lambda: scroller.scroll_by(_PAGE),
    }
