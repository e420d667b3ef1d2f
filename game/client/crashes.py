"""The game with a net under it: an unexpected error costs the player nothing but the moment."""

import time
import traceback
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import pygame

from game.client import theme
from game.client.app import App
from game.client.kept_screen import KeptScreen
from game.client.kept_session import KeptSession
from game.client.match_screen import MatchScreen
from game.client.replay.screen import ReplayScreen
from game.client.screen import DEAF_SECONDS, Dialog, Screen
from game.client.session import Session
from game.client.widgets import paragraph
from game.engine.match import Match
from game.engine.plain_text import printable
from game.engine.records import Recorder
from game.engine.zones import SEATS
from game.progress.crash_logs import write_log
from game.progress.match_files import Summary, Terms, pack_match, read_start
from game.progress.matches import MatchShelf
from game.progress.seating import Player, Seating

_INPUTS_LOGGED = 40
_MOST_IN_A_ROW = 3
_UNLOGGED = (pygame.MOUSEMOTION, pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION)
_DETAILS = ("pos", "button", "key", "mod")


class GuardedApp(App):
    """Errors that follow one another with the apology still up end the game, or it would spin."""

    _apology: Dialog | None = None
    _in_a_row = 0

    def handle(self, event: pygame.Event) -> None:
        if event.type not in _UNLOGGED:
            details = (f"{key}={event.dict[key]}" for key in _DETAILS if key in event.dict)
            self._inputs.append(" ".join((pygame.event.event_name(event.type), *details)))
        with self.guard():
            super().handle(event)

    def update(self, dt: float) -> None:
        with self.guard():
            super().update(dt)

    def draw(self, surface: pygame.Surface) -> None:
        with self.guard():
            super().draw(surface)
        surface.set_clip(None)

    @contextmanager
    def guard(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._in_a_row = self._in_a_row + 1 if self._apology in self.dialogs else 1
            if self._in_a_row > _MOST_IN_A_ROW:
                raise
            self._recover(error)

    @cached_property
    def _inputs(self) -> deque[str]:
        return deque(maxlen=_INPUTS_LOGGED)

    def _recover(self, error: Exception) -> None:
        """A match is saved after each whole decision. The half-made one must not replace it."""
        broken, kept = self.screen, False
        with suppress(Exception):
            self.matches.flush()
            if isinstance(broken, MatchScreen) and isinstance(broken.session, KeptSession):
                kept = self.matches.path(broken.session.id, finished=False).exists()
        log = self._log(error)
        with suppress(Exception):
            broken.depart()
        self.thinker.close()
        self.sounds.hushed = False
        for dialog in self.dialogs[::-1]:
            self.close(dialog)
        broken.remove()  # Or the change of screens would draw it once more.
        self.screen = self.stage.root.add(Screen(self))
        self.go_home()
        self._apology = apology(self, log, kept=kept)
        self.open(self._apology)

    def _log(self, error: Exception) -> Path | None:
        notes = [
            f"Screen: {' > '.join(type(each).__name__ for each in (self.screen, *self.dialogs))}",
            f"Window: {self.stage.size}, language: {self.words.language}",
            "Last input:",
            *(f"  {each}" for each in self._inputs),
        ]
        match = None
        try:
            match = self._match_on_show()
        except Exception as second:
            notes.append(f"The match could not be written down: {second!r}")
        if self.folder is not None:
            with suppress(OSError):
                return write_log(self.folder, error, notes, match)
        traceback.print_exception(error)
        return None

    def _match_on_show(self) -> bytes | None:
        """With the answer that raised the error, if one did."""
        screen = self.screen
        if isinstance(screen, ReplayScreen):
            return read_start(screen.session.replay.path)
        if not isinstance(screen, MatchScreen):
            return None
        session = screen.session
        saved = self.matches.summary(session.id) if isinstance(session, KeptSession) else None
        return pack_match(saved or _stand_in(session), Recorder(session.match).text())


def _stand_in(session: Session) -> Summary:
    """For a game that is never saved as a match, such as a lesson's."""
    first, second = (
        Player(session.names[seat], bot=None if seat in session.humans else "greedy")
        for seat in SEATS
    )
    return Summary(
        game=session.match.rules.name,
        terms=Terms(Seating((first, second), session.open_hands)),
        lineups=((), ()),
        saved_at=time.time(),
        turn=session.match.position.snapshot.turn,
        life=(0, 0),
        result=None,
        bot_seed=0,
    )


def apology(app: App, log: Path | None, *, kept: bool) -> Dialog:
    words = app.words
    dialog = Dialog(app, 1100, 470, words("crash.title"))
    dialog.name, dialog.deaf_for = "crash", DEAF_SECONDS
    news = "\n".join((words("crash.sorry"), *[words("crash.match_kept")] * kept))
    where = words("crash.logged", file=printable(log, 300)) if log else words("crash.not_logged")
    panel = dialog.panel
    panel.add(paragraph(app, news, 60, 116, 980, 28, height=130, align="centre"))
    panel.add(paragraph(app, where, 60, 262, 980, 22, theme.MUTED, height=86, align="centre"))
    dialog.add_buttons(("ok", words("menu.ok"), lambda: None))
    return dialog


def reenactment(app: App, match: Match[Any], summary: Summary) -> Screen:
    """A log's match, animated from its start, with its bots as they were. Nothing is saved."""
    session = KeptSession(MatchShelf(None), "", match, summary.terms, summary.bot_seed)
    return KeptScreen(app, session)
