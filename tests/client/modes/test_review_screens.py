"""The review, its retries and the habits in the history, through real input events."""

import time

import pygame
import pytest

from game.ai.bots import greedy_bot
from game.ai.coach.analysis import analyse
from game.ai.coach.review.choices import turns_of
from game.ai.coach.review.findings import Mistake, Review
from game.ai.coach.review.reviewing import Task
from game.ai.registry import profile
from game.ai.rival import rivals_move
from game.ai.worker import WorkerThinker
from game.client.modes.replay.screen import ReplayScreen
from game.client.modes.review import screen as review_screen
from game.client.modes.review.lessons import lesson_for
from game.client.modes.review.retry import retry_screen
from game.client.modes.review.retry_screen import RetryScreen
from game.client.modes.review.screen import ReviewScreen
from game.client.play.hints.advice_text import percent
from game.client.play.lessons.screen import LessonScreen
from game.client.play.skins import SKINS
from game.client.saves.history import HistoryScreen
from game.devtools.shots import SHOTS
from game.devtools.shots.review import HASTY
from game.engine.decisions import END, Move
from game.engine.languages import LANGUAGES
from game.engine.retracing import PlayedGame
from game.engine.rng import Rng
from game.engine.sentences import sentences
from game.games import editions
from game.storage.reviews import stored_reviews
from tests.ai.coach.test_review import KUMA_SUKE, dealt
from tests.client.helpers import MOVERS, User
from tests.client.play.test_coach import A_WIN, SOLO, Slow, seated
from tests.sakura.helpers import scenario


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(review_screen, "LOOKS", HASTY)


def wait_for_review(user):
    for _ in range(200):
        user.wait(0.05)
        if user.screen.run.is_done:
            return user.screen.run.review
    raise AssertionError("the review never ends")


def lost(game="sakura"):
    """The player ends each turn with the win in hand, until they lose."""
    user = seated(game)
    while (asked := user.match.decision) is not None:
        move = END if END in asked.options else asked.default or asked.options[0]
        MOVERS[game](user, move, user.click)
        user.watch(step=1)
    return user


@pytest.mark.parametrize("game", A_WIN)
def test_a_missed_win_is_named_and_retried_before_the_line_is_shown(game):
    user = lost(game)
    user.activate("review")
    mistake = wait_for_review(user).mistakes[0]
    assert "A missed win" in user.reads() and "Better:" not in user.reads()
    user.press("1")
    user.watch()
    assert isinstance(user.screen, RetryScreen) and user.screen.guide is None
    user.press("e")
    user.watch()
    user.watch()
    told = user.reads(user.dialog)
    assert "still there to find" in told and told.count(percent(mistake.after)) >= 2
    user.click("show line")
    user.watch()
    for step in mistake.better.advice.steps:
        if user.dialog is None and user.screen.port.decision is not None:
            assert user.screen.guide is not None
            MOVERS[game](user, step.move, user.click)
            user.watch()
    user.watch()
    assert "You found the win" in user.reads()
    user.click("leave")
    assert "Better:" in user.reads()
    user.press(pygame.K_ESCAPE)
    user.watch()
    assert user.dialog.name == "result"


def test_a_retrys_opponent_is_the_expert_in_the_worker(user):
    b = {"aura": 3, "deck": ["Slash"] * 3}
    match = scenario("a end", distance=4, a={"hand": ["Slash"]}, b=b)
    played = PlayedGame.of(match)
    choice = turns_of(played, 0)[0].choices[0]
    better = analyse(choice.moment, HASTY.shown, 1).options[0]
    mistake = Mistake(choice, better.advice.steps[0], better, 0.6, 0.3, "attack")
    user.app.thinker = thinker = Slow()
    user.app.show(retry_screen(user.app, played, SOLO, mistake, HASTY.shown, print, print))
    user.watch()
    user.click("a.hand:01-yurina-o-n-1")
    user.wait(0.1)
    (thought,) = thinker.open
    assert (thought.task.func, thought.task.args[0]) == (rivals_move, "expert")
    thought.finish(Move("life"))
    user.watch(step=1)
    assert user.match.history[-1].move == Move("life")


def test_a_review_from_the_history_leads_to_the_table_the_board_and_a_lesson_and_is_kept():
    user = lost()
    user.app.show(HistoryScreen(user.app))
    user.click("review 0")
    review, screen = wait_for_review(user), user.screen
    for use, turn in ((user.click, 5), (user.activate, 6)):
        use(f"turn {turn}")
        session = user.screen.session
        assert (session.stops[user.screen.playback.at].turn, session.eyes) == (turn, 0)
        user.press(pygame.K_ESCAPE)
        assert user.screen is screen
    user.click("board")
    assert type(user.screen).__module__.startswith("game.client.modes.analysis")
    user.screen.back()
    user.click("lesson")
    assert isinstance(user.screen, LessonScreen)
    user.screen.back()
    assert user.screen is screen and screen.run.review is review
    user.press(pygame.K_ESCAPE)
    user.click("habits")
    assert f"Accuracy lately: {percent(review.accuracy)}" in user.reads()
    user.click("delete 0")
    user.click("confirm")
    assert stored_reviews(user.app.files).value.reviews == {}


def test_a_review_stops_thinking_when_it_is_left_and_goes_on_when_it_is_back():
    user = lost()
    user.app.thinker = thinker = Slow()
    user.click("review")
    user.wait(0.1)
    thought = thinker.open.pop()
    thought.finish(thought.task())
    user.wait(0.1)
    user.point("turn 5")
    assert "Turn 5: 100%" in user.reads() and user.find("progress").shown
    user.click("turn 5")
    assert isinstance(user.screen, ReplayScreen) and not thinker.open
    user.press(pygame.K_ESCAPE)
    user.wait(0.1)
    assert len(thinker.open) == len(user.screen.run.review.chances) == 1
    user.press(pygame.K_ESCAPE)
    assert not thinker.open


def test_a_friends_replay_can_be_reviewed_and_is_not_counted_as_the_players(user, monkeypatch):
    monkeypatch.setattr("game.client.modes.review.runs.reviewing", _at_once)
    user.post(pygame.DROPFILE, file=str(KUMA_SUKE))
    user.press(pygame.K_ESCAPE)
    user.click("review")
    assert isinstance(user.screen, ReviewScreen) and wait_for_review(user).judged == 1
    assert stored_reviews(user.app.files).value.reviews == {}


def _at_once(played, seat, looks):
    yield Task(int, 0.0, Review())
    return Review(judged=1)


def test_the_history_shows_which_habits_fade_and_leads_to_their_lessons(user):
    SHOTS["history-habits"](user.app)
    assert "Not seen lately" in user.reads(user.find("habit needless-rebuild"))
    assert "Fading" in user.reads(user.find("habit wasted-vigor"))
    user.activate("habit needless-rebuild")
    assert user.lesson.level.title.en == "The rebuild clock"
    user.screen.back()
    assert user.find("habit needless-rebuild")


def test_every_habit_has_its_words_and_every_topic_its_lesson(user):
    for game, skin in SKINS.items():
        habits = profile(game).chronicle.habits
        keys = {f"review.habit.{habit}.{part}" for habit in habits for part in ("name", "why")}
        assert keys <= set(sentences("en")) and set(habits) <= set(skin.lessons)
        lessons = (lesson_for(user.app.words, game, topic) for topic in skin.lessons)
        assert all(lesson.level.game == game for lesson in lessons)


@pytest.mark.slow
def test_a_review_runs_in_the_worker():
    user = lost()
    user.app.thinker = WorkerThinker()
    try:
        user.click("review")
        deadline = time.monotonic() + 60
        while not user.screen.run.is_done and time.monotonic() < deadline:
            user.wait(0)
            time.sleep(0.01)
        review = user.screen.run.review
        assert review.mistakes[0].is_missed_win and not review.failed
    finally:
        user.app.thinker.close()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", editions())
def test_any_kind_of_decision_can_be_retried(game, seed, overflowing):
    user, played, rng = User(LANGUAGES[seed % len(LANGUAGES)]), dealt(game, seed), Rng(seed)
    by_kind = {each.line[0].kind: each for turn in turns_of(played, 0) for each in turn.choices}
    for choice in by_kind.values():
        better = analyse(choice.moment, HASTY.shown, 1).options[0]
        mistake = Mistake(choice, better.advice.steps[0], better, 0.6, 0.3, "attack")
        user.app.show(
            retry_screen(user.app, played, SOLO, mistake, HASTY.shown, print, print, guided=True)
        )
        while not (user.dialog and user.dialog.name == "verdict"):
            if user.dialog is not None:
                user.dialog.close()
            user.screen.skip()
            if user.session.asking is not None:
                user.screen.submit(greedy_bot(user.match, rng))
            user.wait(0)
    assert overflowing == set()
