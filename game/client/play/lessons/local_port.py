"""A lesson's own port, and the screen that is made from a lesson."""

from collections.abc import Callable
from typing import NamedTuple

from game.client.play.lessons.level_place import LevelPlace
from game.client.play.lessons.port import LessonPort, StepText
from game.client.play.lessons.screen import LessonScreen
from game.client.play.lessons.session import LessonSession
from game.client.play.skins import SKINS
from game.client.ui import routes
from game.client.ui.screen import Host
from game.client.ui.toast import news_toast
from game.engine.decisions import Move
from game.engine.words import Translated, phrase
from game.lessons.bookmark import Bookmark
from game.lessons.lesson import Hint, Lesson
from game.lessons.level import Remark
from game.lessons.level_runner import Status
from game.lessons.preface import Preface


def lesson_screen(
    app: Host, lesson: Lesson, place: LevelPlace, kind: type[LessonScreen] = LessonScreen
) -> LessonScreen:
    def again() -> LessonScreen:
        return lesson_screen(app, Lesson(lesson.written), place, kind)

    session = LessonSession(lesson)
    news_y = SKINS[lesson.level.game].news_y
    session.on_failed_thought = lambda: news_toast(app, app.words("rival.quick_move"), news_y)
    return kind(app, session.ports(), _LocalLessonPort(session), place, again)


class _Label(NamedTuple):
    id: str
    title: Translated
    kind: str
    game: str


class _LocalLessonPort(LessonPort):
    def __init__(self, session: LessonSession) -> None:
        self._session, self._lesson = session, session.lesson

    @property
    def level(self) -> _Label:
        level = self._lesson.level
        return _Label(level.id, level.title, level.kind, level.game)

    @property
    def status(self) -> Status:
        return self._lesson.status

    @property
    def step(self) -> StepText:
        step = self._lesson.step
        return StepText(step.say, step.task, step.point_at, bool(step.allow))

    @property
    def preface(self) -> Preface:
        return self._lesson.preface

    @property
    def moves_in_step(self) -> tuple[Move, ...]:
        return self._lesson.moves_in_step

    def accepts(self, move: Move) -> bool:
        return self._lesson.allows(move)

    @property
    def step_number(self) -> int:
        return self._lesson.step_number

    @property
    def step_count(self) -> int:
        return self._lesson.step_count

    @property
    def remark(self) -> Remark | None:
        return self._lesson.remark

    @property
    def epilogue(self) -> Translated:
        return self._lesson.level.epilogue

    @property
    def can_rewind(self) -> bool:
        return self._lesson.can_rewind

    @property
    def can_skip(self) -> bool:
        return self._lesson.can_skip

    @property
    def criteria(self) -> list[tuple[Translated, bool]]:
        return self._lesson.criteria

    @property
    def stars(self) -> int:
        return self._lesson.stars

    @property
    def hints(self) -> int:
        return self._lesson.hints

    @property
    def is_moving_on(self) -> bool:
        return self._session.is_moving_on

    def bookmark(self) -> Bookmark:
        return self._lesson.bookmark()

    def ponder(self) -> None:
        self._session.ponder()

    def proceed(self) -> None:
        self._session.act(self._lesson.proceed)

    def restart(self) -> None:
        self._session.act(self._lesson.restart)

    def skip_step(self) -> None:
        self._session.act(self._lesson.skip_step)

    def analyse(self, go: Callable[[routes.Route], object], back: routes.WayBack) -> None:
        """A level that is won opens at its start, with the learner's moves to step through."""
        lesson = self._lesson
        lesson.take_outside_help()
        route = routes.Analysis(
            self._session.match,
            back,
            at=0 if lesson.status is Status.WON else None,
            knowledge=None if lesson.level.open_hands else 0,
            names=("seat.you", "seat.opponent"),
            note=phrase("analysis.level.note"),
        )
        go(route)

    def hint(self) -> Hint:
        return self._lesson.hint()
