"""Renri's decisions, answered on the real table, and what its pixels may show."""

import pygame
import pytest

from game.client.games.sakura.duel.table import DuelTable
from game.client.play.session import Session
from game.client.table.match_screen import MatchScreen
from game.client.table.ways import starting_again
from tests.client.games.goddesses.by_hand import each_device
from tests.client.helpers import User, assert_at_rest, assert_table_shows, hand_card, make_move
from tests.sakura.helpers import EDITION, card_id, fact, give, scenario

FOE = {"goddesses": ["yurina", "saine"], "hand": ["Brandish"], "deck": ["Slash", "Cut Down"]}
ORIGINAL, HISTORIAN = ["renri", "yurina"], ["renri-a1", "yurina"]


@pytest.fixture(autouse=True)
def events_alone_lead_to_the_view(check_before_each_sync):
    check_before_each_sync(DuelTable, assert_table_shows)


def sit(match, humans=(0, 1), language="en"):
    user = User(language)
    session = Session(match, humans, ("seat.one", "seat.two"))
    user.app.show(MatchScreen(user.app, session.ports(), DuelTable, starting_again(None)))
    user.watch(step=1)
    return user


def play(user, use, *moves):
    for text in moves:
        user.lift_curtain(use)
        given, (seat, move) = len(user.match.history), EDITION.read_move(text)
        make_move(user, move, use)
        assert user.match.history[given][:2] == (seat, move)
        user.watch(step=1)
    user.lift_curtain(use)
    assert_at_rest(user.table, user.match.game.view(user.screen.seat))


@each_device
def test_each_of_her_decisions(device):
    a = {
        "goddesses": HISTORIAN,
        "flare": 2,
        "hand": ["Overawe", "Fog of Deception"],
        "covered": ["Fabricated Weapon"],
        "relics": ["Divine Gift", "Essence of Sword", "Primal Sakura Bell"],
        "discard": ["Slash"],
        "specials": ["Dumbfound"],
        "enhancements": {"Resolution": 2},
    }
    user = sit(scenario("a rebuild", phase="start", distance=3, a=a, b={**FOE, "aura": 0}))
    play(
        user,
        getattr(user, device),
        *("a perjure Fabricated Weapon, Fabricated Weapon", "b yes", "a yes", "b pass"),
        *("a choose Essence of Sword", "a standard", "a pass"),
        *("a perjure Overawe, Beguile", "b pass", "a yes"),
        *("a play Fog of Deception", "a choose Brandish", "b yes"),
        *("a play Dumbfound", "a choose Charm"),
    )
    assert fact(user.match, "a.removed").ids == (card_id("Charm"),)
    assert "Fog of Deception is seen through" in user.reads()


@each_device
def test_splay_plays_a_card_of_their_hand(device):
    a = {"goddesses": ORIGINAL, "flare": 4, "specials": ["Splay"]}
    b = {**FOE, "hand": ["Slash", "Brandish", "Overawe"]}
    user = sit(scenario("b play Slash", active="b", distance=3, a=a, b=b))
    play(user, getattr(user, device), "a play Splay", "a choose Brandish", "a option 1", "b aura")
    assert fact(user.match, "b.aura") == 1


@each_device
def test_leverage_takes_a_card_back_and_resolution_is_replayed(device):
    a = {"goddesses": HISTORIAN, "hand": ["Beguile", "Leverage"], "used": ["Resolution"]}
    doubted = ("a perjure Beguile, Beguile", "b yes", "b aura", "b aura")
    user = sit(scenario(*doubted, a=a | {"discard": ["Charm"]}, b=FOE))
    moves = ("a play Leverage", "a choose Charm", "a end", "a yes", "a charge 1")
    play(user, getattr(user, device), *moves)
    assert fact(user.match, "a.hand").ids == (card_id("Charm"),)
    assert (fact(user.match, "a.life"), fact(user.match, "a.aura")) == (9, 2)


def test_a_claim_takes_three_keys_and_can_be_dropped_half_way():
    a = {"goddesses": ORIGINAL, "hand": ["Overawe", "Slash"]}
    user = sit(scenario(distance=4, a=a, b={"automa": True}, fate="back"), (0,))
    for key in ("q", "y", pygame.K_ESCAPE):
        user.press(key)
    assert list(user.table.prompt.buttons) == ["perjure"] and not user.match.history
    for key in "qy2":
        user.press(key)
    assert str(user.match.history[0].move) == f"perjure {card_id('Slash')}, {card_id('Motive')}"


def test_a_claim_that_cannot_be_made_says_why():
    a = {"goddesses": ORIGINAL, "hand": ["Overawe", "Slash"], "flare": 4, "specials": ["Wallow"]}
    match = scenario("a perjure Slash, Redact", "b yes", distance=4, a=a, b=FOE)
    user = sit(match, (0,))
    user.click("perjure")
    for name, reason in (("Redact", "already been claimed"), ("Charm", "1-2")):
        user.point(f"perjure as {card_id(name)}")
        assert reason in user.reads()
    user.click(f"perjure as {card_id('Motive')}")
    user.click(hand_card(user, card_id("Wallow")))
    assert "Only a normal card" in user.reads()


def test_dumbfound_shows_her_unpicked_cards_when_none_will_do():
    deck = ["Charm", "Compound", "Redact", "Beguile", "Motive"]
    a = {"goddesses": ORIGINAL, "flare": 2, "specials": ["Dumbfound"], "deck": deck}
    user = sit(scenario(a=a, b=FOE), (0,))
    play(user, user.click, "a play Dumbfound")
    assert "Leverage" in user.reads()


def test_the_doubter_sees_the_same_pixels_for_a_lie_as_for_the_truth():
    def frames(real, other):
        a = {"goddesses": ORIGINAL, "hand": [real, "Overawe"], "deck": [other]}
        match = scenario(distance=4, a=a, b=FOE)
        give(match, f"a perjure {real}, Compound")
        user = sit(match, (1,))
        shown = [pygame.image.tobytes(user.look(), "RGB")]
        (claim,) = user.table.cards.pile("a.in_use")
        assert claim.detail.counts_as == card_id("Compound")
        user.click("pass")
        user.watch(step=1)
        return [*shown, pygame.image.tobytes(user.look(), "RGB")]

    assert frames("Compound", "Slash") == frames("Slash", "Compound")


def test_the_doubter_is_shown_the_damage_that_the_claim_would_deal():
    a = {"goddesses": HISTORIAN, "hand": ["Overawe"], "enhancements": {"Resolution": 2}}
    user = sit(scenario(distance=4, a=a, b=FOE))
    play(user, user.click, "a perjure Overawe, Essence of Sword")
    (claim,) = user.table.cards.pile("a.in_use")
    assert claim.detail.damage == "3/2"
