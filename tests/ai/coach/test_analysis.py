"""A position has one chance, which no hidden card changes, and a forced win is never missed."""

import pickle

import pytest

from game.ai.coach import analysis, hints
from game.ai.coach.analysis import analyse, best, credit, measure, position_chance
from game.ai.coach.depths import QUICK, Outlook
from game.ai.coach.hints import hint, quick_hint
from game.ai.forced_win import ForcedWinSearch
from game.ai.registry import profile, trained_judge
from game.engine.decisions import END, PASS, Move
from game.engine.rng import Rng
from game.games import editions
from tests.ai.coach.moments import at, choices_in_a_game, line, redealt
from tests.sakura.helpers import card_id, sample

SLASH = Move("play", (card_id("Slash"),))
DECK = ["Brandish", "Hilt Strike", "Overawe"]
BRIEF = Outlook(QUICK)
SEEDS = [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 7))]


def slash_at(distance=4, **b):
    return at(distance=distance, a={"hand": ["Slash"], "vigor": 1, "deck": DECK}, b=b)


def afresh(task, *arguments):
    analysis._STUDIES.clear()
    return task(*arguments)


def test_a_forced_win_comes_first_and_is_certain():
    found = pickle.loads(pickle.dumps(analyse(slash_at(5, life=1, aura=0))))
    first = found.options[0]
    assert (found.seat, found.chance, first.wins, first.why.topic) == (0, 1, True, "lethal")
    assert [step.move for step in first.advice.steps] == [Move("advance"), SLASH]


@pytest.mark.parametrize(
    "b",
    [
        {"aura": 3},
        {"aura": 0, "vigor": 2, "hand": ["Brandish"], "deck": ["Polite Return"]},
        {"aura": 0, "automa": True, "deck": ["Slash", "Polite Return"], "vigor": 2},
    ],
)
def test_no_win_is_promised_that_a_reply_could_stop(b):
    moment = slash_at(life=1, **b)
    assert not measure(moment, line(moment, "a play Slash")).wins


def test_with_all_cards_known_a_reaction_that_is_not_held_stops_nothing():
    moment = slash_at(life=1, aura=0, vigor=2, hand=["Brandish"], deck=["Polite Return"])
    assert best(moment, Outlook(sees_all=True)).wins
    assert position_chance(moment, 1, Outlook(sees_all=True)) == 0


def test_a_move_is_credited_with_the_best_way_on_from_it():
    moment = slash_at(5, life=1, aura=0)
    assert credit(moment, line(moment, "a advance", "a end"), BRIEF).wins
    assert credit(moment, line(moment, "a end"), BRIEF).chance < 1


def test_a_rebuild_choice_is_credited_with_the_turn_that_follows():
    """Only both impatiences taken on life pay for the special, and a rebuild gives one flare."""
    a = {"discard": ["Overawe"], "specials": ["Tsukikage Crush"], "flare": 5, "aura": 1}
    moment = at(phase="start", distance=4, a=a | {"flinch": True}, b={"life": 4, "aura": 0})
    assert credit(moment, line(moment, "a pass")).wins


def test_the_waiting_seat_knows_when_it_is_lost():
    moment = at(game="spirit", turn=5, a={"field": ["hellhound"]}, b={"life": 1})
    assert (position_chance(moment, 0), position_chance(moment, 1)) == (1, 0)


def test_a_game_that_is_over_has_its_result_for_a_chance():
    over = at("a play Slash", distance=4, a={"hand": ["Slash"]}, b={"life": 1, "aura": 0})
    assert [position_chance(over, seat) for seat in (0, 1)] == [1, 0]


def test_a_chance_reckons_with_the_automas_queue():
    def against(queue):
        b = {"automa": True, "queue": queue, "deck": ["Overawe"] * 4}
        moment = at(distance=4, a={"life": 1, "aura": 0, "deck": DECK}, b=b)
        return measure(moment, line(moment, "a end"))

    assert against(["Slash"]).chance < against([]).chance


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", editions())
def test_a_position_has_one_chance_however_it_is_asked_for(game, seed):
    outlook = Outlook() if seed else BRIEF
    for moment in sample(choices_in_a_game(game, seed), 3 if seed else 1):
        found = afresh(analyse, moment, outlook, 5)
        first, chances = found.options[0], [option.chance for option in found.options]
        assert chances == sorted(chances, reverse=True)
        assert found.chance == first.chance
        assert found.chance == afresh(position_chance, moment, found.seat, outlook)
        assert found.chance == afresh(measure, moment, first.line, outlook).chance
        assert found.chance == afresh(credit, moment, first.line, outlook).chance


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", editions())
def test_cards_that_a_seat_cannot_know_change_neither_its_hint_nor_its_chance(game, seed):
    moments = choices_in_a_game(game, seed)
    opening = [m for m in moments if not m.answers and m.match().decision.kind == "main"]
    moment, ask = opening[len(opening) // 3], hint if seed else quick_hint
    seat = moment.match().decision.seat
    other = redealt(moment, seat, seed + 1)
    assert other.match().game.view(None) != moment.match().game.view(None)
    assert ask(other) == ask(moment)
    waiting = redealt(moment, 1 - seat, seed + 1)
    assert position_chance(waiting, 1 - seat, BRIEF) == position_chance(moment, 1 - seat, BRIEF)


def test_a_hint_that_is_out_of_time_still_comes(monkeypatch):
    monkeypatch.setattr(hints, "HURRIES_AFTER", -1)
    moment = choices_in_a_game("sakura", 0)[10]
    advice = hint(moment)
    assert advice.steps[0].move in moment.match().decision.options and advice.why.says


def test_a_quick_hint_finds_a_short_win():
    steps = quick_hint(slash_at(5, life=1, aura=0)).steps
    assert [step.move for step in steps] == [Move("advance"), SLASH]


def test_a_line_stops_at_the_first_unknown_card():
    moment = at(phase="start", a={"deck": DECK, "covered": ["Slash"]}, b={"deck": DECK})
    lines = [[told.step.move for told in option.moves] for option in analyse(moment, BRIEF).options]
    assert sorted(lines) == [[PASS], [Move("rebuild")]]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("game", editions())
def test_a_hint_never_misses_a_forced_win_that_master_finds(game, seed):
    moves, judge = profile(game).levels["master"].win_search, trained_judge(game)
    for moment in choices_in_a_game(game, seed)[-8:]:
        match = moment.match()
        if match.decision.kind != "main":
            continue
        win = ForcedWinSearch(match, judge, moves, Rng(seed), lambda: False).win()
        if win and (found := credit(moment, win.line)).wins:
            assert best(moment).wins, found
            assert hint(moment).steps[0].move == best(moment).line[0].move != END


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_hint_never_pays_a_life_to_shuffle_one_card_into_a_full_deck(seed):
    a = {"deck": ["Slash", *DECK], "covered": ["Art of Drawing"]}
    moment = at("b end", turn=4, active="b", distance=9, a=a, b={"deck": ["Slash"] * 4})
    assert hint(moment, seed).steps[0].move == PASS
