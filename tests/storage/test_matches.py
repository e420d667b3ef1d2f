"""The files of matches: what comes back from them, and what is said when nothing can."""

import gzip
import json
import shutil
import threading
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.client.play.saved_match_session import SavedMatchSession
from game.engine.events import Result
from game.engine.records import Recorder, resume
from game.engine.rng import Rng
from game.games import edition
from game.storage import matches
from game.storage.match_files import MatchFileError, MatchSetup
from game.storage.matches import MatchShelf
from game.storage.replays import Replay, read_replay
from game.storage.results import GoddessOrDeck, Tally, results
from tests.sakura.helpers import moment
from tests.storage.helpers import AUTOMA, PEOPLE, dealt, replay_of, sampled, saved_session, step

STORED = Path(__file__).parent / "stored"


def reopened(shelf, name="game"):
    _, summary, record = shelf.load(name)
    match = resume(record, edition(summary.game))
    return SavedMatchSession(MatchShelf(None), name, match, summary.setup, summary.bot_seed)


def recorded(match):
    return json.loads(Recorder(match).text())


@pytest.fixture
def shelf(home):
    return MatchShelf(home)


@pytest.fixture
def replay_file(shelf):
    return replay_of(shelf, dealt("yurina", AUTOMA), AUTOMA).path


@pytest.mark.parametrize(
    ("kind", "seating", "seed"), list(sampled(["hagane-automa", "spirit-computer-1"]))
)
def test_saving_and_loading_at_every_decision_gives_the_same_continuation(kind, seating, seed):
    shelf, rng = MatchShelf(None), Rng(seed)
    session = SavedMatchSession(
        shelf, "game", dealt(kind, seating, seed), MatchSetup(seating), seed
    )
    session.save()
    while session.match.decision is not None:
        other = reopened(shelf)
        assert moment(other.match) == moment(session.match)
        assert other.can_undo() == session.can_undo()
        step(other, Rng(rng.state))
        step(session, rng)
        assert moment(other.match) == moment(session.match)
        assert other.match.log.entries == session.match.log.entries
    assert recorded(reopened(shelf).match) == recorded(session.match)
    assert shelf.summary("game").result == session.match.game.state.result


def test_a_move_that_is_taken_back_is_gone_from_the_file(shelf):
    session, rng = saved_session(shelf, dealt("yurina", PEOPLE), PEOPLE, 0), Rng(0)
    for _ in range(3):
        while not session.can_undo():
            step(session, rng)
        session.undo()
        assert recorded(reopened(shelf).match) == recorded(session.match)


def test_a_match_played_on_from_a_replay_keeps_its_past_and_its_undo(shelf):
    replay = replay_of(shelf, dealt("yurina", PEOPLE), PEOPLE)
    match = replay.take_up(list(replay.trail)[12])
    saved_session(shelf, match, PEOPLE, 5, "branch")
    assert recorded(reopened(shelf, "branch").match) == recorded(match)
    saved_session(shelf, match, PEOPLE, name="branch")
    assert list(Replay(shelf.load("branch")).trail)[:13] == list(replay.trail)[:13]


def test_saving_does_not_wait_for_the_disk(shelf, monkeypatch):
    release, write = threading.Event(), matches.write_atomically
    monkeypatch.setattr(matches, "write_atomically", lambda *a: release.wait(5) and write(*a))
    session = saved_session(shelf, dealt("yurina", PEOPLE), PEOPLE, 3)
    step(session, Rng(0))
    assert not shelf.path("game", finished=False).exists()
    release.set()
    shelf.flush()
    assert moment(reopened(MatchShelf(shelf.folder)).match) == moment(session.match)


def test_a_finished_match_moves_to_the_replays(shelf, home):
    match = dealt("yurina", PEOPLE)
    saved_session(shelf, match, PEOPLE, 3)
    shelf.flush()
    saved_session(shelf, match, PEOPLE)
    assert shelf.listing(finished=False) == []
    files = sorted(path.relative_to(home).as_posix() for path in home.glob("*/*"))
    assert files == ["replays/game.sakura", "replays/game.sakura.good"]


def test_a_folder_that_cannot_be_written_is_told_of_once_and_loses_nothing(shelf, home):
    home.mkdir()
    (home / "matches").write_text("in the way")
    session = saved_session(shelf, dealt("yurina", PEOPLE), PEOPLE, 3)
    step(session, Rng(0))
    assert moment(reopened(shelf).match) == moment(session.match)
    assert [notice.key for notice in shelf.take_notices()] == ["saves.unwritable"]
    (home / "matches").unlink()
    shelf.flush()
    assert MatchShelf(home).summary("game") is not None


@pytest.mark.parametrize("length", [0, 40, -40])
def test_a_damaged_match_comes_back_from_its_good_copy(shelf, length):
    session = saved_session(shelf, dealt("yurina", PEOPLE), PEOPLE, 9)
    shelf.flush()
    path = shelf.path("game", finished=False)
    path.write_bytes(damaged := path.read_bytes()[:length])
    assert moment(reopened(shelf).match) == moment(session.match)
    assert [notice.key for notice in shelf.take_notices()] == ["store.restored"]
    assert path.with_name("game.sakura.damaged-1").read_bytes() == damaged


def test_an_id_is_never_followed_as_a_path(shelf, home, replay_file):
    outside = Path(shutil.copy(replay_file, home / "outside.sakura"))
    shelf.delete("../outside")
    assert shelf.load("../outside") is None and outside.exists()


def edited(path, part, key, value):
    """Change one value of the summary (0) or of the record (1)."""
    parts = [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]
    parts[part][key] = value
    path.write_bytes(b"".join(gzip.compress(json.dumps(each).encode() + b"\n") for each in parts))


def assert_refused(path, cause):
    before = path.read_bytes()
    with pytest.raises(MatchFileError, match=path.name) as refusal:
        read_replay(path)
    assert refusal.value.cause in cause
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("part", "key", "value", "cause"),
    [
        (0, "version", 2, "newer"),
        (1, "version", 2, "newer"),
        (0, "format", "chess", "foreign"),
        (0, "game", "chess", "unknown"),
        (0, "game", "spirit", "damaged"),
        (0, "result", {"winner": 5}, "damaged"),
        (0, "saved_at", 1e300, "damaged"),
        (1, "trail", [[10**9, None]], "unknown"),
        (1, "trail", [[0, {}]], "unknown"),
        (1, "turns", 3, "damaged"),
    ],
)
def test_a_wrong_value_is_refused_with_its_cause(replay_file, part, key, value, cause):
    edited(replay_file, part, key, value)
    assert_refused(replay_file, [cause])


def test_a_replay_that_is_cut_short_or_altered_anywhere_is_refused(replay_file):
    data = replay_file.read_bytes()
    for at in range(12, len(data), 211):
        for damaged in (data[:at], data[:at] + bytes([data[at] ^ 0xFF]) + data[at + 1 :]):
            replay_file.write_bytes(damaged)
            assert_refused(replay_file, ["damaged"])


@pytest.mark.parametrize(
    "data", [b"\x89PNG", gzip.compress(b"text", mtime=0), gzip.compress(b"[" * 10**6)]
)
def test_another_kind_of_file_is_refused(tmp_path, data):
    (tmp_path / "other.sakura").write_bytes(data)
    assert_refused(tmp_path / "other.sakura", ["foreign"])


def test_an_unfinished_match_is_no_replay_whatever_its_summary_says(shelf):
    saved_session(shelf, dealt("yurina", PEOPLE), PEOPLE, 9)
    shelf.flush()
    path = shelf.path("game", finished=False)
    assert_refused(path, ["unfinished"])
    edited(path, 0, "result", {"winner": 0})
    assert_refused(path, ["unfinished"])


def test_results_count_the_seats_of_people_in_whole_games(shelf):
    solo = replay_of(shelf, dealt("yurina", AUTOMA), AUTOMA).summary
    solo = replace(solo, lineups=(("yurina", "saine"), ("yurina", "oboro")), result=Result(0))
    both = replace(solo, setup=MatchSetup(PEOPLE), result=Result(1))
    games = [solo, both, replace(solo, result=Result(None)), replace(solo, branched=True)]
    assert results(games) == [
        (GoddessOrDeck(("yurina",)), Tally(2, 1, 1)),
        (GoddessOrDeck(("saine",)), Tally(1, 1, 1)),
        (GoddessOrDeck(("oboro",)), Tally(1, 0, 0)),
    ]


@pytest.mark.parametrize("sample", sorted(STORED.glob("match-*.sakura")), ids=lambda p: p.stem)
def test_a_stored_match_can_be_continued(sample, shelf, home):
    (home / "matches").mkdir(parents=True)
    shutil.copy(sample, home / "matches" / "game.sakura")
    session, summary = reopened(shelf), shelf.summary("game")
    assert session.match.game.state.turn == summary.turn
    assert session.match.decision is not None and shelf.take_notices() == []


@pytest.mark.parametrize("sample", sorted(STORED.glob("replay-*.sakura")), ids=lambda p: p.stem)
def test_a_stored_replay_opens_whole(sample):
    replay = read_replay(sample)
    assert replay.trail[len(replay.log)].result == replay.summary.result
