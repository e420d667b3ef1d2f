"""Innealra's row of fates on the real table, and every question that she raises."""

import pytest

from game.client.base.words import plain
from game.client.games.sakura.duel.table import DuelTable
from game.engine.decisions import Move
from game.sakura.catalogue import catalogue
from tests.client.helpers import assert_at_rest, assert_table_shows, hand_card, make_move

AZANAEL = "Inirnornir Azanael"
INURU = ["Retrospect", "Regret", "Grudge", "Slumber"]


@pytest.fixture(autouse=True)
def events_alone_lead_to_the_view(check_before_each_sync):
    check_before_each_sync(DuelTable, assert_table_shows)


def sister(number, **keys):
    return {"goddesses": [f"innealra-o{number}", "yurina"], **keys}


def make(user, use, verb, *names, number=None):
    move = Move(verb, tuple(catalogue().find(name).id for name in names), number)
    given = len(user.match.history)
    make_move(user, move, getattr(user, use))
    user.watch(step=1)
    assert user.match.history[given].move == move
    assert_at_rest(user.table, user.match.game.view(0))


def row(user, seat="a"):
    return [
        catalogue().faces[each].name.en
        for each in user.find(f"{seat}.innealra").known.value("fates")
    ]


def log(user):
    lines = map(user.table.narrator(), user.match.log.seen_by(0))
    return [plain(line) for line in lines if line]


def test_a_resonance_moves_the_row_and_is_logged(sit):
    user = sit({"distance": 4, "a": sister(1, hand=["Remorse"])})
    user.click(hand_card(user, catalogue().find("Remorse").id))
    user.watch()
    assert row(user) == [*INURU[1:], INURU[0]]
    assert "You resonated with Retrospect." in log(user)
    assert "You: Retrospect went from Past to Unseen." in log(user)
    user.point("a.innealra")
    assert "Resonating now would carry out Regret" in user.reads(user.table.caption)


@pytest.mark.parametrize("use", ["click", "activate", "choose"])
def test_the_board_shows_both_sides_of_each_fate_with_the_one_that_is_up_first(sit, use):
    user = sit({"a": sister(3), "b": sister(1, enhancements={AZANAEL: 2})})
    getattr(user, use)("b.innealra")
    shown = [node.face for node in user.dialog.walk() if getattr(node, "face", None)]
    ids = [catalogue().find(name).id for name in INURU]
    assert shown == [side for each in ids for side in (f"{each}.reverse", each)]


@pytest.mark.parametrize("use", ["click", "activate", "choose"])
def test_her_own_questions_are_answered(sit, use):
    a = sister(3, hand=["Uncanny Spear"], flare=2, specials=["Krenya Annya", "Airias Aruas"])
    user = sit({"distance": 3, "a": a, "b": sister(1)})
    make(user, use, "play", "Uncanny Spear")
    make(user, use, "option", number=2)
    make(user, use, "play", "Airias Aruas")
    make(user, use, "take", number=1)
    make(user, use, "yes")  # She played a reaction card, and so interferes with the other row.
    make(user, use, "play", "Krenya Annya")
    make(user, use, "yes")
    make(user, use, "option", number=1)
    assert row(user) == ["Escape", "Dwindling", "Yearning", "Dejection"]
    assert row(user, "b") == [*INURU[1:], INURU[0]]
    assert user.find("lost").count == 3


@pytest.mark.parametrize("use", ["click", "activate", "choose"])
def test_she_discards_a_reaction_and_her_opponent_a_covered_card(sit, use):
    a = sister(1, hand=["Remorse", "Vicissitude", "Cut Down"], fates=[*INURU[2:], *INURU[:2]])
    a |= {"covered": ["Brandish"], "deck": ["Body Shift", "Overawe"]}
    user = sit({"dust": 2, "a": a, "b": sister(1, enhancements={"Sorrowful Will": 1})})
    make(user, use, "play", "Remorse")
    make(user, use, "choose", "Vicissitude")
    make(user, use, "end")
    make(user, use, "choose", "Brandish")
    assert len(user.table.cards.pile("a.discard")) == 3


@pytest.mark.parametrize("use", ["click", "activate", "choose"])
def test_azanael_covers_cards_and_turns_the_row_over(sit, use):
    user = sit({"a": sister(2, aura=0, flare=5, hand=["Slash"], specials=[AZANAEL])})
    make(user, use, "full", AZANAEL)
    make(user, use, "choose", "Slash")
    make(user, use, "advance")
    assert user.find("a.innealra").known.number("entwined") == 1
    assert "You: the fates are entwined." in log(user)
