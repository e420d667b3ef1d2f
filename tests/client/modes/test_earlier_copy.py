"""A copy of the game that was launched before another copy began a duel still books its result."""

from game.client.modes.solo.gauntlet.store import RunStore
from game.client.modes.solo.store import solo_profiles
from game.client.play.series.scoreboard import Scoreboard
from game.client.ui import routes
from tests.client.helpers import User
from tests.client.modes.test_saved_results import (
    MODES,
    at_the_series,
    campaign_result,
    delete_from_history,
    from_the_menu,
    river,
)
from tests.client.sittings import click, relaunch, to_the_result, win


def launched_earlier(home):
    """A copy of the game that has read every file before another copy begins anything."""
    user = click(User(seed=2), "solo", "back")
    assert RunStore(user.app).run is None
    return user


@MODES
def test_a_copy_launched_before_the_duel_began_books_its_result(
    home, sit_down, end, result, expected
):
    early, late = launched_earlier(home), sit_down(home)
    late.app.flush()
    assert "(1)" in click(early, "history", "back").reads()
    click(early, "unfinished", "open 0")
    assert early.session.id == late.session.id
    end(early)
    early.app.go(routes.Title())
    assert result(delete_from_history(early)) == expected


@MODES
def test_a_copy_launched_earlier_books_what_another_left_unbooked(
    home, sit_down, end, result, expected
):
    early, late = launched_earlier(home), sit_down(home)
    late.session.on_end = lambda: None
    end(late)
    late.app.flush()
    assert result(delete_from_history(early)) == expected


def test_a_duel_that_another_copy_finished_and_deleted_is_not_dealt_again(home):
    early, late = launched_earlier(home), at_the_series(home)
    click(late, "pause", "leave")
    win(click(click(early, "history", "back"), "continue"))
    delete_from_history(click(to_the_result(early), "leave"))
    assert isinstance(click(late, "continue").screen, Scoreboard)


def test_a_duel_of_a_profile_that_another_copy_made_counts_for_that_profile(home):
    early, late = launched_earlier(home), User()
    solo_profiles(late.app).create("Aki")
    river(home / "levels" / "campaigns")
    click(from_the_menu(late), "ford", "begin").app.flush()
    click(early, "history", "back", "unfinished")
    assert solo_profiles(early.app).current.number == 1
    win(click(early, "open 0"))
    later = relaunch(early)
    assert solo_profiles(later.app).current.name == "Aki" and campaign_result(later) == 3
