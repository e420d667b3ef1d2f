import math

import pytest

from game.cli import main
from game.engine.match import Match
from game.engine.reading import InputError
from game.lessons import search, solver
from game.lessons.checking import check_level

WIN = """
kind = "puzzle"
goal = "win this turn"
solution = ["a advance", "a play Feint", "a play Flank Cut"]
start.distance = 4
start.a = { hand = ["Feint", "Flank Cut"], vigor = 2, aura = 1 }
start.b = { life = 1, aura = 2 }
"""
SURVIVE = """
kind = "puzzle"
goal = "survive this turn"
[start]
active = "b"
distance = 3
a = { life = 3, aura = 3 }
b.hand = ["Slash", "Flank Cut"]
"""


def plainly(match, surviving):
    """The chance and the length, by a search that remembers nothing."""
    state, decision = match.game.state, match.decision
    if decision is None:
        solved = state.result.winner == 0 if state.result else surviving
        return (1, 0) if solved else (0, math.inf)
    below = []
    for move in decision.options:
        other = match.fork()
        other.answer(move)
        below.append(plainly(other, surviving))
    chances, lengths = zip(*below, strict=True)
    if decision.seat == 1:
        return min(chances), max(lengths)
    return sum(chances) / len(chances), min(lengths) + (len(below) > 1)


@pytest.mark.parametrize("text", [WIN, SURVIVE], ids=["win", "survive"])
def test_the_figures_equal_those_of_a_plain_search(level, text):
    puzzle = level(text)
    match = Match(puzzle.edition.rules, puzzle.start.state, halt=lambda state: state.turn > 3)
    chance, length = plainly(match, text is SURVIVE)
    found = solver.report(puzzle)
    assert found.solvable
    assert (found.chance, found.decisions) == (pytest.approx(chance), length)


def test_a_win_that_needs_a_careless_defence_is_no_solution(level):
    text = WIN.replace("life = 1", "life = 2")
    check_level(level(text.replace('"puzzle"', '"lesson"')))
    with pytest.raises(InputError, match="cannot be solved"):
        check_level(level(text))


def test_hints_lead_to_a_win_from_off_the_solution(lesson, play):
    run = lesson(WIN)
    play(run, "a focus")
    while run.status == "playing":
        assert run.offer(run.hint().move) is None
    assert run.status == "won"


def test_a_hint_says_when_the_puzzle_is_already_lost(lesson, play):
    run = lesson(WIN)
    play(run, "a advance covering Feint")
    assert run.hint().words.key == "lesson.hint_rewind"


def test_a_search_that_is_too_large_is_refused(level, monkeypatch):
    monkeypatch.setattr(search, "MAX_POSITIONS", 5)
    with pytest.raises(InputError, match="more than 5 positions"):
        check_level(level(WIN))


def test_the_command_prints_a_solution_that_passes(tmp_path, capsys, level):
    path = tmp_path / "puzzle.toml"
    path.write_text('title = "T"' + WIN)
    assert main(["solve", str(path)]) == 0
    figures, _, solution = capsys.readouterr().out.splitlines()
    assert "solvable in 3 decisions" in figures
    check_level(level(WIN.replace("solution =", "#") + solution))


def test_play_spirit_runs_on_the_same_runner_and_solver(level):
    table = """
        game = "spirit"
        goal = "win this turn"
        solution = [
          "a attack hellhound", "a play cry-of-resentment", "a choose ember-imp",
          "a attack ember-imp",
        ]
        start.a = { mana = 2, hand = ["cry-of-resentment"], field = ["hellhound", "ember-imp"] }
        start.b.life = 7
    """
    check_level(level(table + 'kind = "puzzle"'))
    step = 'step = [{ say = "Go.", allow = "a attack hellhound", point_at = "a.field" }]'
    check_level(level(table + step))
