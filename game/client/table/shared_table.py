"""Two people at one table: whose hand is face up, and what is asked with both hands down.

While no hand is up, the screen holds an onlooker's port, so the table has no secret to show.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import pygame

from game.client.table.answer_bar import ANSWER_KEYS, PAD_KEYS, AnswerBar
from game.client.table.controls import letter_of
from game.client.table.hand_covers import WARNING_SECONDS, HandCurtain, LookAway
from game.client.table.port import SeatPort, SharedPort, opening
from game.client.ui.screen import DEAF_SECONDS
from game.engine.decisions import PASS, Move
from game.scene import Node, tween

if TYPE_CHECKING:
    from game.client.table.match_screen import MatchScreen

_MOVE_KEYS = frozenset("1234567890ZXCASDFGE")
_TURN_DOWN = "O"


class SharedTable:
    def __init__(self, screen: "MatchScreen", ports: Sequence[SharedPort]) -> None:
        self._screen = screen
        self._private = {port.seat: port for port in ports}
        self.public = {port.seat: port.onlooker() for port in ports}
        """By the seat whose cards lie at the table's near edge."""
        self._seen = opening(self.public[0])
        """The public view at the last stop, and how much of the log led to it."""
        self._looked: dict[int, int] = {}
        """The last turn in which each seat had its hand up."""
        self._pads: dict[int, int] = {}
        self.bar: AnswerBar | None = None
        self.warning: LookAway | None = None

    @property
    def is_public(self) -> bool:
        return self._screen.port is self.public[self._screen.seat]

    def hand_to(self, seat: int) -> None:
        """A player has the screen already, and needs no curtain if the first decision is theirs."""
        self._looked[seat] = self._seen[0].turn

    def on_built(self) -> None:
        self.bar = self.warning = None
        table = self._screen.table
        own = [(keys, f"shared.keys.answers_{seat + 1}") for seat, keys in enumerate(ANSWER_KEYS)]
        pad = (PAD_KEYS, "shared.keys.pad")
        table.keys = (*table.keys, *own, pad, (_TURN_DOWN, "shared.turn_down"))

    def on_synced(self) -> None:
        public = self.public[0]
        self._seen = public.view(), public.event_count
        if not self.is_public:
            self._looked[self._screen.seat] = self._seen[0].turn

    def keep_secrets(self) -> None:
        """A hand goes down once a move leads to the other player, so both watch it play out."""
        screen = self._screen
        if not self.is_public and screen.port.decision is None:
            self._turn(self.public[screen.seat])

    def ready(self) -> bool:
        """Lay the table out for what comes next, and say whether it was so already."""
        asked, screen = self._screen.asked, self._screen
        if not self.is_public or asked is None:
            return True
        is_turn = self._seen[0].active == asked.seat
        if asked.seat != screen.seat and (is_turn or self.public[0].public_question() is None):
            screen.take_seat(self.public[asked.seat], *self._seen)
            return False
        return True

    def ask(self) -> None:
        """The table has caught up with both hands down."""
        screen = self._screen
        if (asked := screen.asked) is None:
            screen.app.devices.resting = None
            return
        self._hear(asked.seat)
        if self._comes_back(asked):
            self._warn(asked.seat)
            return
        self.stop_asking()
        if (question := self.public[0].public_question()) is not None:
            self.bar = AnswerBar(screen.table, question, self._answer, self._drop_curtain)
        else:
            self._drop_curtain()

    def update(self, dt: float) -> None:
        if self.bar is not None:
            self.bar.update()
        if self.warning is not None:
            self.warning.count(dt)
            if not self.warning.left and not self._screen.busy:
                self._turn_up()

    def take(self, event: pygame.Event) -> bool:
        """Sees input before the table does, and says whether it is spent."""
        letter = letter_of(event) if event.type == pygame.KEYDOWN else ""
        if self.bar is not None:
            return self.bar.take(event) or letter in _MOVE_KEYS
        if self.warning is not None:
            if letter in _MOVE_KEYS and self._show_now():  # The key then makes its move.
                self._screen.skip()
                return False
            return letter in _MOVE_KEYS or self.warning.take(event)
        if letter == _TURN_DOWN and self.can_turn_down:
            self.turn_down()
            return True
        return False

    def starting_point(self) -> Node | None:
        """A press too many by the other player then answers nothing."""
        if self.warning is not None:
            return self.warning.wait
        return self._screen.table.prompt.buttons.get("look") if self.bar else None

    @property
    def can_turn_down(self) -> bool:
        return self._screen.port.decision is not None

    def turn_down(self) -> None:
        """So that the other player can study the table."""
        screen = self._screen
        screen.skip()
        self._looked.pop(screen.seat, None)
        self._turn(self.public[screen.seat])

    def stop_asking(self) -> None:
        if self.bar is not None:
            self.bar.close()
        if self.warning is not None:
            self.warning.remove()
        self.bar = self.warning = None

    def _comes_back(self, asked: SeatPort) -> bool:
        """One curtain lasts the turn player their turn."""
        view = self.public[0].view()
        return bool(view.active == asked.seat and self._looked.get(asked.seat) == view.turn)

    def _warn(self, seat: int) -> None:
        if self.warning is None:
            table = self._screen.table
            self.warning = table.add(LookAway(table, seat, self._show_now, self._wait))

    def _answer(self, move: Move) -> None:
        """What was foreseen after a pass is answered only if it is what the rules then ask."""
        assert self.bar is not None
        screen, question = self._screen, self.bar.question
        port, foreseen = self._private[question.seat], question.decision
        self._note_pad(question.seat)
        screen.unsettle()
        if question.declines:
            port.submit(PASS)
        now = port.decision
        if (
            foreseen
            and now
            and (now.prompt, {*now.options}) == (foreseen.prompt, {*foreseen.options})
        ):
            port.submit(move)
        if (asked := screen.asked) is not None and self._comes_back(asked):
            self._warn(asked.seat)  # It runs while the answer plays out.

    def _show_now(self) -> bool:
        """Not at once, since the press may be the other player's answer, given twice."""
        if self.warning is None or self.warning.left > WARNING_SECONDS - DEAF_SECONDS:
            return False
        self._screen.skip()
        if is_due := self.warning is not None:
            self._turn_up()
        return is_due

    def _wait(self) -> None:
        self._looked.clear()
        self._screen.unsettle()

    def _drop_curtain(self) -> None:
        screen, asked = self._screen, self._screen.asked
        assert asked is not None and asked.decision is not None
        kind, is_optional = asked.decision.kind, self.bar is not None

        def escape() -> None:
            (curtain.close if is_optional else screen.pause)()

        curtain = HandCurtain(screen.table, asked.seat, kind, self._lifted, escape)
        curtain.keys[pygame.K_l] = screen.open_log
        screen.table.prompt.hide()
        screen.app.open(curtain)

    def _lifted(self) -> None:
        self._turn_up()
        self._note_pad(self._screen.seat)

    def _turn_up(self) -> None:
        asked = self._screen.asked
        assert asked is not None
        self._hear(asked.seat)
        self._turn(asked, (asked.view(), asked.event_count))

    def _turn(self, port: SeatPort, at: tuple[object, int] | None = None) -> None:
        """The table is laid afresh, so nothing that was shown or said to one seat is left on it."""
        screen = self._screen
        screen.take_seat(port, *(at or self._seen))
        if not screen.app.profile.reduced_motion:
            for sprite in screen.table.cards.hand_row(port.seat):
                sprite.picture.squash = 0.1
                flip = tween(sprite.picture, {"squash": 1.0}, 0.14)
                screen.app.stage.animator.play(flip, key=sprite.picture)

    def _note_pad(self, seat: int) -> None:
        if (pad := self._screen.app.devices.pad) is not None:
            self._pads = {s: each for s, each in self._pads.items() if each != pad} | {seat: pad}

    def _hear(self, seat: int) -> None:
        self._screen.app.devices.resting = self._pads.get(1 - seat)
