"""A puzzle's search is shared out over frames, and gives the answers that it gives at one go."""

from dataclasses import replace

import pytest

from game.client.base.words import Words
from game.client.modes.course.map import MapScreen
from game.client.play.lessons import opening, screen, session
from game.client.play.lessons.opening import ResumingDialog, open_level
from game.client.play.lessons.screen import LessonScreen
from game.client.play.lessons.shelves import shelves
from game.engine.rng import Rng
from game.lessons.lesson import Lesson
from game.lessons.level_runner import Status
from game.lessons.search import within
from tests.client.helpers import make_move

SHELVES = [each for each in shelves(Words("en")) if each.id.startswith("puzzles")]
PUZZLES = {entry.id: entry.level for shelf in SHELVES for entry in shelf.entries}
QUICK = "puzzle-twelve-grains"


def unsearched(name):
    """What is worked out is remembered for each level object, so a copy starts from nothing."""
    return replace(PUZZLES[name])


def ready(level):
    lesson = Lesson(level)
    while lesson.status is Status.READING:
        lesson.proceed()
    return lesson


def state_of(lesson):
    return lesson.bookmark(), lesson.status, lesson.generation, lesson.match.log.seen_by(0)


def compare(name, seed):
    whole, sliced, rng, cuts = ready(unsearched(name)), ready(unsearched(name)), Rng(seed), 0

    def in_slices(job):
        nonlocal cuts
        before, results = state_of(sliced), []
        while not within(25, lambda: results.append(job())):
            assert state_of(sliced) == before
            cuts += 1
        return results[0]

    while whole.status is Status.PLAYING:
        move = rng.choice(list(filter(whole.allows, whole.match.decision.options)))
        if seed % 2:
            hint = whole.hint()
            assert in_slices(sliced.hint) == hint
            move = hint.move or move
        whole.offer(move)
        in_slices(lambda move=move: sliced.offer(move))
        assert state_of(sliced) == state_of(whole)
    assert whole.status is Status.WON or not seed % 2
    return cuts


def test_a_search_that_is_cut_short_changes_nothing_and_ends_the_same():
    assert compare(QUICK, seed=1) > 0


@pytest.mark.slow
@pytest.mark.parametrize("name", PUZZLES)
def test_every_puzzle_plays_the_same_in_slices(name):
    for seed in (0, 1):
        compare(name, seed)


@pytest.fixture
def sit_at_puzzle(user, monkeypatch):
    for module in (opening, screen, session):
        monkeypatch.setattr(module, "MOVES_A_FRAME", 2)

    def sit():
        shelf = next(each for each in SHELVES if QUICK in [entry.id for entry in each.entries])
        entry = next(each for each in shelf.entries if each.id == QUICK)
        shelf = shelf._replace(entries=(entry._replace(level=unsearched(QUICK)),))
        open_level(user.app, shelf, 0, lambda _: user.app.show(MapScreen(user.app)))

    sit()
    user.watch(step=1)
    while user.lesson.status is Status.READING:
        user.click("next")
        user.watch(step=1)
    return sit


def test_a_hint_is_sought_between_frames_and_counted_once(user, sit_at_puzzle):
    lesson = user.lesson
    user.click("hint")
    assert "Looking for the way" in user.reads(user.screen.slip) and lesson.hints == 0
    user.click("hint")
    while user.screen.seeking_hint:
        user.wait(0)
    assert "Looking for the way" not in user.reads(user.screen.slip) and lesson.hints == 1


def test_the_opponent_thinks_between_frames_in_play_and_on_resuming(user, sit_at_puzzle):
    lesson, thought = user.lesson, False
    for move in lesson.level.solution:
        make_move(user, lesson.match.decision.spelled(move), user.click)
        thought = user.session.is_thinking
        if thought:
            assert "thinking" in user.reads(user.table.caption)
        user.watch(step=1)
        if thought:
            break
    assert thought and lesson.status is Status.PLAYING
    user.app.show(MapScreen(user.app))
    sit_at_puzzle()
    assert isinstance(user.dialog, ResumingDialog)
    while user.dialog:
        user.wait(0)
    assert isinstance(user.screen, LessonScreen)
    assert user.lesson.bookmark() == lesson.bookmark()
