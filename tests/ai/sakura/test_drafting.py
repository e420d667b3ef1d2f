"""The rival before the duel. What is expected of it follows from the printed cards."""

from itertools import combinations

import pytest

from game.ai.rival import LEVELS
from game.ai.sakura.deck_fitting import fitted_deck
from game.ai.sakura.drafting import challenger, computer_answer
from game.ai.sakura.matchups import Blow, edge, firepower, harm, share_stopped, stops, strength
from game.engine.rng import Rng
from game.sakura.catalogue import catalogue
from game.sakura.decks.advice import deck_advice
from game.sakura.decks.deck import Deck, check_deck, suggested_deck
from game.sakura.formats import FORMATS, Build, Choose, Fight, is_valid, progress
from game.sakura.rules.attack_stats import AttackStats


def forms(names):
    return tuple(map(catalogue().goddess, names.split()))


def card(goddess, key):
    return next(face for face in catalogue().goddess(goddess).pool if face.key == key)


def series(name, level, seed):
    answers, rng = {}, Rng(seed)
    while (task := progress(name, FORMATS[name].sizes[0], answers)[1]) is not None:
        assert task.key not in answers, f"{answers[task.key]} was refused"
        if isinstance(task, Choose | Build):
            answers[task.key] = computer_answer(task, rng, level)
        else:
            answers[task.key] = [rng.choice("01")] if isinstance(task, Fight) else []
    return answers


@pytest.mark.parametrize("level", [*LEVELS, "greedy"])
@pytest.mark.parametrize("name", FORMATS)
def test_every_answer_in_every_format_is_legal_and_follows_from_the_seed(name, level):
    assert series(name, level, 1) == series(name, level, 1) != series(name, level, 2)


@pytest.mark.parametrize(
    ("aura", "life", "expected"), [(3, 1, 2), (1, 2, 1), (2, 2, 2), (None, None, 0)]
)
def test_an_attack_is_worth_the_side_that_the_defender_would_take(aura, life, expected):
    assert harm(AttackStats((3,), aura, life)) == expected


@pytest.mark.parametrize(
    ("reaction", "reach", "distance", "keywords", "works"),
    [
        (("tokoyo", "polite_return"), (3, 4, 5), 4, (), True),  # It reaches 2-4.
        (("tokoyo", "polite_return"), (3, 4, 5), 5, (), False),
        (("tokoyo", "polite_return"), (4,), 4, ("no_normal_reactions",), False),
        (("tokoyo", "immortal_flower"), (4,), 4, ("no_normal_reactions",), True),
        (("tokoyo", "immortal_flower"), (4,), 4, ("no_reactions",), False),
        (("tokoyo", "song_and_dance"), (3, 4), 4, (), True),  # One step back.
        (("tokoyo", "song_and_dance"), (3, 4), 3, (), False),
        (("tokoyo", "song_and_dance"), (3, 4), 4, ("unavoidable",), False),
        (("oboro", "induce"), (3, 4), 3, (), True),  # One step in.
    ],
)
def test_a_reaction_fits_an_attack_as_the_rules_allow(reaction, reach, distance, keywords, works):
    blow = Blow(AttackStats(reach, 2, 1, frozenset(keywords)), distance, 1)
    assert stops(card(*reaction), blow) == works


def test_a_short_parry_is_less_use_against_guns_than_against_a_sword():
    parry = card("tokoyo", "polite_return")
    assert share_stopped(parry, forms("himika")) < share_stopped(parry, forms("yurina")) / 2


def test_one_pairs_edge_is_the_others_handicap():
    for one, other in combinations(map(forms, ("yurina saine", "himika oboro", "kururu raira")), 2):
        assert edge(one, other) == pytest.approx(-edge(other, one))
        assert edge(one, one) == 0


@pytest.mark.parametrize("level", ["adept", "master"])
def test_the_strike_parts_the_two_who_attack_from_the_same_distance(level):
    shown = ((0, forms("oboro hagane chikage")),)
    task = Choose("", "strike", (0,), 1, forms("yurina kururu saine"), shown, 1)
    assert all(computer_answer(task, Rng(seed), level) != ["kururu"] for seed in range(6))


def test_only_the_master_picks_with_an_eye_to_the_opponent():
    left = forms("yurina himika oboro yukihi hagane chikage")

    def picks(level):
        tasks = (
            Choose("", "pick", (0,), 2, left, ((1, pair),))
            for pair in combinations(catalogue().roster()[::2], 2)
        )
        return {frozenset(computer_answer(task, Rng(0), level)) for task in tasks}

    assert len(picks("novice")) == len(picks("adept")) == 1 < len(picks("master"))


def test_sensible_picks_are_stronger_than_whims_and_still_vary():
    def pairs(level):
        task = Choose("", "register", (0,), 2)
        return [forms(" ".join(computer_answer(task, Rng(seed), level))) for seed in range(40)]

    assert sum(map(strength, pairs("adept"))) > sum(map(strength, pairs("novice")))
    assert len({frozenset(pair) for pair in pairs("adept")}) > 25


@pytest.mark.parametrize("level", ["adept", "master"])
def test_a_spare_goes_to_the_partner_whose_range_she_shares(level):
    def spare(partner):
        shown = ((0, forms(partner)), (3, forms("oboro")))
        task = Choose("", "spare", (0, 1, 2), 1, forms("himika saine"), shown, 0)
        return computer_answer(task, Rng(0), level)

    assert spare("yurina") == ["saine"]


def test_the_novice_takes_the_ready_deck_and_the_adept_one_deck_for_all_comers():
    pair = forms("yurina tokoyo")

    def decks(level):
        rivals = combinations(catalogue().roster()[:8], 2)
        return {tuple(computer_answer(Build("", 0, pair, r), Rng(0), level)) for r in rivals}

    assert decks("novice") == {tuple(face.id for face in suggested_deck(pair).cards)}
    assert len(decks("adept")) == 1 < len(decks("master"))


def test_a_banned_card_is_never_taken():
    pairs = (Deck(pair, ()) for pair in combinations(catalogue().every_form(), 2))
    restricted = [deck.goddesses for deck in pairs if deck.banned]
    assert restricted
    for pair in restricted:
        task = Build("", 0, pair, forms("yurina himika"))
        assert is_valid(task, computer_answer(task, Rng(0), "master"))


@pytest.mark.parametrize("level", LEVELS)
def test_a_challenger_brings_a_legal_deck(level):
    for seed in range(5):
        check_deck(challenger(forms("yurina saine"), Rng(seed), level))


@pytest.mark.slow
def test_fitting_any_pairs_deck_keeps_it_legal_and_earns_no_more_advice():
    rng = Rng(0)
    pairs = [p for p in combinations(catalogue().every_form(), 2) if p[0].base != p[1].base]
    for pair in pairs:
        for rival in ((), rng.choice(pairs)):
            check_deck(deck := fitted_deck(pair, rival))
            assert len(deck_advice(deck, rival)) <= len(deck_advice(suggested_deck(pair), rival))


def test_an_attack_that_gets_its_damage_from_its_text_counts_as_firepower():
    """At 3 Hatsumi has Torpedo, whose 0/0 would leave her less than one 1/1 there."""
    assert firepower(forms("hatsumi"))[3] > firepower(forms("hatsumi"))[2] + 0.5
    assert firepower(forms("akina"))[4] > firepower(forms("akina"))[3]
