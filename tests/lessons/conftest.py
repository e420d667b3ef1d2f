import pytest
import tomli

from game.lessons.lesson import Lesson
from game.lessons.loading import read_level


@pytest.fixture
def level():
    return lambda text: read_level({"title": "Test", **tomli.loads(text)})


@pytest.fixture
def lesson(level):
    return lambda text: Lesson(level(text))


@pytest.fixture
def play():
    """Offer moves, each of which but the last must be accepted, and return the last's remark."""

    def offer(lesson, *texts):
        remark = None
        for text in texts:
            assert remark is None
            remark = lesson.offer(lesson.level.edition.read_move(text)[1])
        return remark

    return offer
