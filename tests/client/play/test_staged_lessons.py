"""The lessons on the builder and the picker, through the real screens."""

import pygame
import pytest

from game.client.play.lessons.reloading import watched_screen
from game.client.play.lessons.shelves import shelves
from game.lessons.level_runner import Status
from game.lessons.watching import LevelWatcher
from game.sakura.catalogue import catalogue
from game.scene import Scroller
from game.storage.profile import open_profile
from tests.client.coverings import small_labels, unread_cards
from tests.client.helpers import User, in_each_language, play_level
from tests.client.staged import play_staged_level, play_step, take

BUILDING, PICKING = "seven-and-three", "pick-three"
by_mouse_and_keys = pytest.mark.parametrize("device", ["click", "activate"])


def begin(level, step=1, language="en"):
    user = User(language)
    for control in ("learn", "3-before", level):
        user.click(control)
    user.watch()
    for _ in range(step - 1):
        play_step(user, user.click)
    return user


def card(name):
    return catalogue().find(name).id


@pytest.mark.parametrize("language", in_each_language(quick="ko"))
def test_both_lessons_lead_on_to_the_chapters_duel(language, overflowing):
    user = begin(BUILDING, language=language)
    use = user.activate if language == "ko" else user.click

    def look_closely():
        screen = user.screen
        user.press("H")
        screen.lesson.hints = 0
        user.look()
        assert not any(isinstance(node, Scroller) for node in screen.coach.walk())
        assert all(map(screen.inset.locate, screen.lesson.step.point_at))
        for sheet in (screen.coach, screen.checklist, screen.slip):
            assert not sheet.bounds().colliderect(screen.inset.bounds())
        assert screen.slip.y >= screen.checklist.bounds().bottom

    for _ in (BUILDING, PICKING):
        play_staged_level(user, use, look_closely)
        use("onward")
    assert open_profile()[0].stars == {BUILDING: 3, PICKING: 3}
    assert user.lesson.level is shelves(user.app.words)[2].entries[-1].level
    assert overflowing == set()


@pytest.mark.slow
@pytest.mark.parametrize("level", [BUILDING, PICKING])
@pytest.mark.parametrize("language", in_each_language(quick="en"))
def test_all_that_a_step_shows_can_be_read(level, language):
    user, found = begin(level, language=language), set()

    def read():
        found.update(small_labels(user.app), unread_cards(user))

    play_staged_level(user, user.click, read)
    assert found == set()


def test_the_lesson_before_leads_to_the_builder():
    user = begin("set-up-and-mulligan")
    play_level(user, user.click)
    user.click("onward")
    assert user.screen.lesson.level.id == BUILDING


@by_mouse_and_keys
def test_a_wrong_deck_is_explained_and_mended(device):
    user = begin(BUILDING, 8)
    use, lesson = getattr(user, device), user.screen.lesson
    take(user, use, {*lesson.step.solution, card("Crimson Zero")} - {card("Red Bullet")})
    assert [met for _, met in lesson.checklist] == [None] * 3
    user.press("C")
    assert lesson.status is Status.FAILED and "more than 7 flare" in user.reads(user.screen.slip)
    assert [met for _, met in lesson.checklist] == [True, True, False]
    use("retry")
    assert len(user.screen.inset.held) == 10
    use(card("Crimson Zero"))
    use(card("Vermillion Field"))
    use("confirm")
    assert lesson.status is Status.FAILED
    use(card("Vermillion Field"))
    assert lesson.status is Status.PLAYING and not user.screen.slip.visible
    use(card("Red Bullet"))
    use("confirm")
    user.press(pygame.K_SPACE)
    assert user.dialog.name == "outcome" and open_profile()[0].stars == {BUILDING: 2}


@by_mouse_and_keys
def test_a_wrong_three_and_a_wrong_strike_are_explained_and_mended(device):
    user = begin(PICKING, 10)
    use = getattr(user, device)
    for control in ("himika", "saine", "yurina", "confirm"):
        use(control)
    assert "Himika and Yurina share no home distance" in user.reads(user.screen.slip)
    for control in ("yurina", "shinra", "confirm", "raira", "confirm"):
        use(control)
        user.watch()
    assert "still fight well together" in user.reads(user.screen.slip)
    use("oboro")
    user.press("C")
    shown = user.reads(user.screen.inset)
    assert "Shinra" in shown and "Struck out: Saine" in shown and "Struck out: Oboro" in shown
    user.press(pygame.K_SPACE)
    assert open_profile()[0].stars == {PICKING: 2}


def test_a_deck_is_not_handed_in_before_its_step():
    user = begin(BUILDING)
    user.click("suggest")
    user.click("confirm")
    assert user.screen.lesson.step_number == 1 and "First finish" in user.reads(user.screen.slip)


@pytest.mark.parametrize(
    ("level", "step", "name"), [(BUILDING, 4, "Magnum"), (PICKING, 2, "oboro")]
)
def test_a_lesson_that_was_quit_is_resumed_with_what_was_held(level, step, name):
    user = begin(level, step)
    user.click(card(name) if level == BUILDING else name)
    held = user.screen.inset.held
    user.press(pygame.K_ESCAPE)
    later = User()
    later.click("learn")
    later.click("play")
    assert (later.screen.lesson.step_number, later.screen.inset.held) == (step, held)
    later.app.change_profile(language="ja")
    later.wait(0.1)
    assert later.screen.inset.held == held


def test_the_coachs_tools_change_the_builder():
    user = begin(BUILDING, 2)
    user.press("H")
    user.wait(0.1)
    assert user.screen.spotlight.framed[0].collidepoint(user.find(card("Slash")).centre())
    user.click("coach:skip")
    assert user.screen.inset.held == (card("Slash"),)
    user.press("U")
    assert (user.screen.lesson.step_number, user.screen.inset.held) == (2, ())
    user.click("coach:restart")
    assert user.screen.lesson.step_number == 1


def test_an_open_staged_level_follows_its_file(user, tmp_path):
    text = 'title = "{}"\nstage = "picks"\nstart.format = "normal"\n[[step]]\nsay = "Look."'
    path = tmp_path / "level.toml"
    path.write_text(text.format("Draft"))
    user.app.show(watched_screen(user.app, LevelWatcher(path)))
    user.click("saine")
    path.write_text(text.format("Final version"))
    user.wait(1)
    assert "Final version" in user.reads() and user.screen.inset.held == ("saine",)
    assert open_profile()[0].bookmark is None
