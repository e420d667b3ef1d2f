from pathlib import Path

import pytest

from game.engine.reading import read_toml
from game.engine.scenarios import play_scenario, run_case
from game.games import editions
from game.sakura.catalogue import catalogue
from game.sakura.rules.events import Announced
from tests.sakura.helpers import EDITION

FOLDER = Path(__file__).parents[1] / "cases"
CASES = [
    (path.relative_to(FOLDER), case)
    for path in sorted(FOLDER.rglob("*.toml"))
    for case in read_toml(path)["case"]
    if case.get("game", "sakura") == "sakura"
]
WITH_TEXT = [
    face
    for face in catalogue().faces.values()
    if face.back != "reference" and (face.text or face.keywords or face.reverse)
]
WORKING = ("enhancements", "used", "forms", "plot")
FATE_RESOLVES = ("told.resonance", "told.resonance_by_rule", "told.fate_resolves")


@pytest.mark.parametrize(
    "case", [pytest.param(case, id=f"{path.stem}: {case['about']}") for path, case in CASES]
)
def test_case(case):
    assert case.get("expect") or case.get("illegal")
    assert run_case(case, editions()) is None


def fates_resolved(case):
    """No move names a fate, and all four lie on the table, so the log says which were at work."""
    match = play_scenario(EDITION, case["start"], case.get("moves", ()), case.get("until", "main"))
    said = [event.says for event in match.log.seen_by(0) if isinstance(event, Announced)]
    return {each.values["card"] for each in said if each.key in FATE_RESOLVES}


def in_play(case):
    """The cards that a case plays or resolves, or starts with at work on the table."""
    moves = [EDITION.read_move(text)[1] for text in case.get("moves", ())]
    sides = [case["start"].get(seat, {}) for seat in "ab"]
    names = [name for side in sides for key in WORKING for name in side.get(key, ())]
    played = [
        card for move in moves if move.verb in ("play", "full", "choose") for card in move.cards
    ]
    ids = {*played, *map(EDITION.card_id, names)}
    hers = [catalogue().goddess(name) for side in sides for name in side.get("goddesses", ())]
    if any(move.verb == "perjure" for move in moves):
        ids |= {face.id for her in hers for face in her.cards if face.stand_in}
    if any(catalogue().faces[each].changeable for each in ids & catalogue().faces.keys()):
        # No move names a copy's model. A plot's will side is named like any card.
        ids |= {face.id for her in hers for face in her.reference if face.back != "will"}
    if any(face.back == "fate" for her in hers for face in her.cards):
        ids |= fates_resolved(case)
    return ids


@pytest.mark.parametrize("face", WITH_TEXT, ids=lambda face: face.id)
def test_every_card_with_text_has_a_case_of_its_own(face):
    own_file = Path("cards") / f"{face.home}.toml"
    assert any(
        face.name.en.partition(" / ")[0] in case["about"] and face.id in in_play(case)
        for path, case in CASES
        if path == own_file
    )
