"""Yatsuha's small pools, her copies of attacks, and what her opponent can tell of her cards."""

from contextlib import suppress

import pytest

from game.ai.bots import greedy_bot
from game.engine.decisions import resolve
from game.engine.game import GameOver
from game.engine.match import Match
from game.engine.rng import Rng
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import Deck, check_deck, random_deck, ready_deck, stock_deck
from game.sakura.positions import facts
from game.sakura.rules import card_play
from game.sakura.rules.board import DECK, IN_USE, REMOVED, SPECIALS, USED
from game.sakura.rules.duel import Duel
from game.sakura.rules.hooks import AFTER_ATTACK
from game.sakura.rules.turn import PhaseEnded
from game.sakura.rules.turn_state import Attack, How
from game.sakura.setup import new_duel
from game.sakura.writing import write_start
from tests.sakura.helpers import EDITION, card_id, give, scenario

TWIN_MIRRORS, RIVER, NAUGHTBLOOM = "16-yatsuha-o-s-1", "16-yatsuha-o-s-3", "16-yatsuha-A1-s-4"
REALIZED = {"goddesses": ["yatsuha-aa1", "yurina"]}


@pytest.mark.parametrize("name", ["yatsuha-a1", "yatsuha-aa1"])
def test_a_form_with_one_special_makes_legal_decks(name):
    form = catalogue().goddess(name)
    assert [face.back for face in form.pool] == ["normal"] * 7 + ["special"]
    for partner in ("himika", "utsuro-a1", "kururu"):
        pair = (catalogue().goddess(partner), form)
        for deck in (stock_deck(pair), random_deck(Rng(1), pair)):
            check_deck(deck)


def test_the_automa_never_has_a_world_unknown():
    hers = Deck(tuple(map(catalogue().goddess, REALIZED["goddesses"])), ())
    for seed in range(12):
        state = new_duel([ready_deck("yurina-saine").deck, hers], seed, automa=1)
        keys = [card.face.key for card in state.piles(DECK, 1)]
        assert len(keys) == 10 and "a_world_unknown" not in keys


def test_celestial_river_shows_the_damage_that_it_will_have_once_paid_for():
    view = scenario(a={"flare": 5, "specials": [RIVER]}).game.view(0)
    (live,) = view.live.values()
    assert (live.attack.aura, live.attack.life) == (6, 4)


def test_no_copied_text_moves_either_card():
    faces = [face for face in catalogue().faces.values() if AFTER_ATTACK in face.own and face.stats]
    a = {"life": 9, "flare": 4, "vigor": 2, "specials": [TWIN_MIRRORS], "deck": ["Slash"]}
    for face in faces:
        b = {"life": 30, "goddesses": ["yurina", "saine"], "removed": [face.id]}
        start = {"active": "b", "distance": 4, "dust": 5, "a": a, "b": b}
        duel = Duel(state := EDITION.position(start))
        (mirrors,), (card,) = state.piles(SPECIALS, 0), state.piles(REMOVED, 1)
        model = Attack(1, card, face, face.stats._replace(range=(4,)), How.NORMAL)
        with suppress(GameOver, PhaseEnded):
            playing = card_play.play_card(duel, 0, mirrors, How.REACTION, model)
            resolve(playing, lambda decision: decision.options[0])
        assert state.piles.place(mirrors).zone in (USED, IN_USE), face.id
        assert state.piles.place(card).zone is REMOVED, face.id
        assert not state.tokens.get(mirrors) and not state.tokens.get(card), face.id


@pytest.mark.parametrize("marker", [0, 1])
def test_a_journey_is_exported_whole_with_or_without_its_marker(marker):
    a = REALIZED | {"used": ["A World of Hope"], "journey": 3, "journey_left": 2}
    state = EDITION.position({"a": a | {"journey_marker": marker, "perfected": 1}})
    start, lost = write_start(catalogue(), state, 0)
    assert not lost and facts(Duel(EDITION.position(start))) == facts(Duel(state))


def seen_by_the_opponent(match):
    decision = match.decision
    return list(match.log.seen_by(1, 0)), match.game.view(1), decision.seat, decision.kind


def test_homecoming_tells_nothing_of_her_hidden_cards():
    def home(hand, covered, deck):
        a = REALIZED | {"journey": 1, "used": ["A World of Hope"]}
        a |= {"hand": hand, "covered": [covered], "deck": [deck]}
        b = {"deck": ["Shoot", "Magnum"]}
        match = scenario(f"a choose {hand[0]}", active="b", phase="start", a=a, b=b)
        assert len(match.game.view(1).piles["a.memory"]) == 3
        return seen_by_the_opponent(match)

    one = home(["Slash", "Grim Edict"], "Brandish", "Astral Claw")
    assert one == home(["Astral Claw", "Brandish"], "Grim Edict", "Slash")


def held_in_secret(moves, hands, a, **start):
    """What the opponent has seen after some moves, for each of two hands."""
    seen = []
    for hand in hands:
        match = Match(Duel, EDITION.position({**start, "a": a | hand}))
        give(match, *(move.format(*hand.get("memory", ())) for move in moves))
        seen.append(seen_by_the_opponent(match))
    return seen


def test_she_is_asked_about_perfecting_whichever_card_she_took_from_memory():
    memories = [{"memory": ["Slash", "Astral Claw"]}, {"memory": ["Astral Claw", "Slash"]}]
    moves = ("a play Her Ideology", "a choose {}")
    one, other = held_in_secret(moves, memories, REALIZED | {"specials": ["Her Ideology"]})
    assert one == other and one[2:] == (0, "confirm")


HANDS = [{"hand": ["Slash"], "deck": ["Astral Claw"]}, {"hand": ["Astral Claw"], "deck": ["Slash"]}]


@pytest.mark.parametrize(("form", "card"), [("a1", NAUGHTBLOOM), ("aa1", "Her Identity")])
def test_she_is_asked_to_show_a_card_whatever_she_holds(form, card):
    a = {"goddesses": [f"yatsuha-{form}", "yurina"], "flare": 4, "specials": [card]}
    one, other = held_in_secret([f"a play {card}"], HANDS, a, distance=5)
    assert one == other and one[2:] == (0, "cards")


def test_her_identity_opens_a_window_whatever_she_holds():
    a, b = REALIZED | {"used": ["Her Identity"]}, {"hand": ["Spirit Rite"]}
    one, other = held_in_secret(["b play Spirit Rite"], HANDS, a, active="b", distance=4, b=b)
    assert one == other and one[2:] == (0, "reaction")


def test_the_opponent_keeps_sight_of_a_perfect_card_that_goes_on_her_deck():
    a = REALIZED | {"flare": 4, "specials": ["Her Identity"], "hand": ["Astral Claw", "Slash"]}
    match = scenario("a play Her Identity", "a choose Astral Claw", "a yes", a=a)
    assert match.game.view(1).piles["a.deck"][0].face == card_id("Celestial Talon")


@pytest.mark.parametrize(
    ("card", "keys"),
    [
        ("A World Unknown", {"hand": ["A World Unknown"]}),
        ("A World of Hope", {"specials": ["A World of Hope"], "flare": 2}),
    ],
)
def test_a_bot_takes_the_next_stage_of_her_journey(card, keys):
    a = {"goddesses": ["yatsuha-aa1", "yurina"], "deck": ["Slash", "Brandish"], **keys}
    move = greedy_bot(scenario(distance=8, dust=2, a=a), Rng(0))
    assert move.verb in ("play", "full") and move.cards == (card_id(card),)


def test_she_is_asked_to_perfect_when_her_last_such_card_could_be_in_the_barracks():
    originals = [face.id for face in catalogue().goddess("yatsuha").pool if face.back == "normal"]
    a = {"goddesses": ["yatsuha-a1", "mizuki"], "flare": 1, "specials": [NAUGHTBLOOM]}
    a["removed"] = originals[1:]
    cards = [originals[0], "18-mizuki-o-n-1"]
    hands = [{"hand": [one], "conscripted": [other]} for one, other in (cards, cards[::-1])]
    one, other = held_in_secret([f"a play {NAUGHTBLOOM}"], hands, a, distance=5)
    assert one == other and one[2:] == (0, "cards")
