"""What the cases cannot say of Innealra: her forms, her row's set-up, and what she shows."""

import pytest

from game.engine.events import CardsShown
from game.engine.faults import InputError
from game.sakura.catalogue import catalogue
from game.sakura.decks import codes
from game.sakura.decks.deck import ready_decks
from game.sakura.rules.events import AttackReached
from game.sakura.rules.faces import REVERSE
from tests.sakura.helpers import card_id, scenario

INURU = ["innealra-o1", "yurina"]


def test_her_three_forms_are_one_goddess_with_no_original():
    cards = catalogue()
    forms = cards.forms_of(cards.first_form("innealra"))
    assert [form.id for form in forms] == ["innealra-o1", "innealra-o2", "innealra-o3"]
    assert "innealra" not in cards.goddesses
    for form in forms:
        slots = [face.id[-3:] for face in form.pool]
        assert slots == [f"n-{n}" for n in range(1, 8)] + [f"s-{n}" for n in range(1, 5)]


@pytest.mark.parametrize(
    "fates",
    [
        ["Retrospect", "Regret", "Grudge"],
        ["Retrospect", "Regret", "Grudge", "Grudge"],
        ["Retrospect", "Regret", "Grudge", "Drift"],
        ["Retrospect", "Regret", "Grudge", "Slumber", "Slash"],
    ],
)
def test_a_row_that_is_not_her_own_four_fates_is_refused(fates):
    with pytest.raises(InputError, match=r"a\.fates.*26-innealra-o1-f-4"):
        scenario(a={"goddesses": INURU, "fates": fates})


def test_grudge_shows_a_hand_that_has_no_reaction():
    fates = ["Grudge", "Slumber", "Retrospect", "Regret"]
    match = scenario(
        "a play Remorse", a={"goddesses": INURU, "fates": fates, "hand": ["Remorse", "Slash"]}
    )
    (shown,) = [each for each in match.log.seen_by(1) if isinstance(each, CardsShown)]
    assert [card.face for card in shown.cards] == [card_id("Slash")]


@pytest.mark.parametrize(
    ("name", "digits"),
    [("himika-innealra-o1", "260"), ("saine-innealra-o2", "261"), ("yurina-innealra-o3", "262")],
)
def test_each_sister_has_her_own_number_in_a_deck_code(name, digits):
    deck = ready_decks()[name].deck
    code = codes.write_code(deck)
    assert code[6:9] == digits
    assert set(codes.read_code(code).cards) == set(deck.cards)


def attacks_told(match):
    return [(e.stage, e.attack.card) for e in match.log.seen_by(1) if isinstance(e, AttackReached)]


def entwined_resonance(*fates):
    a = {
        "goddesses": ["innealra-o2", "yurina"],
        "fates": list(fates),
        "hand": ["Perplexity"],
        "enhancements": {"Inirnornir Azanael": 3},
    }
    return scenario("a play Perplexity", "a pass", distance=4, dust=3, a=a)


def test_an_entwined_fate_goes_by_its_second_name():
    match = entwined_resonance("Drift", "Petalfall", "Atonement", "Bewilderment")
    assert attacks_told(match)[0] == ("made", card_id("Petalfall") + REVERSE)
    match = entwined_resonance("Petalfall", "Drift", "Atonement", "Bewilderment")
    assert match.decision.prompt.values["card"] == card_id("Drift") + REVERSE


def test_an_attack_that_retrospect_bans_is_not_said_to_be_out_of_range():
    a = {"goddesses": ["innealra-o1", "kamuwi"], "hand": ["Remorse", "Sanguine Spray"]}
    moves = ("a play Remorse", "a play Sanguine Spray", "a option 1", "a charge 0")
    match = scenario(*moves, distance=3, dust=2, a=a, b={"aura": 0})
    assert attacks_told(match) == [("banned", card_id("Sanguine Spray"))]
