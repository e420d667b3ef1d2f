"""What two people agree on besides their decks: how they share the screen, and the clock."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from game.client.base import theme
from game.client.base.words import Words
from game.client.ui.ornaments import ruled_title
from game.client.ui.screen import Dialog, DialogHost
from game.client.ui.widgets import Button, paragraph
from game.engine.clocks import TIME_CONTROLS, TimeControl
from game.scene import Node
from game.storage.seating import Seating
from game.storage.series import SeriesSetup

NAME_LENGTH = 12
MANNERS = ("shared", "passed", "open")

Agreed = TypeVar("Agreed", Seating, SeriesSetup)
Option = tuple[str, str, bool, Callable[[], object]]
"""A button's name, its text, whether it is the one chosen, and what choosing it does."""

_WIDTH, _ROW = 1200, 216


def clock_name(words: Words, clock: TimeControl | None) -> str:
    if clock is None:
        return words("options.clock.none")
    key = "options.clock.with_increment" if clock.increment else "options.clock.plain"
    return words(key, minutes=f"{clock.seconds / 60:g}", seconds=clock.increment)


class TableOptions:
    """A set-up screen keeps one, and shows its button."""

    def __init__(self, last: Seating | SeriesSetup) -> None:
        self.manner = "open" if last.open_hands else "passed" if last.passed_round else "shared"
        self.clock = last.clock

    def applied_to(self, setup: Agreed) -> Agreed:
        is_open, is_passed = self.manner == "open", self.manner == "passed"
        return replace(setup, open_hands=is_open, passed_round=is_passed, clock=self.clock)

    def button(
        self, app: DialogHost, x: float, y: float, width: float = 620, height: float = 84
    ) -> Button:
        """It says what is agreed, and opens the dialog that changes it."""

        def summary() -> str:
            words = app.words
            return f"{words(f'options.{self.manner}.name')} · {clock_name(words, self.clock)}"

        def relabel() -> None:
            button.text.content = summary()

        def edit() -> None:
            app.open(_OptionsDialog(app, self, relabel))

        button = Button(app, summary(), edit, width, height, icon="gear", name="table options")
        button.position = x, y
        return button


class _OptionsDialog(Dialog):
    def __init__(self, app: DialogHost, options: TableOptions, changed: Callable[[], None]) -> None:
        super().__init__(app, _WIDTH, 220 + 2 * _ROW, app.words("options.title"))
        self._options, self._changed = options, changed
        self._rows = self.panel.add(Node(y=112))
        self.add_buttons(("done", app.words("menu.ok"), lambda: None))
        self._fill()

    def _fill(self) -> None:
        options, words = self._options, self.app.words
        self._rows.clear()
        manners: list[Option] = [
            (
                each,
                words(f"options.{each}.name"),
                each == options.manner,
                partial(setattr, options, "manner", each),
            )
            for each in MANNERS
        ]
        self._add_row(0, "options.screen", manners, f"options.{options.manner}.note")
        clocks: list[Option] = [
            (
                f"clock {at}",
                clock_name(words, each),
                each == options.clock,
                partial(setattr, options, "clock", each),
            )
            for at, each in enumerate((None, *TIME_CONTROLS))
        ]
        self._add_row(1, "options.clock.title", clocks, "options.clock.note")

    def _add_row(self, row: int, title: str, options: Sequence[Option], note: str) -> None:
        app, top, room = self.app, row * _ROW, _WIDTH - 100
        self._rows.add(ruled_title(app, app.words(title), 50, top + 16, room))
        pitch = (room + 12) / len(options)
        for at, (name, text, chosen, action) in enumerate(options):
            button = Button(app, text, partial(self._choose, name, action), pitch - 12, 60, size=24)
            button.position, button.name, button.selected = (
                (50 + at * pitch, top + 52),
                name,
                chosen,
            )
            self._rows.add(button)
        self._rows.add(
            paragraph(app, app.words(note), 52, top + 124, room, 23, theme.MUTED, height=70)
        )

    def _choose(self, name: str, action: Callable[[], object]) -> None:
        action()
        self._changed()
        self._fill()
        self.app.stage.focus.set(self._rows.find(name))
