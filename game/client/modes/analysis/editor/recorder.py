"""The table at which a level's author plays its solution."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.ai.registry import profile
from game.ai.worker import Thinker
from game.client.base import theme
from game.client.base.words import Rich, coloured
from game.client.modes.analysis.editor.waiting import CheckingDialog
from game.client.modes.analysis.editor.words_dialog import WordsDialog
from game.client.play.hints.advice_text import capitalised, named
from game.client.play.lessons.session import LessonSession
from game.client.play.skins import SKINS
from game.client.table.match_screen import MatchScreen
from game.client.table.table import NOTES
from game.client.table.ways import Ways
from game.client.ui.dialogs import Way, ask_first, notice_dialog
from game.client.ui.names import shortened
from game.client.ui.screen import Host
from game.client.ui.widgets import Button, label, lacquer, paragraph
from game.editing.recording import Recording, level_fault
from game.engine.match import Answered, Match
from game.engine.parser_errors import system_fault
from game.engine.plain_text import legible
from game.lessons.level_runner import Status
from game.lessons.notation import LEARNER
from game.storage.level_files import save_level

_NOTE_SECONDS = 4


class _RecordingSession(LessonSession):
    judges_moves = False
    why_idle = "why.waiting"


class RecorderScreen(MatchScreen):
    def __init__(
        self,
        app: Host,
        recording: Recording,
        back: Callable[[], object],
        saved: Callable[[Path], object],
    ) -> None:
        self.recording, self._saved = recording, saved
        self._session = _RecordingSession(recording.lesson)
        ways = Ways(lambda _: [], lambda _: self._ways_out(), back)
        super().__init__(app, self._session.ports(), SKINS[recording.game].table, ways)

    def build_notes(self) -> None:
        app, words = self.app, self.app.words
        panel, room = self.table.add(lacquer(*NOTES.size, *NOTES.topleft)), NOTES.width - 36
        self._heading = panel.add(label(app, "", 18, 26, 23, theme.GOLD, family="bold", width=room))
        self._advice = panel.add(paragraph(app, "", 18, 50, room, 22, height=96))
        self._remark = panel.add(paragraph(app, "", 18, 152, room, 21, height=104))
        text, write = words("editor.record.remark"), partial(self._open_words, at_title=False)
        panel.add(Button(app, text, write, 206, 58, key="M", size=23, x=14, y=264, name="remark"))
        text = words("editor.record.save")
        self._save = Button(app, text, self._finish, 206, 58, look="primary", key="N", size=23)
        panel.add(self._save).position, self._save.name = (228, 264), "finish"
        self.table.keys = (
            *self.table.keys,
            ("M", "editor.record.remark"),
            ("N", "editor.record.save"),
        )
        self._told: object = None

    def update(self, dt: float) -> None:
        self._session.ponder()
        super().update(dt)
        if not self.busy:
            self._tell()

    def on_key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_m:
            self._open_words(at_title=False)
        elif event.key == pygame.K_n:
            self._finish()
        else:
            return super().on_key(event)
        return True

    def on_settled(self) -> None:
        self.table.controls.offer(self.port.decision)

    def _tell(self) -> None:
        recording, words = self.recording, self.app.words
        lesson = recording.lesson
        moment = (lesson.generation, len(lesson.match.history), len(self.app.dialogs))
        if moment == self._told:
            return
        self._told, played, obstacle = moment, len(recording.moves), recording.obstacle
        kind, asked = words(f"editor.kind.{recording.kind}"), lesson.match.decision
        self._heading.content = words("editor.record.heading", kind=kind, n=played + 1)
        is_playing = lesson.status is Status.PLAYING
        is_learners_move = is_playing and asked is not None and asked.seat == LEARNER
        if obstacle == "failed":
            advice = coloured(words.rich("editor.obstacle.failed"), theme.EMBER)
        elif lesson.status is Status.WON:
            self._heading.content, advice = kind, words.rich("editor.record.done")
        elif not is_learners_move:
            advice = words.rich("editor.record.reply")
        else:
            advice = words.rich(f"editor.record.{recording.kind}")
        self._advice.content, self._save.enabled = advice, obstacle is None
        if remark := recording.remark(played):
            self._remark.content = coloured([shortened(remark, 130)], theme.BRIGHT_GOLD)
        else:
            missing = words.rich("editor.record.no_remark") * is_learners_move
            self._remark.content = coloured(missing, theme.MUTED)

    def _ways_out(self) -> list[Way]:
        app, words, recording = self.app, self.app.words, self.recording
        question, no, yes = (
            words(f"editor.{k}") for k in ("record.leave", "record.stay", "discard")
        )
        leave = partial(ask_first, app, recording.has_work, question, no, yes, self.back)
        return [("leave", words("editor.record.back"), leave)]

    def _open_words(self, *, at_title: bool) -> None:
        moves = [self._name_of(answer) for answer in self.recording.answers]
        self.app.open(WordsDialog(self.app, self.recording, moves, self._check, at_title=at_title))

    def _name_of(self, answer: Answered) -> Rich:
        match = Match(self.recording.lesson.match.rules, answer.position.snapshot, logged=False)
        match.replay(answer.position.answers)
        assert match.decision is not None
        step = profile(self.recording.game).wording.step(match.game, match.decision, answer.move)
        return capitalised(named(self.table.words, step))

    def _finish(self) -> None:
        if not self._is_hindered():
            self._open_words(at_title=True)

    def _is_hindered(self) -> bool:
        """Whether the level cannot be saved yet. If so, it says why."""
        if (obstacle := self.recording.obstacle) is not None:
            self.app.sounds.play("deny")
            why = coloured(self.app.words.rich(f"editor.obstacle.{obstacle}"), theme.EMBER)
            self.table.caption.announce(why, seconds=_NOTE_SECONDS)
        return obstacle is not None

    def _check(self) -> None:
        app = self.app
        if self._is_hindered():
            return
        if app.folder is None:
            app.open(notice_dialog(app, app.words.rich("export.no_folder")))
            return
        table, keys = self.recording.table(), ("editor.checking", "editor.unsound")
        write = partial(self._write, app.folder / "levels", table)
        thinker = app.thinker if self.recording.kind == "puzzle" else Thinker()  # It is quick.
        app.open(CheckingDialog(app, thinker, keys, partial(level_fault, table), write))

    def _write(self, folder: Path, table: dict[str, object]) -> None:
        app = self.app
        try:
            path = save_level(folder, self.recording.kind, table)
        except OSError as error:
            detail = system_fault(error).text
            why = app.words.rich("export.unwritable", folder=legible(folder), detail=detail)
            app.open(notice_dialog(app, why))
        else:
            self._saved(path)
