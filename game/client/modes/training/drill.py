"""One drill from its first try to its verdict, and the way on to the next."""

from collections.abc import Callable
from functools import partial

from game.ai.coach.depths import USUAL
from game.ai.coach.review.retries import Judgement, better_line, judge
from game.ai.coach.review.reviewing import DEADLINE
from game.ai.coach.wording import Advice
from game.ai.worker import Moment, Thinker, Thought
from game.client.modes.training.drill_screen import DrillScreen, DrillTask
from game.client.play.retries.screen import RetryCommands
from game.client.play.retries.session import RetrySession
from game.client.play.skins import SKINS
from game.client.ui.dialogs import message_dialog
from game.client.ui.screen import Host
from game.client.ui.toast import news_toast
from game.client.ui.waiting import wait_for
from game.engine.reading import InputError
from game.practice.drills import MISSED_WIN, drop_drill, laid_out, note_try
from game.storage.drills import Drill, stored_drills

OUTLOOK = USUAL


def open_drill(app: Host, key: str, back: Callable[[], object]) -> None:
    drill = stored_drills(app.files).value.drills[key]
    try:
        visit = _Visit(app, key, drill, back)
    except InputError as error:
        _offer_to_drop(app, key, error, back)
    else:
        visit.show()


def _offer_to_drop(app: Host, key: str, error: InputError, back: Callable[[], object]) -> None:
    def drop() -> None:
        drop_drill(app.files, key)
        back()

    words = app.words
    message = words.rich("training.drill.broken", cause=words.of(error.text))
    ways = ("drop", words("training.drills.drop"), drop), ("keep", words("saves.keep"), back)
    app.open(message_dialog(app, message, 1100, *ways))


class _Visit:
    def __init__(self, app: Host, key: str, drill: Drill, back: Callable[[], object]) -> None:
        self._app, self._key, self._drill, self._back = app, key, drill, back
        match, self._played = laid_out(drill)
        self._moment = Moment.of(drill.game, match.position)

    def show(self, line: Advice | None = None) -> None:
        app, drill = self._app, self._drill
        names = ["seat.opponent"] * 2
        names[self._played[0].seat] = "seat.you"
        session = RetrySession(laid_out(drill).match, names)
        news_y = SKINS[drill.game].news_y
        session.on_failed_thought = lambda: news_toast(app, app.words("rival.quick_move"), news_y)

        def weigh(thinker: Thinker) -> Thought[Judgement | None]:
            tried = session.tried(), session.planned()
            task = partial(judge, self._moment, self._played, *tried, OUTLOOK)
            return thinker.think(task, lambda: None, DEADLINE)

        task = DrillTask(drill.turn, drill.topic == MISSED_WIN, line, self._note, self._onward)
        commands = RetryCommands(self.show, self._show_line, self._back, weigh, session.has_moved)
        app.show(DrillScreen(app, session.ports(), task, commands))

    def _show_line(self) -> None:
        def show(line: Advice) -> None:
            self._note(False)
            self.show(line)

        task = partial(better_line, self._moment, self._played, OUTLOOK)
        text = self._app.words("coach.thinking")
        wait_for(self._app, text, task, lambda better: show(better.advice))

    def _note(self, passed: bool) -> int | None:
        today = self._app.today()
        drill = note_try(self._app.files, self._key, today, passed=passed)
        return None if drill is None or drill.is_retired else drill.days_left(today)

    def _onward(self) -> Callable[[], object] | None:
        app = self._app
        due = (key for key in stored_drills(app.files).value.due(app.today()) if key != self._key)
        key = next(due, None)
        return None if key is None else partial(open_drill, app, key, self._back)
