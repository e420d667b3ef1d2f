"""Building a deck by a judge's opinion. The judges here have likes that a test can state."""

import pytest

from game.ai.registry import trained_judge
from game.ai.sakura.deck_building import built_deck, clear_swap
from game.engine.rng import Rng
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import Deck, check_deck, random_deck, stock_deck
from tests.ai.sakura.tastes import judge_by, taste


def forms(names):
    return tuple(map(catalogue().goddess, names.split()))


def names(cards):
    return {face.name["en"] for face in cards}


PAIR, RIVAL = forms("yurina saine"), forms("himika oboro")
EMPTY, STOCK = Deck(PAIR, ()), stock_deck(PAIR)
SPARE = [face for face in STOCK.pool if face not in STOCK.cards]
NEW, OLD = SPARE[0].name["en"], STOCK.cards[2].name["en"]


@pytest.mark.parametrize("rival", [RIVAL, ()])
def test_it_finds_the_best_cards_where_their_worths_add_up(rival):
    pool = Rng(1).shuffled(EMPTY.pool)
    judge = taste({face.name["en"]: at / 5 for at, face in enumerate(pool)})
    normals, specials = ([f for f in pool if f.back == back] for back in ("normal", "special"))
    assert built_deck(EMPTY, rival, judge) == EMPTY.holding(normals[-7:] + specials[-3:])


@pytest.mark.parametrize(
    ("gain", "taken", "advised"), [(0.08, False, False), (0.15, True, False), (0.3, True, True)]
)
def test_a_slight_gain_is_ignored_and_only_a_clear_one_is_advised(gain, taken, advised):
    judge = taste({NEW: gain})
    assert (built_deck(EMPTY, RIVAL, judge) != STOCK) == taken
    assert (clear_swap(STOCK, RIVAL, judge) is not None) == advised


def test_the_advice_is_the_best_swap_with_its_gain_in_a_hundred_games():
    swap, points = clear_swap(STOCK, RIVAL, taste({NEW: 0.5, OLD: -0.5}))
    assert (names([swap.old]), names([swap.new])) == ({OLD}, {NEW})
    assert points == 24  # From 37.8% to 62.2%.


def test_the_cards_given_are_kept_however_poor():
    kept = EMPTY.holding(SPARE[:6])
    deck = built_deck(kept, RIVAL, taste(dict.fromkeys(names(kept.cards), -1)))
    check_deck(deck)
    assert set(kept.cards) <= set(deck.cards)


def test_a_card_that_is_good_only_when_going_first_counts_for_half():
    def judge(first, second):
        return judge_by(lambda held, _, __, leads: (NEW in held) * (first if leads else second))

    assert built_deck(EMPTY, RIVAL, judge(1, -1)) == STOCK
    assert NEW in names(built_deck(EMPTY, RIVAL, judge(0, 1)).cards)


def test_a_banned_card_is_neither_taken_nor_advised():
    pair, judge = forms("himika utsuro"), taste({"Red Bullet": 5})
    check_deck(deck := built_deck(Deck(pair, ()), RIVAL, judge))
    assert clear_swap(deck, RIVAL, judge) is None


def test_the_network_builds_a_legal_deck_that_it_would_not_advise_against():
    judge = trained_judge("sakura")
    for pair, rival in ((forms("kururu yatsuha-a1"), ()), (random_deck(Rng(5)).goddesses, RIVAL)):
        check_deck(deck := built_deck(Deck(pair, ()), rival, judge))
        assert clear_swap(deck, rival, judge) is None
