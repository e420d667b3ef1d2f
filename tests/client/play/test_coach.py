"""Hints and reviews, by mouse and by keys."""

import time

import pygame
import pytest

from game.ai.bots import greedy_bot
from game.ai.coach import hints
from game.ai.coach.review import Mistake, choices
from game.ai.registry import profile
from game.ai.worker import Thinker, Thought, WorkerThinker
from game.client.modes.review.lessons import lesson_for
from game.client.modes.review.retry import retry_screen
from game.client.modes.review.retry_screen import RetryScreen
from game.client.modes.review.screen import ReviewScreen
from game.client.play.lessons.screen import LessonScreen
from game.client.play.saved_match import start_match
from game.client.play.skins import SKINS
from game.client.saves.history import HistoryScreen
from game.client.ui import routes
from game.devtools.shots.coach import HASTY
from game.engine.dealer import Conditions
from game.engine.decisions import END, Move
from game.engine.languages import LANGUAGES
from game.engine.match import Match
from game.engine.rng import Rng
from game.games import edition, editions
from game.storage.seating import Player, Seating
from tests.client.helpers import MOVERS, User, make_move
from tests.sakura.helpers import card_id

SOLO = Seating((Player("seat.you"), Player("seat.opponent", bot="greedy")))
FRIENDS = Seating((Player("seat.one"), Player("seat.two")))
SLASH = Move("play", (card_id("Slash"),))
A_WIN = {
    "sakura": {
        "distance": 5,
        "turn": 5,
        "a": {"hand": ["Slash"], "vigor": 1, "life": 1, "aura": 0},
        "b": {"life": 1, "aura": 0, "vigor": 2, "deck": ["Slash", "Brandish"]},
    },
    "spirit": {
        "turn": 5,
        "a": {"field": ["hellhound"], "life": 1},
        "b": {"life": 1, "deck": ["kasha"] * 3},
    },
}


class Slow(Thinker):
    """Never answers."""

    def __init__(self):
        self.open = []

    def think(self, task, fallback, seconds):
        self.open.append(Thought(task, fallback, seconds))
        return self.open[-1]

    def drop(self, thought):
        self.open.remove(thought)


def seated(game="sakura", seating=SOLO):
    user = User()
    start_match(user.app, Match(edition(game).rules, edition(game).position(A_WIN[game])), seating)
    user.watch()
    user.lift_curtain(user.click)
    return user


def wait_for_review(user):
    for _ in range(200):
        user.wait(0.05)
        if user.screen.seat in user.screen.reviews:
            return
    raise AssertionError("the review never ends")


def lost(game="sakura"):
    """The player ends each turn with the win in hand, until they lose."""
    user = seated(game)
    while (asked := user.match.decision) is not None:
        move = END if END in asked.options else asked.default or asked.options[0]
        MOVERS[game](user, move, user.click)
        user.watch(step=1)
    return user


def test_a_hint_is_numbered_on_the_controls_and_stays_while_it_is_followed():
    user = seated()
    user.click("hint")
    user.wait(0.3)
    assert "Advance, then Slash: that wins the game." in user.reads()
    assert user.find("step 1").bounds().colliderect(user.find("advance").bounds())
    user.press("a")
    user.watch()
    assert user.screen.find("step 1") is None and user.find("step 2")
    make_move(user, SLASH, user.click)
    user.watch()
    assert user.screen.guide is None and user.dialog.name == "result"


@pytest.mark.parametrize("key", ["h", pygame.K_ESCAPE, "e"])
def test_a_hint_goes_when_it_is_put_away_or_not_followed(key):
    user = seated()
    user.press("h")
    assert user.screen.guide is not None
    user.press(key)
    assert user.screen.guide is None and not user.dialog


def test_a_hint_at_the_spirit_table():
    user = seated("spirit")
    user.press("h")
    user.wait(0.3)
    assert "Attack with Hellhound: that wins the game." in user.reads()


@pytest.mark.parametrize("leave", [lambda u: u.press("a"), lambda u: u.app.go(routes.Title())])
def test_a_hint_still_on_its_way_is_dropped_when_the_position_moves_on(leave):
    user = seated()
    user.app.thinker = thinker = Slow()
    user.press("h")
    assert thinker.open and "Thinking" in user.reads()
    leave(user)
    assert not thinker.open


def test_two_people_agree_to_hints_first_and_neither_sees_the_others():
    user = seated(seating=FRIENDS)
    user.press("h")
    user.click("cancel")
    assert user.screen.guide is None
    user.press("h")
    user.click("confirm")
    user.wait(0.1)
    assert user.screen.guide is not None
    user.press("e")
    user.watch()
    user.lift_curtain(user.click)
    assert user.screen.seat == 1 and user.screen.guide is None
    user.press("h")
    assert user.screen.guide is not None and not user.dialog


@pytest.mark.parametrize("game", A_WIN)
def test_a_missed_win_is_named_and_retried_before_the_line_is_shown(game):
    user = lost(game)
    user.activate("review")
    assert user.find("progress")
    wait_for_review(user)
    assert "A missed win" in user.reads() and "Better:" not in user.reads()
    mistake = user.screen.reviews[0].mistakes[0]
    user.press("1")
    user.watch()
    assert isinstance(user.screen, RetryScreen) and user.screen.guide is None
    user.press("e")
    user.watch()
    user.watch()
    assert "still there to find" in user.reads()
    user.click("show line")
    user.watch()
    for step in mistake.better.steps:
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


def test_a_review_opens_from_the_history_and_leads_to_a_lesson_and_back():
    user = lost()
    user.app.show(HistoryScreen(user.app))
    user.click("review 0")
    wait_for_review(user)
    user.click("lesson 0")
    assert isinstance(user.screen, LessonScreen)
    user.screen.back()
    assert isinstance(user.screen, ReviewScreen) and user.find("chart")
    user.press(pygame.K_ESCAPE)
    assert isinstance(user.screen, HistoryScreen)


def test_leaving_a_review_stops_its_thinking():
    user = lost()
    user.app.thinker = thinker = Slow()
    user.click("review")
    user.wait(0.1)
    assert thinker.open
    user.press(pygame.K_ESCAPE)
    assert not thinker.open


def test_every_kind_of_mistake_has_its_lesson(user):
    for game, skin in SKINS.items():
        topics = skin.lessons
        assert all(lesson_for(user.app.words, game, topic).level.game == game for topic in topics)


@pytest.mark.slow
def test_a_review_runs_in_the_worker():
    user = lost()
    user.app.thinker = WorkerThinker()
    try:
        user.click("review")
        deadline = time.monotonic() + 60
        while not user.screen.reviews and time.monotonic() < deadline:
            user.wait(0)
            time.sleep(0.01)
        review = user.screen.reviews[0]
        assert review.mistakes[0].lethal and not review.skipped
    finally:
        user.app.thinker.close()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", editions())
def test_a_whole_game_of_hints_and_a_retry_of_any_decision(game, seed, monkeypatch, overflowing):
    hasty = profile(game)._replace(hint_effort=HASTY.study)
    monkeypatch.setattr(hints, "profile", lambda _: hasty)
    user, rng, dealer = User(LANGUAGES[seed % len(LANGUAGES)]), Rng(seed), edition(game).dealer
    decks = [dealer.random_deck(rng), dealer.random_deck(rng)]
    state = dealer.lay_out(decks, seed, Conditions(first=0))
    start_match(user.app, match := Match(edition(game).rules, state), SOLO)
    user.screen.skip()
    while match.decision is not None:
        if user.screen.guide is None:
            user.wait(0)
            user.press("h")
            user.look()
        guide = user.screen.guide
        move = guide.advice.steps[guide.done].move
        if user.dialog is not None:
            user.dialog.close()
        user.screen.submit(move if rng.below(4) else rng.choice(match.decision.options))
        user.screen.skip()
    by_kind = {each.line[0].kind: each for each in choices(match, 0, HASTY)}
    for choice in by_kind.values():
        advice, lines = hints.hint(choice.moment, 0), (choice.line, choice.line)
        mistake = Mistake(choice, advice.steps[0], advice, lines, (0.3, 0.6), "attack")
        user.app.show(retry_screen(user.app, match, SOLO, mistake, print, print, guided=True))
        while not (user.dialog and user.dialog.name == "verdict"):
            if user.dialog is not None:
                user.dialog.close()
            user.screen.skip()
            if user.session.asking is not None:
                user.screen.submit(greedy_bot(user.match, rng))
            user.wait(0)
    assert overflowing == set()
