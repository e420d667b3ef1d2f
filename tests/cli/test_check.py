import codecs
from pathlib import Path

import pytest

from game.cli import main

CASE = """[[case]]
about = "斬 hits life"
start.distance = 4
start.a.hand = ["斬"]
start.b.aura = 2
moves = ["a play Slash"]
expect.b.life = 9
"""


@pytest.fixture
def check(tmp_path, capsys):
    def run(content):
        path = tmp_path / "case.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main(["check", str(path)])
        out, err = capsys.readouterr()
        return status, out.splitlines(), err.splitlines()

    return run


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(CASE, id="plain"),
        pytest.param(CASE.encode("utf-8-sig"), id="BOM"),
        pytest.param(CASE.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(codecs.BOM_UTF16_LE + CASE.encode("utf-16-le"), id="UTF-16 LE"),
        pytest.param(codecs.BOM_UTF16_BE + CASE.encode("utf-16-be"), id="UTF-16 BE"),
    ],
)
def test_a_passing_file_prints_only_the_count(check, content):
    assert check(content) == (0, ["1 passed, 0 failed"], [])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("life = 9", "life = 8", "b.life: expected 8, got 9"),
        ("moves", "move", "unknown key 'move' (did you mean 'moves'?)"),
        ("start.distance", "start.distanse", "unknown key 'distanse'"),
        ("start.b.aura", "start.b.queue", "unknown key 'b.queue'"),
        ("expect.b.life", "expect.b.lives", "unknown key 'b.lives'"),
        ('["斬"]', '["Slosh"]', "a.hand: unknown card 'Slosh'"),
        ('["斬"]', '["Footwork"]', "use the id"),
        ('["斬"]', '["Red Bullet"]', "is a special card"),
        ("play Slash", "play Slosh", "unknown card 'Slosh'"),
        ("a play Slash", "a dance", "unknown move 'dance'"),
        ("a play Slash", "c end", "is not a move"),
        ("a play Slash", "a play", "needs a card"),
        ("a play Slash", "a charge all", "needs a number"),
        ("a play Slash", "a advance covering", "unknown card"),
        ("a play Slash", "b end", "out of turn"),
        ("distance = 4", "distance = 5", "refused (Reaches 3-4; you are at 5.)"),
        ("distance = 4", 'distance = "4"', "distance: expected a whole number"),
        ("distance = 4", "distance = 11", "distance: must be at most 10"),
        ("aura = 2", "aura = -1", "b.aura: must be at least 0"),
        ("aura = 2", "life = 0", "cannot start at 0 life"),
        ('["斬"]', '"Slash"', "a.hand: expected a list"),
        ("start.b.aura = 2", "start.b = 2", "b: expected a table"),
        ('["a play Slash"]', '"a play Slash"', "moves: expected a list"),
        ("life = 9", "life = true", "b.life: expected a whole number"),
        ("life = 9", "life = { above = 1 }", "unknown bound 'above'"),
        ("b.life = 9", 'winner = "c"', "unknown winner 'c'"),
        ("expect.b.life = 9", 'until = "later"', "until"),
        ("expect.b.life = 9", 'game = "chess"', "unknown game 'chess'"),
        (
            '2\nmoves = ["a play Slash"',
            '2\nstart.b.life = 1\nmoves = ["a play 斬", "a end"',
            "left over",
        ),
    ],
)
def test_a_failing_case_gets_one_line_with_its_file_title_and_cause(check, old, new, cause):
    status, (line, count), errors = check(CASE + CASE.replace(old, new))
    assert (status, count, errors) == (1, "1 passed, 1 failed", [])
    assert "case.toml: 斬 hits life: " in line
    assert cause in line


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[[case]\n", "not valid TOML"),
        (CASE.encode("shift-jis"), "line 2 is not UTF-8"),
        (b"\x89PNG\r\n\x1a\n\x00", "not UTF-8"),
        ("", "[[case]]"),
        ("[case]\n", "[[case]]"),
        (CASE.replace("[[case]]", "[[cases]]"), "unknown key 'cases'"),
    ],
)
def test_an_unreadable_file_gets_one_line_on_standard_error(check, content, cause):
    status, _, (error,) = check(content)
    assert status == 2
    assert "case.toml" in error
    assert cause in error


def test_a_missing_file_does_not_stop_the_others(tmp_path, capsys):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "good.toml").write_text(CASE, encoding="utf-8")
    assert main(["check", str(tmp_path / "absent.toml"), str(tmp_path)]) == 2
    out, err = capsys.readouterr()
    assert out == "1 passed, 0 failed\n"
    assert err.count("\n") == 1
    assert "absent.toml" in err


def test_a_folder_with_no_cases_is_an_error(tmp_path, capsys):
    assert main(["check", str(tmp_path)]) == 2
    assert "no .toml files" in capsys.readouterr().err


@pytest.mark.parametrize("part", ["spirit", pytest.param(".", marks=pytest.mark.slow)])
def test_the_shipped_cases_all_pass(part, capsys):
    folder = Path(__file__).parents[1] / "cases" / part
    files = [path.read_text(encoding="utf-8") for path in folder.rglob("*.toml")]
    cases = sum(text.splitlines().count("[[case]]") for text in files)
    assert main(["check", str(folder)]) == 0
    assert capsys.readouterr().out == f"{cases} passed, 0 failed\n"
