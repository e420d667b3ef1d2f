"""Legal, ready and stock decks, and the advice on them."""

import zlib

import pytest

from game.engine.languages import COMPLETE_LANGUAGES
from game.engine.reading import InputError
from game.engine.rng import Rng
from game.sakura.catalogue import catalogue
from game.sakura.decks.advice import deck_advice
from game.sakura.decks.deck import (
    Deck,
    check_deck,
    draft,
    random_deck,
    ready_deck,
    ready_decks,
    stock_deck,
)
from game.sakura.decks.figures import flare_needed, reach_of
from game.sakura.setup import new_duel
from tests.sakura.helpers import form_pairs, sampled

RED_BULLET = catalogue().find("Red Bullet")
PAIRS = form_pairs()


def forms(names):
    return tuple(map(catalogue().goddess, names.split()))


def deck_of(names, keys):
    empty = Deck(forms(names), ())
    deck = empty.holding(face for face in empty.pool if face.key in keys.split())
    assert len(deck.cards) == len(keys.split())
    return deck


@pytest.mark.parametrize("form", catalogue().every_form(), ids=lambda form: form.id)
def test_a_goddess_has_ready_decks_with_two_partners_and_another_form_has_one(form):
    decks = [ready.deck for ready in ready_decks().values() if form in ready.deck.goddesses]
    partners = {each.base for deck in decks for each in deck.goddesses} - {form.base}
    first = catalogue().first_form(form.base)
    assert len(partners) >= (2 if form is first else 1)
    if form is not first:
        own = set(form.pool) - set(first.pool)
        assert any(own.intersection(deck.cards) for deck in decks)


def test_every_ready_deck_has_its_plan_in_every_complete_language():
    for ready in ready_decks().values():
        plans = set(map(ready.plan.written, COMPLETE_LANGUAGES)) - {""}
        assert len(plans) == len(COMPLETE_LANGUAGES), ready.id


def test_a_campaign_that_lists_no_cards_gets_the_decks_that_it_always_got():
    """The sum is that of the decks which the first release gave these pairs."""
    pairs = [pair for pair in PAIRS if all(form.number <= 14 for form in pair)]
    decks = sorted(" ".join(sorted(f.id for f in stock_deck(pair).cards)) for pair in pairs)
    assert zlib.crc32("\n".join(decks).encode()) == 4042475062


@sampled("pairs", PAIRS, 72)
def test_any_pair_has_a_legal_stock_deck_that_fights_and_uses_both(pairs):
    for pair in (*pairs, forms("utsuro himika"), forms("tokoyo-a1 saine-a1")):
        deck = stock_deck(pair)
        check_deck(deck)
        assert deck.goddesses == pair
        assert all(set(form.pool) & set(deck.cards) for form in pair), pair
        taken, offered = (
            sum(bool(reach_of(face)) for face in cards if face.back == "normal")
            for cards in (deck.cards, deck.pool)
        )
        assert taken >= min(3, offered), pair
        assert flare_needed(deck.cards).total <= 15, pair


def test_a_pair_with_a_ready_deck_has_it_in_stock_in_either_order():
    cards = set(ready_deck("yurina-saine").deck.cards)
    assert set(stock_deck(forms("saine yurina")).cards) == cards


@pytest.mark.parametrize(
    ("pair", "banned"),
    [
        ("himika utsuro", True),
        ("utsuro himika", True),
        ("himika-a1 utsuro", False),
        ("himika utsuro-a1", False),
        ("himika yurina", False),
    ],
)
def test_red_bullet_is_banned_for_the_two_original_forms_only(pair, banned):
    pair, rng = forms(pair), Rng(1)
    others = [face for face in Deck(pair, ()).pool if face is not RED_BULLET]
    assert (RED_BULLET in draft(pair, [RED_BULLET]).cards) != banned
    assert any(RED_BULLET in random_deck(rng, pair).cards for _ in range(40)) != banned
    legal = draft(pair, others)
    deck = legal.holding((*legal.cards[:-1], RED_BULLET))
    if banned:
        with pytest.raises(InputError, match="banned"):
            check_deck(deck)
    else:
        check_deck(deck)
    state = new_duel([ready_deck("yurina-saine").deck, legal], 1, automa=1)
    automas = {card.face for zone in state.zones(1) for card in state.piles(zone, 1)}
    assert (RED_BULLET in automas) != banned


@pytest.mark.parametrize(
    ("card", "reach"),
    [
        ("01-yurina-o-n-1", {3: "normal", 4: "normal"}),
        ("01-yurina-o-n-5", {}),
        ("01-yurina-o-n-6", dict.fromkeys((1, 2, 3, 4), "generated")),
        ("01-yurina-o-s-1", {3: "special", 4: "special"}),
        ("06-yukihi-o-n-3", {0: "open", 1: "open"} | dict.fromkeys((2, 3, 4, 5), "normal")),
        ("06-yukihi-o-s-2", {0: "open"}),
    ],
)
def test_reach_counts_both_sides_and_generated_attacks(card, reach):
    assert reach_of(catalogue().find(card)) == reach


def test_flare_is_estimated_where_text_sets_the_cost():
    assert flare_needed(deck_of("yurina saine", "tsukikage_crush").cards) == (7, False)
    assert flare_needed(deck_of("yurina utsuro", "ashfall uranami_storm").cards) == (12, True)


GUNS = "shoot quick_shot magnum backstep"


@pytest.mark.parametrize(
    ("pair", "cards", "rival", "advice"),
    [
        ("himika saine", "shoot", "", []),
        ("himika saine", f"{GUNS} cut_down", "", ["gap 2-3"]),
        ("himika yurina", f"{GUNS} slash", "", ["gap 2", "no_reactions"]),
        ("himika yurina", f"{GUNS} slash uranami_storm", "", ["only_specials 2"]),
        ("himika saine", f"{GUNS} hilt_slam", "", []),
        ("himika saine", f"{GUNS} hilt_slam", "yukihi raira", ["rival_close 0-1"]),
        (
            "himika saine",
            "backstep backdraft smoke outclass silent_wall",
            "",
            ["no_attacks", "no_reactions"],
        ),
        ("himika saine", "backstep backdraft smoke cut_down hilt_slam", "", ["few_attacks 2"]),
        ("himika yurina", "barrage art_of_drawing spirit_of_fire", "", ["full_power 3"]),
        ("himika yurina", "tsukikage_crush crimson_zero uranami_storm", "", ["flare 15"]),
    ],
)
def test_advice(pair, cards, rival, advice):
    said = deck_advice(deck_of(pair, cards), forms(rival))
    assert [" ".join((p.key.split(".")[-1], *map(str, p.values.values()))) for p in said] == advice
