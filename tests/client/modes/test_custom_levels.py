"""The player's own levels cost nothing until they are looked at."""

import math

import pytest

from game.client.modes.course.map import MapScreen
from game.client.play.lessons.screen import LessonScreen
from game.lessons import library
from game.scene import Scroller
from tests.client.helpers import User, play_level

LEVEL = 'title = "Mine {}"\nsummary = "On [全力]."\n[[step]]\nsay = "Play [Full Power] [1]."\n'


@pytest.fixture
def touched(home, monkeypatch):
    """The names of the custom files read, and of their folder each time that it is listed."""
    folder, names = home / "levels", []
    folder.mkdir(parents=True)
    for number in range(60):
        (folder / f"{number:02}.toml").write_text(LEVEL.format(number), "utf-8")

    def watched(function):
        def call(path):
            if path.is_relative_to(folder):
                names.append(path.name)
            return function(path)

        return call

    for name in ("toml_files", "load_any_level"):
        monkeypatch.setattr(library, name, watched(getattr(library, name)))
    return names


def test_the_map_and_the_shipped_lessons_never_touch_them(touched):
    user = User()
    user.click("learn")
    user.click("first-strike")
    user.click("next")
    user.app.show(MapScreen(user.app))
    user.click("first-strike")
    assert user.lesson.resumed
    play_level(user, user.click)
    user.screen.place.onward()
    user.watch()
    assert isinstance(user.screen, LessonScreen) and user.lesson.level.id != "first-strike"
    assert touched == []


def test_their_list_reads_only_the_rows_in_view(touched):
    user = User()
    user.click("learn")
    user.click("custom")
    assert "Mine 0" in user.reads() and "On Full Power." in user.reads()
    assert "0 / 60" in user.reads()
    assert touched[0] == "levels" and len(touched) <= 10
    next(n for n in user.screen.walk() if isinstance(n, Scroller)).scroll_to(math.inf)
    user.watch()
    assert "Mine 59" in user.reads()
    user.click("custom/59.toml")
    assert "Play Full Power [1]." in user.reads()
    assert len(touched) <= 20
