import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main

ROOT = Path(__file__).parents[2]
KUMA_SUKE = ROOT / "tests" / "ai" / "coach" / "kuma-suke.sakura"
START = """start.distance = 5
start.a = { hand = ["Slash", "Overawe"] }
start.b = { life = 1, aura = 0 }
"""
CASE = f"[[case]]\n{START}"
LEVEL = f'id = "win"\ntitle.en = "Win"\ngoal = "win"\n{START}'
WIN = ["a advance covering 01-yurina-o-n-6", "a play 01-yurina-o-n-1"]


def written(tmp_path, text):
    (path := tmp_path / "position.toml").write_text(text, "utf-8")
    return str(path)


def analysed(capsys, *arguments):
    assert main(["analyse", *map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("text", [CASE, LEVEL])
def test_a_scenario_and_a_level_are_analysed_from_their_start(text, tmp_path, capsys):
    found = analysed(capsys, written(tmp_path, text), "--lines", 2)
    best, second = found.pop("lines")
    assert found == {"seat": "a", "chance": 1}
    assert (best["moves"], best["chance"]) == (WIN, 1) and "force a win" in best["why"]
    assert second.keys() == {"moves", "chance", "why"}


def test_a_line_can_be_played_as_a_scenarios_moves(tmp_path, capsys):
    case = """[[case]]
start.distance = 3
start.a = { hand = ["Slash", "Brandish"] }
start.b = { life = 1, aura = 3, hand = ["Overawe"], goddesses = ["yurina"], flinch = true }
"""
    moves = analysed(capsys, written(tmp_path, case), "--lines", 1)["lines"][0]["moves"]
    assert "b aura" in moves
    replayed = f'{case}moves = {json.dumps(moves)}\nexpect.winner = "a"\n'
    assert main(["check", written(tmp_path, replayed)]) == 0


def test_a_scenario_is_analysed_where_its_moves_end(tmp_path, capsys):
    case = """[[case]]
start = { distance = 4, a.hand = ["Slash"], b.life = 1, b.deck = ["Slash", "Brandish"] }
moves = ["a play Slash"]
"""
    found = analysed(capsys, written(tmp_path, case))
    assert found["seat"] == "b"
    assert [line["moves"] for line in found["lines"]] == [["b aura"], ["b life"]]


def test_play_spirit_is_analysed_too(tmp_path, capsys):
    case = '[[case]]\ngame = "spirit"\nstart = { turn = 5, a.field = ["hellhound"], b.life = 1 }'
    assert main(["analyse", written(tmp_path, case), "--lines", "1"]) == 0
    assert capsys.readouterr().out.splitlines()[:2] == [
        "A to decide, with a winning chance of 100%",
        "1. 100%  Attack with Hellhound",
    ]


def test_an_attack_on_an_anima_is_written_as_a_scenario_reads_it(tmp_path, capsys):
    case = """[[case]]
game = "spirit"
start.a = { field = ["hellhound"], deck = ["kasha"] }
start.b = { field = ["ember-imp"], inactive = ["ember-imp"], deck = ["kasha"] }
"""
    lines = analysed(capsys, written(tmp_path, case), "--lines", 5)["lines"]
    assert "a attack a:hellhound#1 at b:ember-imp#1" in [line["moves"][0] for line in lines]


def test_the_language_changes_the_words_alone(tmp_path, capsys):
    (line,) = analysed(capsys, written(tmp_path, CASE), "--lines", 1, "--lang", "ja")["lines"]
    assert line["moves"] == WIN and "斬" in line["why"]


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        (CASE, ["--lines", "0"], "--lines must be 1 to 20, not 0"),
        (CASE, ["--turn", "3"], "position.toml: --turn is only for a replay"),
        (CASE + f"moves = {json.dumps(WIN)}", [], "position.toml: the game is over"),
        (CASE + 'moves = ["a play Slish"]', [], "position.toml: case 1"),
        ("case = []", [], "position.toml: holds no [[case]] table"),
        ("colour = 1", [], "position.toml: not a level, a scenario or a replay"),
        ("[[case]", [], "position.toml"),
    ],
)
def test_unusable_input_is_one_line_with_its_cause(text, flags, cause, tmp_path, capsys):
    assert main(["analyse", written(tmp_path, text), *flags]) == 2
    out, error = capsys.readouterr()
    assert not out and cause in error and error.count("\n") == 1


def test_a_turn_that_a_replay_lacks_is_refused(capsys):
    assert main(["analyse", str(KUMA_SUKE), "--turn", "10"]) == 2
    assert "--turn must be 1 to 9, not 10" in capsys.readouterr().err


@pytest.mark.slow
def test_the_rebuild_is_declined_for_kuma_suke(capsys):
    found = analysed(capsys, KUMA_SUKE, "--turn", 7)
    assert found["lines"][0]["moves"][:4] == ["a pass", "a life", "a life", "a full 05-oboro-o-s-1"]


@pytest.mark.slow
def test_another_process_gives_the_same_answer_without_pygame(capsys):
    code = "import sys, game.cli as c; c.main(sys.argv[1:]); sys.exit('pygame' in sys.modules)"
    flags = [str(KUMA_SUKE), "--turn", "4", "--seed", "3"]
    command = [sys.executable, "-c", code, "analyse", *flags, "--json"]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    assert json.loads(printed) == analysed(capsys, *flags)
