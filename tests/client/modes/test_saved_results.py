"""A series, a campaign or a run keeps its own results, and loses no match to a second copy."""

import json
import shutil

import pygame
import pytest

from game.campaigns.gauntlet.runs import Choices, Fought
from game.campaigns.story.library import PILGRIMAGE, shipped_path
from game.cli.opening import opening
from game.client.modes.solo.gauntlet.duel import GauntletDuel
from game.client.modes.solo.gauntlet.store import RunStore
from game.client.modes.solo.store import saved_campaigns
from game.client.modes.solo.story.story_screens import VictoryScreen
from game.client.modes.solo.story.tables import BoutMatch
from game.client.play.series.scoreboard import Scoreboard
from game.client.play.series.store import saved_series
from game.client.saves.unfinished import unfinished
from game.storage.gauntlet import GauntletBook
from game.storage.merging import merged
from tests.client.helpers import User
from tests.client.modes import test_gauntlet
from tests.client.sittings import answer, at_a_duel, click, relaunch, to_the_result, win
from tests.lessons.samples import duel, road

EASY = """
opponent.bot = "random"
start = { distance = 3, b = { life = 1, aura = 0 } }
stars = [{ text = "Alive", when.a.life = { at_least = 1 } }]
"""
"""Its one optional goal is met by any win, so a win is all three stars."""
RIVER = road("River", duel("ford", "oboro himika", EASY), duel("mill", "oboro saine", EASY))


def river(folder):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "river.toml").write_text(RIVER)
    return folder / "river.toml"


def from_the_menu(user=None):
    return click(user or User(), "solo", "own", "custom/river.toml")


def by_play(path, seed=3):
    user = User(seed=seed)
    opening(path).begin(user.app)
    return user


def at_the_series(home):
    return at_a_duel("pick_three", "table options", "open", "done")


def at_the_campaign(home):
    river(home / "levels" / "campaigns")
    return click(from_the_menu(), "ford", "begin")


def at_the_run(home):
    return click(test_gauntlet.begin(test_gauntlet.front()), "fight")


def series_result(user):
    (series,) = saved_series(user.app).series
    return series.answers.get("1/0v1/fight/1")


def campaign_result(user):
    return saved_campaigns(user.app).value.by_campaign["custom/river.toml"].stars.get("ford")


def run_result(user):
    return [each.won for each in RunStore(user.app).book.run.duels] or None


def lose(user):
    assert answer(user).winner == 1


MODES = pytest.mark.parametrize(
    ("sit_down", "end", "result", "expected"),
    [
        (at_the_series, win, series_result, ["0"]),
        (at_the_campaign, win, campaign_result, 3),
        (at_the_run, lose, run_result, [False]),
    ],
    ids=["series", "campaign", "gauntlet"],
)


def delete_from_history(user):
    click(user, "history", "delete 0", "confirm")
    assert user.app.matches.listing(finished=True) == []
    return relaunch(user)


@MODES
def test_a_result_is_kept_before_the_last_blow_is_shown(home, sit_down, end, result, expected):
    end(user := sit_down(home))
    user.app.matches.flush()
    shutil.rmtree(home / "replays")
    assert result(User()) == expected


@MODES
def test_a_result_that_was_never_booked_outlives_its_replay(home, sit_down, end, result, expected):
    user = sit_down(home)
    user.session.on_end = lambda: None  # As the first release left it.
    end(user)
    assert result(delete_from_history(relaunch(user))) == expected


def test_a_series_whose_duel_was_deleted_goes_on_to_its_scoreboard(home):
    win(user := at_the_series(home))
    later = click(delete_from_history(click(to_the_result(user), "leave")), "continue")
    assert isinstance(later.screen, Scoreboard) and later.screen.standing.champions == (0,)


def test_a_duel_stays_while_its_run_cannot_take_in_the_result(home):
    user = at_the_run(home)
    user.session.on_end = lambda: None
    lose(user)
    user.app.flush()
    book = home / "profiles" / "1" / "gauntlet.json"
    stored = json.loads(book.read_text())
    stored["data"]["run"]["gauntlet"] = "custom/gone.toml"
    book.write_text(json.dumps(stored))
    later = click(User(), "history", "delete 0", "confirm")
    assert "stays for now" in later.reads() and later.app.matches.listing(finished=True)


def parted(home, sit_down):
    """Two copies, each of which has answered in the same duel."""
    first = sit_down(home)
    first.app.flush()
    second = click(User(seed=2), "continue")
    for user, answers in ((first, 3), (second, 5)):
        answer(user, most=answers)
        user.app.flush()
    return first, second


@MODES
@pytest.mark.parametrize("row", [0, pytest.param(1, marks=pytest.mark.slow)])
def test_either_copys_match_is_listed_and_decides_the_duel(
    home, sit_down, end, result, expected, row
):
    first, second = parted(home, sit_down)
    user = relaunch(first, second)
    assert "(2)" in user.reads()
    click(user, "unfinished", f"open {row}")
    moves = [[each.move for each in copy.match.history] for copy in (user, (second, first)[row])]
    assert moves[0][: len(moves[1])] == moves[1]
    end(user)
    later = relaunch(user)
    assert result(later) == expected
    (other,) = later.app.matches.listing(finished=False)
    next(entry for entry in unfinished(later.app) if entry.id == other.id).open()
    assert later.session.id == other.id
    answer(later, passive=(0,))
    to_the_result(later)
    assert result(relaunch(later)) == expected


@pytest.mark.parametrize(
    ("sit_down", "mode"), [(at_the_campaign, BoutMatch), (at_the_run, GauntletDuel)]
)
@pytest.mark.parametrize("row", [0, 1])
def test_deleting_one_copys_match_leaves_the_other_in_its_place(home, sit_down, mode, row):
    user = relaunch(*parted(home, sit_down))
    click(user, "unfinished", f"delete {row}", "confirm", "open 0")
    assert isinstance(user.mode, mode)


@pytest.mark.slow
def test_a_copy_that_was_left_behind_does_not_undo_the_series(home):
    first, second = parted(home, lambda _: at_a_duel("mythic_war", "table options", "open", "done"))
    win(first)
    click(to_the_result(first), "again", "next")
    assert answer(second, passive=(0,)).winner == 1
    (series,) = saved_series(relaunch(first, second).app).series
    assert series.answers["1/0v1/fight/1"] == ["0"] and "2/before" in series.answers


def test_a_copy_that_was_left_behind_does_not_undo_the_run():
    def book(*wins):
        duels = tuple(Fought(won, 5, 4) for won in wins)
        return GauntletBook(Choices("gauntlet", "SEED", duels=duels))

    ahead, behind = book(True, True), book(False)
    assert merged(book(), behind, ahead) == merged(book(), ahead, behind) == ahead


@pytest.mark.parametrize("inside", ["", "more"])
def test_play_and_the_menu_share_one_progress(home, inside, monkeypatch):
    path = river(home / "levels" / "campaigns" / inside)
    monkeypatch.chdir(path.parent)
    win(user := click(by_play(type(path)("river.toml")), "ford", "begin"))
    name = "custom/more/river.toml" if inside else "custom/river.toml"
    assert click(relaunch(user), "solo", "own", name).screen.flow.progress.stars == {"ford": 3}


def test_play_opens_a_shipped_campaign_as_itself_and_a_copy_as_another(tmp_path):
    path = shipped_path(PILGRIMAGE)
    assert by_play(path).screen.flow.campaign.id == PILGRIMAGE
    shutil.copy(path, tmp_path)
    assert by_play(tmp_path / path.name).screen.flow.campaign.id != PILGRIMAGE


def test_progress_follows_a_file_into_the_folder_but_not_to_a_namesake(home, tmp_path):
    path = river(tmp_path / "elsewhere")
    win(user := click(by_play(path), "ford", "begin"))
    river(home / "levels" / "campaigns")
    assert from_the_menu(relaunch(user)).screen.flow.progress.stars == {"ford": 3}
    path.write_text(RIVER.replace('"River"', '"Another river"'))
    assert by_play(path).screen.flow.progress.stars == {}


def store_progress(home, by_campaign):
    path = home / "profiles" / "1" / "journeys.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"version": 1, "data": {"by_campaign": by_campaign}}))


@pytest.mark.parametrize("way", ["menu", "play"])
def test_the_two_progresses_of_the_first_release_are_joined(home, way):
    path = river(home / "levels" / "campaigns")
    menu, play = {"stars": {"ford": 3, "mill": 1}, "ended": True}, {"stars": {"mill": 2}}
    store_progress(home, {"custom/river.toml": menu, "file/river.toml": play})
    user = click(from_the_menu() if way == "menu" else by_play(path), "ford")
    saved = saved_campaigns(relaunch(user).app).value.by_campaign
    assert saved["custom/river.toml"].stars == {"ford": 3, "mill": 2}
    assert "file/river.toml" not in saved


def test_another_campaigns_progress_under_the_same_name_is_left_alone(home):
    river(home / "levels" / "campaigns")
    store_progress(home, {"file/river.toml": {"stars": {"delta": 2}}})
    saved = saved_campaigns(relaunch(click(from_the_menu(), "ford")).app).value.by_campaign
    assert (saved["custom/river.toml"].stars, saved["file/river.toml"].stars) == ({}, {"delta": 2})


@pytest.mark.parametrize("row", [0, 1])
def test_a_duel_under_way_in_each_of_the_two_progresses_still_counts(home, row):
    user = at_the_campaign(home)
    flow, encounter = user.mode.flow, user.mode.encounter
    ids = user.session.id, flow.deal(encounter).session.id
    user.app.flush()
    keys = ("custom/river.toml", "file/river.toml")
    store_progress(home, {k: {"matches": {"ford": m}} for k, m in zip(keys, ids, strict=True)})
    win(later := click(User(), "unfinished", f"open {row}"))
    assert campaign_result(last := relaunch(later)) == 3
    assert isinstance(click(last, "continue").mode, BoutMatch)


def continued_without_its_file(tmp_path, text):
    (path := tmp_path / "river.toml").write_text(text)
    return path, click(relaunch(click(by_play(path), "ford", "begin")), "continue")


@pytest.mark.parametrize(("life", "stars"), [(1, 3), (11, 2)], ids=["goal met", "goal missed"])
@pytest.mark.parametrize("booked", [True, False], ids=["booked", "as the first release left it"])
def test_a_win_in_a_campaign_from_elsewhere_outlives_its_replay(tmp_path, booked, life, stars):
    text = RIVER.replace("at_least = 1 ", f"at_least = {life} ")
    path, user = continued_without_its_file(tmp_path, text)
    if not booked:
        user.session.on_end = lambda: None
    win(user)
    delete_from_history(relaunch(user))
    later = by_play(path)
    assert isinstance(later.screen, VictoryScreen) and campaign_result(later) == stars


@pytest.mark.parametrize(("frail", "end", "stars"), [("b", win, 3), ("a", lose, None)])
def test_a_campaign_from_elsewhere_has_its_result_as_soon_as_the_duel_ends(
    home, tmp_path, frail, end, stars
):
    path, user = continued_without_its_file(tmp_path, RIVER.replace("b = {", f"{frail} = {{"))
    end(user)
    user.app.flush()
    shutil.rmtree(home / "replays")
    later = by_play(path)
    assert campaign_result(later) == stars and later.screen.flow.progress.matches == {}


@pytest.mark.parametrize("key", ["custom/river.toml", "file/river.toml"])
def test_a_win_whose_last_position_cannot_be_read_keeps_its_first_star(home, tmp_path, key):
    store_progress(home, {key: {"unjudged": {"ford": {"snapshot": {"turn": "x"}}}}})
    assert campaign_result(by_play(river(tmp_path / "elsewhere"))) == 1


def test_a_quick_duel_has_the_typed_names(user):
    user.click("versus")
    for at, name in enumerate(("Aki [life]", "미나")):
        user.click(f"name {at}")
        user.post(pygame.TEXTINPUT, text=name)
    click(user, "table options", "open", "done", "quick", "back", "quick")
    assert {"Aki [life]", "미나"} <= set(user.reads().splitlines())
    session = click(relaunch(click(user, "start")), "continue").session
    assert session.typed_names == ("Aki [life]", "미나") and session.open_hands


def test_a_duel_of_a_series_is_one_row_with_it_and_cannot_be_dealt_again(home):
    user = click(at_the_series(home), "pause")
    assert user.dialog.find("restart") is None
    assert len(unfinished(click(user, "leave").app)) == 1
    click(user, "unfinished", "delete 0", "confirm")
    assert unfinished(user.app) == []
