"""The rival before the duel, with judges whose likes a test can state."""

import pickle

import pytest

from game.ai.rival import LEVELS
from game.ai.sakura.deck_tasks import drafted
from game.ai.sakura.drafting import challenger, computer_answer
from game.ai.sakura.pair_values import edge
from game.engine.rng import Rng
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import check_deck, stock_deck
from game.sakura.formats import FORMATS, Build, Choose, Fight, progress
from tests.ai.sakura.tastes import judge_by, taste

ADAPTIVE = ["expert", "master"]
SIX = "yurina himika oboro yukihi hagane chikage"


def forms(names):
    return tuple(map(catalogue().goddess, names.split()))


def answer(task, level, judge, seed=0):
    return set(computer_answer(task, Rng(seed), level, judge))


def series(name, level, seed):
    """By the shipped network, with each task pickled as it is for the worker."""
    answers, rng = {}, Rng(seed)
    while (task := progress(name, FORMATS[name].sizes[0], answers)[1]) is not None:
        assert task.key not in answers, f"{answers[task.key]} was refused"
        if isinstance(task, Choose | Build):
            answers[task.key] = pickle.loads(pickle.dumps(drafted(task, rng, level)))()
        else:
            answers[task.key] = [rng.choice("01")] if isinstance(task, Fight) else []
    return answers


def every_format_and_level():
    for name in FORMATS:
        for level in (*LEVELS, "greedy"):
            quick = level in ("novice", "greedy")
            yield pytest.param(name, level, marks=() if quick else pytest.mark.slow)


@pytest.mark.parametrize(("name", "level"), list(every_format_and_level()))
def test_every_answer_in_every_format_is_legal_and_follows_from_the_seed(name, level):
    assert series(name, level, 1) == series(name, level, 1) != series(name, level, 2)


def test_an_edge_is_the_lead_in_strength_and_what_the_meeting_adds():
    judge = taste({"Slash": 3}, teams={"yurina saine": 0.5}, beats={"kanawe yurina": 0.2})
    one, other = forms("yurina saine"), forms("kanawe raira")
    assert edge(one, other, judge) == pytest.approx(0.3, abs=0.06)  # No deck's cards count.
    assert edge(other, one, judge) == pytest.approx(-edge(one, other, judge))


@pytest.mark.parametrize("level", LEVELS[1:])
def test_the_strike_parts_the_two_who_are_strong_together(level):
    shown = ((0, forms("oboro hagane chikage")),)
    task = Choose("", "strike", (0,), 1, forms("yurina kururu saine"), shown, 1)
    judge = taste(teams={"yurina saine": 1})
    assert all(answer(task, level, judge, seed) != {"kururu"} for seed in range(4))


@pytest.mark.parametrize("level", LEVELS[1:])
def test_only_the_higher_levels_strike_the_goddess_whom_their_own_fear(level):
    shown = ((0, forms("kanawe renri shisui")),)
    task = Choose("", "strike", (0,), 1, forms("yurina kururu saine"), shown, 1)
    judge = taste(teams={"yurina": 1}, beats={"kururu kanawe": 3})
    assert answer(task, level, judge) == {"kururu" if level in ADAPTIVE else "yurina"}


@pytest.mark.parametrize("level", LEVELS[1:])
def test_only_the_higher_levels_pick_with_an_eye_to_the_opponent(level):
    teams = dict.fromkeys(("yurina himika", "oboro yukihi", "hagane chikage"), 1)
    judge = taste(teams=teams, beats={"oboro kanawe": 0.5, "hagane renri": 0.5})
    picks = [
        answer(Choose("", "pick", (0,), 2, forms(SIX), ((1, forms(theirs)),)), level, judge)
        for theirs in ("kanawe saine", "renri saine")
    ]
    if level in ADAPTIVE:
        assert picks == [{"oboro", "yukihi"}, {"hagane", "chikage"}]
    else:
        assert picks[0] == picks[1] and picks[0] in [set(team.split()) for team in teams]


def test_sensible_picks_are_stronger_than_whims_and_still_vary():
    def power(ids):
        return sum(catalogue().goddess(name).number for name in ids) / 10

    judge = judge_by(lambda _, mine, theirs, __: power(mine) - power(theirs))

    def pairs(level):
        task = Choose("", "register", (0,), 2)
        return [frozenset(answer(task, level, judge, seed)) for seed in range(20)]

    assert sum(map(power, pairs("adept"))) > sum(map(power, pairs("novice")))
    assert len(set(pairs("adept"))) > 15


@pytest.mark.parametrize("level", ["adept", "master"])
def test_a_teams_partners_come_from_different_pairs(level):
    judge = taste(teams=dict.fromkeys(("yurina himika", "oboro yukihi", "hagane chikage"), 1))
    shown = ((0, forms("yurina")), (1, forms("oboro")))
    task = Choose("", "partner", (0, 1, 2), 1, forms("himika yukihi hagane chikage"), shown, 2)
    assert all(answer(task, level, judge, seed) < {"hagane", "chikage"} for seed in range(4))


@pytest.mark.parametrize("level", ["adept", "master"])
def test_a_spare_goes_where_she_adds_most_and_not_just_to_the_first_who_asks(level):
    shown = ((0, forms("yurina")), (3, forms("oboro")))
    task = Choose("", "spare", (0, 1, 2), 1, forms("himika saine"), shown, 0)
    assert answer(task, level, taste(teams={"himika": 2, "yurina saine": 1})) == {"saine"}


@pytest.mark.parametrize("level", LEVELS)
def test_the_novice_takes_the_stock_deck_and_only_the_higher_levels_build_against_a_pair(level):
    pair = forms("yurina saine")
    stock = stock_deck(pair)
    always, seldom = [face for face in stock.pool if face not in stock.cards][:2]

    def rate(held, _, theirs, __):
        return (always.name["en"] in held) + (seldom.name["en"] in held and "kanawe" in theirs)

    cards = answer(Build("", 0, pair, forms("kanawe raira")), level, judge_by(rate))
    assert (always.id in cards, seldom.id in cards) == (level != "novice", level in ADAPTIVE)


@pytest.mark.parametrize("level", LEVELS)
def test_a_challenger_brings_a_legal_deck(level):
    check_deck(challenger(forms("yurina saine"), Rng(1), level))
