import pytest

from game.engine.languages import COMPLETE_LANGUAGES
from game.engine.rng import Rng
from game.engine.words import phrase
from game.spirit.decks import (
    deck_faults,
    deck_of,
    random_deck,
    starter_deck,
    starter_decks,
    why_not_add,
)


def test_starter_and_random_decks_are_legal():
    assert len(starter_decks()) == 4
    for starter in starter_decks().values():
        assert not deck_faults(starter.deck)
        assert all(
            starter.name.written(each) and starter.plan.written(each) for each in COMPLETE_LANGUAGES
        )
    assert not any(deck_faults(random_deck(Rng(seed))) for seed in range(100))


def test_every_fault_of_a_deck_is_given():
    deck = deck_of(["tyr"] * 4 + ["kasha", "war-god-tyr"])
    assert deck_faults(deck) == [
        phrase("spirit.deck.copies", card="tyr", n=4, most=3),
        phrase("spirit.deck.not_a_deck_card", card="war-god-tyr"),
        phrase("spirit.deck.colours", n=3, most=2),
        phrase("spirit.deck.size", n=6, size=40),
    ]


@pytest.mark.parametrize(
    ("card", "key"),
    [("jotunn", None), ("tyr", "copies"), ("kasha", "colours"), ("sky-god-tyr", "not_a_deck_card")],
)
def test_a_builder_is_told_why_a_card_does_not_fit(card, key):
    reason = why_not_add(deck_of(["tyr"] * 3 + ["fenrir"]), *deck_of([card]))
    assert (reason and reason.key) == (key and f"spirit.deck.{key}")


def test_a_full_deck_takes_no_more():
    deck = starter_deck("hellfire").deck
    assert why_not_add(deck, deck[0]).key == "spirit.deck.full"
