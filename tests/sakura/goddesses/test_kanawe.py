"""What Kanawe's scenarios cannot say: saving, exporting, secrecy and refused positions."""

import msgspec
import pytest

from game.ai.bots import greedy_bot
from game.ai.sakura.mechanisms import stores_and_upgrades
from game.engine.match import Match
from game.engine.reading import InputError
from game.engine.rng import Rng
from game.sakura.rules.duel import Duel
from tests.sakura.helpers import EDITION, card_id, fact, give, scenario

PAIR = ["kanawe", "yurina"]
WILL = "20-kanawe-o-p-04-will"


def test_a_saved_turn_remembers_what_her_plot_has_seen():
    a = {"goddesses": PAIR, "act": "2a", "plot": ["Shower of Petals"], "hand": ["Slash"]}
    match = scenario("a play Slash", "b aura", distance=4, a=a)
    resumed = Match(Duel, EDITION.restore(msgspec.to_builtins(match.position.snapshot.store())))
    give(resumed, "a end")
    assert (fact(resumed, "a.act"), fact(resumed, "b.life")) == ("3a", 9)


@pytest.mark.parametrize("seat", [0, 1])
def test_an_export_keeps_her_story_and_her_censor(seat):
    story = {"act": "3d", "plot_progress": 1, "progressed_last_turn": True}
    a = {"goddesses": PAIR, "plot": [WILL], "enhancements": {"Censor": 2}, "censored": ["Slash"]}
    start, lost = EDITION.write_start(EDITION.position({"a": a | story}), seat)
    match, her = Match(Duel, EDITION.position(start)), "ab"[seat]
    assert lost == ()
    assert {key: fact(match, f"{her}.{key}") for key in story} == story
    assert fact(match, f"{her}.plot").ids == (WILL,)
    assert fact(match, f"{her}.censored").ids == (card_id("Slash"),)
    assert sum(match.game.view(None).on_cards.values()) == 3


@pytest.mark.parametrize(
    "keys",
    [
        {"plot": ["Slash"]},
        {"plot": ["Beat", "A Vista"]},
        {"plot": ["Beat"], "achieved": ["Beat"]},
        {"censored": ["Slash"]},
    ],
    ids=["no plot", "two plots", "achieved already", "no Censor"],
)
def test_an_impossible_position_is_refused_at_its_key(keys):
    with pytest.raises(InputError, match=f"a.{next(iter(keys))}"):
        EDITION.position({"a": {"goddesses": PAIR, **keys}})


def test_the_special_that_she_fetches_stays_secret_and_the_normal_card_does_not():
    def seen(normal, special):
        a = {"goddesses": PAIR, "flare": 2, "hand": ["Slash"], "specials": ["The World's a Stage"]}
        moves = ("a choose Slash", f"a choose {normal}", f"a choose {special}")
        match = scenario("a play The World's a Stage", *moves, a=a)
        return match.log.seen_by(1), match.game.view(1)

    assert seen("Brandish", "Master of Fates") == seen("Brandish", "Tsukikage Crush")
    assert seen("Brandish", "Master of Fates") != seen("Staging", "Master of Fates")


@pytest.mark.parametrize("held", ["Slash", "Staging"], ids=["a card to play", "none"])
def test_improvise_asks_whatever_she_holds(held):
    a = {"goddesses": PAIR, "hand": ["Improvise", held]}
    match = scenario(distance=4, a=a)
    give(match, "a play Improvise")
    assert match.decision.prompt.key == "ask.may_play"


def test_a_bot_prepares_a_will_side_where_only_a_trial_line_leads_on():
    a = {"goddesses": PAIR, "act": "3d", "flare": 1, "specials": ["Action to the Word"]}
    match = scenario("a play Action to the Word", a=a)
    assert greedy_bot(match, Rng(0)).cards[0].endswith("-will")


def test_the_bots_value_a_plot_only_on_a_side_that_has_a_line():
    def worth(*plot):
        state = EDITION.position({"a": {"goddesses": PAIR, "act": "3d", "plot": list(plot)}})
        return stores_and_upgrades(state, 0)[1]

    assert worth(WILL) > worth("A Vista") == worth()


def test_a_bot_leaves_the_shortcut_that_ends_at_a_trial():
    a = {"goddesses": PAIR, "plot": ["Shower of Petals"], "hand": ["Slash"]}
    match = scenario("a play Slash", "b aura", distance=4, a=a)
    give(match, "a end")
    match.answer(greedy_bot(match, Rng(0)))
    assert fact(match, "a.act") in ("1a", "1b")


def test_the_bots_value_a_plot_by_how_near_it_is():
    def worth(plot, *moves, **keys):
        a = {"goddesses": PAIR, "act": "2b", "plot": [plot], "hand": ["Slash"], **keys}
        return stores_and_upgrades(scenario(*moves, distance=4, a=a).game.state, 0)[1]

    met = worth("Beat", "a play Slash", "b life")
    assert worth("Line Read") < worth("Beat") < met == worth("Beat", plot_progress=1)


def test_censor_offers_their_specials_first():
    a, b = {"goddesses": PAIR, "hand": ["Censor"]}, {"goddesses": ["saine", "himika"]}
    match = scenario(dust=3, a=a, b=b)
    give(match, "a play Censor", "a charge 0")
    assert all(name[:2] in ("02", "03") and "-s-" in name for name in match.decision.pick.cards[:8])
