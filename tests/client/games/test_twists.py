"""Twists at the table."""

import pytest
from msgspec.structs import replace

from game.client.play.saved_match import start_match
from game.client.ui import routes
from game.engine.languages import LANGUAGES
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.words import Translated
from game.sakura.decks.deck import random_deck
from game.sakura.rules.duel import Duel
from game.sakura.setup import new_duel
from game.sakura.twists.giving import give_twists
from game.sakura.twists.library import read_twists, shipped
from tests.client.helpers import User, assert_at_rest, hand_card, lively_move, make_move
from tests.sakura.helpers import EDITION
from tests.storage.helpers import AUTOMA

OWN = {
    "name": {"en": "{who} [life]"},
    "text": {"en": "No {n} steps."},
    "rules": [{"forbid": ["advance"]}, {"on": "end_phase", "do": [{"win": True}]}],
}


def play(user, *moves):
    for text in moves:
        make_move(user, EDITION.read_move(text)[1], user.click)
        user.watch()


def test_a_duel_without_any_shows_no_strip(sit):
    assert sit({}).table.find("twists") is None


def test_the_strip_explains_counts_the_turns_and_dims_what_is_spent(sit):
    a = {"hand": ["Slash"], "twists": ["before-sunset", "undying"]}
    user = sit({"turn": 7, "distance": 4, "a": a, "b": {"life": 1, "aura": 0}})
    assert "4/10" in user.reads(user.find("twists"))
    user.point("twists")
    assert "end of your 10th turn" in user.reads(user.table.caption)
    play(user, "a play Slash")
    assert_at_rest(user.table, user.match.game.view(0))
    user.point("twists")
    assert [disc.alpha < 1 for disc in user.find("twists").badges.values()] == [False, True]
    user.click("twists")
    assert "Undying  Used up for this duel" in user.reads()


def test_a_players_own_twist_is_named_as_written_in_a_refusal_and_in_a_replay(user):
    state = EDITION.position({"a": {"vigor": 1}, "b": {"automa": True}})
    # Reading a file turns a link in a name into plain words, but a friend's replay may hold one.
    twist = replace(read_twists({"own": OWN})["own"], name=Translated(**OWN["name"]))
    give_twists(state, 0, [twist])
    match_id = start_match(user.app, Match(Duel, state), AUTOMA)
    user.watch()
    user.click("advance")
    assert "{who} [life] forbids that." in user.reads(user.table.caption)
    play(user, "a end")
    user.app.quit()
    user = User()
    user.app.go(routes.Replay(match_id))
    user.watch()
    user.click("twists")
    assert "No {n} steps." in user.reads()


def test_a_boon_that_rewards_full_power_offers_it_for_a_plain_attack(sit):
    user = sit({"distance": 4, "a": {"hand": ["Slash"], "twists": ["whole-heart"]}})
    user.click(hand_card(user, EDITION.card_id("Slash")))
    assert "All-Out" not in user.reads(user.table.prompt)
    user.click(f"full {EDITION.card_id('Slash')}")
    user.watch()
    assert user.match.game.view(0).areas["b.life"] == 8


def test_two_twists_that_would_both_save_the_player_are_offered_by_name(sit):
    a = {"life": 1, "aura": 0, "twists": ["second-wind"]}
    b = {"automa": True, "queue": ["Slash"], "twists": ["undying"]}
    user = sit({"active": "b", "distance": 4, "a": a, "b": b})
    assert {"Second Wind", "Undying"} <= set(user.reads(user.table.prompt).split("\n"))


@pytest.mark.slow
@pytest.mark.parametrize("share", range(6))
def test_the_table_keeps_up_with_every_shipped_twist(share):
    rng, user = Rng(share), User(language=LANGUAGES[share % len(LANGUAGES)])
    state = new_duel([random_deck(rng), random_deck(rng)], share, automa=1)
    give_twists(state, 0, list(shipped().values())[share::6])
    start_match(user.app, Match(Duel, state), AUTOMA)
    user.watch(step=2)
    while user.match.decision is not None:
        assert_at_rest(user.table, user.match.game.view(0))
        make_move(user, lively_move(user, rng), user.click)
        user.watch(step=2)
