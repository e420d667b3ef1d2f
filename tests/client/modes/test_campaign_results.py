"""A result reaches the campaign however the table is left."""

from dataclasses import replace

import pygame

from game.campaigns.story.library import PILGRIMAGE, shipped
from game.cli import main
from game.client.modes.solo.story.flow import CampaignFlow
from game.client.modes.solo.story.puzzle_screen import PuzzleScreen
from game.client.modes.solo.story.story_screens import VictoryScreen
from game.client.play.lessons import opening
from game.engine.decisions import END
from game.lessons.level_runner import Status
from game.resources import LEVELS
from tests.client.helpers import User, flow_of, play_level
from tests.client.play.test_search_over_frames import QUICK, ready, unsearched
from tests.lessons.samples import doom, riddle, road

STARS = 'stars = [{ text = "Unaided", no_hints = true }, { text = "At once", no_retries = true }]'
ROAD = road("Two stops", riddle("saine", STARS), doom("doom", after="riddle"))


def at_the_riddle(home):
    folder = home / "levels" / "campaigns"
    folder.mkdir(parents=True)
    (folder / "two.toml").write_text(ROAD)
    user = User()
    for button in ("solo", "own", "custom/two.toml", "riddle", "begin"):
        user.click(button)
    user.watch()
    return user


def test_a_puzzle_won_again_on_the_same_table_earns_its_better_stars(home):
    user = at_the_riddle(home)
    stars = flow_of(user).progress.stars
    user.press(pygame.K_h)
    play_level(user, user.click)
    assert stars == {"riddle": 2}
    user.wait(1)
    user.click("look")
    user.click("coach:restart")
    play_level(user, user.click)
    assert stars == {"riddle": 3}
    user.wait(1)
    user.click("onward")
    assert isinstance(user.screen, VictoryScreen) and "Saine" in user.reads()
    assert (user.screen.victory.stars, user.screen.victory.gained) == (3, {"saine": 1})


def test_trying_again_before_a_loss_has_played_out_offers_a_new_duel(home):
    user = at_the_riddle(home)
    play_level(user, user.click)
    user.wait(1)
    for button in ("onward", "onward", "doom", "begin"):
        user.click(button)
    session = user.session
    while (decision := session.match.decision) is not None:
        if not session.advance():
            end = END in decision.options
            session.submit(END if end else decision.default or decision.options[0])
    assert session.match.game.state.result.winner == 1 and user.screen.busy
    user.press(pygame.K_ESCAPE)
    user.click("again")
    user.click("begin")
    assert user.session.id != session.id and user.match.decision is not None


def test_a_puzzles_bookmark_is_taken_up_between_frames(user, monkeypatch):
    lesson = ready(unsearched(QUICK))
    while lesson.status is Status.PLAYING:
        bookmark = lesson.bookmark()
        lesson.offer(lesson.hint().move)
    monkeypatch.setattr(opening, "MOVES_A_FRAME", 5)
    flow = CampaignFlow(user.app, shipped(PILGRIMAGE), print)
    encounter = replace(flow.campaign.last, task=unsearched(QUICK))
    flow.progress.bookmarks[encounter.id] = bookmark
    flow.play(encounter)
    assert isinstance(user.dialog, opening.ResumingDialog)
    while user.dialog:
        user.wait(0)
    assert isinstance(user.screen, PuzzleScreen) and user.lesson.bookmark() == bookmark


def test_a_puzzle_left_during_its_final_blow_is_won(home):
    user = at_the_riddle(home)
    screen = user.screen
    for move in user.lesson.level.solution:
        user.watch()
        screen.submit(user.lesson.match.decision.spelled(move))
    user.app.update(0.001)
    assert screen.busy and flow_of(user).progress.stars == {"riddle": 3}


def test_play_says_where_a_gauntlet_is_played(capsys):
    assert main(["play", str(LEVELS / "campaigns" / "gauntlet.toml")]) == 2
    assert "gauntlet.toml: a gauntlet is played from Solo" in capsys.readouterr().err
