"""A position that is written out and read back is the same position."""

import pytest
import tomli
import tomli_w

from game.engine.reading import InputError
from game.engine.rng import Rng
from game.games import edition
from game.sakura.goddesses.kanawe.original import censored
from game.sakura.goddesses.kanawe.plots import NAMED
from game.sakura.rules.board import AREAS
from game.sakura.rules.turn_state import PHASES
from tests.sakura.helpers import EDITION, card_id, eager_move, fact, give, scenario
from tests.storage.helpers import AUTOMA, FORMS, PEOPLE, dealt

BOTH_SEATINGS = pytest.mark.parametrize("seating", [PEOPLE, AUTOMA], ids=["people", "automa"])


def read_back(game, state, seat):
    written = game.write_start(state, seat)
    return written and (game.position(tomli.loads(tomli_w.dumps(written.start))), written.lost)


def piles(state, near, describe, skipped=()):
    """Every pile that holds a card, with the seat `near` counted as the first."""
    return {
        (place.seat ^ near, place.zone.name): list(map(describe, pile))
        for place, pile in state.piles.by_place.items()
        if pile and place.zone.name not in skipped
    }


def duel_position(state, near, lost):
    """The whole state, less the parts that the player is told were left out."""
    marks, hosts, seats = dict(state.marks), dict(state.seals), (near, 1 - near)

    def spot(card):
        place = state.piles.place(card)
        return place.seat ^ near, place.zone.name, state.piles.by_place[place].index(card)

    def describe(card):
        owners = (card.owner ^ near, state.owner(card) ^ near)
        host = spot(hosts[card]) if card in hosts else None
        return card.face.id, owners, state.tokens.get(card, 0), marks.get(card), host

    def side(seat):
        areas = [state.tokens[area] for area in AREAS if area.key.startswith("ab"[seat] + ".")]
        traits = {trait.name: state.trait(trait, seat) for trait in state.seat_traits(seat)}
        if NAMED.name in traits:  # It tells the Censors apart by index, which is not kept.
            traits[NAMED.name] = sorted(censored(state, seat).values())
        her = state.seats[seat], state.goddesses[seat]
        return her, areas, traits, state.vigor[seat], state.flinch[seat]

    turn_records = [record for record in state.turn_records if record.kind not in PHASES]
    parts = {
        "piles": piles(state, near, describe),
        "sides": [side(seat) for seat in seats],
        "areas": [state.tokens[area] for area in AREAS if "." not in area.key],
        "moment": (state.turn, state.active ^ near, state.step, state.turn_start_distance),
        "chance": state.rng.state,
        "deeds": (turn_records, state.action, state.terminal),
        "boosts": state.boosts,
        "lasting": sorted((each.rule.name, each.seat ^ near, each.until) for each in state.lasting),
    }
    return {name: part for name, part in parts.items() if name not in lost}


def spirit_position(state, near, lost):
    def describe(card):
        if (unit := state.units.get(card)) is None:
            return card.face.id
        if "marks" in lost:
            unit = unit._replace(fresh=False, used=False, sheltered=False)
        return card.face.id, unit._replace(change=0) if "power" in lost else unit

    skipped = ("supply", *["mana"] * ("mana_cards" in lost), *["boosted"] * ("boosted" in lost))
    counts = (state.life, state.mana, state.spent, state.boost)
    return (
        piles(state, near, describe, skipped),
        [(each[near], each[1 - near]) for each in counts],
        (state.turn, state.active ^ near, state.first ^ near, state.step, state.rng.state),
        "lasting" in lost or state.lasting,
    )


def assert_same(game, state, seat):
    if found := read_back(game, state, seat):
        again, lost = found
        position = duel_position if game.rules.name == "sakura" else spirit_position
        assert position(again, 0, lost) == position(state, seat, lost)
        assert "other" not in lost


def check(kind, seating, seed, every):
    match, rng = dealt(kind, seating, seed), Rng(seed)
    while match.decision is not None:
        match.answer(eager_move(match.decision.options, rng))
    for at, state in enumerate(list(match.trail.values())[::every]):
        assert_same(edition(match.rules.name), state, at % 2)


@pytest.mark.parametrize("form", FORMS)
def test_positions_of_a_duel_of_each_form(form):
    at = FORMS.index(form)
    check(form, (AUTOMA, PEOPLE)[at % 2], at, every=7)


@pytest.mark.slow
@BOTH_SEATINGS
@pytest.mark.parametrize("form", FORMS)
def test_positions_of_many_more_duels(form, seating):
    for seed in range(1, 5):
        check(form, seating, 100 * seed + FORMS.index(form), every=3)


@pytest.mark.parametrize("seed", range(8))
def test_positions_of_play_spirit(seed):
    check("spirit", PEOPLE, seed, every=3)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_borrowed_enhancement_goes_back_to_its_owner(seat):
    a = {"hand": ["Sophism"], "plan": "devious", "deck": ["Argue"] * 4}
    b = {"discard": ["Smoke"], "deck": ["Shoot"] * 4}
    match = scenario(distance=5, dust=9, a=a, b=b)
    give(match, "a full Sophism", "a choose Smoke", "a charge 0", "a divine")
    state = match.turns[4]
    assert fact(match, "a.borrowed").ids == (card_id("Smoke"),)
    assert_same(EDITION, state, seat)
    start = EDITION.write_start(state, seat).start
    start["ab"[seat]]["enhancements"] = {"Smoke": 1}
    again = scenario(**{**start, "phase": "start", "active": "ab"[1 - seat]})
    assert fact(again, f"{'ab'[1 - seat]}.discard").ids == (card_id("Smoke"),)
    assert card_id("Smoke") not in fact(again, f"{'ab'[seat]}.discard").ids


@pytest.mark.parametrize("seat", [0, 1])
def test_copies_of_a_card_keep_their_own_tokens_owners_and_seals(seat):
    a = {
        "enhancements": {"Smoke": 1, "Smoke#2": 3},
        "borrowed": ["Smoke#2"],
        "used": ["Shake the Mind"],
        "sealed": {"Slash": "b:Shake the Mind"},
    }
    state = EDITION.position({"a": a, "b": {"used": ["Shake the Mind"]}})
    smokes = [card for card in state.piles.all() if state.tokens.get(card)]
    assert [(state.tokens[card], state.owner(card)) for card in smokes] == [(1, 0), (3, 1)]
    assert [state.owner(host) for _, host in state.seals] == [1]
    assert_same(EDITION, state, seat)


def test_specials_taken_by_the_discovery_stay_the_other_players_cards():
    a = {"specials": ["Last Research"], "tokens": {"Last Research": 1}, "flare": 2}
    b = {"covered": ["Shoot"], "specials": ["Red Bullet"]}
    match = scenario("a play Last Research", a=a | {"discard": ["Slash"]}, b=b)
    give(match, "a choose Shoot", "a foe")
    assert len(fact(match, "a.adopted").ids) == 3
    assert_same(EDITION, match.position.snapshot, 0)


@pytest.mark.parametrize("name", ["Smoke#2", "Slash"])
def test_only_an_enhancement_in_play_can_be_borrowed(name):
    with pytest.raises(InputError, match=r"a\.borrowed.*not in any of: enhancements"):
        EDITION.position(
            {"a": {"hand": ["Slash"], "enhancements": {"Smoke": 1}, "borrowed": [name]}}
        )
