"""Saves against a deleted folder, a refusing disk, a virus scanner, copied files and the clock."""

import errno
import os
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest

from game.cli.opening import opening
from game.client.modes.title import TitleScreen
from game.client.play.saved_match import resume_match
from game.client.play.series.store import keep_series
from game.client.saves import unsaved
from game.client.saves.unfinished import unfinished
from game.sakura.formats import FORMATS
from game.storage import crash_logs, disk
from game.storage.campaign_progress import VERSION, CampaignProgress, SavedCampaigns
from game.storage.decks import SavedDeck, stored_spirit_decks
from game.storage.matches import MatchShelf
from game.storage.profile import Profile, open_profile
from game.storage.series import Series, SeriesSetup, stored_series
from game.storage.solo_profiles import SoloProfiles
from game.storage.stored_files import StoredFiles
from tests.client.helpers import User
from tests.robustness.test_saves import keys
from tests.storage.helpers import AUTOMA, PEOPLE, dealt, saved_session
from tests.storage.samples import STORED


@pytest.fixture(autouse=True)
def stick(tmp_path, monkeypatch):
    """The one other place that is offered. The player's home folder is the test's own too."""
    for name in ("stick", "player"):
        (tmp_path / name).mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "player"))
    monkeypatch.setattr(unsaved, "other_places", lambda: [tmp_path / "stick"])
    monkeypatch.setattr(disk, "_PAUSES", (0,) * len(disk._PAUSES))
    return tmp_path / "stick"


@contextmanager
def refusing(*folders, number=errno.ENOSPC):
    create = os.open

    def refuse(path, flags, *rest, **more):
        if flags & os.O_EXCL and any(Path(path).is_relative_to(each) for each in folders):
            raise OSError(number, os.strerror(number))
        return create(path, flags, *rest, **more)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "open", refuse)
        yield


def contents(folder):
    paths = (p for p in folder.rglob("*.*") if p.is_file() and p.name != ".lock")
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in paths}


def launch():
    user = User(newcomer=True)
    user.wait(1)
    return user


def add_deck(files, name):
    decks = stored_spirit_decks(files)
    decks.value.decks.append(SavedDeck(name, {}))
    decks.save()


def deck_names(home):
    return sorted(deck.name for deck in stored_spirit_decks(StoredFiles(home)).value.decks)


def answers(shelf, finished=False):
    return [len(shelf.load(each.id).record.answers) for each in shelf.listing(finished=finished)]


@pytest.fixture
def veteran(home):
    """A data folder with a file of each kind."""
    files, shelf = StoredFiles(home), MatchShelf(home)
    as_user = {"tips": False, "spirit_welcomed": True}  # So that a `User` has nothing to save.
    open_profile()[1].save(Profile(welcomed=True, reduced_motion=True, stars={"old": 2}, **as_user))
    add_deck(files, "old")
    series = stored_series(files)
    series.value.series.append(Series("s", SeriesSetup("normal", PEOPLE.players), 0))
    series.save()
    people = SoloProfiles(files)
    people.create("Mina")
    saved_campaigns = people.part("journeys", SavedCampaigns, VERSION)
    saved_campaigns.value.by_campaign["pilgrimage"] = CampaignProgress(stars={"gate": 3})
    saved_campaigns.save()
    saved_session(shelf, dealt("yurina", AUTOMA), AUTOMA, 3)
    shelf.flush()
    (home / "replays").mkdir()
    for name in ("won.sakura", "won.sakura.good"):
        shutil.copy(STORED / "replay-sakura-1.sakura", home / "replays" / name)
    (home / "levels").mkdir()
    (home / "levels" / "mine.toml").write_text("title = 'Mine'")
    user = launch()
    user.app.data.backup.wait()
    return user


@pytest.mark.parametrize("then", ["waits", "quits", "saves"])
def test_a_deleted_folder_is_written_again_with_what_was_never_opened(veteran, home, then):
    before = contents(home)
    shutil.rmtree(home)
    if then == "quits":
        veteran.post(pygame.QUIT)
        assert not veteran.app.running
    else:
        if then == "saves":
            veteran.app.change_profile()
        veteran.wait(1.1)
        assert "was deleted" in veteran.reads() and len(veteran.app.dialogs) == 1
    assert contents(home) == before


def test_a_folder_is_written_again_though_its_deleting_goes_on(veteran, home):
    before = contents(home)
    shutil.rmtree(home / "matches")
    veteran.wait(1.1)
    shutil.rmtree(home / "replays")
    veteran.wait(1.1)
    assert contents(home) == before


def test_what_was_deleted_on_purpose_stays_deleted(veteran, home):
    app, people = veteran.app, SoloProfiles(veteran.app.files)
    app.matches.delete("game")
    people.delete(people.current)
    (home / "levels" / "mine.toml").unlink()
    for _ in range(31):
        app.data.update(1)
    app.data.backup.wait()
    before = contents(home)
    assert keys(app.data) == [] and not {"levels/mine.toml", "matches/game.sakura"} & set(before)
    shutil.rmtree(home)
    app.flush()
    assert contents(home) == before


def test_another_copys_stars_are_written_again_too(veteran, home):
    profile, store = open_profile()
    profile.award("theirs", 3)
    store.save(profile)
    veteran.wait(1.1)
    shutil.rmtree(home)
    veteran.app.change_profile(speed=2.0)
    assert open_profile()[0].stars == {"old": 2, "theirs": 3}


def work(user):
    """A star, a deck and two more answers, and then the notices that they are not saved."""
    user.app.change_profile(stars={"old": 2, "new": 3})
    add_deck(user.app.files, "new")
    user.app.matches.load("game")
    saved_session(user.app.matches, dealt("yurina", AUTOMA), AUTOMA, 5)
    user.app.matches.flush()
    user.wait(0.1)
    while user.dialog:
        user.click("ok")


def assert_work_is_saved(home):
    assert open_profile()[0].stars == {"old": 2, "new": 3}
    assert (deck_names(home), answers(MatchShelf(home))) == (["new", "old"], [5])


def ask_to_quit(user):
    user.post(pygame.QUIT)
    user.wait(0.7)
    assert user.app.running and user.dialog.name == "unsaved"


def save_on_stick(user):
    ask_to_quit(user)
    user.click("place 0")
    said = user.reads()
    user.click("ok")
    assert not user.app.running
    return said


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS, errno.EACCES])
def test_quitting_asks_once_and_can_be_called_off_or_tried_again(veteran, home, number):
    with refusing(home, number=number):
        work(veteran)
        veteran.click("quit")
        ask_to_quit(veteran)
        veteran.press(pygame.K_ESCAPE)
        assert veteran.app.running and veteran.dialog is None
        ask_to_quit(veteran)
        veteran.press(pygame.K_RETURN)
        assert veteran.app.running and "still cannot" in veteran.reads()
    veteran.click("retry")
    assert not veteran.app.running
    assert_work_is_saved(home)


def test_the_player_may_quit_without_saving(veteran, home):
    with refusing(home):
        work(veteran)
        ask_to_quit(veteran)
        veteran.click("anyway")
    assert not veteran.app.running and deck_names(home) == ["old"]


def test_a_refused_save_is_tried_again_unasked(veteran, home):
    with refusing(home):
        work(veteran)
    veteran.wait(4)
    assert_work_is_saved(home)


def test_work_saved_elsewhere_comes_back_at_the_next_launch(veteran, home, stick):
    with refusing(home):
        work(veteran)
        assert "by itself" in save_on_stick(veteran)
    assert "brought back" in launch().reads()
    assert_work_is_saved(home)
    assert list(stick.iterdir()) == [] and contents(stick.with_name("player")) == {}
    assert launch().dialog is None


def test_work_is_played_on_from_elsewhere_while_the_disk_stays_full(veteran, home, stick):
    with refusing(home):
        work(veteran)
        save_on_stick(veteran)
        later = launch()
        assert later.app.profile.stars["new"] == 3 and answers(later.app.matches) == [5]
        match = saved_session(later.app.matches, dealt("yurina", AUTOMA), AUTOMA).match
        later.post(pygame.QUIT)
        assert not later.app.running
    shelf = launch().app.matches
    assert (answers(shelf), answers(shelf, True)[0]) == ([], len(match.history))
    assert deck_names(home) == ["new", "old"] and list(stick.iterdir()) == []


def test_a_dropped_folder_is_added_to_what_was_saved_since(veteran, home, stick):
    with refusing(home, stick.with_name("player")):
        work(veteran)
        assert "drop this folder" in save_on_stick(veteran)
    later = launch()
    later.app.change_profile(stars={"old": 3})
    add_deck(later.app.files, "since")
    saved_session(later.app.matches, dealt("yurina", AUTOMA), AUTOMA, 7)
    later.post(pygame.DROPFILE, file=str(next(stick.iterdir())))
    assert open_profile()[0].stars == {"old": 3, "new": 3}
    assert deck_names(home) == ["new", "old", "since"]
    assert sorted(answers(MatchShelf(home))) == [5, 7]


def test_a_new_data_folder_gets_the_whole_of_each_file_that_was_saved_elsewhere(
    veteran, home, stick
):
    with refusing(home, stick.with_name("player")):
        work(veteran)
        save_on_stick(veteran)
    shutil.rmtree(home)
    launch().post(pygame.DROPFILE, file=str(next(stick.iterdir())))
    assert_work_is_saved(home)


def test_a_folder_that_was_copied_into_the_data_folder_by_hand_is_not_emptied(veteran, home, stick):
    with refusing(home):
        work(veteran)
        save_on_stick(veteran)
    shutil.copytree(next(stick.iterdir()), home, dirs_exist_ok=True)
    User().post(pygame.DROPFILE, file=str(home))
    assert_work_is_saved(home)


def test_play_brings_a_folder_back(veteran, home, stick):
    with refusing(home, stick.with_name("player")):
        work(veteran)
        save_on_stick(veteran)
    opening(next(stick.iterdir())).begin(User().app)
    assert_work_is_saved(home)


def test_a_damaged_file_of_the_other_folder_is_named_and_left(veteran, home, stick):
    with refusing(home):
        work(veteran)
        save_on_stick(veteran)
    (damaged,) = stick.glob("*/profile.json")
    damaged.write_text("{")
    assert "profile.json" in launch().reads()
    assert damaged.read_text() == "{" and deck_names(home) == ["new", "old"]


def test_a_deleted_folder_that_cannot_be_made_again_is_saved_elsewhere_whole(veteran, home):
    before = set(contents(home))
    shutil.rmtree(home)
    with refusing(home):
        work(veteran)
        save_on_stick(veteran)
    launch()
    assert_work_is_saved(home)
    assert set(contents(home)) == before


def test_a_folder_can_be_typed_and_one_that_refuses_is_told_of(veteran, home, stick):
    with refusing(home):
        work(veteran)
        ask_to_quit(veteran)
        veteran.post(pygame.DROPFILE, file=str(home))
        assert "either" in veteran.reads()
        veteran.click("other")
        veteran.post(pygame.TEXTINPUT, text=f'"{stick}"')
        veteran.press(pygame.K_RETURN)
    assert veteran.dialog.name == "saved" and len(list(stick.glob("*/profile.json"))) == 1


def test_save_and_leave_asks_first(veteran, home, stick):
    with refusing(home):
        work(veteran)
        resume_match(veteran.app, "game")
        veteran.press(pygame.K_ESCAPE)
        veteran.click("leave")
        veteran.wait(0.7)
        assert veteran.dialog.name == "unsaved" and not isinstance(veteran.screen, TitleScreen)
        veteran.click("place 0")
        veteran.click("ok")
        assert isinstance(veteran.screen, TitleScreen) and list(stick.glob("*/matches/game.sakura"))
    veteran.app.flush()
    assert list(stick.iterdir()) == []


@contextmanager
def scanning(call, times, names=("profile.json", "game.sakura")):
    """So many calls are denied, as Windows denies them while another program has the file."""
    real, left = getattr(Path, call), [times]

    def held(path, *rest, **more):
        if left[0] and {Path(each).name for each in (path, *rest[:1])} & set(names):
            left[0] -= 1
            raise PermissionError(errno.EACCES, "in use")
        return real(path, *rest, **more)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, call, held)
        yield


@pytest.mark.parametrize("call", ["open", "replace"])
def test_a_save_waits_for_a_scanner(home, call):
    store, shelf = open_profile()[1], MatchShelf(home)
    for stars in (1, 2):
        with scanning(call, 3):
            assert store.save(Profile(stars={"a": stars}))
        with scanning(call, 3):
            saved_session(shelf, dealt("yurina", PEOPLE), PEOPLE, stars)
            shelf.flush()
    assert keys(store) + keys(shelf) == []
    assert (open_profile()[0].stars, answers(MatchShelf(home))) == ({"a": 2}, [2])


@pytest.mark.parametrize(
    ("held", "shown"),
    [(["profile.json"], {"old": 1}), (["profile.json", "profile.json.good"], {})],
)
def test_a_failed_read_neither_stops_later_saves_nor_loses_the_file(held, shown):
    open_profile()[1].save(Profile(language="ko", stars={"old": 1}))
    with scanning("open", 999, held):
        profile, store = open_profile()
        assert profile.stars == shown
        profile.award("new", 2)
        assert not store.save(profile)
    store.flush()
    assert open_profile()[0] == Profile(language="ko", stars={"old": 1, "new": 2})


def test_a_failed_read_does_not_cost_the_campaign_profiles_their_names(home):
    SoloProfiles(StoredFiles(home)).create("Mina")
    with scanning("open", 999, ["profiles.json", "profiles.json.good"]):
        people = SoloProfiles(StoredFiles(home))
    people.create("Haruto")
    assert {"Mina", "Haruto"} <= {each.name for each in SoloProfiles(StoredFiles(home)).all}


def test_an_unwritable_folder_is_tried_once_even_on_windows(tmp_path, monkeypatch):
    tries = []

    def deny(*arguments):
        assert not tries
        tries.append(arguments)
        raise PermissionError(errno.EACCES, "denied")

    with monkeypatch.context() as patch, pytest.raises(PermissionError):
        patch.setattr(os, "open", deny)
        patch.setattr(os, "name", "nt")
        disk.write_atomically(tmp_path / "a.json", b"")


def copied(home, kind):
    """The match `game`, and a file of the same name among the replays."""
    shelf = MatchShelf(home)
    saved_session(shelf, dealt("yurina", PEOPLE), PEOPLE, 3)
    shelf.flush()
    original, copy = (shelf.path("game", finished=each) for each in (False, True))
    copy.parent.mkdir()
    other = (STORED / "replay-spirit-1.sakura").read_bytes()
    copy.write_bytes({"itself": original.read_bytes(), "junk": b"?", "another game": other}[kind])
    return shelf, original, copy


@pytest.mark.parametrize("kind", ["itself", "junk", "another game"])
@pytest.mark.parametrize("finished", [False, True])
def test_a_namesake_among_the_replays_has_its_own_row_and_is_deleted_alone(home, kind, finished):
    shelf, original, copy = copied(home, kind)
    assert [each.id for each in shelf.listing(finished=False)] == ["game"]
    assert shelf.load("game").path == original
    (row,) = shelf.listing(finished=finished)
    shelf.delete(row.id)
    assert (original.exists(), copy.exists()) == (finished, not finished)


@pytest.mark.parametrize("kind", ["itself", "junk", "another game"])
def test_playing_the_original_to_its_end_keeps_its_namesake(home, kind):
    shelf, _, copy = copied(home, kind)
    before = copy.read_bytes()
    for length in (4, 3000):
        saved_session(shelf, dealt("yurina", PEOPLE), PEOPLE, length)
        shelf.flush()
    assert shelf.summary("game").result is not None and keys(shelf) == []
    assert shelf.listing(finished=False) == []
    assert copy.with_stem("game-copy-1").read_bytes() == before


@pytest.mark.parametrize("finished", [False, True])
def test_a_replay_copied_among_the_matches_is_deleted_alone(home, finished):
    paths = [home / each / "won.sakura" for each in ("matches", "replays")]
    for path in paths:
        path.parent.mkdir(parents=True)
        shutil.copy(STORED / "replay-sakura-1.sakura", path)
    shelf = MatchShelf(home)
    (row,) = shelf.listing(finished=finished)
    shelf.delete(row.id)
    assert [path.exists() for path in paths] == [finished, not finished]


@pytest.mark.parametrize("length", [2, 3000], ids=["unfinished", "finished"])
def test_games_keep_their_order_and_their_dates_when_the_clock_is_put_back(
    home, monkeypatch, length
):
    match, played = dealt("yurina", PEOPLE), []
    for name, now in (("a", 2e9), ("c", 1.5e9), ("b", 1e9), ("a", 1e9 + 5), ("d", 3e9)):
        monkeypatch.setattr(time, "time", lambda now=now: now)
        shelf = MatchShelf(home)
        saved_session(shelf, match, PEOPLE, length, name)
        shelf.flush()
        played = [(name, now), *(each for each in played if each[0] != name)]
        listed = MatchShelf(home).listing(finished=length > 2)
        assert [(each.id, each.saved_at) for each in listed] == played


def test_continue_opens_the_game_played_last_when_the_clock_is_put_back(monkeypatch):
    for name, now in (("older", 2e9), ("newer", 1e9)):
        monkeypatch.setattr(time, "time", lambda now=now: now)
        user = User()
        saved_session(user.app.matches, dealt("yurina", AUTOMA), AUTOMA, 2, name)
        user.app.quit()
    user = User()
    user.click("continue")
    assert user.session.id == "newer"


def test_a_series_and_a_match_keep_their_order_when_the_clock_is_put_back(monkeypatch):
    for name, now in (("match", 2e9), ("series", 1.5e9), ("match", 1e9)):
        monkeypatch.setattr(time, "time", lambda now=now: now)
        app = User().app
        if name == "series":
            keep_series(app, Series(name, SeriesSetup(next(iter(FORMATS)), PEOPLE.players), 0))
        else:
            saved_session(app.matches, dealt("yurina", AUTOMA), AUTOMA, 2, name)
        app.quit()
        assert unfinished(User().app)[0].id == name


def test_the_latest_crash_reports_are_kept_when_the_clock_is_put_back(home, monkeypatch):
    paths = []
    for year in range(2060, 2035, -1):
        monkeypatch.setattr(time, "strftime", lambda _, year=year: f"{year}-01-01-000000")
        paths.append(crash_logs.write_log(home, ValueError(), [], None))
    assert set((home / "crashes").iterdir()) == set(paths[-20:])
