"""A bookmark outlasts the rewording of its level."""

from pathlib import Path

import msgspec

from game.lessons.bookmark import Bookmark
from game.lessons.lesson import Lesson
from game.lessons.level import Level
from game.lessons.level_runner import Status
from game.lessons.library import chapters
from game.lessons.staged.lesson import StagedLesson


class Sample(msgspec.Struct):
    step: int
    bookmark: Bookmark


def test_a_bookmark_of_format_1_halfway_through_each_lesson_still_opens_there():
    data = Path(__file__).with_name("bookmarks-1.json").read_bytes()
    levels = {entry.id: entry.level for chapter in chapters() for entry in chapter.lessons}
    lost = []
    for sample in msgspec.json.decode(data, type=list[Sample]):
        level = levels[sample.bookmark.level]
        lesson = (Lesson if isinstance(level, Level) else StagedLesson)(level, sample.bookmark)
        if not (lesson.resumed and lesson.step_number == sample.step):
            lost.append(level.id)
    assert lost == []


def test_an_edit_does_not_hand_the_learner_the_win(lesson, level):
    step = '[[step]]\nsay = "Read."\n'
    run = lesson(step * 2)
    run.proceed()
    assert Lesson(level(step * 3), run.bookmark()).step_number == 2
    shortened = Lesson(level(step), run.bookmark())
    assert (shortened.resumed, shortened.status) == (False, Status.READING)
