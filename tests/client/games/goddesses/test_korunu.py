"""Ice on the real table, and each of Korunu's questions by mouse, keys and pad."""

import pytest

from game.client.base.words import plain
from game.client.games.sakura.duel.table import DuelTable
from tests.client.helpers import assert_at_rest, assert_table_shows, make_move
from tests.sakura.helpers import EDITION, fact

PAIR = ["korunu", "yurina"]


@pytest.fixture(autouse=True)
def events_alone_lead_to_the_view(check_before_each_sync):
    check_before_each_sync(DuelTable, assert_table_shows)


def play(user, use, *moves):
    for text in moves:
        make_move(user, EDITION.read_move(text)[1], use)
        user.watch(step=1)
        assert_at_rest(user.table, user.match.game.view(0))


def ice_on(user, aura):
    return sum(node.name == f"{aura}:ice" for node in user.table.walk())


@pytest.mark.parametrize("device", ["click", "activate", "choose"])
def test_each_of_her_questions_is_answered(sit, device):
    a = {"goddesses": PAIR, "flare": 2, "hand": ["Snow Crossing"], "deck": ["Slash", "Brandish"]}
    a["enhancements"] = {"Rimethorn": 1, "Poru-char To": 1}
    user = sit({"phase": "start", "distance": 4, "dust": 6, "a": a, "b": {"ice": 1}})
    use = getattr(user, device)
    play(user, use, "a yes", "a yes", "a charge 0", "a option 1", "a pass")
    play(user, use, "a play Snow Crossing", "a option 2", "a yes")
    assert sorted(user.table.view.on_cards.values()) == [1, 4]
    assert (fact(user.match, "distance"), ice_on(user, "b.aura")) == (5, 2)


def test_a_frozen_players_focus_says_that_it_thaws_and_the_log_tells_it(sit):
    user = sit({"a": {"ice": 1, "vigor": 2}, "b": {"goddesses": PAIR}})
    user.point("focus")
    assert "Thaw" in user.reads(user.find("focus"))
    assert "removes 1 ice and gives no flare" in user.reads(user.table.caption)
    play(user, user.click, "a focus")
    assert ice_on(user, "a.aura") == 0
    assert "Flare" in user.reads(user.find("focus"))
    lines = map(user.table.narrator(), user.match.log.seen_by(0))
    assert "You thawed: ice −1, now 0." in [plain(line) for line in lines if line]


def test_poru_char_to_shows_its_reaction_cost_in_a_window(sit):
    a = {"goddesses": PAIR, "flare": 4, "specials": ["Poru-char To"]}
    b = {"automa": True, "queue": ["Slash"]}
    user = sit({"active": "b", "distance": 4, "a": a, "b": b})
    (card,) = user.table.cards.pile("a.specials")
    assert card.detail.cost == 4
    play(user, user.click, "a play Poru-char To")
    assert fact(user.match, "a.flare") == 0
