"""Whole duels from the title screen, by input events alone."""

import pygame
import pytest

from game.client.games.sakura.duel.table import DuelTable
from game.client.modes.title import TitleScreen
from game.engine.languages import LANGUAGES
from game.engine.rng import Rng
from game.sakura.decks.deck import ready_decks
from tests.client.helpers import (
    User,
    assert_at_rest,
    assert_table_shows,
    lively_move,
    make_move,
)


@pytest.fixture(autouse=True)
def events_alone_lead_to_the_view(check_before_each_sync):
    check_before_each_sync(DuelTable, assert_table_shows)


def play(user, use, mode, decks, seed, skipping=False):
    use(mode)
    use("quick" if mode == "versus" else "free")
    for seat, deck in enumerate(decks):
        use(f"{seat}:{deck}")
    use("start")
    rng, moves = Rng(seed), 0
    while True:
        if skipping and user.screen.busy and not user.dialog:
            user.press(pygame.K_SPACE)
        user.watch(step=1)
        user.lift_curtain(use)
        assert_at_rest(user.table, user.screen.port.view())
        if user.match.decision is None:
            break
        assert user.match.decision.seat == user.screen.seat
        given, move = len(user.match.history), lively_move(user, rng)
        make_move(user, move, use)
        assert user.match.history[given].move == move
        moves += 1
        if moves % 25 == 0:
            user.wait(0.3)
            user.look()
    assert user.dialog.name == "result"
    use("leave")
    assert isinstance(user.screen, TitleScreen)


def test_a_duel_against_the_automa_by_mouse(user):
    play(user, user.click, "solo", ["yurina-saine", "himika-tokoyo"], seed=1)


def test_a_duel_against_the_automa_by_keys(user):
    play(user, user.activate, "solo", ["saine-tokoyo", "yurina-himika"], seed=2, skipping=True)


def test_two_players_by_mouse():
    user = User("ja", (1920, 1080))
    play(user, user.click, "versus", ["hajimari-a", "hajimari-b"], seed=3)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(24))
def test_many_duels(seed):
    rng = Rng(seed)
    user = User(rng.choice(LANGUAGES), rng.choice([(1280, 720), (2560, 1080)]), seed)
    decks = [rng.choice(list(ready_decks())) for _ in range(2)]
    use = user.activate if seed % 4 == 3 else user.click
    play(user, use, ["solo", "versus"][seed % 2], decks, seed, skipping=seed % 3 == 0)
