"""The arithmetic of the figures, on records that are made up."""

from math import log10

import pytest

from game.devtools.strength.chances import Forecast, report_chances
from game.devtools.strength.playing import by_own_turn
from game.devtools.strength.rates import Rate
from game.devtools.strength.ratings import ratings
from game.devtools.strength.records import Fixture, Record
from game.devtools.strength.wins import percentile, report_goddesses, report_wins
from game.engine.dealer import Lineup
from game.engine.faults import TerminalError


@pytest.mark.parametrize(
    ("hits", "trials", "interval"),
    [(81, 263, "30.8% (25.5-36.6)"), (0, 20, "0.0% (0.0-16.1)"), (1, 29, "3.4% (0.6-17.2)")],
)
def test_a_rate_has_its_wilson_interval(hits, trials, interval):
    assert str(Rate(hits, trials)) == f"{hits} of {trials}, {interval}"


def test_a_percentile_is_the_value_of_that_rank():
    assert percentile(range(100, 0, -1), 95) == 95
    assert percentile([7], 95) == 7


def test_defending_is_charged_to_the_next_own_turn_or_else_the_last():
    spent = [(1, 1.0), (2, 2.0), (3, 4.0), (4, 8.0)]
    assert by_own_turn(spent, True, 4) == [1, 14]
    assert by_own_turn(spent, False, 4) == [3, 12]


def record(seat, winner, goddess=None):
    decks = (Lineup(("yurina", "oboro-a2")), Lineup(("yurina", "himika")))
    bots = ("greedy", "master") if seat else ("master", "greedy")
    seconds = ([0.5], [3.0]) if seat else ([1.0], [0.5])
    return Record(Fixture(1, "sakura", bots, decks, 0, seat, goddess), [], winner, 2, seconds)


def test_wins_and_time_follow_the_bot_from_seat_to_seat():
    lines = list(report_wins([record(0, 0), record(1, 1), record(1, 0), record(0, None)]))
    assert lines[0].startswith("master against greedy (sakura): won 2 of 4")
    assert lines[0].endswith("1 drawn")
    assert lines[2] == "  master: 2.000 CPU seconds a turn, 95th percentile 3.000"


def test_goddesses_come_weakest_first_and_a_given_one_is_counted_alone():
    games = [record(0, 0), record(1, 0), record(0, 0, "oboro")]
    rows = [line.split(",")[0].split() for line in list(report_goddesses(games))[1:]]
    assert [(row[0], row[1], row[3]) for row in rows] == [
        ("himika", "0", "1"),
        ("yurina", "1", "2"),
        ("oboro", "2", "2"),
    ]


def test_a_tenth_compares_what_was_said_with_what_happened():
    made = [Forecast(f"game {n // 2}", 0.75, n < 2) for n in range(4)] + [Forecast("", 1.0, True)]
    lines = list(report_chances(made))
    assert lines[8].split()[:6] == ["70-80%", "4", "2", "75.0%", "-25.0", "50.0%"]
    assert lines[10].split()[:2] == ["90-100%", "1"]
    assert lines[11] == "the widest gap is 25.0 points"


def test_ratings_add_up_along_a_chain_of_odds():
    scores = {("b", "greedy"): 100, ("greedy", "b"): 10, ("c", "b"): 75, ("b", "c"): 25}
    rated = ratings(scores | {("c", "c"): 40})
    assert rated["greedy"] == (1000, 0)
    assert rated["b"].elo == pytest.approx(1400)
    assert rated["c"].elo == pytest.approx(1400 + 400 * log10(3))
    assert rated["b"].margin == pytest.approx(1.96 * 173.72 * (1 / 100 + 1 / 10) ** 0.5, rel=1e-3)


def test_a_clean_sweep_counts_as_if_one_more_game_were_drawn():
    assert ratings({("greedy", "b"): 10})["b"].elo == pytest.approx(1000 - 400 * log10(21))


def test_a_bot_with_no_link_to_greedy_cannot_be_rated():
    with pytest.raises(TerminalError, match="links a, b to greedy"):
        ratings({("a", "b"): 1})
