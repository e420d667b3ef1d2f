"""A decision of a finished game, laid out again: first to be tried, then with the better line."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.ai.bots import greedy_bot
from game.ai.coach.redealing import Deal, laid_out_again
from game.ai.coach.review import DEADLINE, Mistake, grade
from game.ai.worker import Thinker, Thought
from game.ai.worlds import Answer
from game.client.modes.review.retry_screen import RetryCommands, RetryScreen, RetryTask
from game.client.play.session import Session
from game.client.ui.names import labels, typed_names
from game.client.ui.screen import Host
from game.engine.match import Match
from game.storage.seating import Seating


class RetrySession(Session):
    """It stops at the end of the turn, or of the move that raised the question. Nothing is kept."""

    warns = False
    why_idle = "coach.retry.over"

    def __init__(
        self, game: Match[Any], seating: Seating, mistake: Mistake, deal: Deal | None = None
    ) -> None:
        """`deal` takes the place of the true hidden cards."""
        given = game.history[mistake.choice.at]
        snapshot, answers = deal or (given.position.snapshot, given.position.answers)
        match = laid_out_again(game, mistake.choice.at, snapshot, answers)
        match.history.clear()
        if given.kind == "main":
            match.halt = lambda state: state.turn > snapshot.turn
        else:  # Forks and undo enter this step again, and must not halt at its start.
            start = snapshot.checksum()
            match.halt = lambda state: state.checksum() != start
        super().__init__(match, (given.seat,), labels(seating), {1 - given.seat: greedy_bot})
        self.typed_names, self.from_the_top = typed_names(seating), False

    def has_moved(self) -> bool:
        return bool(self.match.history)

    def tried(self) -> tuple[Answer, ...]:
        own = (each for each in self.match.history if each.seat in self.humans)
        return tuple(Answer(each.seat, each.kind, each.move) for each in own)


def retry_screen(
    app: Host,
    game: Match[Any],
    seating: Seating,
    mistake: Mistake,
    back: Callable[[], object],
    revealed: Callable[[], object],
    *,
    guided: bool = False,
    deal: Deal | None = None,
) -> RetryScreen:
    """`revealed` is called when the player asks for the better line, which `guided` lays out."""
    session = RetrySession(game, seating, mistake, deal)
    anew = partial(retry_screen, app, game, seating, mistake, back, revealed, deal=deal)

    def show_line() -> None:
        revealed()
        app.show(anew(guided=True))

    def weigh(thinker: Thinker) -> Thought[list[float] | None]:
        return thinker.think(partial(grade, mistake, session.tried(), 0), lambda: None, DEADLINE)

    task = RetryTask(mistake.choice.turn, mistake.played, mistake.better, mistake.lethal, guided)
    commands = RetryCommands(lambda: app.show(anew()), show_line, back, weigh, session.has_moved)
    return RetryScreen(app, session.ports(), task, commands)
