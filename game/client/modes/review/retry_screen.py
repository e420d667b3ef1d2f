"""The table at which a review's mistake is tried again, with its task and its verdict."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.coach.review.retries import verdict
from game.ai.coach.wording import Advice, Step
from game.client.base.words import Rich
from game.client.play.hints.advice_text import what_was_played
from game.client.play.retries.screen import RetryCommands, WeighedScreen
from game.client.play.retries.verdict import verdict_dialog
from game.client.table.port import SeatPort
from game.client.ui.screen import Host


class RetryTask(NamedTuple):
    turn: int
    played: Step
    better: Advice
    chances: tuple[float, float]
    """Of the move played and of the better line, as on the mistake's card."""
    lethal: bool
    guided: bool
    """Whether the better line is laid over the table."""


class RetryScreen(WeighedScreen[float]):
    back_key = "review.retry.back"

    def __init__(
        self, app: Host, ports: Sequence[SeatPort], task: RetryTask, commands: RetryCommands[float]
    ) -> None:
        super().__init__(app, ports, commands, task.turn, task.better if task.guided else None)
        self._task = task

    def task(self) -> tuple[str, Rich]:
        task, words = self._task, self.table.words.paper
        goal = "review.retry.find_win" if task.lethal else "review.retry.find_better"
        text = [*what_was_played(words, task.played), "\n", *words.rich(goal)]
        return words("review.retry.heading", turn=task.turn), text

    def tell_verdict(self, weighed: float | None) -> None:
        app, result, (played, best) = self.app, self.port.result, self._task.chances
        outcome: str = "unweighed" if weighed is None else verdict(played, weighed, best)
        if self._task.lethal:
            outcome = "won" if result is not None and result.winner == self.seat else "no_win"
        ways = self.named_ways("restart", "show line", "leave")
        found = outcome in ("won", "found")
        app.sounds.play("win" if found else "click")
        chances = () if weighed is None else (played, weighed, best)
        title = app.words(f"review.verdict.{outcome}")
        app.open(verdict_dialog(app, title, chances, ways[::-1] if found else ways))
