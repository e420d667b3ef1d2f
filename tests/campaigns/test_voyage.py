"""The Voyage: whom it meets, and a case for each branch of each of its twists."""

from pathlib import Path

import pytest

from game.campaigns.story.campaign import passed_on_every_way
from game.campaigns.story.library import VOYAGE, shipped, shipped_path
from game.engine.reading import read_authored, read_toml
from game.engine.scenarios import run_case
from game.games import editions
from game.sakura.catalogue import catalogue

TWISTS = read_authored(shipped_path(VOYAGE))["twists"]
CASES = read_toml(Path(__file__).with_name("voyage_twists.toml"))["case"]


def twist_of(case):
    return case["about"].partition(": ")[0]


def test_every_way_meets_the_twelve_and_each_boss_and_all_their_forms_can_be_won():
    campaign = shipped(VOYAGE)
    passed = {*passed_on_every_way(campaign.encounters)[campaign.last.id], campaign.last.id}
    met = {name for each in passed for name in campaign.encounters[each].task.opponent.goddesses}
    assert {catalogue().goddess(name).number for name in met} >= set(range(15, 27))
    later = {form.id for form in catalogue().every_form() if form.number > 14}
    assert later <= set(campaign.owned(campaign.encounters))
    assert len(passed) + 1 >= 16  # The one fork adds a duel to either way.
    for region in campaign.regions:
        main = [each for each in campaign.within(region) if each.id in campaign.main_road()]
        assert [each for each in main if each.boss] == main[-1:] and main[-1].id in passed


def test_each_twist_is_used_and_has_a_case():
    used = {twist.id for each in shipped(VOYAGE).encounters.values() for twist in each.task.twists}
    assert set(map(twist_of, CASES)) == set(TWISTS) <= used


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"])
def test_a_twist_does_what_it_says(case):
    name, start = twist_of(case), case["start"]
    mine = start.get("a", {}) | {"twists": [{"id": name, **TWISTS[name]}]}
    assert run_case(case | {"start": start | {"a": mine}}, editions()) is None
