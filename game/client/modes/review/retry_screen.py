"""The table at which a decision is tried again, with its task, its guide and its verdict."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ai.coach.review.retries import verdict
from game.ai.coach.wording import Advice, Step
from game.ai.worker import Thinker, Thought
from game.client.modes.review.verdict import verdict_dialog
from game.client.play.hints.advice_text import what_was_played
from game.client.play.hints.guide import Guide, Sheet
from game.client.play.skins import SKINS
from game.client.table.match_screen import MatchScreen
from game.client.table.port import SeatPort
from game.client.table.table import NOTES
from game.client.table.ways import Ways
from game.client.ui.dialogs import Way
from game.client.ui.screen import Host
from game.client.ui.widgets import Button
from game.engine.decisions import Move


class RetryTask(NamedTuple):
    turn: int
    played: Step
    better: Advice
    chances: tuple[float, float]
    """Of the move played and of the better line, as on the mistake's card."""
    lethal: bool
    guided: bool
    """Whether the better line is laid over the table."""


class RetryCommands(NamedTuple):
    """What the screen has done for it, by what holds the whole game."""

    try_again: Callable[[], object]
    show_line: Callable[[], object]
    back: Callable[[], object]
    weigh: Callable[[Thinker], Thought[float | None]]
    """Sets the coach weighing the line that was tried."""
    has_moved: Callable[[], bool]


class RetryScreen(MatchScreen):
    def __init__(
        self, app: Host, ports: Sequence[SeatPort], task: RetryTask, commands: RetryCommands
    ) -> None:
        ways = Ways(lambda _: [], lambda _: self._ways("restart", "leave"), commands.back)
        super().__init__(app, ports, SKINS[ports[0].setup.game].table, ways)
        self._task, self._commands = task, commands
        self._thought: Thought[float | None] | None = None
        self.guide: Guide | None = None

    def build_notes(self) -> None:
        app, table, task = self.app, self.table, self._task
        words = table.words.paper
        goal = "review.retry.find_win" if task.lethal else "review.retry.find_better"
        text = [*what_was_played(words, task.played), "\n", *words.rich(goal)]
        table.add(Sheet(table, words("review.retry.heading", turn=task.turn), text)).z = 51
        ways = self._ways("restart" if task.guided else "show line", "to review")
        for at, (name, caption, action) in enumerate(ways):
            button = Button(app, caption, action, 220, 54, size=22, z=55, name=name)
            table.add(button).position = (NOTES.x + at * 228, NOTES.bottom - 60)
        self.guide = None
        if task.guided and not self._commands.has_moved():
            heading = words("review.retry.better", turn=task.turn)
            self.guide = table.add(Guide(table, task.better, heading))

    def depart(self) -> None:
        super().depart()
        if self._thought is not None:
            self.app.thinker.drop(self._thought)

    def submit(self, move: Move) -> None:
        if self.guide is not None and not self.busy and not self.guide.follow(move):
            self._drop_guide()
        super().submit(move)

    def undo(self) -> None:
        if not self.busy and self.port.can_undo():
            self._drop_guide()
        super().undo()

    def on_settled(self) -> None:
        self.table.controls.offer(self.port.decision)
        if self.guide is not None and not self.guide.still_fits():
            self._drop_guide()
        if self.port.is_over and not self._concluded:
            self._concluded = True
            self._thought = self._commands.weigh(self.app.thinker)
            self.table.caption.announce(self.table.words.rich("review.retry.weighing"))

    def update(self, dt: float) -> None:
        super().update(dt)
        if (thought := self._thought) is not None and thought.done and not self.app.dialogs:
            self._thought = None
            self.table.caption.announce()
            self._tell_verdict(thought.value)

    def _drop_guide(self) -> None:
        if self.guide is not None:
            self.guide.remove()
            self.guide = None

    def _ways(self, *names: str) -> list[Way]:
        commands = self._commands
        known = {
            "restart": ("review.retry.again", commands.try_again),
            "show line": ("review.retry.show", commands.show_line),
            "to review": ("review.retry.back", self.back),
            "leave": ("review.retry.back", self.back),
        }
        words = self.app.words
        return [(name, words(known[name][0]), known[name][1]) for name in names]

    def _tell_verdict(self, tried: float | None) -> None:
        app, result, (played, best) = self.app, self.port.result, self._task.chances
        outcome: str = "unweighed" if tried is None else verdict(played, tried, best)
        if self._task.lethal:
            outcome = "won" if result is not None and result.winner == self.seat else "no_win"
        ways = self._ways("restart", "show line", "leave")
        found = outcome in ("won", "found")
        app.sounds.play("win" if found else "click")
        chances = () if tried is None else (played, tried, best)
        app.open(verdict_dialog(app, outcome, chances, ways[::-1] if found else ways))
