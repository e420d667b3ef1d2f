"""The table of a drill. It does not say what was played, which would often give the answer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ai.coach.review.retries import Judgement
from game.ai.coach.wording import Advice
from game.client.base import theme
from game.client.base.words import Rich
from game.client.play.hints.advice_text import line_text, reason
from game.client.play.retries.screen import RetryCommands, WeighedScreen
from game.client.play.retries.verdict import verdict_dialog
from game.client.table.port import SeatPort
from game.client.ui.celebration import celebrate
from game.client.ui.screen import Host
from game.scene import Span


class DrillTask(NamedTuple):
    turn: int
    lethal: bool
    line: Advice | None
    """The better line, once the player has asked for it."""
    note: Callable[[bool], int | None]
    """Is told whether a try passed. Gives the days until the drill is due, or None for never."""
    onward: Callable[[], Callable[[], object] | None]
    """Gives the way to the next drill that is due, if there is one."""


class DrillScreen(WeighedScreen[Judgement]):
    back_key = "training.back"

    def __init__(
        self,
        app: Host,
        ports: Sequence[SeatPort],
        task: DrillTask,
        commands: RetryCommands[Judgement],
    ) -> None:
        super().__init__(app, ports, commands, task.turn, task.line)
        self._task = task

    def task(self) -> tuple[str, Rich]:
        words = self.table.words.paper
        goal = "review.retry.find_win" if self._task.lethal else "training.drill.find"
        text = [*words.rich("training.drill.from_a_game"), "\n", *words.rich(goal)]
        return words("training.drill.heading", turn=self.turn), text

    def tell_verdict(self, weighed: Judgement | None) -> None:
        app, words, result = self.app, self.table.words, self.port.result
        ways = self.named_ways("restart", "show line", "leave")
        won = result is not None and result.winner == self.seat
        if weighed is None and not won:
            app.open(verdict_dialog(app, words("review.verdict.unweighed"), (), ways))
            return
        # A line that the coach trusted may meet the one hand that beats it.
        passed = won or (weighed is not None and weighed.is_good)
        note = [] if weighed is None else self._reasons(weighed, passed=passed)
        days = self._task.note(passed)
        when = (
            words("training.drill.learnt") if days is None else words("training.drill.back", n=days)
        )
        note.append(Span(when, theme.MUTED))
        if passed:
            ways = self.named_ways("leave", "restart")
        if onward := self._task.onward():
            ways.insert(0 if passed else 2, ("onward", words("training.drill.next"), onward))
        title = (
            "review.verdict.won" if won else f"training.drill.{'passed' if passed else 'failed'}"
        )
        if not passed and weighed is not None and weighed.better.wins:
            title = "review.verdict.no_win"
        dialog = verdict_dialog(app, words(title), weighed.chances if weighed else (), ways, note)
        app.sounds.play("win" if passed else "deny")
        if passed:
            celebrate(dialog)
        app.open(dialog)

    def _reasons(self, weighed: Judgement, *, passed: bool) -> Rich:
        """After a miss, the reason alone, so that there is still something to find."""
        words, better = self.table.words, weighed.better
        why = "review.why" if passed else "training.drill.missed"
        text: Rich = [Span(words(why), theme.JADE, "bold"), *reason(words, better.why), "\n"]
        if passed:
            heading = Span(words("training.drill.coachs_line"), theme.JADE, "bold")
            text = [heading, *line_text(words, better.moves, self.seat), "\n", *text]
        return text
