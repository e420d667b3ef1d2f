"""The notation of docs/scenarios.md."""

import re
from pathlib import Path

import pytest
import tomli

from game.engine.scenarios import run_case
from game.games import editions

START = {"distance": 4, "a": {"hand": ["Slash", "Brandish"]}, "b": {"aura": 2}}


def fault(**keys):
    return run_case({"start": START, "moves": ["a play Slash"], **keys}, editions())


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("life", 10, 9),
        ("life", {"at_least": 10}, {"at_least": 11}),
        ("life", {"at_least": 1, "at_most": 10}, {"at_least": 1, "at_most": 9}),
        ("hand", ["Brandish"], []),
        ("hand", 1, 2),
        ("hand", {"at_most": 1}, {"at_most": 0}),
        ("hand", {"has": ["Brandish"], "lacks": ["Slash"]}, {"has": ["Slash"]}),
        ("discard", {"has": ["斬"]}, {"lacks": ["참"]}),
        ("enhancements", {}, {"Overawe": 1}),
        ("flinch", False, True),
        ("goddesses", ["yurina"], ["saine"]),
    ],
)
def test_an_expectation_can_hold_and_can_fail(key, right, wrong):
    assert fault(expect={"a": {key: right}}) is None
    assert fault(expect={"a": {key: wrong}}).startswith(f"a.{key}: expected")


@pytest.mark.parametrize(("pile", "ordered"), [("deck", True), ("hand", False)])
def test_only_ordered_piles_are_compared_in_order(pile, ordered):
    start, expect = {"a": {pile: ["Slash", "Shoot"]}}, {"a": {pile: ["Shoot", "Slash"]}}
    assert (fault(start=start, moves=[], expect=expect) is not None) == ordered


def test_a_move_listed_as_illegal_must_be_refused():
    assert fault(illegal=["a play Brandish", "b end"]) is None
    assert "expected a refusal" in fault(illegal=["a end"])


def test_until_says_where_a_case_stops():
    start = {**START, "b": {"aura": 3}}
    assert fault(start=start, until="decision", expect={"b": {"aura": 3}}) is None
    assert fault(start=start, expect={"b": {"aura": 0}, "active": "a"}) is None
    assert fault(until="turn-end", expect={"active": "b", "turn": 4, "b": {"vigor": 0}}) is None


def test_the_documented_examples_pass():
    page = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    cases = [case for block in blocks for case in tomli.loads(block)["case"]]
    assert cases
    assert [run_case(case, editions()) for case in cases] == [None] * len(cases)
