"""The next step on the title, the end of the First Duel, and Play Spirit's first visit."""

import subprocess
import sys

import pygame
import pytest

from game.client.modes.free_play.duel_setup import DuelSetupScreen
from game.client.modes.free_play.spirit_setup import SpiritSetupScreen
from game.client.modes.review.screen import ReviewScreen
from game.client.modes.solo.story.briefing import BriefingScreen
from game.client.modes.solo.story.story_screens import StoryScreen
from game.client.ui import routes
from game.devtools.bench import player
from game.engine.rng import Rng
from game.lessons.walkthrough import walkthrough
from game.path.outline import lessons
from game.storage.reviews import ReviewSummary, keep_review
from tests.client.helpers import User, in_each_language
from tests.client.sittings import answer, click

COURSE = {each.id: 3 for each in lessons() if each.game == "sakura" and not each.is_a_goddess}

_TITLE = """
import sys
from game.cli import main
from game.client.shell import window
from game.scene import Text

def run(self, app):
    self.frame(app)
    print("game.path.choosing" in sys.modules)
    self.frame(app)
    print([n.plain for n in app.screen.find("next step").walk() if isinstance(n, Text)])
    heavy = ("game.sakura", "game.spirit", "game.client.games", "numpy", "fsrs", "openskill")
    print([name for name in sys.modules if name.startswith(heavy)])

window.Window.run = run
main([])
"""


def offer(user):
    user.app.go(routes.Title())
    user.wait(0.1)
    user.watch()
    return user.reads(user.find("next step"))


def test_the_step_is_chosen_after_the_first_frame_and_loads_no_game():
    User(stars=COURSE).app.change_profile(language="en")
    done = subprocess.run([sys.executable, "-c", _TITLE], capture_output=True, text=True)
    early, card, heavy = done.stdout.splitlines()[-3:]
    assert (early, heavy) == ("False", "[]") and "The Pilgrimage: The Village Gate" in card


def test_enter_or_a_pad_takes_the_next_step():
    user = User(stars={"first-strike": 3})
    assert "Lesson 2: Five basic actions" in offer(user)
    user.activate("next step")
    assert user.lesson.level.id == "basic-actions"
    offer(user)
    user.choose("next step")
    assert user.lesson.level.id == "basic-actions"


def test_someone_who_knows_the_game_is_offered_the_pilgrimage_and_then_other_steps():
    user = click(User(newcomer=True), "know_game")
    user.wait(0.1)
    assert "The Village Gate" in user.reads(user.find("next step"))
    assert isinstance(click(user, "next step").screen, StoryScreen)
    click(user, "onward")
    best = offer(user)
    assert isinstance(click(user, "next step").screen, BriefingScreen)
    offer(user)
    assert "Face the rival: Novice" in click(user, "other step").reads(user.find("next step"))
    assert isinstance(click(user, "next step").screen, DuelSetupScreen)
    assert user.screen.level == "novice"
    click(user, "back", *["other step"] * 4)
    assert user.reads(user.find("next step")) == best


def test_two_defeats_in_a_campaign_bring_the_offer_of_a_review():
    user = User(knows_game=True)
    offer(user)
    click(user, "next step", "onward")
    for _ in range(2):
        assert "The Village Gate" in offer(user) and "defeat" not in offer(user)
        click(user, "next step", "begin")
        lost = user.session.id
        user.session.forfeit(0, "conceded")
    assert "You have lost 2 times at The Village Gate" in offer(User())
    offer(user)
    assert isinstance(click(user, "next step").screen, ReviewScreen)
    keep_review(user.app.files, lost, 0, ReviewSummary(0.5, 1, 0, {}))
    assert "Review" not in offer(user)


def test_a_habit_from_the_stored_reviews_is_named_and_its_lesson_is_offered_once():
    user = User(stars=COURSE)
    for seed in range(2):
        player.deal(user.app, Rng(seed))
        answer(user)
        summary = ReviewSummary(0.5, 9, 2, {"needless-rebuild": 2})
        keep_review(user.app.files, user.session.id, 0, summary)
    assert "“Needless rebuilds” in 2 recent games" in offer(user)
    assert click(user, "next step").lesson.level.id == "rebuild-clock"
    assert "The Village Gate" in offer(User())


def test_play_spirit_offers_its_first_lesson_on_the_first_visit_only():
    user = click(User(newcomer=True), "know_game", "spirit")
    assert click(user, "first_lesson").lesson.level.id == "spirit-first-anima"
    again = click(User(newcomer=True), "spirit")
    assert isinstance(again.screen, SpiritSetupScreen) and again.dialog is None


def test_it_is_not_offered_to_someone_who_has_taken_one():
    user = User(spirit_welcomed=False, stars={"spirit-the-turn": 2})
    assert click(user, "spirit").dialog is None


@pytest.mark.parametrize("language", in_each_language(quick="en"))
def test_the_first_duel_ends_in_a_recap_with_the_reference_and_leads_on(language, overflowing):
    user = User(language, stars=dict.fromkeys(list(COURSE)[:9], 3))
    lesson = click(user, "next step").lesson
    for action in walkthrough(lesson.level).actions.values():
        lesson.proceed() if action is None else lesson.offer(action)
    user.screen.unsettle()
    user.screen.skip()
    user.watch(step=1)
    view, words = lesson.match.game.view(0), user.app.words
    assert user.dialog.name == "outcome" and lesson.level.epilogue[language] in user.reads()
    assert words("path.recap.title", n=view.turn) in user.reads()
    yours, theirs = (user.reads(user.find("tallies")).split("\n")[at : at + 4] for at in (1, 6))
    assert int(yours[2]) + int(theirs[3]) == 10
    assert int(theirs[2]) + int(yours[3]) == 10 - view.areas["a.life"]
    user.glance()
    assert click(user, "reference").dialog.name == "reference"
    user.glance()
    assert not overflowing
    user.press(pygame.K_ESCAPE)
    assert click(user, "onward").lesson.level.id == "under-fire"


def test_the_reference_opens_from_the_library_and_from_a_duels_menu():
    user = click(User(), "cards", "reference")
    assert "Breakaway" in user.reads()
    user.app.go(routes.FirstLesson())
    user.watch()
    user.press(pygame.K_ESCAPE)
    assert click(user, "reference").dialog.name == "reference"
