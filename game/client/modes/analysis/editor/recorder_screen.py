"""The table at which a level's author plays its solution."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, Protocol

import pygame

from game.client.base import theme
from game.client.base.words import Words, coloured
from game.client.play.skins import SKINS
from game.client.table.match_screen import MatchScreen
from game.client.table.port import SeatPort
from game.client.table.table import NOTES
from game.client.table.ways import Ways
from game.client.ui.names import shortened
from game.client.ui.screen import Host
from game.client.ui.widgets import Button, label, lacquer, paragraph

_NOTE_SECONDS = 4


class Progress(NamedTuple):
    kind: str
    played: int
    """How many of the learner's moves have been made."""
    obstacle: str | None
    """As in `Recording`."""
    is_won: bool
    is_learners_move: bool
    remark: str
    """That of the next move."""


class RecorderPort(Protocol):
    """What the screen knows of the recording, and has done to it, beside the seats' ports."""

    @property
    def has_unsaved_work(self) -> bool: ...

    def progress(self) -> Progress: ...

    def ponder(self) -> None:
        """Go on for one frame with whatever waits for a puzzle's search."""

    def open_words(self, words: Words, save: Callable[[], object], *, at_title: bool) -> None: ...

    def save(self) -> None:
        """Check the level, which must have no obstacle, and write it."""


class RecorderScreen(MatchScreen):
    def __init__(
        self, app: Host, ports: Sequence[SeatPort], recorder: RecorderPort, ways: Ways
    ) -> None:
        super().__init__(app, ports, SKINS[ports[0].setup.game].table, ways)
        self._recorder = recorder
        self._dialogs = 0

    @property
    def has_unsaved_work(self) -> bool:
        return self._recorder.has_unsaved_work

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

    def update(self, dt: float) -> None:
        self._recorder.ponder()
        super().update(dt)
        before, self._dialogs = self._dialogs, len(self.app.dialogs)
        if self._dialogs < before and not self.busy:  # A remark may have been typed.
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
        self._tell()

    def _tell(self) -> None:
        progress, words = self._recorder.progress(), self.app.words
        kind = words(f"editor.kind.{progress.kind}")
        self._heading.content = words("editor.record.heading", kind=kind, n=progress.played + 1)
        if progress.obstacle == "failed":
            advice = coloured(words.rich("editor.obstacle.failed"), theme.EMBER)
        elif progress.is_won:
            self._heading.content, advice = kind, words.rich("editor.record.done")
        elif not progress.is_learners_move:
            advice = words.rich("editor.record.reply")
        else:
            advice = words.rich(f"editor.record.{progress.kind}")
        self._advice.content, self._save.enabled = advice, progress.obstacle is None
        if progress.remark:
            self._remark.content = coloured([shortened(progress.remark, 130)], theme.BRIGHT_GOLD)
        else:
            missing = words.rich("editor.record.no_remark") * progress.is_learners_move
            self._remark.content = coloured(missing, theme.MUTED)

    def _open_words(self, *, at_title: bool) -> None:
        self._recorder.open_words(self.table.words, self._save_level, at_title=at_title)

    def _finish(self) -> None:
        if not self._is_hindered():
            self._open_words(at_title=True)

    def _save_level(self) -> None:
        if not self._is_hindered():
            self._recorder.save()

    def _is_hindered(self) -> bool:
        """Whether the level cannot be saved yet. If so, it says why."""
        if (obstacle := self._recorder.progress().obstacle) is not None:
            self.app.sounds.play("deny")
            why = coloured(self.app.words.rich(f"editor.obstacle.{obstacle}"), theme.EMBER)
            self.table.caption.announce(why, seconds=_NOTE_SECONDS)
        return obstacle is not None
