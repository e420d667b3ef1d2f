"""Saves against a kill, truncation, a full or read-only disk, and a second copy of the game."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path
from typing import Annotated

import msgspec
import pytest
from msgspec.structs import replace

from game.engine.records import Recorder
from game.storage import disk
from game.storage.decks import SavedDeck, SavedDecks, stored_spirit_decks
from game.storage.duel_decks import SavedDuelDeck, SavedDuelDecks, stored_duel_decks
from game.storage.matches import MatchShelf
from game.storage.merging import highest, merged, pooled, tally, whole
from game.storage.profile import Profile, open_profile
from game.storage.series import SavedSeries, Series, SeriesSetup, stored_series
from game.storage.stored_files import StoredFiles
from tests.storage.helpers import PEOPLE, dealt, saved_session

OLD, NEW = Profile(stars={"one": 1}), Profile(stars={"one": 3, "two": 2})


def keys(holder):
    return [notice.key for notice in holder.take_notices()]


def store_of(opener, folder):
    """As one more copy of the game has it."""
    return opener(StoredFiles(folder)).store


def remains(folder, write):
    """What a kill would leave in the folder, after each call that `write` makes of the system."""
    seen = {}

    def look(*_):
        files = {p.relative_to(folder): p for p in folder.rglob("*") if p.is_file()}
        state = {name: path.read_bytes() for name, path in files.items() if name.name != ".lock"}
        seen[tuple(sorted(state.items()))] = None

    def on_call(frame, event, function):
        owner = getattr(function, "__self__", None)
        if event == "c_return" and (owner is sys.modules[os.name] or isinstance(owner, io.IOBase)):
            look()

    sys.setprofile(on_call)
    try:
        write()
    finally:
        sys.setprofile(None)
    for number, files in enumerate(seen):
        copy = folder.with_name(f"killed-{number}")
        for name, data in files:
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            (copy / name).write_bytes(data)
        yield copy


def test_a_kill_at_any_moment_of_a_save_leaves_the_old_profile_or_the_new(home):
    store = open_profile()[1]
    store.save(OLD)
    opened = [open_profile(each) for each in remains(home, lambda: store.save(NEW))]
    profiles = [profile for profile, _ in opened]
    assert len(profiles) >= 6 and not any(keys(each) for _, each in opened)
    assert profiles == sorted(profiles, key=[OLD, NEW].index)
    assert (profiles[0], profiles[-1]) == (OLD, NEW)


def test_a_kill_while_a_damaged_file_is_mended_loses_neither_it_nor_its_good_copy(home):
    open_profile()[1].save(OLD)
    (home / "profile.json").write_bytes(b"{ half")
    for folder in remains(home, open_profile):
        assert open_profile(folder)[0] == OLD
        assert (folder / "profile.json.damaged-1").read_bytes() == b"{ half"


def test_a_kill_while_a_match_becomes_a_replay_leaves_it_listed_once(home, monkeypatch):
    shelf, match = MatchShelf(home), dealt("yurina", PEOPLE)
    saved_session(shelf, match, PEOPLE, 3)
    shelf.flush()
    monkeypatch.setattr("game.storage.matches._WRITER.submit", lambda _: None)
    saved_session(shelf, match, PEOPLE)
    folders = list(remains(home, shelf._write_all))
    monkeypatch.undo()
    lengths = set()
    for after in map(MatchShelf, folders):
        listed = after.listing(finished=False) + after.listing(finished=True)
        assert [each.id for each in listed] == ["game"]
        lengths.add(len(after.load("game").record.answers))
        assert keys(after) == []
    assert lengths == {3, len(match.history)}


def test_what_a_killed_write_left_is_swept_up_once_it_is_old(home):
    home.mkdir()
    old, fresh, foreign = (home / n for n in (".a.json.1.tmp", ".a.json.2.tmp", ".notes.tmp"))
    for path in (old, fresh, foreign):
        path.touch()
    for path in (old, foreign):
        os.utime(path, (0, 0))
    open_profile()
    assert set(home.glob("*.tmp")) == {fresh, foreign}


def test_damage_done_while_the_game_runs_is_kept_and_told_of(home):
    store = open_profile()[1]
    store.save(OLD)
    (home / "profile.json").write_text("{")
    assert store.save(NEW) and keys(store) == ["files.restored"]
    assert (open_profile()[0], (home / "profile.json.damaged-1").read_text()) == (NEW, "{")


def refusing(number):
    def refuse(*_, **__):
        raise OSError(number, os.strerror(number))

    return refuse


@pytest.mark.parametrize(
    ("module", "call", "number"),
    [(os, "fsync", errno.ENOSPC), (os, "open", errno.EROFS), (Path, "replace", errno.EIO)],
    ids=["full", "read-only", "failing"],
)
def test_a_disk_that_refuses_is_told_of_once_and_caught_up_with(
    home, monkeypatch, module, call, number
):
    store, shelf, match = open_profile()[1], MatchShelf(home), dealt("yurina", PEOPLE)
    store.save(OLD)
    saved_session(shelf, match, PEOPLE, 2)
    shelf.flush()

    def on_disk():
        return open_profile()[0], len(MatchShelf(home).load("game").record.answers)

    with monkeypatch.context() as patch:
        patch.setattr(module, call, refusing(number))
        for answers in (3, 4):
            assert not store.save(NEW)
            saved_session(shelf, match, PEOPLE, answers)
            shelf.flush()
        assert keys(store) + keys(shelf) == ["store.unwritable", "saves.unwritable"]
        assert on_disk() == (OLD, 2) and not list(home.rglob("*.tmp"))
    store.flush()
    shelf.flush()
    assert on_disk() == (NEW, 4)


def test_a_damaged_file_in_a_read_only_folder_is_left_and_its_good_copy_used(home, monkeypatch):
    open_profile()[1].save(OLD)
    (home / "profile.json").write_text("{")
    monkeypatch.setattr(Path, "rename", refusing(errno.EROFS))
    profile, store = open_profile()
    assert (profile, store.save(NEW), (home / "profile.json").read_text()) == (OLD, False, "{")
    assert sorted(keys(store)) == ["files.left_damaged", "store.unwritable"]


def test_two_copies_keep_each_others_stars_and_settings():
    (one, first), (other, second) = open_profile(), open_profile()
    first.save(one := replace(one, stars={"a": 3, "b": 1}, language="ko"))
    second.save(other := replace(other, stars={"a": 1, "b": 2, "c": 1}, speed=2.0))
    first.save(replace(one, welcomed=True))
    second.save(replace(other, language="ja"))
    stars = {"a": 3, "b": 2, "c": 1}
    assert open_profile()[0] == Profile(language="ja", speed=2.0, welcomed=True, stars=stars)


@pytest.mark.parametrize(
    ("opener", "box", "deck"),
    [
        (stored_spirit_decks, SavedDecks, lambda name, card: SavedDeck(name, {card: 1})),
        (stored_duel_decks, SavedDuelDecks, lambda name, card: SavedDuelDeck(name, [], [card])),
    ],
)
def test_two_copies_keep_each_others_decks(home, opener, box, deck):
    left, dropped, edited = deck("left", "x"), deck("dropped", "x"), deck("edited", "x")
    store_of(opener, home).save(box([left, dropped, edited]))
    first, second = store_of(opener, home), store_of(opener, home)
    assert first.load() == second.load()
    first.save(box([left, deck("edited", "y"), deck("new", "y")]))
    for card in "wz":
        second.save(box([left, dropped, deck("edited", card), deck("new", card)]))
    expected = [left, *(deck(name, card) for name in ("edited", "new") for card in "yz")]
    assert sorted(store_of(opener, home).load().decks, key=repr) == sorted(expected, key=repr)


def test_two_copies_keep_each_others_series_and_never_blend_one(home):
    def series(name, **answers):
        return Series(name, SeriesSetup("normal", ()), 0, answers=answers)

    store_of(stored_series, home).save(SavedSeries([series("both"), series("ended")]))
    first, second = store_of(stored_series, home), store_of(stored_series, home)
    assert first.load() == second.load()
    first.save(SavedSeries([series("both", a=["x"]), series("first")]))
    second.save(SavedSeries([series("both", b=["y"]), series("ended"), series("second")]))
    assert store_of(stored_series, home).load().series == [
        series("both", b=["y"]),
        series("second"),
        series("first"),
    ]


class Tallies(msgspec.Struct):
    best: Annotated[int, highest] = 0
    runs: Annotated[int, tally] = 0
    past: Annotated[list[str], pooled] = []
    run: Annotated[dict[str, int], whole] = {}
    plain: dict[str, int] = {}


def test_each_rule_of_merging():
    base = Tallies(1, 10, ["a", "a"], {"x": 0}, {"gone": 0, "fought": 0})
    ours = Tallies(2, 11, ["a", "a", "b"], {"x": 1}, {"mine": 1})
    theirs = Tallies(5, 13, ["a", "c"], {"x": 0, "y": 2}, {"gone": 0, "fought": 7})
    assert merged(base, ours, theirs) == Tallies(
        5, 14, ["a", "b", "c"], {"x": 1}, {"mine": 1, "fought": 7}
    )


def test_a_save_waits_for_a_copy_that_holds_the_lock_and_loses_nothing(home, monkeypatch):
    monkeypatch.setattr(disk, "_PATIENCE_SECONDS", 0.01)
    store = open_profile()[1]
    store.save(OLD)
    with disk.alone_in(home):
        assert not store.save(NEW) and open_profile()[0] == OLD
    store.flush()
    assert open_profile()[0] == NEW


RACER = """
import sys
from game.storage.profile import open_profile
profile, store = open_profile()
print(flush=True)
input()
for level in range(20):
    profile.award(f"{sys.argv[1]}{level}", 3)
    assert any(store.save(profile) for _ in range(20))
"""


@pytest.mark.slow
def test_copies_that_save_at_the_same_time_lose_no_star():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": Path(__file__).parents[2]}
    racers = [subprocess.Popen([sys.executable, "-c", RACER, name], **pipes) for name in "abc"]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        racer.stdin.write(b"\n")
        racer.stdin.flush()
    for racer in racers:
        racer.communicate()
        assert racer.returncode == 0
    assert len(open_profile()[0].stars) == 60


@pytest.mark.parametrize("theirs", [6, 3000], ids=["played on", "finished"])
def test_a_match_that_two_copies_play_on_is_kept_both_ways(home, theirs):
    first, second = MatchShelf(home), MatchShelf(home)
    saved_session(first, ours := dealt("yurina", PEOPLE), PEOPLE, 3)
    first.flush()
    second.load("game")
    other = saved_session(second, dealt("yurina", PEOPLE), PEOPLE, theirs).match
    second.flush()
    for answers in (4, 5):
        saved_session(first, ours, PEOPLE, answers)
        first.flush()
    assert (keys(first), keys(second)) == (["files.parted"], [])
    for shelf, own in ((first, 5), (second, len(other.history)), (MatchShelf(home), None)):
        listed = shelf.listing(finished=False) + shelf.listing(finished=True)
        lengths = {each.id: len(shelf.load(each.id).record.answers) for each in listed}
        assert sorted(lengths.values()) == [5, len(other.history)]
        assert own in (None, lengths["game"])


def test_a_match_that_a_newer_version_has_saved_meanwhile_is_left_untouched(home):
    shelf = MatchShelf(home)
    session = saved_session(shelf, dealt("yurina", PEOPLE), PEOPLE, 3)
    path, summary = shelf.load("game")[:2]
    newer = MatchShelf(home)
    newer.save("game", replace(summary, version=2), Recorder(session.match).text())
    newer.flush()
    before = path.read_bytes()
    session.save()
    assert (shelf.load("game").summary.version, path.read_bytes()) == (1, before)
