"""Stands beside the recording's screen, and does for it whatever needs the whole match."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.ai.registry import profile
from game.ai.worker import Thinker
from game.client.base.words import Rich, Words
from game.client.modes.analysis.editor.recorder_screen import Progress, RecorderScreen
from game.client.modes.analysis.editor.waiting import CheckingDialog
from game.client.modes.analysis.editor.words_dialog import WordsDialog
from game.client.play.hints.advice_text import capitalised, named
from game.client.play.lessons.session import LessonSession
from game.client.table.ways import Ways
from game.client.ui.dialogs import Way, ask_first, notice_dialog
from game.client.ui.screen import Host
from game.editing.recording import Recording, level_fault
from game.engine.match import Answered, Match
from game.engine.parser_errors import system_fault
from game.engine.plain_text import legible
from game.lessons.level_runner import Status
from game.lessons.notation import LEARNER
from game.storage.level_files import save_level


class _RecordingSession(LessonSession):
    judges_moves = False
    why_idle = "why.waiting"


class Recorder:
    """It is the screen's `RecorderPort`."""

    def __init__(
        self,
        app: Host,
        recording: Recording,
        back: Callable[[], object],
        saved: Callable[[Path], object],
    ) -> None:
        self._app, self._recording, self._back, self._saved = app, recording, back, saved
        self._session = _RecordingSession(recording.lesson)
        self._is_done = False
        """It has been saved or given up."""

    @property
    def has_unsaved_work(self) -> bool:
        return not self._is_done and self._recording.has_work

    def screen(self) -> RecorderScreen:
        ways = Ways(lambda _: [], lambda _: self._ways_out(), self._leave)
        return RecorderScreen(self._app, self._session.ports(), self, ways)

    def progress(self) -> Progress:
        recording, lesson = self._recording, self._recording.lesson
        played, asked = len(recording.moves), lesson.match.decision
        is_asked = asked is not None and asked.seat == LEARNER
        return Progress(
            kind=recording.kind,
            played=played,
            obstacle=recording.obstacle,
            is_won=lesson.status is Status.WON,
            is_learners_move=lesson.status is Status.PLAYING and is_asked,
            remark=recording.remark(played),
        )

    def ponder(self) -> None:
        self._session.ponder()

    def open_words(self, words: Words, save: Callable[[], object], *, at_title: bool) -> None:
        app, recording = self._app, self._recording
        moves = [self._name_of(words, answer) for answer in recording.answers]
        app.open(WordsDialog(app, recording, moves, save, at_title=at_title))

    def save(self) -> None:
        app = self._app
        if app.folder is None:
            app.open(notice_dialog(app, app.words.rich("export.no_folder")))
            return
        table, keys = self._recording.table(), ("editor.checking", "editor.unsound")
        write = partial(self._write, app.folder / "levels", table)
        thinker = app.thinker if self._recording.kind == "puzzle" else Thinker()  # It is quick.
        app.open(CheckingDialog(app, thinker, keys, partial(level_fault, table), write))

    def _write(self, folder: Path, table: dict[str, object]) -> None:
        app = self._app
        try:
            path = save_level(folder, self._recording.kind, table)
        except OSError as error:
            detail = system_fault(error).text
            why = app.words.rich("export.unwritable", folder=legible(folder), detail=detail)
            app.open(notice_dialog(app, why))
        else:
            self._is_done = True
            self._saved(path)

    def _ways_out(self) -> list[Way]:
        app, words = self._app, self._app.words
        question, no, yes = (
            words(f"editor.{k}") for k in ("record.leave", "record.stay", "discard")
        )
        leave = partial(ask_first, app, self.has_unsaved_work, question, no, yes, self._leave)
        return [("leave", words("editor.record.back"), leave)]

    def _leave(self) -> None:
        self._is_done = True
        self._back()

    def _name_of(self, words: Words, answer: Answered) -> Rich:
        match = Match(self._recording.lesson.match.rules, answer.position.snapshot, logged=False)
        match.replay(answer.position.answers)
        assert match.decision is not None
        step = profile(self._recording.game).wording.step(match.game, match.decision, answer.move)
        return capitalised(named(words, step))
