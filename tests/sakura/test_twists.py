import pickle
from functools import partial
from pathlib import Path

import msgspec
import pytest

from game.ai.bots import greedy_bot
from game.ai.rival import rivals_move
from game.ai.worker import Moment
from game.engine.languages import COMPLETE_LANGUAGES
from game.engine.match import Match
from game.engine.reading import InputError, read_toml
from game.engine.rng import Rng
from game.engine.scenarios import play_scenario
from game.glossary import without_markup
from game.resources import ASSETS
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import random_deck, ready_deck
from game.sakura.rules.board import DECK, ENHANCEMENTS, SPECIALS
from game.sakura.rules.duel import Duel
from game.sakura.setup import new_duel
from game.sakura.twists.giving import give_twists
from game.sakura.twists.library import find_twists, read_twists, shipped
from tests.sakura.helpers import EDITION, sakura_tokens

CASES = read_toml(Path(__file__).parents[1] / "cases" / "twists.toml")["case"]
WORDS = {"name": {"en": "Own"}, "text": {"en": "Text"}}
OWN = {**WORDS, "rules": [{"on": "end_phase", "once": "duel", "do": [{"vigor": 2}]}]}
DECKS = [ready_deck("yurina-saine").deck, ready_deck("himika-tokoyo").deck]


def twisted(*names, seed=1, automa=None):
    state = new_duel(DECKS, seed, first=0, automa=automa)
    give_twists(state, 0, find_twists(names, read_twists({"own": OWN})))
    return state


def test_each_has_a_case_that_uses_it():
    for name in shipped():
        own = [case for case in CASES if case["about"].startswith(f"{name}: ")]
        assert own and all(case["start"]["a"]["twists"] == [name] for case in own), name


def only_sets_numbers(twist):
    """Whether all it does is change how the duel begins."""
    return not twist.cards and all(rule.on == "setup" for rule in twist.rules)


@pytest.mark.parametrize(("file", "least"), [("road", 12), ("boons", 20)])
def test_at_most_a_quarter_only_change_a_starting_number(file, least):
    twists = read_twists(read_toml(ASSETS / "twists" / f"{file}.toml")["twists"]).values()
    assert len(twists) >= least
    assert sum(map(only_sets_numbers, twists)) <= len(twists) / 4
    assert only_sets_numbers(shipped()["wounded"])
    assert not only_sets_numbers(shipped()["narrow-bridge"])


@pytest.mark.parametrize("language", COMPLETE_LANGUAGES)
def test_each_is_whole_in_every_language_and_has_its_own_name(language):
    names = {twist.name.written(language) for twist in shipped().values()}
    assert "" not in names and len(names) == len(shipped())
    for twist in shipped().values():
        text = without_markup(twist.text.written(language), "sakura", language)
        assert text and "[" not in text, twist.id


def test_a_duel_without_any_hears_and_stores_nothing_of_them():
    state = new_duel(DECKS, 1)
    assert Duel(state).listeners == {}
    assert "twists" not in msgspec.to_builtins(state.store())


def test_they_survive_storing_copying_redealing_and_the_worker():
    match = Match(Duel, twisted("own", "long-reach", "standing-wall"))
    while match.game.state.turn < 3:
        match.answer(match.decision.default or match.decision.options[-1])
    state = match.game.state
    redealt = state.copy()
    redealt.redeal(1, Rng(3))
    stored = msgspec.json.decode(msgspec.json.encode(state.store()))
    sent = Moment.of("sakura", match.position).match().game.state
    assert sent.checksum() == state.checksum()
    for other in (redealt, EDITION.restore(stored), sent):
        side = Duel(other).view(1).sides[0]
        assert [twist.id for twist in side.twists] == ["own", "long-reach", "standing-wall"]
        assert side.twists[0].name.en == "Own" and side.spent_twists == ("own",)
        assert Duel(other).listeners.keys() == match.game.listeners.keys()


@pytest.mark.parametrize("phase", ["setup", "main"])
def test_a_position_is_written_back_with_its_twists_and_no_card_twice(phase):
    state = twisted("own", "wounded", "set-stage", "borrowed-flower")
    if phase == "main":
        match = Match(Duel, state)
        while match.decision.kind != "main":
            match.answer(match.decision.default)
        state = match.game.state
    written = EDITION.write_start(state, 0)
    assert written.lost == ()
    facts = EDITION.facts(play_scenario(EDITION, written.start, []).game)
    assert facts["a.twists"] == ("own", "wounded", "set-stage", "borrowed-flower")
    assert (facts["a.life"], len(facts["a.specials"].ids)) == (7, 4)
    assert list(facts["a.enhancements"].by_id.values()) == [5]


def test_a_rematch_deals_the_same_twists_and_their_cards_once():
    gifts = [{"card": "Slash"}, {"card": "Yurina's Final Blow"}, {"card": "Smoke", "tokens": 2}]
    state = new_duel(DECKS, 1)
    give_twists(state, 0, read_twists({"gifts": {**WORDS, "cards": gifts}}).values())
    again = EDITION.deal_again(state, 2, None)
    assert [rule.twist.id for rule in again.twists(0)] == ["gifts"]
    for zone, size in ((DECK, 8), (SPECIALS, 4), (ENHANCEMENTS, 1)):
        before, after = (sorted(c.face.id for c in each.piles(zone, 0)) for each in (state, again))
        assert before == after and len(after) == size


def test_the_computer_plays_by_them():
    start = {"distance": 5, "a": {"hand": ["Slash"], "twists": ["long-reach"]}}
    match = play_scenario(EDITION, {**start, "b": {"life": 1, "aura": 0}}, [])
    assert greedy_bot(match, Rng(1)).cards == (EDITION.card_id("Slash"),)


@pytest.mark.parametrize(
    ("count", "mine", "holds"),
    [
        ({"of": "wind", "at_least": 3}, {"goddesses": ["raira", "yurina"], "wind": 3}, True),
        ({"of": "wind", "at_least": 3}, {"goddesses": ["raira", "yurina"], "wind": 2}, False),
        ({"of": "wind", "at_most": 3}, {"goddesses": ["saine", "yurina"]}, False),
        ({"of": "pouch", "at_least": 5}, {"goddesses": ["chikage", "yurina"]}, True),
        ({"of": "pouch", "at_most": 4}, {"goddesses": ["chikage", "yurina"]}, False),
        ({"of": "well", "at_least": 2}, {"goddesses": ["visitor", "yurina"], "well": 2}, True),
        ({"of": "well", "at_most": 2}, {"goddesses": ["saine", "yurina"]}, False),
    ],
)
def test_a_count_reads_a_mechanism_and_never_holds_without_it(visitor, count, mine, holds):
    twist = {"id": "own", **WORDS, "rules": [{"if": {"count": count}, "attack": {"life": 1}}]}
    a = {**mine, "hand": ["Slash"], "twists": [twist]}
    match = play_scenario(EDITION, {"distance": 3, "a": a, "b": {"aura": 0}}, ["a play Slash"])
    assert EDITION.facts(match.game)["b.life"] == (8 if holds else 9)


def test_an_act_is_done_by_the_goddess_who_declares_it(visitor, monkeypatch):
    async def cheer(play):
        await play.gain_vigor(1)

    monkeypatch.setitem(catalogue().scripts["visitor"].twist_acts, "cheer", cheer)
    rule = {"on": "end_phase", "do": [{"act": "cheer"}, {"act": "cheer"}]}
    a = {"vigor": 0, "twists": [{"id": "own", **WORDS, "rules": [rule]}]}
    assert EDITION.facts(play_scenario(EDITION, {"a": a}, ["a end"]).game)["a.vigor"] == 2


def test_a_refusal_names_the_twist():
    match = play_scenario(EDITION, {"distance": 5, "a": {"vigor": 1, "twists": ["deep-snow"]}}, [])
    reason = match.decision.why_not(EDITION.read_move("a retreat")[1])
    assert reason.values["card"].en == "Deep Snow"


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ({"on": "end_phase"}, "on and do go together"),
        ({"on": "dawn", "do": [{"draw": 1}]}, "dawn"),
        ({"attack": {"aura": 1}, "react": True}, "exactly one of"),
        ({"attack": {}}, "changes nothing"),
        ({"attack": {"aura": 1}, "once": "turn"}, "once and may need on"),
        ({"attack": {"aura": 1}, "if": {"basic": "focus"}}, "if.basic means nothing for attack"),
        ({"attack": {"aura": 1}, "if": {"lfie": 3}}, "did you mean 'life'"),
        ({"react": True, "if": {"life": {"at_least": 3, "at_most": 2}}}, "never holds"),
        ({"on": "losing", "do": [{"set": "life", "n": 1}]}, 'needs once = "duel"'),
        ({"on": "setup", "do": [{"win": True}]}, "cannot be won or lost at setup"),
        ({"on": "setup", "do": [{"set": "life", "n": 0}]}, "cannot be set to 0"),
        ({"on": "setup", "do": [{"set": "life", "n": 999}]}, "20"),
        ({"on": "setup", "do": [{"move": "life"}]}, "move and to go together"),
        ({"on": "setup", "do": [{"draw": 1, "vigor": 1}]}, "exactly one of"),
        ({"on": "setup", "do": [{"damage": "lots"}]}, "damage"),
        ({"on": "setup", "do": [{"act": "juggle"}]}, "unknown act 'juggle'"),
        ({"react": True, "if": {"count": {"of": "wnd"}}}, "did you mean 'wind'"),
        ({"react": True, "if": {"other": {"count": {"of": "plan"}}}}, "unknown count 'plan'"),
    ],
)
def test_a_faulty_rule_is_refused_with_its_place(rule, message):
    with pytest.raises(InputError, match=r"^twists\.own: rules 1: ") as error:
        read_twists({"own": {**WORDS, "rules": [rule]}})
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("twists", "message"),
    [
        (["woundid"], "did you mean 'wounded'"),
        (["wounded", "wounded"], "given twice"),
        (["wounded", {"id": "wounded", **OWN}], "two different twists"),
        ([{"id": "own", **WORDS}], "needs rules or cards"),
        ([{"id": "../own", **OWN}], "an id is"),
        ([{"id": "own", **WORDS, "cards": [{"card": "Slash", "tokens": 1}]}], "not an enhancement"),
        ([{"id": "own", **WORDS, "cards": [{"card": "The Final Petal"}]}], "a deck can hold"),
    ],
)
def test_a_faulty_list_is_refused(twists, message):
    with pytest.raises(InputError, match=rf"^a\.twists: .*{message}"):
        EDITION.position({"a": {"twists": twists}})


@pytest.mark.parametrize("games", [30, pytest.param(1500, marks=pytest.mark.slow)])
def test_random_duels_under_random_twists_end_and_lose_no_token(games):
    rng = Rng(8)
    for game in range(games):
        decks = [random_deck(rng), random_deck(rng)]
        state = new_duel(decks, rng.seed(), automa=1 if game % 2 else None)
        for seat in (0, 1):
            give_twists(state, seat, rng.shuffled(shipped().values())[: 7 - 4 * seat])
        Duel(state).play_out(lambda decision: rng.choice(decision.options))
        assert sakura_tokens(state) == 36, game
        assert state.turn < 200, game


def test_the_rivals_task_finds_the_win_that_a_players_own_twist_gives():
    own = {"id": "own", **WORDS, "rules": [{"who": "foe", "attack": {"far": 2}}]}
    a, b = {"life": 1, "aura": 0, "twists": [own]}, {"hand": ["Slash"]}
    match = play_scenario(EDITION, {"active": "b", "distance": 6, "a": a, "b": b}, [])
    task = partial(rivals_move, "adept", Moment.of("sakura", match.position), 1)
    assert pickle.loads(pickle.dumps(task))().cards == (EDITION.card_id("Slash"),)
