"""The table of a training puzzle. All that is said stays on one sheet, clear of the cards."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from game.client.base import theme
from game.client.base.words import Rich, Words, coloured
from game.client.modes.training.puzzle_outcome import in_words
from game.client.modes.training.puzzle_port import PuzzlePort, PuzzleStatus, Sentence
from game.client.play.hints.guide import Sheet
from game.client.play.lessons.spotlight import Spotlight
from game.client.play.skins import SKINS
from game.client.play.tips.controls import INSPECT
from game.client.play.tips.tips import Tips
from game.client.table.match_screen import MatchScreen
from game.client.table.port import SeatPort
from game.client.table.table import NOTES
from game.client.table.ways import Ways
from game.client.ui.dialogs import Way, ask_first
from game.client.ui.screen import Dialog, Host
from game.client.ui.widgets import Button
from game.engine.decisions import Move
from game.scene import Node, Span, Tween, wait

_READING_SECONDS = 1.6
"""For which a move is named before it is made for the player."""


class PuzzleCommands(NamedTuple):
    """What the screen has done for it, by what keeps the player's progress."""

    is_at_stake: Callable[[], bool]
    """Whether the try is still to be rated."""
    standing: Callable[[Words], Rich]
    """What the try counts for, or has counted for."""
    outcome: Callable[[Words], Dialog]
    onward: Callable[[], object]
    back: Callable[[], object]


class _Tool(NamedTuple):
    name: str
    text: str
    run: Callable[[], object]
    key: str | None = None


class TrainingPuzzleScreen(MatchScreen):
    def __init__(
        self,
        app: Host,
        ports: Sequence[SeatPort],
        puzzle: PuzzlePort,
        commands: PuzzleCommands,
        heading: str | None = None,
    ) -> None:
        """`heading` is the key of what it is called, if not by its theme."""
        ways = Ways(lambda _: [], lambda _: self._ways_out(), commands.back)
        super().__init__(app, ports, SKINS[ports[0].setup.game].table, ways)
        self.puzzle, self._commands, self._heading = puzzle, commands, heading
        self._hints = 0
        """How far the help has gone at this decision: to the advice, and then to the move."""
        self._hinted: Move | None = None
        self._phase = self.status.phase
        self._coming: Sentence = ()
        self.tips = Tips(self, [INSPECT], lambda: self._hints > 0 or self.status.phase != "trying")

    @property
    def status(self) -> PuzzleStatus:
        return self.puzzle.status()

    def build_notes(self) -> None:
        table = self.table
        self._sheet, self._row = table.add(Node()), table.add(Node(z=55))
        self._tools: list[_Tool] = []
        table.add(Spotlight(self._lit_boxes, table.room.obstacles))
        self.tips.build()
        table.keys = (*table.keys, ("H", "training.puzzle.keys"))
        self._write()

    def on_key(self, event: pygame.Event) -> bool:
        key = {pygame.K_h: "H", pygame.K_SPACE: "Space"}.get(event.key)
        tool = next((each for each in self._tools if key and each.key == key), None)
        if tool is None:
            return super().on_key(event) or self.tips.on_key(event)
        tool.run()
        return True

    def update(self, dt: float) -> None:
        self.puzzle.ponder()
        was, self._phase = self._phase, self.status.phase
        if was != self._phase == "refuting":  # At once, while the opponent's answer plays out.
            self.app.sounds.play("deny")
            self._write()
        if self._hints > 1 and self._hinted is None and (move := self.puzzle.hint()):
            self._hinted = move
            self._write()
        super().update(dt)
        self.tips.update(dt)

    def unsettle(self) -> None:
        super().unsettle()
        self._hints, self._hinted, self._coming = 0, None, ()

    def before_advancing(self) -> Tween | None:
        self._coming = self.puzzle.coming_move()
        if not self._coming:
            return None
        self._write()
        return wait(_READING_SECONDS)

    def on_settled(self) -> None:
        self.table.controls.offer(self.port.decision)
        self._write()
        if self.status.phase in ("solved", "shown") and not self._concluded:
            self._concluded = True
            self._explain()

    def _write(self) -> None:
        app, words = self.app, self.table.words.paper
        heading = words(self._heading) if self._heading else words.of(self.puzzle.texts.title)
        self._sheet.remove()
        self._sheet = self.table.add(Sheet(self.table, heading, self._text(words)))
        tools = self._tools_now()
        if [each.name for each in tools] != [each.name for each in self._tools]:
            self._tools = tools
            self._row.clear()
            for at, (name, text, run, key) in enumerate(tools):
                button = Button(
                    app,
                    app.words(text),
                    run,
                    250 - 60 * at,
                    54,
                    size=22,
                    name=name,
                    key=key,
                    look="primary" if key == "Space" else "plain",
                )
                self._row.add(button).position = (NOTES.x + at * 258, NOTES.bottom - 60)

    def _text(self, words: Words) -> Rich:
        puzzle, status = self.puzzle, self.status
        _, summary, task, advice = map(words.markup, puzzle.texts)
        task = coloured(_bold(task), theme.VERMILION)
        coming = _bold(in_words(words, self._coming))
        standing = coloured(self._commands.standing(words), theme.FADED_INK)
        match status.phase:
            case "refuting":
                return [*words.rich("training.puzzle.wrong"), "\n", *coming]
            case "showing":
                return [*words.rich("training.puzzle.showing"), "\n", *coming]
            case "refuted":
                slip = [words("training.puzzle.slipped"), *_bold(in_words(words, status.slip))]
                return [*words.say(puzzle.upshot()), "\n", *slip, "\n", *standing]
            case "solved" | "shown":
                return [*task, "\n", *summary, "\n", *standing]
        if self._hints:
            lit = words("training.puzzle.hint" if self._hinted else "training.puzzle.more_help")
            return [*advice, "\n", Span(lit, theme.FADED_INK)]
        is_under_way = status.has_moved and self.port.decision is not None
        middle = words.rich("training.puzzle.right") if is_under_way else summary
        return [*task, "\n", *middle, "\n", *standing]

    def _tools_now(self) -> list[_Tool]:
        solution = _Tool("solution", "training.puzzle.solution", self._ask_for_solution)
        match self.status.phase:
            case "trying":
                return [_Tool("hint", "lesson.hint", self._hint, "H"), solution]
            case "refuted":
                return [_Tool("retry", "training.puzzle.again", self._try_again, "Space"), solution]
            case "solved" | "shown":
                onward = _Tool("onward", "training.puzzles.start", self._commands.onward, "Space")
                return [onward, _Tool("idea", "training.puzzle.result", self._explain)]
        return []

    def _ways_out(self) -> list[Way]:
        words, commands = self.app.words, self._commands
        ways: list[Way] = [("leave", words("training.back"), self.back)]
        if not self.status.is_clean or self.status.phase == "solved":
            ways.insert(0, ("onward", words("training.puzzles.start"), commands.onward))
        if self.status.phase in ("solved", "shown"):
            ways.insert(0, ("restart", words("training.puzzle.once_more"), self._try_again))
        return ways

    def _explain(self) -> None:
        self.app.open(self._commands.outcome(self.table.words))

    def _hint(self) -> None:
        def light() -> None:
            self._hints = 2

        if not self.busy and self._hints:
            self._with_leave(light)
        elif not self.busy:
            self._hints = 1
            self.app.sounds.play("reveal")
            self._write()

    def _ask_for_solution(self) -> None:
        self._with_leave(lambda: self._start_over(self.puzzle.show_solution))

    def _try_again(self) -> None:
        self._start_over(self.puzzle.try_again)

    def _start_over(self, action: Callable[[], None]) -> None:
        if not self.busy:
            self.unsettle()
            action()

    def _with_leave(self, help_: Callable[[], object]) -> None:
        """Help that costs rating is asked about first."""
        keys = ("help_costs", "keep_trying", "show_me")
        question, no, yes = (self.app.words(f"training.puzzle.{key}") for key in keys)
        ask_first(self.app, self._commands.is_at_stake(), question, no, yes, help_)

    def _lit_boxes(self) -> tuple[list[FRect], list[FRect]]:
        table = self.table
        if self._hinted is None or self.busy:
            return [], []
        due = [node.bounds() for node in table.controls.nodes_for(self._hinted) if node.shown]
        return due, [table.prompt.bounds()] * table.prompt.visible + table.card_notes.boxes()


def _bold(text: Rich) -> Rich:
    return [Span(part, family="bold") if isinstance(part, str) else part for part in text]
