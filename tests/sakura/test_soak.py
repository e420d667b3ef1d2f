"""Whole games of random play over every pair of forms, audited after every decision."""

from itertools import combinations, count
from math import gcd

import pytest

from game.engine.reading import read_toml
from game.engine.rng import Rng
from game.resources import ASSETS
from game.sakura.automa import kit
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import random_deck
from game.sakura.goddesses import thallya
from game.sakura.rules import board, markers
from game.sakura.rules.declarations import holds_seals
from game.sakura.rules.duel import Duel
from game.sakura.rules.faces import SPECIAL
from game.sakura.rules.turn_state import ATTACKED, PLAYED
from game.sakura.setup import new_duel
from tests.sakura.helpers import (
    MAX_DECISIONS,
    VARIANT_SETS,
    eager_move,
    form_pairs,
    grant_set_aside,
    seeded_duel,
)

TOKENS = 36
HOLDING_TOKENS = {
    *(board.ENHANCEMENTS, board.IN_USE, kit.QUEUE, kit.STRANDED),
    *(zone for zone in catalogue().zones.values() if zone.counts_tokens or not zone.has_key),
}
BORROWING = (board.ENHANCEMENTS, board.IN_USE)
STEAM = (thallya.MACHINE, thallya.BURNED, thallya.FORWARD, thallya.BACK)
FORMS = catalogue().every_form()
PAIRS = form_pairs()
STRIDE = next(step for step in count(11) if gcd(step, len(PAIRS)) == 1)
"""Steps of this size through the pairs reach every one."""
AUTOMA_GAMES = 5000
PARTS = 4
"""The automa's games are so many tests, which share out among the cores."""


def audit(state, cards):
    tokens = state.tokens
    stocks = 0
    for seat, counter in state.supplied_counters():
        bearers = (card for card, kind in state.counters if kind is counter)
        own = [state.counters[c, counter] for c in bearers if state.piles.place(c).seat == seat]
        assert sum(own) + sum(tokens[area.spots[seat]] for area in counter.supply) == counter.stock
        stocks += counter.stock
    assert sum(tokens.values()) == TOKENS + stocks  # What came from outside the game is owed there.
    assert min(n for spot, n in tokens.items() if spot is not board.OUTSIDE) >= 0
    pinned = sum(n for _, marker, _, n in markers.placed(state) if marker.pins)
    assert pinned <= tokens[board.DISTANCE] <= 10 - markers.filled(state, board.DISTANCE)
    for spot, area in state.goddess_areas().items():
        assert area.capacity is None or tokens[spot] <= area.capacity
    for (card, counter), n in state.counters.items():
        assert n > 0 and (not counter.among_tokens or n <= tokens[card])
    placed, laden = [], {spot for spot, n in tokens.items() if n}
    for seat in (0, 1):
        aura = tokens[board.AURA[seat]] + markers.filled(state, board.AURA[seat])
        assert aura <= 5 or (aura <= 8 and any(c.face.key == "hollow_blossoms" for c in cards))
        assert 0 <= state.vigor[seat] <= 2
        assert sum(state.trait(each, seat) for each in STEAM) == 5
        for trait in state.seat_traits(seat):
            value = state.trait(trait, seat)
            assert not trait.choices or isinstance(value, tuple) or value in trait.choices
        for zone in state.zones(seat):
            pile, place = state.piles(zone, seat), zone.places[seat]
            placed += pile
            for card in pile:
                assert state.piles.place(card) is place
                assert state.owner(card) == seat or zone in BORROWING
                assert card not in laden or zone in HOLDING_TOKENS or card.face.back == SPECIAL
    assert len(placed) == len(cards) and set(placed) == cards
    sealed = {card for card in cards if holds_seals(state.piles.place(card).zone)}
    assert {card for card, _ in state.seals} == sealed


def play_audited(state, seed):
    """Returns the ids of the cards that were played, or that attacked or TransFormed."""
    cards = set(state.piles.all())
    rng = Rng(seed)
    allowance = iter(range(MAX_DECISIONS))
    used = set()

    def answer(decision):
        assert next(allowance, None) is not None, "the game does not finish"
        audit(state, cards)
        used.update(d.card.face.id for d in state.turn_records if d.kind in (PLAYED, ATTACKED))
        used.update(d.copied.id for d in state.turn_records if d.copied and d.card.face.cost_text)
        used.update(card.face.id for card in state.piles.both(thallya.FORMS))
        return eager_move(decision.options, rng)

    try:
        Duel(state).play_out(answer)
        audit(state, cards)
    except Exception as error:
        error.add_note(f"seed {seed}")
        raise
    return used


def paired_duel(seed, automa):
    """Each pair of forms takes the first seat in turn, against a random pair.

    In a quarter of the two-player games it starts with two of its set-aside cards.
    """
    rng = Rng(seed)
    decks = [random_deck(rng, PAIRS[seed * STRIDE % len(PAIRS)]), random_deck(rng)]
    if not automa:
        state = new_duel(decks, rng.seed())
        if seed // len(PAIRS) % 4 == 3:
            grant_set_aside(state, 0, rng)
        return state
    seat = seed // len(PAIRS) % 2
    return new_duel(decks, rng.seed(), automa=seat, variants=rng.choice(VARIANT_SETS))


def test_every_form_in_the_card_files_is_paired_with_every_other_goddess():
    files = [read_toml(path) for path in (ASSETS / "cards").glob("*.toml")]
    forms = [file.get("forms", {}) for file in files if file["goddess"]["number"]]
    # A goddess whose forms each list a whole pool has no original form.
    families = [len(each) + (not any("pool" in form for form in each.values())) for each in forms]
    assert len(FORMS) == sum(families)
    assert len(PAIRS) == sum(one * other for one, other in combinations(families, 2))


@pytest.mark.parametrize("automa", [False, True], ids=["two players", "automa"])
def test_games_finish_with_every_token_and_card_accounted_for(automa):
    for seed in range(48):
        play_audited(seeded_duel(seed, automa=automa), seed)
        play_audited(paired_duel(seed, automa), seed)


@pytest.mark.slow
@pytest.mark.parametrize("part", range(PARTS))
def test_the_automa_plays_and_faces_every_pair_of_forms(part):
    for seed in range(part, max(AUTOMA_GAMES, 2 * len(PAIRS)), PARTS):
        play_audited(paired_duel(seed, automa=True), seed)


@pytest.mark.slow
def test_every_card_is_played_in_ten_games_of_each_pair_of_forms():
    used = set()
    for seed in range(10 * len(PAIRS)):
        used |= play_audited(paired_duel(seed, automa=False), seed)
    faces = (face for form in FORMS for face in form.cards)
    usable = {f.id for f in faces if not f.is_component or f.back == thallya.FORM or f.stats}
    assert usable - used == set()
