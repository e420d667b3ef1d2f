"""A goddess whom no shared file knows is served by her declaration alone."""

from collections import Counter

import pytest

from game.ai.bots import greedy_bot
from game.ai.sakura.evaluation import TERMS, terms
from game.engine.events import TraitChanged
from game.engine.expectations import mismatches
from game.engine.match import Match
from game.engine.reading import InputError
from game.engine.records import read_record, resume
from game.engine.rng import Rng
from game.engine.zones import CardView
from game.sakura.automa import trials
from game.sakura.automa.kit import QUEUE
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import random_deck
from game.sakura.rules.board import AURA
from game.sakura.rules.duel import Duel
from game.sakura.rules.events import CounterChanged
from game.sakura.rules.views import MarkerView
from game.sakura.setup import new_duel
from tests.engine.helpers import write_record
from tests.sakura.helpers import eager_move, give, moment, sakura_tokens, scenario
from tests.visitor.rules import FROST, HEADING, SATCHEL

HERS = ["visitor", "yurina"]
OTHERS = ["saine", "himika"]


@pytest.fixture
def play(visitor):
    def played(*moves, a=None, b=None, **start):
        a, b = {"goddesses": HERS, **(a or {})}, {"goddesses": OTHERS, **(b or {})}
        return scenario(*moves, edition=visitor, a=a, b=b, **{"distance": 4, **start})

    return played


@pytest.fixture
def faults(visitor):
    return lambda match, **expect: mismatches(visitor, match.game, expect)


def offered(match):
    return {move.verb for move in match.decision.options}


def test_she_leaves_with_her_fixture():
    assert "visitor" not in catalogue().goddesses
    assert "satchel" not in catalogue().zones


def test_her_keyword_puts_a_marker_in_an_aura(play, faults):
    match = play("a play Cold Snap", "b aura", a={"hand": ["Cold Snap"]})
    assert faults(match, dust=1, a={"frost": 0}, b={"aura": 2, "frost": 1}) == []
    for viewer in (0, 1):
        view = match.game.view(viewer)
        assert (view.aura_caps, view.markers) == ((5, 5), {"b.aura": (MarkerView("frost", 1, 1),)})
        assert TraitChanged(1, "frost", 1) in match.log.seen_by(viewer)


@pytest.mark.parametrize("theirs", [OTHERS, HERS], ids=["one of her", "two of her"])
@pytest.mark.parametrize("seat", ["a", "b"])
@pytest.mark.parametrize(("frost", "room"), [(1, True), (2, False)])
def test_markers_fill_an_aura_once_each(play, theirs, seat, frost, room):
    sides = {"a": {}, "b": {"goddesses": theirs}}
    sides[seat] |= {"aura": 3, "frost": frost, "vigor": 1}
    match = play(active=seat, dust=2, **sides)
    assert offered(match) & {"advance", "recover"} == ({"advance", "recover"} if room else set())


def test_a_marker_in_one_aura_leaves_the_other_alone(play):
    assert "advance" in offered(play(a={"aura": 4, "vigor": 1}, b={"frost": 2}))


def test_the_view_has_the_cap_that_a_twist_sets(play):
    match = play(a={"twists": ["iron-blossom"], "frost": 1})
    assert match.game.view(0).aura_caps == (7, 5)


def test_her_area_takes_tokens_up_to_its_capacity(play, faults):
    match = play("a play Draw Water", "a dip 2", dust=4, a={"hand": ["Draw Water"], "well": 2})
    assert faults(match, dust=3, a={"well": 3}) == []
    assert match.game.view(1).areas["a.well"] == 3
    assert {"b.well", "pond"}.isdisjoint(match.game.view(1).areas)


def test_one_form_brings_an_area_that_both_share(play, faults):
    a = {"goddesses": ["visitor-a1", "yurina"], "hand": ["Spill"]}
    assert faults(play("a play Spill", dust=1, pond=7, a=a), dust=0, pond=8) == []


def test_honoka_counts_her_area_among_the_zones_of_five(play):
    def count(pond):
        match = play(pond=pond, a={"goddesses": ["visitor-a1", "honoka"]})
        return match.game.view(0).sides[0].readings["zones_of_five"]

    assert (count(4), count(5)) == (0, 1)


def test_a_counter_stays_with_its_card_until_the_card_leaves(play, faults, visitor):
    match = play("a play Sapling", "a charge 0", dust=2, a={"hand": ["Sapling"]})
    assert faults(match, a={"enhancements": {"Sapling": 2}, "buds": {"Sapling": 1}}) == []
    (card,) = match.game.view(1).piles["a.enhancements"]
    assert match.game.view(1).counters == {card.tag: {"buds": 1}}
    match = play(phase="start", a={"enhancements": {"Sapling": 1}, "buds": {"Sapling": 1}})
    assert faults(match, a={"discard": ["Sapling"], "buds": {}}) == []
    told = [each.count for each in match.log.seen_by(1) if isinstance(each, CounterChanged)]
    assert told == [0]


def test_the_opponent_learns_nothing_of_her_hidden_zone_or_her_secret(play):
    def seen(stowed, way):
        moves = ("a play Stow", f"a choose {stowed}", "a play Set Out", f"a {way}")
        match = play(*moves, a={"hand": ["Stow", "Set Out", "Slash", "Brandish"]})
        return match.log.seen_by(1), match.game.view(1)

    log, view = seen("Slash", "east")
    assert (log, view) == seen("Brandish", "west")
    assert Counter(view.piles["a.satchel"]) == {CardView("keepsake"): 2, CardView("normal"): 1}
    assert "heading" not in view.sides[0].traits


def imagined(match):
    for seed in range(20):
        world = match.game.state.copy()
        world.redeal(1, Rng(seed))
        assert Duel(world).view(1) == match.game.view(1)
        yield world


def test_a_redeal_imagines_her_secrets_and_keeps_what_is_open(play):
    worlds = list(imagined(play(a={"satchel": ["Slash"], "heading": "east"})))
    assert {world.trait(HEADING, 0) for world in worlds} == {"east", "west"}
    assert len({world.piles(SATCHEL, 0)[0].face for world in worlds}) > 1
    idle = play()
    assert idle.game.view(1).sides[0].traits["heading"] == "none"
    assert {world.trait(HEADING, 0) for world in imagined(idle)} == {"none"}


def test_a_card_of_her_class_is_played_and_stays_her_players(play, faults):
    match = play("a play Pebble", "b aura", a={"hand": ["Pebble"]})
    assert faults(match, a={"discard": ["Pebble"], "satchel": ["Feather"]}, b={"aura": 2}) == []


def test_a_trait_may_be_a_word_or_a_number(play, faults):
    assert faults(play(), a={"landmark": "none"}) == []
    assert [each.got for each in faults(play(), a={"landmark": 4})] == ["none"]
    match = play("a play Set Out", "a east", a={"hand": ["Set Out"], "landmark": "None"})
    assert faults(match, a={"landmark": {"at_least": 4}}) == []
    assert [each.got for each in faults(match, a={"landmark": "none"})] == [4]


def test_her_scenario_keys_and_a_default_that_reads_the_position(play, faults):
    match = play(a={"vigor": 2, "admires": ["Slash"]})
    assert faults(match, level=True, a={"rested": True, "admires": ["Slash"]}) == []
    assert faults(play(a={"aura": 1}), level=False, a={"rested": False, "admires": []}) == []
    assert faults(play(a={"vigor": 2, "rested": False}), a={"rested": False}) == []


@pytest.mark.parametrize(
    ("start", "named"),
    [
        ({"a": {"well": 4}}, "a.well"),
        ({"b": {"well": 1}}, "b.well"),
        ({"pond": 1}, "pond"),
        ({"level": True}, "level"),
        ({"b": {"frost": 6}}, "b.frost"),
        ({"a": {"landmark": "far"}}, "a.landmark"),
        ({"a": {"admires": ["Nothing"]}}, "a.admires"),
        ({"a": {"buds": {"Sapling": 1}}}, "a.buds"),
        ({"a": {"enhancements": {"Sapling": 1}, "buds": {"Sapling": 2}}}, "a.buds"),
    ],
)
def test_a_start_that_her_declaration_rules_out_is_refused(play, start, named):
    with pytest.raises(InputError, match=named):
        play(**start)


@pytest.fixture
def busy(play):
    a = {"goddesses": ["visitor-a1", "yurina"], "hand": ["Cold Snap", "Pebble"], "well": 2}
    a |= {"enhancements": {"Sapling": 2}, "buds": {"Sapling": 2}, "satchel": ["Slash"]}
    a |= {"heading": "west", "landmark": 7, "admires": ["Brandish"]}
    return play(pond=3, a=a, b={"frost": 1})


@pytest.mark.parametrize("seat", [0, 1])
def test_a_position_of_hers_is_written_whole(busy, visitor, faults, seat):
    start, lost = visitor.write_start(busy.game.state, seat)
    assert lost == ()
    hers = {"well": 2, "buds": {"Sapling": 2}, "satchel": ["Slash"], "heading": "west"}
    hers |= {"landmark": 7, "admires": ["Brandish"], "hand": ["Cold Snap", "Pebble"]}
    sides = {"ab"[seat]: hers, "ba"[seat]: {"frost": 1}}
    assert faults(Match(Duel, visitor.position(start)), pond=3, **sides) == []


def test_a_record_of_hers_resumes_in_mid_attack(busy, visitor, faults):
    give(busy, "a play Cold Snap", edition=visitor)
    resumed = resume(read_record(write_record(busy), {"sakura": visitor}), visitor)
    assert moment(resumed) == moment(busy)
    assert resumed.log.entries == busy.log.entries
    assert faults(resumed, pond=3, a={"well": 2, "buds": {"Sapling": 2}}, b={"frost": 1}) == []


def side_terms(match, role, *names):
    """In units of life, which every one of these positions has 10 of."""
    values = dict(zip(TERMS, terms(match.game, 0), strict=True))
    return [round(10 * values[f"{role}.{name}"] / values[f"{role}.life"], 9) for name in names]


def test_the_evaluation_counts_what_she_declares(play):
    a = {"well": 2, "satchel": ["Slash"], "enhancements": {"Sapling": 2}, "buds": {"Sapling": 1}}
    match = play(a=a, b={"aura": 3, "frost": 2})
    stores, upgrades, full = side_terms(match, "moved", "stores", "upgrades", "aura_full")
    assert (stores, full) == (2 * 2 + 0.5, 0)
    assert upgrades == pytest.approx(0.25 * (10 / 6) ** 0.5)  # An upgrade grows with the lives.
    assert side_terms(match, "waiting", "stores", "aura_full", "aura_starved") == [-2, 1, 0]


def test_the_threat_model_knows_that_a_filled_aura_cannot_advance(play):
    def reach(frost):
        match = play(distance=5, a={"hand": ["Slash"], "aura": 3, "frost": frost})
        return side_terms(match, "moved", "held_in_reach")[0]

    assert reach(0) == reach(1) > reach(2)


def test_the_automa_weighs_her_markers_and_her_area(play):
    def objection(card, **start):
        a = {"goddesses": OTHERS, **start.pop("a", {})}
        b = {"goddesses": HERS, "automa": True, "queue": [card], **start.pop("b", {})}
        duel = play(a=a, b=b, **start).game
        return trials.objection(duel, 1, duel.state.piles(QUEUE, 1)[0], None)

    assert objection("Cold Breath") is None
    assert objection("Cold Breath", a={"aura": 5}) == "useless"
    assert objection("Draw Water", dust=2) is None
    assert objection("Drink", b={"well": 2}) == "hurts"


@pytest.mark.parametrize("automa", [None, 0, 1])
def test_whole_games_keep_her_tokens_and_her_secrets(visitor, automa):
    for seed in range(4):
        rng = Rng(seed)
        pair = [
            catalogue().goddess(name) for name in (("visitor", "visitor-a1")[seed % 2], "saine")
        ]
        state = new_duel([random_deck(rng, pair), random_deck(rng)], seed, automa=automa)
        assert len(state.piles(SATCHEL, 0)) == 2
        match = Match(Duel, state)
        while (decision := match.decision) is not None:
            state = match.game.state
            assert sakura_tokens(state) == 36
            assert state.tokens[AURA[0]] + state.trait(FROST, 0) <= 5
            world = match.fork()
            world.game.state.redeal(decision.seat, rng)
            assert world.game.view(decision.seat) == match.game.view(decision.seat)
            thinks = seed == 0 and decision.seat == 0
            match.answer(greedy_bot(match, rng) if thinks else eager_move(decision.options, rng))
        assert match.game.state.result is not None
