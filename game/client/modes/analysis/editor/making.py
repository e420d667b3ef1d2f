"""From a position to a level: choosing its kind, and playing it once it is saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.client.base import theme
from game.client.modes.analysis.editor.opponents import bots, opponent_dialog
from game.client.modes.analysis.editor.recorder import Recorder
from game.client.modes.analysis.editor.waiting import CheckingDialog
from game.client.play.lessons.opening import begin_level, open_level
from game.client.play.lessons.shelves import custom_shelf
from game.client.ui.path_plate import path_plate
from game.client.ui.screen import Dialog, Host
from game.client.ui.widgets import Button, label, paragraph
from game.editing.editor import PositionEditor
from game.editing.recording import KINDS, Kind, Plan, Recording, puzzle_fault
from game.lessons.library import CustomLevels

_WIDTH, _PITCH = 1200, 178


class LevelMaker:
    def __init__(
        self,
        app: Host,
        editor: PositionEditor,
        back: Callable[[], object],
        on_saved: Callable[[], object],
    ) -> None:
        """`back` shows the editor again."""
        self._app, self._editor, self._back, self._on_saved = app, editor, back, on_saved

    def kinds_dialog(self) -> Dialog:
        app, words = self._app, self._app.words
        dialog = Dialog(app, _WIDTH, 140 + _PITCH * len(KINDS), words("editor.kind.title"))
        dialog.add_close_button()
        for at, kind in enumerate(KINDS):
            choose, room = dialog.closing(partial(self._choose, kind)), _WIDTH - 160
            button = Button(app, "", choose, _WIDTH - 100, _PITCH - 14, x=50, y=112 + at * _PITCH)
            name, about = words(f"editor.kind.{kind}"), words(f"editor.kind.about.{kind}")
            button.add(label(app, name, 30, 38, 32, theme.BRIGHT_GOLD, family="serif", width=room))
            button.add(paragraph(app, about, 30, 70, room, 24, height=84))
            dialog.panel.add(button).name = kind
        dialog.first = dialog.panel.find(KINDS[0])
        return dialog

    def saved_dialog(self, path: Path) -> Dialog:
        app, words, room = self._app, self._app.words, _WIDTH - 120
        dialog = Dialog(app, _WIDTH, 440, words("editor.saved"))
        dialog.name, note = "saved", words("editor.saved_where")
        dialog.panel.add(paragraph(app, note, 60, 108, room, 25, height=72, align="centre"))
        dialog.panel.add(path_plate(app, path, 60, 188, room))
        dialog.add_buttons(
            ("try", words("export.try"), partial(self._play, path)),
            ("ok", words("menu.ok"), lambda: None),
        )
        return dialog

    def _choose(self, kind: Kind) -> None:
        app, editor = self._app, self._editor
        if kind == "puzzle":
            proof = partial(puzzle_fault, editor.game, editor.start)
            keys = ("editor.proving", "editor.no_puzzle")
            app.open(
                CheckingDialog(app, app.thinker, keys, proof, partial(self._record, Plan(kind)))
            )
        elif kind == "challenge" and not editor.seats_automa:
            app.open(
                opponent_dialog(app, bots(app.words), lambda b: self._record(Plan(kind, bot=b)))
            )
        else:
            self._record(Plan(kind))

    def _record(self, plan: Plan) -> None:
        def begin() -> None:
            recording = Recording(self._editor.game, self._editor.start, plan)
            self._app.show(Recorder(self._app, recording, self._back, self._saved).screen())

        begin_level(self._app, begin)

    def _saved(self, path: Path) -> None:
        self._on_saved()
        self._back()
        self._app.open(self.saved_dialog(path))

    def _play(self, path: Path) -> None:
        app, levels = self._app, CustomLevels(path.parent)
        if (at := levels.number_of(path)) is not None:
            open_level(app, custom_shelf(app.words, levels), at, lambda _: self._back())
