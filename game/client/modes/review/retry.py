"""A decision of a finished game, laid out again: first to be tried, then with the better line."""

from collections.abc import Callable
from functools import partial

from game.ai.coach.depths import Outlook
from game.ai.coach.review.findings import Mistake
from game.ai.coach.review.redealing import Deal, laid_out_again
from game.ai.coach.review.retries import grade
from game.ai.coach.review.reviewing import DEADLINE
from game.ai.worker import Thinker, Thought
from game.ai.worlds import Answer
from game.client.modes.review.retry_screen import RetryCommands, RetryScreen, RetryTask
from game.client.play.session import Session
from game.client.play.skins import SKINS
from game.client.ui.names import labels, typed_names
from game.client.ui.screen import Host
from game.client.ui.toast import news_toast
from game.engine.retracing import PlayedGame
from game.storage.seating import Seating

_OPPONENT = "expert"


class RetrySession(Session):
    """It stops at the end of the turn, or of the move that raised the question. Nothing is kept."""

    warns = False
    why_idle = "review.retry.over"

    def __init__(
        self, game: PlayedGame, seating: Seating, mistake: Mistake, deal: Deal | None = None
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
        super().__init__(match, (given.seat,), labels(seating))
        self.rivals = {1 - given.seat: _OPPONENT}
        self.typed_names, self.from_the_top = typed_names(seating), False

    def has_moved(self) -> bool:
        return bool(self.match.history)

    def tried(self) -> tuple[Answer, ...]:
        own = (each for each in self.match.history if each.seat in self.humans)
        return tuple(Answer(each.seat, each.kind, each.move) for each in own)

    def planned(self) -> int:
        """How many of those answers were given before anything new came to light."""
        horizons = [each.horizon for each in self.match.history if each.seat in self.humans]
        return horizons.count(horizons[0])


def retry_screen(
    app: Host,
    game: PlayedGame,
    seating: Seating,
    mistake: Mistake,
    outlook: Outlook,
    back: Callable[[], object],
    revealed: Callable[[], object],
    *,
    guided: bool = False,
    deal: Deal | None = None,
) -> RetryScreen:
    """`revealed` is called when the player asks for the better line, which `guided` lays out."""
    session = RetrySession(game, seating, mistake, deal)
    news_y = SKINS[game.game].news_y
    session.on_failed_thought = lambda: news_toast(app, app.words("rival.quick_move"), news_y)
    anew = partial(retry_screen, app, game, seating, mistake, outlook, back, revealed, deal=deal)

    def show_line() -> None:
        revealed()
        app.show(anew(guided=True))

    def weigh(thinker: Thinker) -> Thought[float | None]:
        task = partial(grade, mistake, session.tried(), session.planned(), outlook)
        return thinker.think(task, lambda: None, DEADLINE)

    task = RetryTask(
        turn=mistake.turn,
        played=mistake.played,
        better=mistake.better.advice,
        chances=(mistake.after, mistake.before),
        lethal=mistake.is_missed_win,
        guided=guided,
    )
    commands = RetryCommands(lambda: app.show(anew()), show_line, back, weigh, session.has_moved)
    return RetryScreen(app, session.ports(), task, commands)
