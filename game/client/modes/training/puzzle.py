"""One training puzzle from its opening to its rating, and the way on to the next."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from game.client.base.words import Rich, Words
from game.client.modes.training.puzzle_outcome import outcome_dialog
from game.client.modes.training.puzzle_screen import PuzzleCommands, TrainingPuzzleScreen
from game.client.modes.training.puzzle_session import PuzzleSession
from game.client.play.duel_rating import change_text
from game.client.play.lessons.opening import begin_level
from game.client.ui import routes
from game.client.ui.dialogs import Way
from game.client.ui.screen import Dialog, Host
from game.engine.words import phrase
from game.lessons.level import Level
from game.lessons.loading import load_level
from game.lessons.mined.listing import Listed, Theme, mined_puzzles
from game.practice.puzzles import daily_puzzle, is_rated, next_puzzle, note_daily, note_puzzle
from game.practice.ratings import Change
from game.storage.training import fresh_progress


class Course(NamedTuple):
    """The puzzles that follow one another, and where leaving them leads."""

    back: Callable[[], object]
    game: str = "sakura"
    theme: Theme | None = None


def open_next(app: Host, course: Course, after: str = "") -> None:
    """Today's daily puzzle is kept for its own card."""
    pool = [each for each in mined_puzzles(course.game) if course.theme in (None, each.theme)]
    avoid = after, daily_puzzle(mined_puzzles(), app.today()).id
    open_puzzle(app, next_puzzle(pool, fresh_progress(app.files).value, avoid), course)


def open_daily(app: Host, back: Callable[[], object]) -> None:
    day = app.today()
    open_puzzle(app, daily_puzzle(mined_puzzles(), day), Course(back), day)


def open_puzzle(app: Host, puzzle: Listed, course: Course, day: date | None = None) -> None:
    """`day` is the one whose daily puzzle it is, even if midnight passes meanwhile."""
    level = load_level(puzzle.path)
    begin_level(app, lambda: app.show(_Visit(app, puzzle, level, course, day).screen))


class _Visit:
    def __init__(
        self, app: Host, puzzle: Listed, level: Level, course: Course, day: date | None
    ) -> None:
        self._app, self._puzzle, self._course = app, puzzle, course
        self._session = session = PuzzleSession(level)
        self._is_at_stake = is_rated(fresh_progress(app.files).value, puzzle)
        self._change: Change | None = None
        session.on_verdict = self._note
        if day is not None:
            session.on_solved = partial(note_daily, app.files, puzzle, day)
        self._onward = partial(open_next, app, course, puzzle.id)
        commands = PuzzleCommands(
            lambda: self._is_at_stake, self._standing, self._outcome, self._onward, course.back
        )
        heading = None if day is None else "training.daily.title"
        self.screen = TrainingPuzzleScreen(
            app, session.ports(), session.puzzle_port(), commands, heading
        )

    def _note(self, solved: bool) -> None:
        self._is_at_stake = False
        self._change = note_puzzle(self._app.files, self._puzzle, self._app.today(), solved=solved)

    def _standing(self, words: Words) -> Rich:
        if self._change is not None:
            return change_text(words, "training.puzzle.now", self._change)
        return [words(f"training.puzzle.{'rated' if self._is_at_stake else 'unrated'}")]

    def _outcome(self, words: Words) -> Dialog:
        ways: list[Way] = [
            ("onward", words("training.puzzles.start"), self._onward),
            ("look", words("menu.look_at_table"), lambda: None),
            ("analyse", words("analysis.open"), self._analyse),
            ("leave", words("training.back"), self._course.back),
        ]
        rating, standing = self._puzzle.rating, self._standing(words)
        return outcome_dialog(self._app, words, self._session.status(), rating, standing, ways)

    def _analyse(self) -> None:
        route = routes.Analysis(
            self._session.match,
            self.screen.show_again,
            at=0,
            names=("seat.you", "seat.opponent"),
            note=phrase("analysis.level.note"),
        )
        self._app.go(route)
