"""Ratings, the choice of puzzles, and what two copies of the game make of them."""

import sys
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path
from statistics import fmean

import pytest

from game.ai.ratings import level_ratings
from game.ai.rival import LEVELS
from game.engine.rng import Rng
from game.lessons.mined.listing import Listed
from game.practice.agenda import agenda, suited_level
from game.practice.puzzles import daily_puzzle, next_puzzle, note_daily, note_puzzle
from game.practice.ratings import book, current, history
from game.storage.stored_files import StoredFiles
from game.storage.training import Progress, stored_progress
from tests.helpers import run

DAY = date(2026, 4, 1)
NAME = "sakura-puzzles"
PUZZLES = [Listed(f"p{n}", Path(), "sakura", "win", n, ()) for n in range(600, 1600, 10)]


def test_the_rated_levels_are_the_rivals():
    assert tuple(level_ratings("sakura")) == tuple(level_ratings("spirit")) == LEVELS


@pytest.mark.parametrize(("wins", "lead"), [(3, 191), (2, 0), (1, -191)])
def test_a_rating_settles_where_the_elo_scale_puts_it(wins, lead):
    """Three games in four are a lead of 400 log10(3) points."""
    progress = Progress()
    for at in range(160):
        book(progress, "sakura", str(at), 1100, "won" if at % 4 < wins else "lost", DAY)
    settled = fmean(rating.mean for _, rating in history(progress, "sakura")[-8:])
    assert settled == pytest.approx(1100 + lead, abs=15)
    assert not current(progress, "sakura").is_provisional


def test_a_draw_moves_a_rating_toward_the_opponents():
    start = current(Progress(), "sakura").points
    for lead, sign in ((300, 1), (-300, -1)):
        change = book(Progress(), "sakura", "a", start + lead, "drawn", DAY)
        assert change.points * sign > 0 and str(change.after).endswith("?")


def test_only_the_first_try_at_a_puzzle_is_rated():
    files = StoredFiles(None)
    first = note_puzzle(files, PUZZLES[30], DAY, solved=False)
    assert first.points < 0 and note_puzzle(files, PUZZLES[30], DAY, solved=True) is None
    assert agenda(files, DAY).puzzle_rating == first.after.points


def test_the_puzzles_follow_a_players_skill_and_never_run_out():
    files, rng, met = StoredFiles(None), Rng(1), []
    for _ in range(130):
        puzzle = next_puzzle(PUZZLES, stored_progress(files).value, met[-1:])
        chance = 1 / (1 + 10 ** ((puzzle.rating - 1300) / 400))
        note_puzzle(files, puzzle, DAY, solved=rng.below(1000) < 1000 * chance)
        met.append(puzzle.id)
    assert len(set(met[:30])) == 30
    assert fmean(int(each[1:]) for each in met[15:45]) == pytest.approx(1300, abs=150)
    assert all(one != other for one, other in pairwise(met))


def test_the_daily_puzzle_depends_on_the_date_alone_and_goes_round_them_all():
    days = [DAY + timedelta(days=n) for n in range(len(PUZZLES))]
    chosen = [daily_puzzle(PUZZLES, day) for day in days]
    assert sorted(chosen) == sorted(PUZZLES)
    assert chosen == [daily_puzzle(PUZZLES[::-1], day) for day in days]


def test_a_streak_outlasts_a_wrong_clock():
    files = StoredFiles(None)
    for day in (DAY, DAY + timedelta(days=1), date.max, date.min):
        note_daily(files, PUZZLES[0], day)
    states = [agenda(files, DAY + timedelta(days=n))[1:3] for n in (1, 2, 3)]
    assert states == [(True, 2), (False, 2), (False, 0)]
    assert agenda(files, date.min).streak == 1


def test_results_keep_their_order_whatever_the_clock_says():
    progress = Progress()
    for key, day in (("z", date(2099, 1, 1)), ("y", date(1970, 1, 1)), ("x", DAY)):
        book(progress, "sakura", key, 1000, "won", day)
    assert [result.day.year for result, _ in history(progress, "sakura")] == [2099, 1970, 2026]


def test_the_suited_level_is_the_nearest():
    files = StoredFiles(None)
    assert suited_level(files, "sakura") == "novice"
    for level, points in level_ratings("sakura").items():
        stored_progress(files).value.ratings["sakura"] = points + 5
        assert suited_level(files, "sakura") == level


def test_two_copies_add_up_and_rate_a_puzzle_once(tmp_path):
    one, other = StoredFiles(tmp_path), StoredFiles(tmp_path)
    stale = stored_progress(other)
    note_puzzle(one, PUZZLES[0], DAY, solved=False)
    note_daily(one, PUZZLES[0], DAY)
    for puzzle in PUZZLES[:2]:  # As a copy does whose disk was away meanwhile.
        book(stale.value, NAME, puzzle.id, puzzle.rating, "won", DAY)
        stale.value.plays[puzzle.id] = 1
    stale.save()
    both = stored_progress(StoredFiles(tmp_path)).value
    assert [result.outcome for result, _ in history(both, NAME)] == ["lost", "won"]
    assert (both.plays, list(both.daily)) == ({"p600": 2, "p610": 1}, [DAY])
    assert note_puzzle(one, PUZZLES[1], DAY, solved=True) is None


def test_the_title_loads_neither_library():
    code = "import sys, game.client.shell.app, game.practice.agenda; print(*sys.modules)"
    assert not {"openskill", "fsrs", "numpy", "game.sakura"} & {
        *run(sys.executable, "-c", code).split()
    }
