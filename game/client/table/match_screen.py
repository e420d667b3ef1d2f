"""Runs a match on a table: input becomes answers, and events become animations."""

from collections.abc import Callable, Sequence
from typing import Any, cast

import pygame

from game.client.base.sounds import Piece
from game.client.table.clock_faces import ClockFace
from game.client.table.forfeits import concede_dialog
from game.client.table.hand_covers import HandCurtain
from game.client.table.journal import Journal, Ticker, journal_dialog
from game.client.table.key_list import keys_dialog
from game.client.table.match_dialogs import Curtain, pause_dialog, result_dialog
from game.client.table.port import SeatPort, SharedPort, opening
from game.client.table.shared_table import SharedTable
from game.client.table.skipping import skip_by
from game.client.table.table import Commands, Table
from game.client.table.ways import Ways
from game.client.ui.dialogs import Way
from game.client.ui.screen import DialogHost, Host, Screen
from game.client.ui.widgets import Button
from game.engine.decisions import Move
from game.engine.zones import SEATS
from game.scene import Node, Tween

TableMaker = Callable[[DialogHost, SeatPort, Commands], Table]


class MatchScreen(Screen):
    """Two people with secrets either share the table, or pass the screen behind a curtain.

    Each then comes back from the curtain to a replay of what they missed.
    """

    music: Piece | None = "duel"
    finish_key = "E"

    def __init__(
        self, app: Host, ports: Sequence[SeatPort], make_table: TableMaker, ways: Ways
    ) -> None:
        """There is a port for each person at the screen."""
        super().__init__(app, ways.back)
        self.ways = ways
        self._ports, self._make_table = ports, make_table
        self.port = self.asked or ports[0]
        """That of the person who has the screen now."""
        self.shared: SharedTable | None = None
        if self.port.setup.has_secrets and self.port.setup.keeps_sides:
            self.shared = SharedTable(self, cast(Sequence[SharedPort], ports))
            self.port = self.shared.public[self.seat]
        self._on_hold = False
        """The pause menu is open, or something that was opened from it, and no clock runs."""
        self._timeline = self.port.timeline
        self._playing: Tween | None = None
        self._settled = self._concluded = False
        self._paused = False
        self._caught_up = False
        """The table shows the view. In a window the controls follow a frame later."""
        self._prompts = app.devices.edition
        self._waiting = False
        """The table has caught up, and the rival has yet to answer."""
        self._curtain_due = self.port.setup.has_secrets and self.shared is None
        self._left_at = {port.seat: opening(port) for port in (*ports, self.port)}
        """For each person, the last view they saw and how much of the log led to it."""

    @property
    def seat(self) -> int:
        return self.port.seat

    @property
    def asked(self) -> SeatPort | None:
        """The port of the person whom the match waits for."""
        return next((port for port in self._ports if port.decision is not None), None)

    @property
    def busy(self) -> bool:
        """Whether there is still something to animate before the next decision."""
        return not self._settled

    def build(self) -> None:
        self.app.stage.animator.cancel_all()
        commands = Commands(self.submit, self.undo, self.open_log, self.pause)
        self.table = self.add(self._make_table(self.app, self.port, commands))
        self.table.visible = not self._curtain_due
        self.scenery = self.table.scenery
        self.journal = Journal(self.table)
        self.build_notes()
        for seat in SEATS if self.port.clocks else ():
            self.table.add(ClockFace(self.table, seat))
        if self.shared is not None:
            self.shared.on_built()
        self._show(*self._left_at[self.seat])

    def build_notes(self) -> None:
        self.table.add(Ticker(self.app, self.journal, self.open_log))

    def depart(self) -> None:
        self.port.stop_thinking(self.app.thinker)
        self.app.devices.resting = None

    def update(self, dt: float) -> None:
        self.port.think(self.app.thinker)
        self._count_time(dt)
        if self.shared is not None and not self.app.dialogs:
            self.shared.update(dt)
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

    def place_for(self, note: pygame.FRect) -> pygame.FRect:
        scale = self.table.scale
        box = self.table.room.find(
            (note.w / scale, note.h / scale), self.table.from_world(note.topleft)
        )
        return note if box is None else pygame.FRect(self.table.to_world(box.topleft), note.size)

    def starting_point(self) -> Node | None:
        if self.shared is not None and (node := self.shared.starting_point()) is not None:
            return node
        return self._unread_note() or self.table.controls.focus_guide.starting_point()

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
        if self.shared is not None and self.shared.take(event):
            return True
        return skip_by(self, event) if self.busy else self.table.controls.drag.take(event)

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
            self.port.submit(move)

    def undo(self) -> None:
        if self._settled and self.port.can_undo():
            self.unsettle()
            self.port.undo()
            self.app.sounds.play("undo")

    def open_log(self) -> None:
        self.app.open(journal_dialog(self.app, self.journal))

    def pause(self) -> None:
        self._on_hold = True
        self.app.open(pause_dialog(self))

    def ask_to_concede(self) -> None:
        self.app.open(concede_dialog(self, self._ports))

    def break_off(self) -> None:
        """The match has been forfeited, so whatever was being asked or read is put away."""
        for dialog in self.app.dialogs[::-1]:
            dialog.close()
        self.unsettle()

    def take_seat(self, port: SeatPort, view: Any, seen: int) -> None:
        """Lay the table afresh for a port, from a view that so many events led to."""
        self.port, self._left_at[port.seat] = port, (view, seen)
        self.rebuild()

    def aids(self) -> list[Way]:
        """What the pause menu offers to read, besides the controls and the glossary."""
        return []

    def unsettle(self) -> None:
        self._settled = self._concluded = False
        if self.shared is not None:
            self.shared.stop_asking()
        self.table.controls.offer(None)

    def on_settled(self) -> None:
        """The table has caught up with the match."""
        result = self.port.result
        self.table.controls.offer(self.port.decision)
        if result is not None and not self._concluded:
            self._concluded = True
            self.app.open(result_dialog(self, result))

    def before_advancing(self) -> Tween | None:
        """A pause between the last event and whatever the port does next."""
        return None

    def _show(self, view: Any, seen: int) -> None:
        self.app.stage.animator.finish_all()
        self._playing, self._cursor, self._settled = None, seen, False
        self._caught_up = False
        self.table.controls.offer(None)
        self.table.sync(view)
        self.journal.reset(self.port.events(0, seen))

    def _count_time(self, dt: float) -> None:
        self._on_hold &= any(not isinstance(each, HandCurtain) for each in self.app.dialogs)
        is_between = self.shared is not None and self.shared.warning is not None
        if (
            self._settled
            and self.port.clocks
            and not (self._on_hold or is_between or self.port.is_over)
        ):
            self.port.tick(dt)
            if self.port.is_over:
                self.break_off()

    def _proceed(self) -> None:
        if self.shared is not None:
            self.shared.keep_secrets()
        port = self.port
        if self._curtain_due:
            self._curtain_due = False
            self.app.open(Curtain(self))
            return
        was, self._timeline = self._timeline, port.timeline
        if was.generation != self._timeline.generation:
            self._left_at[self.seat] = opening(port)
            if was.layout == self._timeline.layout:
                self._show(*self._left_at[self.seat])
            else:  # A new position may need another table, such as the automa's.
                self.rebuild()
        caught_up, self._caught_up = self._caught_up, False
        if caught_up and self._cursor == port.event_count:
            self._settle()
            return
        while self._playing is None or self._playing.done:
            if self._cursor < port.event_count:
                (event,) = port.events(self._cursor, self._cursor + 1)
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
                view = port.view()
                self.table.sync(view)
                self._left_at[self.seat] = (view, self._cursor)
                if self.shared is not None:
                    self.shared.on_synced()
                if port.advance():
                    return
                if self.app.stage.is_running:
                    self._caught_up = True
                else:
                    self._settle()
                return

    def _waits_for_rival(self) -> bool:
        port, table = self.port, self.table
        port.think(self.app.thinker)
        if port.is_thinking != self._waiting:
            self._waiting = port.is_thinking
            table.sync(port.view())
            musing = [table.words.rich("table.thinking", who=1 - self.seat)]
            table.caption.announce(*musing * self._waiting)
        return self._waiting

    def _settle(self) -> None:
        asked = self.asked
        if self.shared is not None and not self.shared.ready():
            return
        if self.shared is None and asked is not None and asked is not self.port:
            if asked.setup.open_hands:  # They have watched it all.
                self._left_at[asked.seat] = self._left_at[self.seat]
            self.port = asked
            self.rebuild()
            if asked.setup.has_secrets:
                self.app.open(Curtain(self))
        else:
            self._settled = True
            self._light_undo()
            self.on_settled()
            if self.shared is not None and self.shared.is_public:
                self.shared.ask()
            focus = self.app.stage.focus
            if focus.using_keys and not self.app.dialogs and (note := self._unread_note()):
                focus.set(note)

    def _light_undo(self) -> None:
        """While anything but one's own move plays out, a press would only finish the animations."""
        is_heard = self._settled or self.port.is_mid_turn
        self.table.controls.light_undo(is_heard and self.port.can_undo())
