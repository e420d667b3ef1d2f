"""Nothing that a seat is given depends on what it may not know."""

from itertools import chain

import pytest

from game.engine.events import CardMoved
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.zones import Audience, CardView
from game.sakura import advice
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import random_deck
from game.sakura.rules.board import COVERED, DECK, HAND, SPECIALS, UNPICKED
from game.sakura.rules.choices import Kind
from game.sakura.rules.duel import Duel
from game.sakura.setup import new_duel
from tests.sakura.helpers import EDITION, card_id, fact, give, scenario, seeded_match, walk

BOTH_KINDS = pytest.mark.parametrize("automa", [False, True], ids=["two players", "automa"])


def lookalikes(seed, automa):
    """At each main-phase decision: the match, the same with all secrets dealt anew, and a move."""
    match, rng = seeded_match(seed, automa=automa), Rng(seed)
    for move in walk(match, seed):
        if match.decision.kind == Kind.MAIN:
            state = match.position.snapshot.copy()
            state.redeal(match.decision.seat, rng)
            yield match, Match(Duel, state), move


@BOTH_KINDS
@pytest.mark.parametrize("seed", range(6))
def test_a_redealt_world_looks_the_same_to_its_seat(seed, automa):
    differed = False
    for match, other, move in lookalikes(seed, automa):
        seat = match.decision.seat
        assert other.game.view(seat) == match.game.view(seat)
        assert other.decision.options == match.decision.options
        assert advice.preview(other, move) == advice.preview(match, move)
        differed |= other.game.view(None) != match.game.view(None)
    assert differed


@BOTH_KINDS
@pytest.mark.parametrize("seed", range(3))
def test_a_redeal_in_mid_effect_keeps_the_view(seed, automa):
    match = seeded_match(seed, automa=automa, logged=False)
    for _ in walk(match, seed):
        seat, other = match.decision.seat, match.fork()
        other.game.state.redeal(seat, Rng(seed))
        assert other.game.view(seat) == match.game.view(seat)


@pytest.mark.parametrize("seed", range(3))
def test_a_redeal_does_not_depend_on_where_the_secrets_were(seed):
    for match, other, _ in lookalikes(seed, automa=False):
        worlds = []
        for each in (match, other):
            state = each.game.state.copy()
            state.redeal(match.decision.seat, Rng(0))
            # Copies of one card may change places, which nobody could tell.
            piles = Duel(state).view(None).piles.items()
            worlds.append(({key: [c.face for c in pile] for key, pile in piles}, state.rng.state))
        assert worlds[0] == worlds[1]


@pytest.mark.parametrize("seed", range(0, 12, 3))
def test_a_reaction_window_opens_whatever_the_defender_holds(seed):
    attacks, games = 0, (lookalikes(seed + n, automa=False) for n in range(3))
    for match, other, _ in chain.from_iterable(games):  # One game alone may have no attack.
        seat, faces = match.decision.seat, {c.face.id: c.face for c in other.game.state.piles.all()}
        for move in match.decision.options:
            if move.verb == "play" and faces[move.cards[0]].stats:
                attacks += 1
                assert until_blow(match, seat, move) == until_blow(other, seat, move)
    assert attacks


def until_blow(match, seat, move):
    """What the attacker sees from playing a card until the attack hits or a window opens."""
    trial = match.fork(logged=True)
    trial.answer(move)
    events = trial.log.seen_by(seat)
    hits = [at for at, event in enumerate(events) if getattr(event, "stage", "") == "hit"]
    return events[: hits[0]] if hits else (events, trial.decision.seat, trial.decision.kind)


def test_swapping_hidden_cards_changes_nothing_that_the_opponent_sees():
    def seen(hand, deck, special):
        b = {"goddesses": ["saine", "himika"], "hand": hand, "deck": deck, "specials": [special]}
        a = {"hand": ["Slash"], "deck": ["Brandish", "Overawe"]}
        match = scenario(distance=4, a=a, b={**b, "flare": 2})
        give(match, "a play Slash", "b pass", "b aura", "a end", "b pass")
        give(match, f"b advance covering {hand[0]}", "b end", f"b choose {hand[1]}")
        return match.log.seen_by(0), match.game.view(0)

    armed = seen(["Cut Down", "Shoot"], ["Magnum", "Smoke", "Backstep"], "Silent Icebreaker")
    assert armed == seen(["Smoke", "Magnum"], ["Shoot", "Backstep", "Outclass"], "Red Bullet")


def test_no_window_opens_where_the_public_facts_rule_out_a_reaction():
    match = scenario("a play Slash", distance=4, a={"hand": ["Slash"]}, b={"hand": ["Shoot"]})
    assert match.decision.kind == Kind.DAMAGE  # Himika has no reaction at all.


def test_the_order_of_cards_put_under_a_deck_is_known_to_their_player_only():
    def after(order):
        a = {"hand": ["Break Point"], "discard": ["Slash", "Brandish"]}
        return scenario("a full Break Point", f"a choose {order}", a=a)

    one, other = after("Slash, Brandish"), after("Brandish, Slash")
    assert one.log.seen_by(1) == other.log.seen_by(1)
    assert one.game.view(1) == other.game.view(1)
    assert [card.face for card in one.game.view(0).piles["a.deck"]] == [
        card_id("Slash"),
        card_id("Brandish"),
    ]
    assert fact(other, "a.deck").ids == (card_id("Brandish"), card_id("Slash"))


@BOTH_KINDS
@pytest.mark.parametrize("seed", range(3))
def test_a_card_is_either_seen_truly_or_has_no_tag(seed, automa):
    match = seeded_match(seed, automa=automa)
    for _ in walk(match, seed):
        truth = match.game.view(None).piles
        for key, pile in match.game.view(match.decision.seat).piles.items():
            faces = [card.face for card in truth[key]]
            assert all(card.face in faces if card.tag else card.face is None for card in pile)


def test_a_card_lost_from_sight_comes_back_with_a_new_tag():
    b = {"discard": ["Slash"], "deck": ["Brandish"]}
    match = scenario(active="b", phase="start", distance=4, b=b)
    (first,) = match.game.view(0).piles["b.discard"]
    give(match, "b rebuild")
    assert match.game.view(0).piles["b.hand"] == (CardView("normal"),) * 2
    give(match, "b play Slash")
    second = [each.card for each in match.log.seen_by(0) if isinstance(each, CardMoved)][-1]
    assert second.face == first.face
    assert second.tag != first.tag


@pytest.mark.parametrize("covered", ["Slash", "Brandish"])
def test_covering_from_a_shown_hand_does_not_tell_which_card_went(covered):
    a = {"specials": ["Perpetual Wind"], "flare": 1}
    b = {"hand": ["Slash", "Brandish"], "deck": ["Overawe", "Body Shift"]}
    match = scenario("a play Perpetual Wind", "b aura", distance=4, a=a, b=b)
    assert all(card.face for card in match.game.view(0).piles["b.hand"])
    give(match, "a end", "b pass", f"b focus covering {covered}")
    piles = match.game.view(0).piles
    assert piles["b.hand"] + piles["b.covered"] == (CardView("normal"),) * 4


def test_a_redeal_may_hand_the_opponent_cards_that_they_did_not_pick():
    match = seeded_match(0)
    state = match.game.state
    unpicked, found = set(state.piles(UNPICKED, 1)), set()
    for seed in range(40):
        world = state.copy()
        world.redeal(0, Rng(seed))
        found |= {card for zone in (HAND, DECK, SPECIALS) for card in world.piles(zone, 1)}
    assert unpicked <= found


def test_a_player_keeps_sight_of_the_card_that_she_picks_to_be_covered():
    a, b = {"hand": ["Replicate"]}, {"hand": ["Slash", "Brandish"]}
    piles = scenario("a play Replicate", "a choose Slash", a=a, b=b).game.view(0).piles
    assert [card.face for card in piles["b.covered"] + piles["b.hand"]] == [
        card_id("Slash"),
        card_id("Brandish"),
    ]


def test_a_banned_card_is_not_among_those_that_the_opponent_could_have():
    pair = [catalogue().goddess(name) for name in ("himika", "utsuro")]
    state = new_duel([random_deck(Rng(0)), random_deck(Rng(0), pair)], 0)
    pool = Duel(state).view(0).sides[1].pool
    assert (len(pool), card_id("Red Bullet") in pool) == (21, False)


HIDING_PLACES = [
    pytest.param(form.id, zone, id=f"{form.id}-{zone.name}")
    for form in catalogue().every_form()
    for zone in (*form.zones, *((DECK, COVERED, UNPICKED) if form.id == "himika" else ()))
    if zone.audience is not Audience.BOTH
]


def with_all_hidden_in(zone, seat, wanted, **start):
    """A seat holds one unknown card, and each wanted card that it might be lies in one zone."""
    state = EDITION.position(start)
    for card in list(state.piles.all()):
        if card.owner == seat and wanted(card.face) and state.piles.place(card).hidden_from:
            state.piles.move(card, zone.places[seat])
    return Match(Duel, state)


@pytest.mark.parametrize(("form", "zone"), HIDING_PLACES)
def test_a_reaction_window_opens_wherever_the_reactions_are_hidden(form, zone):
    a, b = {"hand": ["Slash"]}, {"goddesses": ["saine", form], "hand": ["Swing Rush"]}
    match = with_all_hidden_in(
        zone,
        1,
        lambda face: face.back == "normal" and face.key != "swing_rush",
        distance=4,
        a=a,
        b=b,
    )
    give(match, "a play Slash")
    assert match.decision.kind == Kind.REACTION


@pytest.mark.parametrize(("form", "zone"), HIDING_PLACES)
def test_a_flip_asks_for_a_card_to_show_wherever_that_card_is_hidden(form, zone):
    a = {"goddesses": ["yukihi", form], "hand": ["06-yukihi-o-n-1"]}
    match = with_all_hidden_in(zone, 0, lambda face: face.key == "wield", a=a)
    give(match, "a end", "a yes")
    assert match.decision.prompt.key == "ask.nothing_to_show"


@pytest.mark.parametrize(("form", "zone"), HIDING_PLACES)
def test_perfecting_is_offered_wherever_the_imperfect_cards_are_hidden(form, zone):
    pair = [form, "yurina"] if form.startswith("yatsuha") else ["yatsuha-a1", form]
    held = next(face.id for face in catalogue().goddess(pair[1]).pool if face.back == "normal")
    card = "Her Identity" if form == "yatsuha-aa1" else "16-yatsuha-A1-s-4"
    a = {"goddesses": pair, "hand": [held], "specials": [card], "flare": 4}
    match = with_all_hidden_in(
        zone, 0, lambda face: face.home == "yatsuha" and face.back == "normal", distance=5, a=a
    )
    give(match, f"a play {card}")
    assert match.decision.kind == Kind.CARDS
