"""What Kururu's cards show, and what they must not."""

from game.engine.match import Match
from game.engine.rng import Rng
from game.sakura.automa.seat import PassiveAutoma
from game.sakura.rules.board import COVERED, DISCARD, SPECIALS
from game.sakura.rules.choices import Kind
from game.sakura.rules.duel import Duel
from tests.sakura.helpers import card_id, fact, give, scenario

GODLY = "10-kururu-o-s-4"
SEVEN_ICONS = ["Slash", "Brandish", "Elekiter", "Acceler", "Tornaydo", "Mozule", "Reflecta"]


def sees_their_specials(match):
    piles = match.game.state.piles
    return all(piles.knows(0, card) for card in piles(SPECIALS, 1))


def test_last_research_does_not_show_the_pick_before_the_guess():
    a = {"specials": ["Last Research"], "flare": 2, "discard": ["Slash"]}
    b = {"covered": ["Shoot", "Smoke"]}
    one, other = (
        scenario("a play Last Research", f"b choose {name}", a=a, b=b) for name in b["covered"]
    )
    assert one.decision.seat == 0
    assert one.game.view(0) == other.game.view(0)
    assert one.decision.options == other.decision.options
    assert card_id("Magnum") in one.decision.pick.cards


def test_the_discovery_shows_their_specials_before_she_names_a_player():
    a = {"specials": ["Last Research"], "tokens": {"Last Research": 1}, "flare": 2}
    b = {"covered": ["Shoot"], "specials": ["Red Bullet"]}
    match = scenario("a play Last Research", a=a | {"discard": ["Slash"]}, b=b)
    assert not sees_their_specials(match)
    give(match, "a choose Shoot")
    assert sees_their_specials(match)
    assert not fact(match, "a.removed").ids


def test_godly_intervention_shows_their_specials_only_when_complete():
    for discard, shown in ((SEVEN_ICONS, True), (SEVEN_ICONS[1:], False)):
        a = {"specials": [GODLY], "flare": 3, "discard": discard}
        match = scenario(f"a play {GODLY}", a=a, b={"specials": ["Red Bullet"]})
        assert sees_their_specials(match) == shown


def test_acceler_asks_even_of_a_hand_with_no_full_power_card():
    a = {"hand": ["Acceler", "Slash"], "discard": ["Elekiter", "Kururu~n", "Mozule"]}
    match = scenario(a=a)
    give(match, "a play Acceler")
    assert match.decision.prompt.key == "ask.may_play"


def test_analyze_takes_the_opponents_covered_card_at_random():
    a = {"hand": ["Analyze"], "discard": ["Mozule", "Polite Return"]}
    b = {"covered": ["Shoot", "Smoke"]}
    lives = {fact(scenario("a play Analyze", a=a, b=b, seed=seed), "b.life") for seed in range(12)}
    assert lives == {9, 10}


def test_a_bot_that_tries_its_guesses_learns_nothing_of_the_card_picked():
    def tried(picked):
        a = {"specials": ["Last Research"], "flare": 2, "discard": ["Slash"]}
        b = {"covered": ["Shoot", "Magnum"]}
        match = scenario("a play Last Research", f"b choose {picked}", a=a, b=b)
        match.game.state.redeal(0, Rng(1))
        match.answer(match.decision.options[0])
        return [card.face.id for card in match.game.state.piles(DISCARD, 1)]

    assert tried("Shoot") == tried("Magnum")


def test_a_guess_cannot_be_taken_back_though_she_knew_every_covered_card():
    a = {"specials": ["Last Research"], "flare": 2, "discard": ["Slash"]}
    state = scenario(a=a, b={"covered": ["Shoot", "Smoke"]}).position.snapshot
    for card in state.piles(COVERED, 1):
        state.piles.learn(0, card)
    match = Match(Duel, state)
    give(match, "a play Last Research", "b choose Shoot", "a choose Smoke")
    assert (match.decision.seat, match.can_undo(0)) == (0, False)


def test_regainah_plays_the_automas_pick_although_a_second_trial_would_refuse_it(monkeypatch):
    """Under petal-dice two trials of one card can disagree, as these are made to."""
    tried = []

    def would_pick(self, duel, seat, card, options, must):
        tried.append((duel, card, options))
        return card.face.key == "slash" and tried.count(tried[-1]) == 1

    monkeypatch.setattr(PassiveAutoma, "would_pick", would_pick)
    b = {"automa": True, "queue": ["Regainah"], "discard": ["Mozule", "Kururu~n", "Slash"]}
    match = scenario(distance=3, active="b", a={"aura": 5}, b=b)
    assert (match.decision.seat, match.decision.kind) == (0, Kind.DAMAGE)
