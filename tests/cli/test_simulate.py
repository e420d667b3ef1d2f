import json

import pytest

from game.cli import main


@pytest.fixture
def simulate(capsys):
    def run(arguments):
        assert main(["simulate", "--json", *arguments.split()]) == 0
        out, err = capsys.readouterr()
        assert err == ""
        report = json.loads(out)
        assert report.pop("cpu_seconds") >= 0
        return report

    return run


@pytest.mark.parametrize(
    "players",
    [
        "--a random --b random",
        "--a automa --b random",
        pytest.param("--a greedy --b automa", marks=pytest.mark.slow),
        "--deck-a yurina-saine --deck-b himika-tokoyo",
        "--b automa --deck-a hajimari-a --deck-b hajimari-b",
    ],
)
def test_the_same_seed_gives_the_same_result(simulate, players):
    report = simulate(f"{players} --games 3 --seed 7")
    assert report.keys() >= {"games", "a_wins", "b_wins", "draws", "decisions"}
    assert report["a_wins"] + report["b_wins"] + report["draws"] == report["games"] == 3
    assert simulate(f"{players} --games 3 --seed 7") == report


def test_a_deck_may_be_given_by_its_code_or_link(simulate):
    link = "https://sdrice.name/random/?ver=S10-2&girls=2+0,3+1&girlscard1=0,1,2,4+0&girlscard2=0,2,6+0,3"
    by_code = simulate("--games 4 --deck-a 010F84040E4C --deck-b 030F48041D19")
    assert simulate(f"--games 4 --deck-a 01o.04o.1vz.1e --deck-b {link}") == by_code
    assert simulate("--games 4 --deck-a 010F8C020C92 --deck-b 030F48041D19") != by_code


def test_another_seed_gives_other_games(simulate):
    assert simulate("--games 10 --seed 1") != simulate("--games 10 --seed 2")


def test_the_plain_report_names_the_bots(capsys):
    assert main(["simulate", "--b", "automa", "--games", "2"]) == 0
    assert "b (automa) won" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--a wizard", "wizard"),
        ("--a automa --b automa", "need a player"),
        ("--games 0", "--games"),
        ("--games many", "--games"),
        ("--seed 1.5", "--seed"),
        ("--deck-a nobody", "nobody"),
        ("--deck-a yurina-sane", "did you mean 'yurina-saine'"),
        ("--deck-a 010F8C020C9", "A code has 12 characters, and this has 11"),
        ("--deck-b 030F6A130E04", "Red Bullet"),
        ("--game chess", "chess"),
        ("--fast", "--fast"),
    ],
)
def test_a_bad_argument_gets_one_line_on_standard_error(capsys, arguments, cause):
    assert main(["simulate", *arguments.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
