"""Runs a match on a table: input becomes answers, and events become animations."""

from collections.abc import Callable
from typing import Any

import pygame

from game.client.base.bindings import MODIFIERS
from game.client.base.sounds import Piece
from game.client.table.controls import letter_of
from game.client.table.journal import Journal, Ticker, journal_dialog
from game.client.table.key_list import keys_dialog
from game.client.table.match_dialogs import Curtain, abandoning, pause_dialog, result_dialog
from game.client.table.session import Session
from game.client.table.table import Commands, Table
from game.client.ui.dialogs import Way
from game.client.ui.screen import DialogHost, Host, Screen
from game.client.ui.widgets import Button
from game.engine.decisions import Move
from game.engine.zones import Viewer
from game.scene import Node, Point, Tween

TableMaker = Callable[[DialogHost, Session, int, Commands], Table]

# Keys that open something to read, or only modify another, leave the animations alone.
_IDLE_KEYS = (
    *(pygame.K_ESCAPE, pygame.K_l, pygame.K_p, pygame.K_i, pygame.K_F1, pygame.K_PRINTSCREEN),
    *(pygame.K_PAUSE, *MODIFIERS),
)


class MatchScreen(Screen):
    """With two people, each comes back from the curtain to a replay of what they missed."""

    music: Piece | None = "duel"
    finish_key = "E"

    def __init__(
        self, app: Host, session: Session, make_table: TableMaker, again: Callable[[], Screen]
    ) -> None:
        super().__init__(app)
        self.session = session
        self.again = again
        self._make_table = make_table
        self._generation = session.generation
        self._playing: Tween | None = None
        self._settled = self._concluded = False
        self._paused = False
        self._caught_up = False
        """The table shows the view. In a window the controls follow a frame later."""
        self._prompts = app.devices.edition
        self._waiting = False
        """The table has caught up, and the rival has yet to answer."""
        asked = session.asking
        self.seat = asked.seat if asked is not None else session.humans[0]
        self._curtain_due = session.has_secrets
        self._match = session.match
        self._left_at = self._opening()
        """For each person, the last view they saw and how much of the log led to it."""

    @property
    def viewer(self) -> Viewer:
        return self.session.viewer(self.seat)

    @property
    def busy(self) -> bool:
        """Whether there is still something to animate before the next decision."""
        return not self._settled

    def build(self) -> None:
        self.app.stage.animator.cancel_all()
        commands = Commands(self.submit, self.undo, self.open_log, self.pause)
        self.table = self.add(self._make_table(self.app, self.session, self.seat, commands))
        self.table.visible = not self._curtain_due
        self.scenery = self.table.scenery
        self.journal = Journal(self.table)
        self.build_notes()
        self._show(*self._left_at[self.seat])

    def build_notes(self) -> None:
        self.table.add(Ticker(self.app, self.journal, self.open_log))

    def depart(self) -> None:
        self.session.stop_thinking(self.app.thinker)

    def update(self, dt: float) -> None:
        self.session.think(self.app.thinker)
        if self.app.dialogs:
            self.table.controls.drag.cancel()
        elif self.busy and self.app.stage.animator.instant:
            self.skip()
        else:
            self._proceed()
        self._light_undo()
        if self._prompts != self.app.devices.edition:
            self._prompts = self.app.devices.edition
            self.table.controls.show_keys()

    def starting_point(self) -> Node | None:
        return self._unread_note() or self.table.controls.starting_point()

    def _unread_note(self) -> Node | None:
        """The button of a note, such as a lesson's, that waits to be read."""
        buttons = (each for each in self.app.stage.focus.reachable() if isinstance(each, Button))
        prompt = self.table.prompt
        notes = (b for b in buttons if b.key == "Space" and b.enabled and b.parent is not prompt)
        return next(notes, None)

    def open_menu(self) -> None:
        self.pause()

    def intercept(self, event: pygame.Event) -> bool:
        """A click or a key finishes what is playing, and also counts if it was aimed."""
        if self._caught_up:  # There is nothing left to finish.
            self._proceed()
        if not self.busy:
            return self.table.controls.drag.take(event)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            spent = self._skip_by_click(self.app.stage.from_pixels(event.pos))
            return spent or self.table.controls.drag.take(event)
        if event.type == pygame.KEYDOWN and event.key not in _IDLE_KEYS:
            return self._skip_by_key(event)
        return False

    def _skip_by_click(self, at: Point) -> bool:
        root = self.app.stage.root
        aimed_at, own_move = root.hit(at), self._in_own_move()
        if aimed_at is not None and aimed_at.name in ("pause", "log"):
            return False
        self.skip()
        return not own_move or aimed_at is not root.hit(at)

    def _skip_by_key(self, event: pygame.Event) -> bool:
        """A card's key means the card that wore it, although the hand may since have closed up."""
        controls, own_move = self.table.controls, self._in_own_move()
        meant = controls.keys_shown.get(letter_of(event))
        self.skip()
        if own_move and meant in controls.keys_shown.values():
            assert meant is not None
            controls.click_card(meant)
        return not own_move or meant is not None or event.key in (pygame.K_SPACE, pygame.K_RETURN)

    def on_key(self, event: pygame.Event) -> bool:
        if self.table.controls.on_key(event):
            return True
        keys: dict[int, Callable[[], None]] = {
            pygame.K_ESCAPE: self.pause,
            pygame.K_SPACE: lambda: None,  # It answers questions, and must not use a control.
            pygame.K_l: self.open_log,
            pygame.K_u: self.undo,
            pygame.K_BACKSPACE: self.undo,
            pygame.K_F1: lambda: self.app.open(keys_dialog(self.table)),
        }
        if event.key in keys:
            keys[event.key]()
        return event.key in keys

    def skip(self) -> None:
        self.app.sounds.hushed = True
        animator = self.app.stage.animator
        while self.busy and not self.app.dialogs:
            animator.finish_all()
            self._proceed()
            if self._waiting:
                break
        animator.finish_all()
        self.app.sounds.hushed = False

    def submit(self, move: Move) -> None:
        if self._settled:
            self.app.stage.caches.budget.begin_frame()
            self.unsettle()
            self.session.submit(move)

    def undo(self) -> None:
        if self._settled and self.session.can_undo():
            self.unsettle()
            self.session.undo()
            self.app.sounds.play("undo")

    def open_log(self) -> None:
        self.app.open(journal_dialog(self.app, self.journal))

    def pause(self) -> None:
        self.app.open(pause_dialog(self))

    def ways_out(self) -> list[Way]:
        """The end of the pause menu."""
        app, words = self.app, self.app.words
        return [
            ("restart", words("menu.restart"), abandoning(self, lambda: app.show(self.again()))),
            ("leave", words("menu.leave"), abandoning(self, self.back)),
        ]

    def ways_on(self) -> list[Way]:
        """What the result offers, besides a look at the table and leaving."""
        return [("again", self.app.words("menu.rematch"), lambda: self.app.show(self.again()))]

    def unsettle(self) -> None:
        self._settled = self._concluded = False
        self.table.controls.offer(None)

    def on_settled(self) -> None:
        """The table has caught up with the match."""
        result = self.session.match.game.state.result
        self.table.controls.offer(self.session.asking)
        if result is not None and not self._concluded:
            self._concluded = True
            self.app.open(result_dialog(self, result))

    def before_advancing(self) -> Tween | None:
        """A pause between the last event and whatever the session does next."""
        return None

    def _opening(self) -> dict[int, tuple[Any, int]]:
        """Where each person takes up a match: as it was laid out, or as it stands."""
        session = self.session
        match = session.match
        game, seen = match.game, len(match.log or ())
        if session.from_the_top:
            game, seen = session.laid_out(), 0
        return {seat: (session.view_of(game, seat), seen) for seat in session.humans}

    def _show(self, view: Any, seen: int) -> None:
        log = self.session.match.log
        assert log is not None
        self.app.stage.animator.finish_all()
        self._playing, self._cursor, self._settled = None, seen, False
        self._caught_up = False
        self.table.controls.offer(None)
        self.table.sync(view)
        self.journal.reset(log.seen_by(self.viewer)[:seen])

    def _proceed(self) -> None:
        session = self.session
        if self._curtain_due:
            self._curtain_due = False
            self.app.open(Curtain(self))
            return
        log = session.match.log
        assert log is not None
        if self._generation != session.generation:
            self._generation = session.generation
            self._left_at[self.seat] = self._opening()[self.seat]
            if self._match is session.match:
                self._show(*self._left_at[self.seat])
            else:  # A new position may need another table, such as the automa's.
                self._match = session.match
                self.rebuild()
        caught_up, self._caught_up = self._caught_up, False
        if caught_up and self._cursor == len(log):
            self._settle()
            return
        while self._playing is None or self._playing.done:
            if self._cursor < len(log):
                event = log.told(self.viewer, self._cursor)
                self._cursor += 1
                self.journal.add(event)
                if (tween := self.table.animate(event)) is not None:
                    self._playing = self.app.stage.animator.play(tween)
            elif self._settled or self._waits_for_rival():
                return
            elif not self._paused and (pause := self.before_advancing()) is not None:
                self._paused, self._playing = True, self.app.stage.animator.play(pause)
            else:
                self._paused = False
                view = session.view_of(session.match.game, self.seat)
                self.table.sync(view)
                self._left_at[self.seat] = (view, self._cursor)
                if session.advance():
                    return
                if self.app.stage.is_running:
                    self._caught_up = True
                else:
                    self._settle()
                return

    def _waits_for_rival(self) -> bool:
        session, table = self.session, self.table
        session.think(self.app.thinker)
        if session.is_thinking != self._waiting:
            self._waiting = session.is_thinking
            table.sync(session.view_of(session.match.game, self.seat))
            musing = [table.words.rich("table.thinking", who=1 - self.seat)]
            table.caption.announce(*musing * self._waiting)
        return self._waiting

    def _settle(self) -> None:
        asked = self.session.asking
        if asked is not None and asked.seat != self.seat:
            if self.session.open_hands:  # They have watched it all.
                self._left_at[asked.seat] = self._left_at[self.seat]
            self.seat = asked.seat
            self.rebuild()
            if self.session.has_secrets:
                self.app.open(Curtain(self))
        else:
            self._settled = True
            self._light_undo()
            self.on_settled()
            focus = self.app.stage.focus
            if focus.using_keys and not self.app.dialogs and (note := self._unread_note()):
                focus.set(note)

    def _light_undo(self) -> None:
        """While anything but one's own move plays out, a press would only finish the animations."""
        is_heard = self._settled or self._in_own_move()
        self.table.controls.light_undo(is_heard and self.session.can_undo())

    def _in_own_move(self) -> bool:
        """Whether only the mover's own free move is playing out, with more of them to come."""
        asked, history = self.session.asking, self.session.match.history
        if asked is None or not history or asked.seat != self.seat or asked.kind != "main":
            return False
        last = history[-1]
        return (
            last.seat == self.seat
            and last.position.snapshot.turn == self.session.match.game.state.turn
        )
