"""The rival picks and builds in the worker, while the window waits."""

import pygame

from game.client.games.sakura.versus import VersusScreen
from game.client.modes.series.flow import begin_series, open_series, unfinished_series
from game.client.table.match_screen import MatchScreen
from game.storage.seating import Player
from game.storage.series import SeriesSetup
from tests.client.held_thinker import HeldThinker
from tests.client.helpers import User


def test_a_duel_starts_once_the_rival_has_picked_and_not_if_that_was_cancelled(user):
    user.app.thinker = thinker = HeldThinker()
    for name in ("solo", "free", "novice", "start"):
        user.click(name)
    user.wait(1)
    assert "The rival is choosing" in user.reads()
    user.press(pygame.K_ESCAPE)
    thinker.answer()
    user.wait(1)
    assert not isinstance(user.screen, MatchScreen)
    user.click("start")
    thinker.answer()
    user.wait(0)
    assert isinstance(user.screen, MatchScreen)


def test_a_series_that_is_left_while_the_rival_picks_has_kept_the_players_own_picks(user):
    user.app.thinker = HeldThinker()
    players = (Player("seat.player_1"), Player("seat.novice_2", bot="novice"))
    begin_series(user.app, SeriesSetup("normal", players))
    for name in ("yurina", "saine", "confirm"):
        user.click(name)
    assert user.dialog.name == "waiting"
    user.press(pygame.K_ESCAPE)
    assert user.find("versus")

    later = User()
    later.app.thinker = thinker = HeldThinker()
    open_series(later.app, unfinished_series(later.app)[0].id)
    later.wait(1)
    assert len(thinker.open) == 1
    thinker.answer()
    later.wait(0)
    assert isinstance(later.screen, VersusScreen) and "Saine" in later.reads()
