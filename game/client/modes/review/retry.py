"""A decision of a finished game, laid out again: first to be tried, then with the better line."""

from collections.abc import Callable
from functools import partial

from game.ai.coach.depths import Outlook
from game.ai.coach.review.findings import Mistake
from game.ai.coach.review.redealing import Deal, laid_out_again
from game.ai.coach.review.retries import grade
from game.ai.coach.review.reviewing import DEADLINE
from game.ai.worker import Thinker, Thought
from game.client.modes.review.retry_screen import RetryScreen, RetryTask
from game.client.play.retries.screen import RetryCommands
from game.client.play.retries.session import RetrySession
from game.client.play.skins import SKINS
from game.client.ui.names import labels, typed_names
from game.client.ui.screen import Host
from game.client.ui.toast import news_toast
from game.engine.retracing import PlayedGame
from game.storage.seating import Seating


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
    """`revealed` is called when the player asks for the better line, which `guided` lays out.

    `deal` takes the place of the true hidden cards.
    """
    at = mistake.choice.at
    position = game.history[at].position
    match = laid_out_again(game, at, *deal or (position.snapshot, position.answers))
    session = RetrySession(match, labels(seating))
    session.typed_names = typed_names(seating)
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
