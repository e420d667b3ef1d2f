"""The question before work that the disk refuses is left behind, and the way back to that work."""

import os
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from game.client.base import theme
from game.client.base.words import Words
from game.client.ui import routes
from game.client.ui.dialogs import notice_dialog
from game.client.ui.entry_dialog import EntryDialog
from game.client.ui.path_plate import path_plate
from game.client.ui.routes import Leaving
from game.client.ui.screen import DEAF_SECONDS, Dialog, Host
from game.client.ui.widgets import Button, paragraph
from game.engine.languages import LANGUAGES
from game.engine.parser_errors import system_fault
from game.engine.plain_text import printable
from game.storage.fallback_folders import other_places
from game.storage.recovery import take_in
from game.storage.rescue import rescue_to

_WIDTH, _MARGIN = 1300, 60
_INSIDE = _WIDTH - 2 * _MARGIN
_MOST_PLACES = 5
_LONGEST_PATH = 1000


def ask_about_unsaved(app: Host, leaving: Leaving, action: Callable[[], object]) -> None:
    """Closing a window sends more than one event, so a question takes the place of any other."""
    for dialog in [each for each in app.dialogs if isinstance(each, UnsavedDialog | _PathDialog)]:
        app.close(dialog)
    app.show_notices()
    app.open(UnsavedDialog(app, leaving, action, other_places()[:_MOST_PLACES]))


class UnsavedDialog(Dialog):
    app: Host

    def __init__(
        self, app: Host, leaving: Leaving, action: Callable[[], object], places: Sequence[Path]
    ) -> None:
        words, rows = app.words, len(places) // 2 + 1
        super().__init__(app, _WIDTH, 490 + 76 * rows, words("unsaved.title"))
        self.name, self.deaf_for = "unsaved", DEAF_SECONDS
        self._leaving, self._action = leaving, action
        panel = self.panel
        why = words("unsaved.why", folder=printable(app.folder, 300))
        panel.add(paragraph(app, why, _MARGIN, 108, _INSIDE, 24, theme.MUTED, height=76))
        panel.add(paragraph(app, words(f"unsaved.{leaving}"), _MARGIN, 194, _INSIDE, 27, height=80))
        choices: list[tuple[str, str, Callable[[], object]]] = [
            (f"place {at}", printable(place, 80), partial(self.save_in, place))
            for at, place in enumerate(places)
        ]
        choices.append(("other", words("unsaved.other"), lambda: app.open(_PathDialog(self))))
        for at, (name, text, choose) in enumerate(choices):
            button = Button(app, text, choose, _INSIDE / 2 - 8, 64, icon="folder", size=24)
            button.position = (_MARGIN + at % 2 * (_INSIDE / 2 + 8), 286 + at // 2 * 76)
            panel.add(button).name = name
        y = 292 + 76 * rows
        self._fault = panel.add(paragraph(app, "", _MARGIN, y, _INSIDE, 24, theme.EMBER, height=76))
        self.add_buttons(
            ("retry", words("unsaved.retry"), self._retry),
            ("cancel", words("answer.cancel"), lambda: None),
            ("anyway", words(f"unsaved.{leaving}_anyway"), action),
        )

    def save_in(self, parent: Path) -> None:
        app = self.app
        if app.data.secure():
            self.closing(self._action)()
            return
        wordings = dict.fromkeys(Words(language)("unsaved.advice") for language in LANGUAGES)
        advice = "".join(f"{wording}\n\n" for wording in wordings)
        try:
            folder, found = rescue_to(app.data, parent, advice)
        except OSError as error:
            detail = system_fault(error).text
            self._refuse(app.words("unsaved.refused", folder=printable(parent, 200), detail=detail))
            return
        self.close()
        app.open(saved_dialog(app, folder, self._leaving, self._action, found=found))

    def _retry(self) -> None:
        if self.app.data.secure():
            self._action()
        else:
            self.app.open(self)
            self._refuse(self.app.words("unsaved.still"))

    def _refuse(self, why: str) -> None:
        self._fault.content = why
        self.app.sounds.play("deny")


class _PathDialog(EntryDialog):
    def __init__(self, question: UnsavedDialog) -> None:
        words = question.app.words
        super().__init__(question.app, _WIDTH, 370, words("unsaved.other_title"))
        self.name, self._question = "folder", question
        self.lay_out("", _LONGEST_PATH, _WIDTH - 100)
        self.accept.text.content = words("unsaved.save_here")
        self.refresh()

    @property
    def _folder(self) -> str:
        """Windows puts a copied path in quotes."""
        return os.path.expanduser(self.field.text.strip().strip("\"'"))  # noqa: PTH111

    def refresh(self) -> None:
        self.accept.enabled = os.path.isdir(self._folder)  # noqa: PTH112 (Path.is_dir may raise)
        wrong = self._folder and not self.accept.enabled
        self.comment.content = self.app.words(f"unsaved.{'no_folder' if wrong else 'other_hint'}")

    def finish(self) -> None:
        self._question.save_in(Path(self._folder))


def saved_dialog(
    app: Host, folder: Path, leaving: Leaving, action: Callable[[], object], *, found: bool
) -> Dialog:
    """`found` is whether the next launch will know of the folder."""
    words = app.words
    dialog = Dialog(app, 1200, 470, words("unsaved.saved"))
    dialog.name = "saved"
    how = words("unsaved.found" if found else "unsaved.to_drop")
    dialog.panel.add(paragraph(app, how, 60, 108, 1080, 25, height=104, align="centre"))
    dialog.panel.add(path_plate(app, folder, 60, 222, 1080))
    dialog.add_buttons(("ok", words(f"menu.{leaving}"), partial(app.once_saved, leaving, action)))
    return dialog


def recover(app: Host, folders: Iterable[Path]) -> None:
    """Goes to the title, since a screen may hold on to what is about to be replaced."""
    app.go(routes.Title())
    spoken = app.profile.language
    faults = [(folder, take_in(app.data, folder)) for folder in folders]
    if (language := app.profile.language) and language != spoken:
        app.words = Words(language)
    app.stage.caches.clear()
    app.go(routes.Title())
    app.show_notices()
    for folder, errors in faults:
        where = printable(folder, 300)
        if errors:
            news = app.words("unsaved.not_recovered", folder=where, cause=errors[0].text)
        else:
            key = "unsaved.recovered_for_now" if app.data.has_unsaved else "unsaved.recovered"
            news = app.words(key, folder=where)
        app.open(notice_dialog(app, news))
