"""The shipped networks, and their files."""

import pytest

from game.ai.learned import network
from game.ai.learned.weights import Weights
from game.ai.registry import profile, trained_judge
from game.engine.faults import TerminalError
from game.games import editions
from tests.sakura.helpers import scenario, seeded_match, walk

DECK = ["Slash", "Brandish", "Hilt Strike", "Overawe"]


def value(**changes):
    sides = {seat: {"deck": DECK, "life": 6, "aura": 3} | changes.get(seat, {}) for seat in "ab"}
    return trained_judge("sakura").evaluator.value(scenario(distance=4, **sides).game, 0)


@pytest.mark.parametrize(("name", "less", "more"), [("life", 4, 8), ("aura", 0, 4)])
def test_life_and_aura_are_good_to_have_and_bad_to_face(name, less, more):
    assert value(a={name: less}) < value() < value(a={name: more})
    assert value(b={name: less}) > value() > value(b={name: more})


def test_the_weights_fit_in_five_megabytes():
    assert sum(profile(game).weights.stat().st_size for game in editions()) < 5_000_000


def test_values_do_not_depend_on_what_is_remembered_from_earlier_positions(monkeypatch):
    known = profile("sakura")
    monkeypatch.setattr(network, "_MOST_GROUPS", network._ROOM_FOR_ONE_POSITION)
    forgetful, match = network.Network(known.senses, Weights.read(known.weights)), seeded_match(1)
    usual = trained_judge("sakura").evaluator
    for _ in walk(match, 1):
        assert forgetful.value(match.game, 0) == usual.value(match.game, 0)


@pytest.mark.parametrize("content", [b"", b"tempo = 0.5\n", b"PK\x03\x04broken"])
def test_a_file_that_holds_no_weights_is_refused_by_name(tmp_path, content):
    (path := tmp_path / "old.toml").write_bytes(content)
    with pytest.raises(TerminalError, match=r"old\.toml: not a file of weights"):
        Weights.read(path)
