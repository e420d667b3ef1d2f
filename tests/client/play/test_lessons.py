"""The tutorial through the real screens."""

from functools import partial

import pygame
import pytest

from game.client.base.words import Words
from game.client.modes.course.map import MapScreen
from game.client.modes.title import TitleScreen
from game.client.play.lessons.opening import ResumingDialog
from game.client.play.lessons.reloading import watched_screen
from game.client.play.lessons.screen import LessonScreen
from game.client.play.lessons.shelves import shelves
from game.devtools.shots import SHOTS
from game.engine.languages import LANGUAGES
from game.lessons.level_runner import Status
from game.lessons.watching import LevelWatcher
from game.scene import Scroller
from game.storage.profile import open_profile
from tests.client.helpers import User, hand_card, play_level
from tests.client.staged import play_staged_level

SHELVES = shelves(Words("en"))
SLASH, FLANK_CUT = "01-yurina-o-n-1", "00-hajimari-a-n-2"

LEVEL = """
title = "{title}"
start.distance = 5
start.a = {{ hand = ["Slash"], vigor = 1 }}
start.b.aura = 2
goal.b.life = 9
solution = ["a advance", "a play Slash"]

[[step]]
say = "Step {{in}} <b>close</b>."
allow = "a advance"
"""


def first_lesson():
    user = User(newcomer=True)
    user.click("first_lesson")
    user.watch()
    return user


def test_the_first_launch_offers_the_first_lesson_once():
    user = first_lesson()
    play_level(user, user.click)
    assert open_profile()[0].stars == {"first-strike": 3}
    assert User(newcomer=True).dialog is None


def test_someone_who_knows_the_game_goes_straight_to_play():
    user = User(newcomer=True)
    user.activate("know_game")
    assert isinstance(user.screen, TitleScreen) and user.dialog is None


def look_closely(user):
    user.glance()
    assert not any(isinstance(node, Scroller) for node in user.screen.coach.walk())


def play_shelf(user, use, shelf):
    """From the title, through each level by its Next button, and back to the map."""
    use("learn")
    use(shelf.id)
    use(shelf.entries[0].id)
    for entry in shelf.entries:
        while isinstance(user.dialog, ResumingDialog):  # The opponent moves first, after a search.
            user.app.update(0.016)
        assert user.lesson.level.id == entry.id
        play = play_level if isinstance(user.screen, LessonScreen) else play_staged_level
        play(user, use, at_each_stop=partial(look_closely, user))
        use("map" if entry is shelf.entries[-1] else "onward")
    assert isinstance(user.screen, MapScreen)
    assert open_profile()[0].stars == {entry.id: 3 for entry in shelf.entries}


def test_the_first_chapter_by_mouse(user, overflowing):
    play_shelf(user, user.click, SHELVES[0])
    assert overflowing == set()


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("shelf", SHELVES, ids=lambda shelf: shelf.id)
def test_the_whole_campaign(shelf, language, overflowing):
    user = User(language)
    play_shelf(user, user.activate if language == "ko" else user.click, shelf)
    assert overflowing == set()


def test_a_wrong_move_is_explained_and_not_played():
    user = first_lesson()
    user.press(pygame.K_SPACE)
    user.click(hand_card(user, FLANK_CUT))
    user.watch()
    assert "this step asks for another" in user.reads(user.screen.slip)
    assert not user.match.history


def test_the_spotlight_follows_the_step_and_then_the_hint():
    user = first_lesson()
    user.wait(0.3)
    assert user.screen.spotlight.framed[0].collidepoint(
        user.table.petals.groups["b.life"][0].position
    )
    user.press(pygame.K_SPACE)
    user.press("H")
    user.wait(0.3)
    (frame,) = user.screen.spotlight.framed
    assert frame.collidepoint(hand_card(user, SLASH).position)


def test_a_failed_task_is_tried_again_from_its_start():
    user = first_lesson()
    lesson = user.lesson
    while lesson.step.until is None:
        user.click("coach:skip")
        user.watch()
    user.click(hand_card(user, FLANK_CUT))
    user.watch()
    assert lesson.status is Status.FAILED and "Blocked" in user.reads(user.screen.slip)
    user.press(pygame.K_SPACE)
    user.watch()
    assert lesson.status is Status.PLAYING
    assert (user.table.bars[1].life, len(user.table.cards.piles["a.hand"])) == (1, 3)


def test_rewind_and_restart_put_the_table_back():
    user = first_lesson()
    for key in (pygame.K_SPACE, "1"):
        user.press(key)
        user.watch()
    assert user.table.petals.count("b.aura") == 0
    user.click("coach:undo")
    user.watch()
    assert (user.table.petals.count("b.aura"), user.lesson.step_number) == (3, 2)
    user.click("coach:restart")
    user.watch()
    assert user.lesson.step_number == 1


def test_a_lesson_that_was_quit_is_resumed_where_it_stood():
    user = first_lesson()
    for key in (pygame.K_SPACE, "1"):
        user.press(key)
        user.watch()
    later = User()
    later.click("learn")
    later.click("play")
    later.watch()
    assert (later.lesson.step_number, later.table.petals.count("dust")) == (3, 7 + 3)


def test_custom_levels_are_listed_and_a_bad_one_hides_no_other(user, home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "bad.toml").write_text('title = "x"\nstart.distanse = 3\n')
    (home / "levels" / "good.toml").write_text(LEVEL.format(title="Mine"))
    for control in ("learn", "custom", "custom/bad.toml"):
        user.click(control)
    assert "bad.toml" in user.reads() and "distanse" in user.reads()
    user.click("ok")
    user.click("custom/good.toml")
    assert isinstance(user.screen, LessonScreen)
    assert "Step {in} <b>close</b>." in user.reads()
    play_level(user, user.click)


def test_an_open_level_follows_its_file(user, tmp_path):
    path = tmp_path / "level.toml"
    path.write_text(LEVEL.format(title="Draft"))
    user.app.show(watched_screen(user.app, LevelWatcher(path)))
    user.watch()
    user.press("A")
    user.watch()
    path.write_text("title = ")
    user.wait(1)
    assert "not valid TOML" in user.reads(user.screen.slip) and "Draft" in user.reads()
    path.write_text(LEVEL.format(title="Final version"))
    user.wait(1)
    assert "Final version" in user.reads() and user.table.arena.distance == 4


def test_a_hinted_answer_is_framed_over_the_prompt_that_holds_it(user):
    SHOTS["puzzle-hint"](user.app)
    while user.screen.seeking_hint:
        user.wait(0)
    user.wait(0.3)
    spotlight, prompt = user.screen.spotlight, user.table.prompt
    (frame,) = spotlight.framed
    assert frame.contains(
        next(b for b in prompt.buttons.values() if "Just draw" in user.reads(b)).bounds()
    )
    layers = user.table.shown_children()
    assert layers.index(spotlight) > layers.index(prompt)
    assert any(hole.contains(prompt.bounds()) for hole in spotlight.veil.holes)
