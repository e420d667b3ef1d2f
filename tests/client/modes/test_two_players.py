"""Conceding, the clocks, rematches and named results, through the real screens."""

import shutil

import pygame
import pytest
from msgspec.structs import replace

from game.ai.coach.review.findings import Looks
from game.ai.coach.review.reviewing import reviewed
from game.client.modes.replay.screen import ReplayScreen
from game.client.play.saved_match import resume_match, start_match
from game.client.play.series.scoreboard import Scoreboard
from game.client.ui import routes
from game.engine.clocks import TimeControl
from game.engine.events import Result
from game.storage.replays import Replay
from tests.client.helpers import User
from tests.client.sittings import at_a_duel, click, relaunch
from tests.sakura.helpers import scenario
from tests.storage.helpers import AUTOMA, PEOPLE, dealt
from tests.storage.samples import STORED


def concede(user, seat):
    user.press(pygame.K_ESCAPE)
    click(user, "concede", f"concede {seat}")


def test_two_named_people_concede_swap_decks_and_find_their_results(overflowing):
    user = click(User(), "spirit", "versus")
    for at, name in enumerate(("Mina", "Haruto")):
        user.click(f"name {at}")
        user.post(pygame.TEXTINPUT, text=name)
    click(user, "table options", "clock 1", "done", "start")
    first = user.app.matches.summary(user.session.id)
    assert first.setup.seating.clock == TimeControl(300, 15)
    concede(user, 1)  # From under the curtain.
    assert "Mina wins" in user.reads() and "Haruto conceded." in user.reads()
    click(user, "again", "decks")
    second = user.app.matches.summary(user.session.id)
    assert second.lineups == first.lineups[::-1] and second.setup.seating == first.setup.seating
    assert min(second.clocks.left) > 298
    concede(user, 1)
    click(user, "watch")
    assert isinstance(user.screen, ReplayScreen) and not user.session.outdated
    user.press(pygame.K_END)
    assert "Haruto conceded." in user.reads()
    later = click(relaunch(user), "history", "by player")
    later.glance()
    assert "Mina\n2 W  0 L" in later.reads() and "against Mina\n0 W  2 L" in later.reads()
    assert click(later, "by matchup").reads().count("1 W  1 L") == 2
    assert overflowing == set()


def test_a_clock_runs_for_whoever_is_asked_and_is_kept_and_running_out_loses(user):
    match = scenario(distance=3, a={"hand": ["Slash"]}, b={"hand": ["Brandish"], "aura": 3})
    start_match(user.app, match, replace(PEOPLE, clock=TimeControl(60, 10)))
    user.watch()
    user.lift_curtain(user.click)
    user.press("1")
    user.watch()
    mine, theirs = user.session.clocks.left
    user.wait(20, step=1)
    user.press(pygame.K_ESCAPE)
    user.wait(100, step=10)
    assert user.session.clocks.left == (mine, theirs - 20)
    user.click("leave")
    later = relaunch(user)
    later.click("continue")
    assert later.session.clocks.left == (mine, theirs - 20)
    later.watch()
    later.press("L")
    later.wait(41, step=1)
    later.watch(step=1)
    assert later.dialog.name == "result" and "Haruto ran out of time." in later.reads()
    assert later.app.matches.summary(later.session.id).result == Result(0, "time")


def test_a_finished_turn_earns_its_increment(user):
    start_match(user.app, scenario(), replace(PEOPLE, clock=TimeControl(60, 10)))
    user.watch()
    user.lift_curtain(user.click)
    before = user.session.clocks.left[0]
    user.press("E")
    assert user.session.clocks.left == (before + 10, 60)


def test_a_conceded_duel_decides_its_series_and_only_the_last_has_a_rematch():
    user = at_a_duel("normal", "table options", "clock 3", "done")
    assert user.session.setup.seating.clock == TimeControl(1200)
    seating = user.session.setup.seating
    concede(user, 0)
    table = user.screen
    click(user, "rematch", "sides")
    assert user.session.setup.seating == replace(
        seating, players=seating.players[::-1], series=None
    )
    table.come_back()
    user.watch(step=1)
    click(user, "again")
    assert isinstance(user.screen, Scoreboard) and user.screen.standing.champions == (1,)


@pytest.mark.slow
def test_in_the_middle_of_a_series_there_is_no_rematch():
    user = at_a_duel("mythic_war")
    concede(user, 0)
    assert user.dialog.name == "result" and user.dialog.find("rematch") is None


def test_nobody_concedes_to_the_automa(user):
    start_match(user.app, dealt("yurina", AUTOMA), AUTOMA)
    user.watch(step=1)
    user.press(pygame.K_ESCAPE)
    assert "Paused" in user.reads() and user.dialog.find("concede") is None


@pytest.mark.parametrize("game", ["sakura", "spirit"])
def test_a_game_that_was_conceded_before_any_move_can_be_reviewed_and_analysed(user, game):
    start_match(user.app, dealt("yurina" if game == "sakura" else game, PEOPLE), PEOPLE)
    user.watch(step=1)
    concede(user, 0)
    played = Replay(user.app.matches.load(user.session.id)).played()
    found = reviewed(played, 0, Looks.of())
    assert not found.mistakes and not found.turning_points
    user.app.go(routes.Analysis(played, user.screen.come_back, None, PEOPLE))
    assert user.screen.port.result == Result(1, "conceded")


@pytest.mark.parametrize("game", ["sakura", "spirit"])
def test_a_released_match_resumes_with_no_clock_and_two_people_share_its_table(user, game):
    (folder := user.app.folder / "matches").mkdir(parents=True, exist_ok=True)
    shutil.copy(STORED / f"match-{game}-1.sakura", folder / "old.sakura")
    assert resume_match(user.app, "old")
    user.watch(step=1)
    assert (user.screen.shared is not None) == (len(user.session.humans) == 2)
    user.lift_curtain(user.click)
    assert user.screen.port.decision is not None and user.screen.port.clocks is None
