"""Akina's market and flow on the real table, and every question that she raises."""

import pytest

from game.client.games.sakura.duel.table import DuelTable
from tests.client.games.goddesses.test_innealra import log, make
from tests.client.helpers import assert_table_shows

AUDIT = "Akina's Revelatory Audit"
each_device = pytest.mark.parametrize("use", ["click", "activate", "choose"])


@pytest.fixture(autouse=True)
def events_alone_lead_to_the_view(check_before_each_sync):
    check_before_each_sync(DuelTable, assert_table_shows)


def akina(**keys):
    return {"goddesses": ["akina", "yurina"], "deck": ["Abacus Beads", "Slash"], **keys}


@each_device
def test_she_invests_from_two_piles_and_then_divests_life(sit, use):
    a = akina(flare=1, discard=["Browbeat"], used=[AUDIT])
    user = sit({"phase": "start", "distance": 4, "a": a})
    make(user, use, "pass")
    make(user, use, "choose", "Browbeat", AUDIT)
    assert user.find("a.flow").count == 2
    assert "take 1 of their life?" in user.reads(user.table.prompt)
    user.point("a.akina")
    assert "Capital 4, against the other player's 3." in user.reads(user.table.caption)
    make(user, use, "yes")
    assert user.table.bars[1].life == 9 and log(user)[-1] == "You: Market is now 2."


@each_device
def test_she_focuses_instead_of_divesting_and_moves_the_flare_to_flow(sit, use):
    user = sit({"phase": "start", "distance": 4, "a": akina(used=[AUDIT])})
    for verb in ("pass", "pass", "focus"):
        make(user, use, verb)
    make(user, use, "play", "Abacus Beads")
    make(user, use, "option", number=3)
    make(user, use, "option", number=1)
    assert (user.find("a.flow").count, user.table.bars[0].flare) == (1, 0)


def test_a_takeover_replays_itself_and_barter_takes_back_a_discard(sit):
    a = akina(aura=5, flare=6, market=1, specials=["Hostile Takeover"])
    a |= {"hand": ["Barter"], "discard": ["Brandish"]}
    user = sit({"distance": 4, "a": a, "b": {"aura": 0}})
    make(user, "click", "play", "Hostile Takeover")
    assert user.table.bars[1].life == 7 and user.find("a.akina").known.number("market") == 4
    user = sit({"distance": 4, "a": a})
    make(user, "click", "play", "Barter")
    make(user, "click", "choose", "Brandish")
    make(user, "click", "focus")
    assert len(user.table.cards.pile("a.hand")) == 1
