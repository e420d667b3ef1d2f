"""The analysis board: a game's table, with the coach's lines under it and the tree beside it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

import pygame

from game.client.base import theme
from game.client.base.words import Rich
from game.client.modes.analysis import layout
from game.client.modes.analysis.lines_panel import LINE_KEYS, LineCard, LinesPanel
from game.client.modes.analysis.move_frames import MoveFrames
from game.client.modes.analysis.port import BoardPort
from game.client.modes.analysis.side_panel import SidePanel
from game.client.play.hints.advice_text import capitalised, named
from game.client.play.skins import SKINS
from game.client.table.controls import letter_of
from game.client.table.match_screen import MatchScreen
from game.client.table.port import SeatPort
from game.client.table.prompt import Choice
from game.client.table.table import NOTES
from game.client.table.ways import Ways
from game.client.ui.dialogs import ask_first
from game.client.ui.screen import Host
from game.client.ui.widgets import Button, glyph, label, lacquer
from game.engine.decisions import Move
from game.engine.words import Phrase, phrase
from game.engine.zones import Viewer
from game.scene import Node, Panel

T = TypeVar("T")

_KEYS = (
    ("← →", "analysis.keys.step"),
    ("↑ ↓", "analysis.keys.aside"),
    ("PgUp PgDn", "analysis.keys.turn"),
    ("Home End", "analysis.keys.ends"),
    ("H J K", "analysis.keys.lines"),
    ("O", "analysis.keys.knowledge"),
    ("= Del", "analysis.keys.tree"),
)
_ARROWS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN)
_NOTE_SECONDS = 8


class BoardCommands(NamedTuple):
    back: Callable[[], object]
    edit: Callable[[], object] | None = None
    """Opens the editor on the position that is on the table."""


class BoardScreen(MatchScreen):
    backdrop_box = layout.TABLE

    def __init__(
        self,
        app: Host,
        port: SeatPort,
        board: BoardPort,
        commands: BoardCommands,
        note: Phrase | None = None,
    ) -> None:
        """The `note` is shown for the first few seconds."""
        ways = Ways(lambda _: [], lambda _: [("leave", app.words("menu.leave"), self.leave)])
        super().__init__(
            app, [port], SKINS[port.setup.game].table, ways._replace(back=commands.back)
        )
        self.board, self.commands, self._note = board, commands, note
        self._top = 0
        self._has_moved = False
        """The position came of a move on the table, and not of going about the tree."""
        self._pointed: LineCard | None = None

    def build(self) -> None:
        super().build()
        table, box = self.table, layout.TABLE
        table.position, table.scale, table.clips = box.topleft, layout.TABLE_SCALE, True
        table.keys = (*_KEYS, *map(self._own_key, table.keys))
        table.add(MoveFrames(self._pointed_controls))
        self.add(Panel(*box.size, border=theme.FAINT_LINE, x=box.x, y=box.y))
        self._guess_plate = table.add(self._make_guess_plate())
        self.lines = self.add(LinesPanel(self))
        self.side = self.add(SidePanel(self, self._top))
        self._revision, self._pointed = -1, None
        self._refresh()

    def depart(self) -> None:
        self.board.stop(self.app.thinker)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.board.ponder(self.app.thinker, dt)
        self._refresh()

    def intercept(self, event: pygame.Event) -> bool:
        """The board's own controls never move, so a press on one counts while moves play out."""
        if event.type == pygame.MOUSEWHEEL:
            return self._step_by_wheel(event.y)
        is_ours = event.type == pygame.KEYDOWN and self._action(event) is not None
        if event.type == pygame.MOUSEBUTTONDOWN:
            is_ours = not layout.TABLE.collidepoint(self.app.stage.from_pixels(event.pos))
        return False if is_ours and self.busy else super().intercept(event)

    def on_key(self, event: pygame.Event) -> bool:
        if (action := self._action(event)) is None:
            return super().on_key(event)
        action()
        return True

    def submit(self, move: Move) -> None:
        self._has_moved = True
        super().submit(move)

    def undo(self) -> None:
        self._has_moved = False
        super().undo()

    def on_settled(self) -> None:
        app, table = self.app, self.table
        table.controls.offer(self.port.decision)
        if not self._has_moved:  # A dialog would take the keys that step on, and hide the lines.
            for dialog in app.dialogs[::-1]:
                dialog.close()
        if (seat := self.board.waits_for) is not None:
            self._offer_seat(seat)
        note, self._note = self.board.take_refusal() or self._note, None
        if note is not None:
            table.caption.announce(table.words.say(note), seconds=_NOTE_SECONDS)
        self._refresh()
        self._explain_line()

    def act(self, action: Callable[[T], object], argument: T) -> None:
        """Do something to the board, once the table has caught up with it."""
        self._do(partial(action, argument))

    def go_to(self, row: int) -> None:
        self.act(self.board.go_to, row)

    def use_knowledge(self, knowledge: Viewer) -> None:
        self.act(self.board.use_knowledge, knowledge)

    def switch_hold(self) -> None:
        self.act(self.board.hold_side, not self.board.holds_side)

    def switch_coach(self) -> None:
        self.board.switch_coach()

    def promote(self) -> None:
        if self.board.can_promote:
            self.board.promote()
        else:
            self._refuse("promote")

    def delete(self) -> None:
        self._catch_up()
        app, count = self.app, self.board.deletable
        if not count:
            self._refuse("delete")
            return
        asks, delete = (
            app.profile.confirm_deleting and count > 1,
            partial(self._do, self.board.delete),
        )
        texts = (app.words(f"analysis.delete.{key}", n=count) for key in ("question", "no", "yes"))
        ask_first(app, asks, next(texts), next(texts), next(texts), delete)

    def edit(self) -> None:
        if self.commands.edit is not None:
            self._catch_up()
            self.commands.edit()

    def leave(self) -> None:
        app, count = self.app, self.board.own_moves
        asks = app.profile.confirm_leaving and count > 1
        texts = (app.words(f"analysis.leave.{key}", n=count) for key in ("question", "no", "yes"))
        ask_first(app, asks, next(texts), next(texts), next(texts), self.back)

    def play_line(self, at: int, *, whole: bool = False) -> None:
        """The line is the one that the player sees, if that is still of this position."""
        option = self.lines.cards[at].option
        self._catch_up()
        reading = self.board.reading
        if option is not None and reading is not None and option in reading.options:
            self.act(self.board.play, option.moves if whole else option.moves[:1])

    def point_at_line(self, card: LineCard, on: bool) -> None:
        self._pointed = card if on else None
        if on:
            self._explain_line()
        else:
            self.table.controls.stop_explaining()

    def _action(self, event: pygame.Event) -> Callable[[], object] | None:
        """A pad's arrows steer the focus, so its right stick does the stepping."""
        board, act, key = self.board, self.act, event.key
        has_shift, on_pad = bool(event.mod & pygame.KMOD_SHIFT), self.app.devices.pad is not None
        if on_pad and key in _ARROWS:
            return None
        if (letter := letter_of(event)) and letter in LINE_KEYS:
            return partial(self.play_line, LINE_KEYS.index(letter), whole=has_shift)
        sideways = board.step_turn if has_shift else board.step
        by_page = board.step if on_pad else board.step_turn
        viewers = board.viewers
        actions: dict[int, Callable[[], object]] = {
            pygame.K_LEFT: partial(act, sideways, -1),
            pygame.K_RIGHT: partial(act, sideways, 1),
            pygame.K_UP: partial(act, board.step_aside, -1),
            pygame.K_DOWN: partial(act, board.step_aside, 1),
            pygame.K_PAGEUP: partial(act, by_page, -1),
            pygame.K_PAGEDOWN: partial(act, by_page, 1),
            pygame.K_HOME: partial(act, board.step_to_end, -1),
            pygame.K_END: partial(act, board.step_to_end, 1),
            pygame.K_o: partial(self.use_knowledge, viewers[viewers.index(board.knowledge) - 1]),
            pygame.K_EQUALS: self.promote,
            pygame.K_DELETE: self.delete,
            pygame.K_MINUS: self.switch_hold,
            pygame.K_F2: self.edit,
            pygame.K_F4: self.switch_coach,
        }
        return actions.get(key)

    def _step_by_wheel(self, notches: int) -> bool:
        pointer = self.app.stage.pointer
        if not notches or pointer is None or not layout.TABLE.collidepoint(pointer):
            return False
        self.act(self.board.step, -1 if notches > 0 else 1)
        return True

    @staticmethod
    def _own_key(entry: tuple[str, str]) -> tuple[str, str]:
        return ("Tab Enter", "keys.focus") if entry[1] == "keys.focus" else entry

    def _catch_up(self) -> None:
        if self.busy:
            self._has_moved = False
            self.skip()

    def _do(self, action: Callable[[], object]) -> None:
        """A jump is shown at once, so that the table never lags behind the panels."""
        self._catch_up()
        self._has_moved, timeline = False, self.port.timeline
        self.unsettle()
        action()
        if self.port.timeline != timeline:
            self.skip()
        self._refresh()

    def _refuse(self, tool: str) -> None:
        self.table.controls.refuse(
            phrase(f"analysis.why.{tool}"), self.side.find(tool) or self.side
        )

    def _refresh(self) -> None:
        board = self.board
        if self._revision != board.revision:
            self._revision = board.revision
            self.side.refresh()
            self._guess_plate.visible = board.is_guess
            self._guess_again.visible = board.can_guess_again
        self._top = self.side.moves.top
        if self.lines.refresh():
            self.side.moves.show_chances()
            self._explain_line()

    def _offer_seat(self, seat: int) -> None:
        words, is_hidden = self.table.words, self.board.knowledge is not None
        key = "guess" if is_hidden and not self.board.is_guess else "move"
        take = partial(self._do, self.board.take_seat)
        choices = [Choice("take seat", words(f"analysis.seat.{key}"), take, usual=True)]
        if self.board.can_step_on:
            step = partial(self.act, self.board.step, 1)
            choices.append(Choice("see move", words("analysis.seat.step"), step, key="Q"))
        self.table.prompt.ask(words.rich("analysis.seat.question", who=seat), choices)
        self.table.cards.low_ceiling = True
        self.table.cards.arrange()

    def _make_guess_plate(self) -> Node:
        app, plate = self.app, lacquer(NOTES.width, 60, NOTES.x, NOTES.bottom - 62)
        plate.name = "guess"
        plate.add(glyph("unseen", 32, 30, 30, theme.GOLD))
        plate.add(label(app, app.words("analysis.guessed"), 54, 30, 23, width=NOTES.width - 124))
        again = partial(self._do, self.board.take_seat)
        self._guess_again = Button(app, "", again, 52, 48, icon="restart", name="guess again")
        plate.add(self._guess_again).position = (NOTES.width - 60, 6)
        for node, key in ((plate, "guess"), (self._guess_again, "guess_again")):
            about = self.table.words.rich(f"analysis.about.{key}")
            self.table.controls.explain(node, partial(list, [about]))
        return plate

    def _pointed_move(self) -> Move | None:
        """The next move of the line that is pointed at, if the table's controls can make it."""
        option = self._pointed.option if self._pointed else None
        decision = self.table.controls.decision
        if option is None or decision is None or self.busy:
            return None
        move = option.moves[0].step.move
        return move if move in decision.options else None

    def _explain_line(self) -> None:
        card, table = self._pointed, self.table
        if card is None:
            return
        table.controls.stop_explaining()
        if card.option is not None:
            move = self._pointed_move()
            lines: list[Rich] = [] if move is None else table.controls.about_move(move)
            name = capitalised(named(table.words, card.option.moves[0].step))
            table.caption.explain(*card.left_out or lines or [name])

    def _pointed_controls(self) -> list[Node]:
        move = self._pointed_move()
        return [] if move is None else self.table.controls.nodes_for(move)
