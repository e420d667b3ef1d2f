"""Going from a shelf into one of its levels."""

from collections.abc import Callable
from functools import partial

from game.client.play.lessons.level_place import LevelPlace
from game.client.play.lessons.local_port import lesson_screen
from game.client.play.lessons.port import MOVES_A_FRAME
from game.client.play.lessons.shelves import Shelf, following, shelves
from game.client.play.lessons.staged_screen import StagedScreen
from game.client.play.next_step import take_next
from game.client.ui.dialogs import notice_dialog
from game.client.ui.screen import Dialog, DialogHost, Host, Screen
from game.client.ui.widgets import glyph, label
from game.lessons.any_level import AnyLevel
from game.lessons.bookmark import Bookmark
from game.lessons.lesson import Lesson
from game.lessons.level import Level
from game.lessons.library import CUSTOM
from game.lessons.search import within
from game.lessons.staged.lesson import StagedLesson


def open_level(
    app: Host, shelf: Shelf, at: int, back: Callable[[Shelf], object], *, on_path: bool = False
) -> None:
    """Play a level, from its bookmark if it has one. `back` is told the shelf to return to."""
    entry = shelf.entries[at]
    if (level := entry.level) is None:
        app.open(notice_dialog(app, [app.words.of(entry.error)]))
        return
    after = following(shelves(app.words), shelf, at)
    place = LevelPlace(
        None if shelf.id == CUSTOM else shelf.first_number + at,
        partial(back, shelf),
        None if after is None else partial(open_level, app, *after, back),
    )
    if on_path:
        place.onward, place.onward_key = partial(take_next, app), "path.onward"
    bookmark = app.profile.bookmark_in(entry.id)
    begin_level(app, lambda: app.show(level_screen(app, level, place, bookmark)))


def level_screen(
    app: Host, level: AnyLevel, place: LevelPlace, bookmark: Bookmark | None = None
) -> Screen:
    if isinstance(level, Level):
        return lesson_screen(app, Lesson(level, bookmark), place)
    return StagedScreen(app, StagedLesson(level, bookmark), place)


def begin_level(app: DialogHost, begin: Callable[[], object]) -> None:
    """Begin a level at once, or over several frames if its bookmark needs a long search."""
    if not within(MOVES_A_FRAME, begin):
        app.open(ResumingDialog(app, begin))


class ResumingDialog(Dialog):
    """Up while a puzzle's opponent works out its answers to the moves of a bookmark."""

    def __init__(self, app: DialogHost, begin: Callable[[], object]) -> None:
        super().__init__(app, 760, 200)
        self._begin = begin
        self.add_close_button()
        self.panel.add(glyph("hourglass", 56, 380, 62))
        text = app.words("lesson.setting_out")
        self.panel.add(label(app, text, 380, 138, 32, align="centre", width=700))

    def update(self, dt: float) -> None:
        super().update(dt)
        within(MOVES_A_FRAME, self._begin)
