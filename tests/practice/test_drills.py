"""Drills: their days, their positions, and what passes."""

from datetime import date, timedelta
from types import SimpleNamespace

import msgspec
import pytest
from msgspec.structs import replace

from game.ai.coach.depths import QUICK, Outlook
from game.ai.coach.review.choices import turns_of
from game.ai.coach.review.retries import judge
from game.ai.worker import Moment
from game.ai.worlds import Answer
from game.engine.decisions import END, Move
from game.engine.reading import InputError
from game.engine.retracing import PlayedGame
from game.practice.drills import add_drills, drop_drill, laid_out, note_try
from game.storage.drills import stored_drills
from game.storage.stored_files import StoredFiles
from tests.sakura.helpers import scenario

DAY = date(2026, 4, 1)
SLASH, BRANDISH = (Move("play", (f"01-yurina-o-n-{n}",)) for n in (1, 2))


def passed_up_a_win():
    """At distance 3 either attack takes their last life, and the player ends the turn."""
    a = {"hand": ["Slash", "Brandish"], "life": 2, "deck": ["Hilt Strike"] * 3}
    b = {"life": 1, "aura": 0, "deck": ["Slash", "Brandish", "Hilt Strike"]}
    game = PlayedGame.of(scenario("a end", distance=3, a=a, b=b))
    choice = turns_of(game, 0)[0].choices[0]
    return game, [SimpleNamespace(choice=choice, turn=choice.turn, is_missed_win=True)]


def with_a_drill(folder=None, day=DAY, redeal=False):
    files = StoredFiles(folder)
    assert add_drills(files, *passed_up_a_win(), day, redeal=redeal) == 1
    (key,) = stored_drills(files).value.drills
    return files, key


def due(files, day):
    return stored_drills(files).value.due(day)


def test_a_drill_comes_back_at_growing_gaps_until_it_is_learnt():
    files, key = with_a_drill()
    day, gaps = DAY, [1]
    while stored_drills(files).value.live(day):
        day += timedelta(days=gaps[-1])
        assert (due(files, day - timedelta(days=1)), due(files, day)) == ([], [key])
        gaps.append(note_try(files, key, day, passed=True).interval)
    assert gaps == sorted(set(gaps)) and len(gaps) == 5
    assert add_drills(files, *passed_up_a_win(), day, redeal=False) == 0


def test_a_miss_comes_back_tomorrow_and_a_second_try_changes_nothing():
    files, key = with_a_drill()
    day = DAY + timedelta(days=1)
    missed = note_try(files, key, day, passed=False)
    assert missed.days_left(day) == 1 and note_try(files, key, day, passed=True) == missed


@pytest.mark.parametrize("wrong", [date.min, date(1970, 1, 1), date(2099, 1, 1), date.max])
def test_a_wrong_clock_neither_hides_a_drill_nor_retires_it(wrong):
    files, key = with_a_drill()
    assert due(files, wrong) == [key]
    note_try(files, key, wrong, passed=True)
    assert due(files, DAY) == [key]
    assert note_try(files, key, DAY, passed=True).interval < 30


def test_two_copies_keep_the_drill_that_has_come_further(tmp_path):
    files, key = with_a_drill(tmp_path)
    stale = stored_drills(StoredFiles(tmp_path))
    note_try(files, key, DAY + timedelta(days=1), passed=True)
    note_try(files, key, DAY + timedelta(days=9), passed=True)
    stale.value.drills["new"] = stale.value.drills[key]
    stale.value.drills[key] = replace(stale.value.drills[key], tries=1)
    stale.save()
    drills = stored_drills(StoredFiles(tmp_path)).value.drills
    assert {name: each.tries for name, each in drills.items()} == {key: 2, "new": 0}
    drop_drill(files, "new")
    assert list(stored_drills(StoredFiles(tmp_path)).value.live(DAY)) == [key]


@pytest.mark.parametrize("redeal", [False, True])
def test_a_stored_drill_shows_its_seat_what_the_game_did(tmp_path, redeal):
    _, key = with_a_drill(tmp_path, redeal=redeal)
    match, played = laid_out(stored_drills(StoredFiles(tmp_path)).value.drills[key])
    truth = passed_up_a_win()[1][0].choice.moment.match()
    assert match.game.view(0) == truth.game.view(0) and played[0].move == END
    assert (match.game.state.checksum() != truth.game.state.checksum()) == redeal


def test_a_drill_that_cannot_be_laid_out_names_the_cause():
    files, key = with_a_drill()
    drill = stored_drills(files).value.drills[key]
    other = msgspec.json.decode(drill.slip) | {"played": [["damage", ["life", [], None]]]}
    for change, cause in (
        ({"slip": drill.slip[:-9]}, "cannot be unpacked"),
        ({"slip": msgspec.json.encode(other).decode()}, "another decision"),
        ({"game": "chess"}, "chess"),
    ):
        with pytest.raises(InputError, match=cause):
            laid_out(replace(drill, **change))


@pytest.mark.parametrize(("move", "is_good"), [(SLASH, True), (BRANDISH, True), (END, False)])
def test_every_way_to_the_win_is_good(move, is_good):
    files, key = with_a_drill()
    match, played = laid_out(stored_drills(files).value.drills[key])
    moment, tried = Moment.of("sakura", match.position), (Answer(0, "main", move),)
    assert judge(moment, played, tried, 1, Outlook(QUICK)).is_good == is_good
