"""`review`, as docs/commands.md describes it."""

import json

import pytest

from game.cli import main
from game.storage.matches import MatchShelf
from tests.sakura.helpers import EDITION, card_id, scenario
from tests.storage.helpers import PEOPLE, saved_session
from tests.storage.samples import STORED


@pytest.fixture
def replay(tmp_path):
    """The first seat ends its turn with the win in hand, and is struck down."""
    side = {"hand": ["Slash"], "life": 1, "aura": 0}
    match = scenario("a end", "b play Slash", turn=1, distance=4, a=side, b=side)
    while match.decision is not None:
        match.answer(match.decision.options[0])
    saved_session(shelf := MatchShelf(tmp_path), match, PEOPLE)
    shelf.flush()
    return str(next(tmp_path.glob("replays/*.sakura")))


def test_the_json_has_the_turns_the_mistakes_and_the_habits(replay, capsys):
    assert main(["review", replay, "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert list(found) == ["turns", "mistakes", "habits"]
    assert found["turns"][0] == {"turn": 1, "chance": 1} and found["turns"][-1]["turn"] == 2
    (mistake,) = found["mistakes"]
    assert list(mistake) == ["turn", "before", "after", "played", "better", "why"]
    assert (mistake["turn"], mistake["before"], mistake["played"]) == (1, 1, ["a end"])
    assert EDITION.read_move(mistake["better"][0])[1].cards == (card_id("Slash"),)


def test_the_text_is_for_the_seat_and_in_the_language_asked_for(replay, capsys):
    assert main(["review", replay, "--lang", "ja"]) == 0
    assert "ターン1, 勝ちを逃した" in capsys.readouterr().out
    assert main(["review", replay, "--seat", "b", "--seed", "3"]) == 0
    assert "No decision of yours stands out" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("match-sakura-1.sakura", "is not finished"),
        ("profile-1.json", "is not a Sakura Duel match"),
        ("gone.sakura", "cannot be read"),
    ],
)
def test_a_file_that_is_no_replay_is_refused_by_name(file, cause, capsys):
    assert main(["review", str(STORED / file)]) == 2
    error = capsys.readouterr().err
    assert file in error and cause in error
