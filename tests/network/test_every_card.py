"""A guest must never refuse what an honest host says, whichever cards are in play."""

import pytest

from game.engine.match import Match
from game.engine.reading import read_toml
from game.engine.scenarios import play_scenario
from game.games import edition
from game.network import messages as m
from game.network.hosted_duel import advice_for
from game.network.reading import read_from_host
from tests.helpers import ROOT

FILES = sorted((ROOT / "tests" / "cases").rglob("*.toml"))


def assert_carried(match, seat, events):
    view = match.game.view(seat)
    advice = advice_for(match, seat, view, forecast=True)
    sent = m.Sheet(1, "1/fight", 1, 0, events, view, None, True, advice, view.result, 0, None, None)
    read = read_from_host(data := m.encode(sent), match.rules.name)
    assert (read.view, read.events, m.encode(read)) == (view, events, data)


@pytest.mark.slow
@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_each_question_and_event_of_the_scenarios_reaches_a_guest_unchanged(path):
    for case in read_toml(path)["case"]:
        rules, start = edition(case.get("game", "sakura")), case.get("start", {})
        if "twist" in str(start) or any(start.get(seat, {}).get("automa") for seat in "ab"):
            continue
        played = play_scenario(rules, start, case.get("moves", ()), case.get("until", "main"))
        match = Match(rules.rules, rules.position(start))
        for answer in played.history:
            if answer.kind != "main":
                assert_carried(match, answer.seat, [])
            match.answer(answer.move)
        for seat in (0, 1):
            assert_carried(match, seat, match.log.seen_by(seat))
