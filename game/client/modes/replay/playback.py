"""Moves a table through a replay: event by event with animations, or at a jump."""

from contextlib import suppress

from game.client.modes.replay.session import ReplaySession
from game.client.table.journal import Journal
from game.client.table.table import Table
from game.scene import Animator, Tween, wait

_BREATH_SECONDS = 0.45


class Playback:
    def __init__(self, session: ReplaySession, animator: Animator) -> None:
        self._session, self._animator = session, animator
        self.last = len(session.stops) - 1
        self.at = 0
        """The last stop that was reached."""
        self.playing = False
        self._goal: int | None = None
        self._cursor = 0
        self._tween: Tween | None = None

    @property
    def busy(self) -> bool:
        return self._goal is not None

    @property
    def between(self) -> bool:
        """Whether some of the next step has been shown."""
        return self._cursor > self._session.stops[self.at].events

    def attach(self, table: Table) -> None:
        """Go on from the last stop on a new table, whose log is told once and for all."""
        self._table, self.journal = table, Journal(table)
        self._lines_after = [0]
        for event in self._session.events:
            with suppress(LookupError):  # Its sentence may have left the game since.
                self.journal.add(event)
            self._lines_after.append(len(self.journal.lines))
        self._lines = self.journal.lines
        self._show(self.at)

    def jump(self, to: int) -> None:
        """If it was playing, it plays on from there."""
        self._goal = self.last if self.playing else None
        self._show(min(max(to, 0), self.last))

    def toggle(self) -> None:
        if not self.playing and self.at == self.last:
            self._show(0)
        self.playing = not self.playing
        self._goal = self.last if self.playing else None

    def pause(self) -> None:
        self.playing, self._goal = False, None

    def forward(self) -> None:
        """A press during a step finishes it, so that every press counts."""
        if self.busy and self.between:
            self._show(self.at + 1)
        self.playing, self._goal = False, min(self.at + 1, self.last)

    def backward(self) -> None:
        self.pause()
        self.jump(self.at - (not self.between))

    def next_turn(self) -> None:
        starts = self._session.turn_starts().values()
        self.jump(min((at for at in starts if at > self.at), default=self.last))

    def previous_turn(self) -> None:
        starts = self._session.turn_starts().values()
        here = self.at + (self.between and not self.playing)
        self.jump(max((at for at in starts if at < here), default=0))

    def proceed(self) -> None:
        stops = self._session.stops
        while self._goal is not None and (self._tween is None or self._tween.done):
            if self.at >= self._goal:
                self.pause()
            elif self._cursor < stops[self.at + 1].events:
                self._animate_next()
            else:
                self.at += 1
                self._table.sync(self._session.view(self.at))
                if self.playing:
                    self._tween = self._animator.play(wait(_BREATH_SECONDS))

    def _animate_next(self) -> None:
        event = self._session.events[self._cursor]
        self._read_to(self._cursor + 1)
        with suppress(LookupError):  # The next snapshot puts the table right.
            if (tween := self._table.animate(event)) is not None:
                self._tween = self._animator.play(tween)

    def _read_to(self, cursor: int) -> None:
        self._cursor = cursor
        self.journal.lines = self._lines[: self._lines_after[cursor]]

    def _show(self, at: int) -> None:
        table, sounds = self._table, self._table.app.sounds
        sounds.hushed = True
        self._animator.finish_all()
        self.at, self._tween = at, None
        self._read_to(self._session.stops[at].events)
        table.caption.announce()
        table.sync(self._session.view(at))
        table.controls.offer(None)
        self._animator.finish_all()
        sounds.hushed = False
