"""Blunders are planted by rule, and the figures count what the review made of them."""

import msgspec
import pytest

from game.cli import main
from game.devtools.strength.blunders import KINDS, pick_blunder
from game.devtools.strength.records import Fixture
from game.devtools.strength.reviews import Reviewed, report_reviews
from game.engine.retracing import PlayedGame
from game.engine.scenarios import play_scenario
from game.games import edition

DECK = {"deck": ["Slash"] * 3}
ANIMA = {"deck": ["kasha"] * 3}
TWO_BLOWS = {"distance": 4, "a": {"hand": ["Slash", "Slash"], "aura": 0}, "b": {"aura": 0}}
CASES = {
    "sakura": [
        ("missed-win", TWO_BLOWS | {"b": {"life": 1, "aura": 0}}, "a play Slash", "end"),
        ("thrown-turn", TWO_BLOWS, "a play Slash; a play Slash; a end", "end"),
        ("needless-rebuild", {"active": "b", "a": DECK}, "b end; a pass", "rebuild"),
        (
            "empty-deck",
            {"active": "b", "a": {"covered": ["Slash"] * 3}},
            "b end; a rebuild",
            "pass",
        ),
        (
            "wrong-side",
            {
                "active": "b",
                "distance": 4,
                "a": {"aura": 4},
                "b": {"specials": ["Tsukikage Crush"], "flare": 7},
            },
            "b play Tsukikage Crush; a aura",
            "life",
        ),
        (
            "dropped-guard",
            {"distance": 3, "a": {"hand": ["Slash", "Brandish"], "vigor": 1}},
            "a end",
            "focus",
        ),
        (None, {"active": "b", "a": DECK | {"life": 5}}, "b end; a pass", None),
    ],
    "spirit": [
        (
            "missed-win",
            {"a": {"field": ["jotunn"]}, "b": {"life": 1}},
            "a attack jotunn",
            "end",
        ),
        ("thrown-turn", {"a": {"field": ["jotunn"]}, "b": ANIMA}, "a attack jotunn; a end", "end"),
        ("skipped-mana", {"active": "b", "a": ANIMA}, "b end; a mana kasha", "pass"),
        (
            "idle-turn",
            {"a": {"hand": ["jotunn"] * 2, "mana": 20}, "b": ANIMA},
            "a play jotunn; a play jotunn",
            "end",
        ),
        (
            "no-block",
            {"active": "b", "a": {"field": ["jotunn"]}, "b": {"field": ["hellhound"]}},
            "b attack hellhound; a block jotunn",
            "pass",
        ),
        (
            "doomed-attack",
            {
                "a": {"field": ["ember-imp"]},
                "b": {"field": ["jotunn"], "inactive": ["jotunn"]} | ANIMA,
            },
            "a end",
            "attack",
        ),
    ],
}


@pytest.mark.parametrize(
    ("game", "kind", "start", "moves", "verb"), [(g, *case) for g in CASES for case in CASES[g]]
)
def test_each_kind_has_its_place_and_none_is_planted_in_a_decided_game(
    game, kind, start, moves, verb
):
    match = play_scenario(edition(game), {"turn": 5} | start, moves.split("; "))
    number = list(KINDS[game]).index(kind) if kind else 0
    blunder = pick_blunder(PlayedGame.of(match), 0, number)
    assert (blunder and (blunder.kind, blunder.move.verb)) == (kind and (kind, verb))


def test_the_figures_are_shares_of_planted_blunders_and_of_own_turns():
    fixture = Fixture(1, "sakura", ("master", "master"), ((), ()), 0, 0)
    clean = Reviewed(fixture, "g: game 1", ("master", "expert"), 10, [])
    games = [
        clean,
        msgspec.structs.replace(clean, kind="empty-deck", turn=7, found=True),
        msgspec.structs.replace(clean, kind="wrong-side", turn=4, faulted=[(3, "end", 0.5, 0.4)]),
    ]
    lines = [line.split(", ")[0] for line in report_reviews(games, listed=False)]
    assert lines == [
        "planted blunders found: 1 of 2",
        "  empty-deck: 1 of 1",
        "  wrong-side: 0 of 1",
        "turns called mistakes in 3 unspoilt games: 1 of 30",
    ]


@pytest.mark.slow
def test_a_run_goes_on_where_its_file_ends(tmp_path, capsys):
    games, out = str(tmp_path / "games.jsonl"), tmp_path / "reviews.jsonl"
    play = ["strength", "play", games, "--a", "adept", "--b", "adept", "--game", "spirit"]
    assert main([*play, "--games", "2", "--jobs", "1"]) == 0
    review = ["strength", "review", games, "--out", str(out), "--bot", "adept", "--jobs", "1"]
    assert main([*review, "--games", "1"]) == 0
    first = out.read_bytes()
    assert main([*review, "--games", "2"]) == 0
    assert out.read_bytes().startswith(first) and out.read_bytes().count(b"\n") == 2
    assert "in 2 unspoilt games" in capsys.readouterr().out
    assert main([*review, "--then", "master"]) == 2
