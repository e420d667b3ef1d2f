"""Where the board opens from, where it goes back to, and when it refuses."""

import shutil

import pygame
import pytest

from game.client.base.words import Words
from game.client.modes.analysis.screen import BoardScreen
from game.client.modes.analysis.starts import StartsScreen
from game.client.modes.replay.screen import ReplayScreen
from game.client.modes.series.flow import delete_series
from game.client.play.lessons.opening import open_level
from game.client.play.lessons.shelves import shelves
from game.client.ui import routes
from game.games import edition
from game.lessons.level import Level
from game.sakura.catalogue import catalogue
from game.storage.replays import read_replay
from tests.client.helpers import MOVERS, User, play_level
from tests.client.modes.analysis.boards import at_the_board, laid_out, score, with_coach
from tests.client.sittings import at_a_duel, click, relaunch, win
from tests.sakura.helpers import changed, give, scenario
from tests.storage.helpers import AUTOMA, PEOPLE, dealt, saved_session
from tests.storage.samples import STORED

LEVELS = [
    (shelf, at)
    for shelf in shelves(Words("en"))
    for at, entry in enumerate(shelf.entries)
    if isinstance(entry.level, Level)
]


@pytest.fixture
def user():
    return with_coach(User())


@pytest.mark.parametrize(("game", "deck"), [("sakura", "yurina-oboro"), ("spirit", "hellfire")])
def test_a_new_game_opens_from_the_title_with_the_decks_that_were_picked(user, game, deck):
    click(user, "analysis", game, "seat b", deck)
    picked = user.screen.decks[game]
    click(user, "begin")
    assert user.screen.port.decision is not None and score(user) == []
    cards, dealer = user.match.game.state.piles.all(), edition(game).dealer
    assert picked[1] == deck
    for seat, name in enumerate(picked):
        dealt_to = {card.face.id for card in cards if card.owner == seat}
        assert dealt_to >= set(dealer.pack(dealer.named_deck(name)).cards)
    assert isinstance(click(user, "back").screen, StartsScreen)


@pytest.mark.parametrize("game", ["sakura", "spirit"])
def test_a_stored_game_opens_from_the_title_and_steps_to_its_result(user, game):
    (user.app.folder / "replays").mkdir(parents=True)
    shutil.copy(STORED / f"replay-{game}-1.sakura", user.app.folder / "replays/old.sakura")
    click(user, "analysis", game, "played old")
    assert user.screen.board.current is None and len(score(user)) > 10
    click(user, "to end")
    assert user.screen.port.result == user.app.matches.summary("old").result


def test_any_step_of_a_replay_opens_as_it_stands_and_is_come_back_to(user):
    saved_session(user.app.matches, dealt("yurina", AUTOMA), AUTOMA)
    click(user, "history", "open 0", "view a", "next_turn", "next_turn", "forward")
    replay, at, view = user.screen, user.screen.playback.at, user.table.view
    user.press("a")
    assert isinstance(user.screen, BoardScreen)
    assert user.screen.board.knowledge == 0 and user.screen.board.viewers == (0, None)
    shown = user.table.view
    assert (shown.turn, shown.areas, shown.piles) == (view.turn, view.areas, view.piles)
    assert click(user, "to end", "back").screen is replay
    assert (replay.playback.at, user.table.view) == (at, view)


def test_a_replay_that_todays_rules_would_play_otherwise_keeps_the_moves_that_still_hold(user):
    slash = catalogue().find("Slash")
    with changed(slash, stats=slash.stats._replace(life=4)):
        match = scenario(distance=4, a={"hand": ["Slash", "Brandish"], "vigor": 1}, b={"life": 6})
        give(match, "a advance", "a play Slash", "b life", "a play Brandish", "b life")
        saved_session(user.app.matches, match, PEOPLE)
    click(user, "history", "open 0")
    assert user.session.outdated
    click(user, "analyse")
    assert score(user)[:2] == ["Advance", "Brandish"]
    assert click(user, "step on").table.view.areas["b.life"] == 2
    while user.screen.board.can_step_on:
        click(user, "step on")
    assert user.screen.port.result.winner == 0


def test_an_unfinished_match_is_refused(user):
    at_the_board(laid_out("sakura"), user, seating=PEOPLE)
    assert not isinstance(user.screen, BoardScreen) and "still on" in user.reads()


@pytest.mark.parametrize(
    "switches", [(), pytest.param(("table options", "open", "done"), marks=pytest.mark.slow)]
)
def test_no_duel_of_a_series_between_people_is_analysed_until_the_series_is_over(switches):
    user = at_a_duel("mythic_war", *switches)
    user.press(pygame.K_ESCAPE)
    assert user.dialog.find("analyse") is None
    click(user, "resume")
    win(user)
    user = with_coach(relaunch(user))
    (path,) = (user.app.folder / "replays").glob("*.sakura")
    replay = read_replay(path)
    seating = replay.summary.setup.seating

    def is_refused():
        refused = "still on" in user.reads() and not isinstance(user.screen, BoardScreen)
        return refused and not user.app.thinker.waiting and bool(click(user, "ok"))

    click(user, "analysis", f"played {path.stem}")
    assert is_refused()
    user.app.go(routes.Analysis(replay.played(), print, 0, seating, 0))
    user.watch()
    assert is_refused()
    user.app.show(ReplayScreen(user.app, replay, print, None if switches else 0))
    assert not user.find("analyse").enabled
    user.press("a")
    user.watch()
    assert is_refused()
    delete_series(user.app, seating.series)
    user.press("a")
    assert isinstance(user.screen, BoardScreen)


def at_a_puzzle(user):
    shelf, at = next(each for each in LEVELS if each[0].entries[each[1]].level.kind == "puzzle")
    open_level(user.app, shelf, at, print)
    user.watch(step=1)
    return user.screen


def test_the_board_counts_as_a_hint_in_a_puzzle_and_leaves_the_attempt_as_it_was(user):
    level = at_a_puzzle(user)
    lesson, before = user.lesson, user.table.view
    assert "counts as a hint" in click(user, "pause", "analyse").reads()
    assert click(user, "cancel").screen is level and lesson.hints == 0
    click(user, "pause", "analyse", "confirm")
    assert user.table.view.areas == before.areas and lesson.hints == 1
    MOVERS["sakura"](user, user.screen.port.decision.options[0], user.click)
    user.watch(step=1)
    assert score(user)
    assert click(user, "back").screen is level and user.table.view == before
    play_level(user, user.click)
    assert lesson.stars == 2


@pytest.mark.slow
def test_a_puzzle_that_is_won_opens_at_its_start_and_keeps_its_stars(user):
    at_a_puzzle(user)
    lesson, first = user.lesson, user.table.view
    play_level(user, user.click)
    click(user, "analyse")
    assert user.table.view.areas == first.areas and user.screen.board.can_step_on
    click(user, "to end", "back")
    assert user.dialog.name == "outcome" and lesson.stars == 3


@pytest.mark.slow
def test_the_board_opens_on_every_level(user):
    for shelf, at in LEVELS:
        open_level(user.app, shelf, at, print)
        user.watch(step=2)
        level = user.screen
        user.screen.lesson.analyse(user.app.go, level.show_again)
        user.watch(step=2)
        if (decision := user.screen.port.decision) is not None:
            user.screen.submit(decision.options[-1])
            user.screen.skip()
            assert score(user), shelf.entries[at].id
        user.screen.back()
        assert user.screen is level
