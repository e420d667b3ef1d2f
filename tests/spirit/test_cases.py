import re
from pathlib import Path

import pytest

from game.engine.languages import COMPLETE_LANGUAGES, LANGUAGES
from game.engine.reading import read_toml
from game.engine.scenarios import run_case
from game.games import editions
from game.glossary import glossary
from game.spirit.catalogue import catalogue

FOLDER = Path(__file__).parents[1] / "cases" / "spirit"
CASES = [case for path in sorted(FOLDER.glob("*.toml")) for case in read_toml(path)["case"]]
HEADINGS = [case["about"].partition(":")[0] for case in CASES]
FACES = list(catalogue().faces.values())


def test_every_case_passes():
    faults = {case["about"]: fault for case in CASES if (fault := run_case(case, editions()))}
    assert not faults


def test_every_card_with_text_has_a_case():
    assert not [face.id for face in FACES if face.text and face.name.en not in HEADINGS]


def test_every_rule_has_a_case():
    cited = {rule for heading in HEADINGS for rule in re.findall(r"\b[PR]\d+\b", heading)}
    assert cited == {f"P{n}" for n in range(1, 19)} | {f"R{n}" for n in range(1, 20)}


def test_a_card_has_text_exactly_when_it_does_something():
    assert len(FACES) == 60
    for face in FACES:
        assert bool(face.text) == bool(face.abilities or face.standing or face.keywords), face.id


def test_every_text_is_in_every_complete_language_and_links_to_known_terms():
    terms = glossary("spirit")
    for entry in (*FACES, *terms.values()):
        for text in filter(None, (entry.name, entry.text)):
            assert all(map(text.written, COMPLETE_LANGUAGES))
            assert (
                set(re.findall(r"\[([^|\]]+)", "".join(map(text.written, LANGUAGES))))
                <= terms.keys()
            )


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ({"a": {"field": ["inferno"]}}, "is a spell"),
        ({"a": {"hand": ["cherub-token"]}}, "can only be on the field"),
        ({"a": {"field": ["tyr"] * 6}}, "at most 5 anima"),
        ({"a": {"frozen": ["tyr"]}}, "more often than the field"),
        ({"a": {"life": 0}}, "a.life"),
        ({"a": {"aura": 3}}, "unknown key 'a.aura'"),
        ({"a": {"hand": ["Tyrr"]}}, "did you mean 'tyr'"),
    ],
)
def test_an_impossible_position_names_its_fault(start, cause):
    assert cause in run_case({"game": "spirit", "start": start}, editions())


def test_a_wrong_power_fails_a_case():
    case = {"game": "spirit", "start": {"a": {"field": ["tyr"]}}}
    assert run_case({**case, "expect": {"a": {"power": {"tyr": 5}}}}, editions())
    assert run_case({**case, "expect": {"a": {"power": {"jotunn": 6}}}}, editions())
