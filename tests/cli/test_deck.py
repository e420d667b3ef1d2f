import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main


def test_a_deck_is_listed_and_ends_with_its_code(capsys):
    assert main(["deck", " 01o.04o.1vz.1e "]) == 0
    pair, *cards, code = capsys.readouterr().out.splitlines()
    assert (pair, len(cards), code) == ("Yurina / Tokoyo", 10, "010F84040E4C")
    assert cards[0] == "01-yurina-o-n-1  Slash  attack, range 3-4, damage 3/1"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["030F6A130E04"], "Red Bullet is banned in Season 10-2 for Himika and Utsuro"),
        (["010F8C032C92"], "Himika has no A2 form"),
        (["010F0C163E38"], "Yatsuha has no A2 form"),
        (["010F8C270E31"], "No goddess has the number 27"),
        (["010F8C032C92", "--lang", "ja"], "ヒミカにA2はありません"),
        (["030F6A130E04", "--lang", "ko"], "레드 불릿"),
        ([""], "deck code"),
    ],
)
def test_an_illegal_code_is_one_line_with_its_cause(arguments, cause, capsys):
    assert main(["deck", *arguments]) == 2
    out, err = capsys.readouterr()
    assert out == "" and cause in err and len(err.splitlines()) == 1


def test_giving_a_reason_does_not_load_pygame():
    script = "import sys, game.cli; game.cli.main(['deck', 'x']); sys.exit('pygame' in sys.modules)"
    root = Path(__file__).parents[2]
    assert (
        subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True).returncode
        == 0
    )


def test_a_code_that_furudb_may_refuse_is_still_the_last_line(capsys):
    assert main(["deck", "030A91260E55"]) == 0
    out, err = capsys.readouterr()
    assert out.splitlines()[-1] == "030A91260E55" and "FuruDB may not open" in err
