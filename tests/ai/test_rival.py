"""The rival plans whole turns, and reads nothing that its seat may not know."""

import pytest

from game.ai.bots import new_bot
from game.ai.evaluators import Evaluator
from game.ai.judges import Judge
from game.ai.levels import Level
from game.ai.registry import profile
from game.ai.rival import LEVELS, Rival
from game.ai.search import Search
from game.ai.worlds import World
from game.engine.dealer import Conditions
from game.engine.decisions import Move
from game.engine.match import Match
from game.engine.rng import Rng
from game.games import edition, editions
from game.sakura.rules.board import LIFE
from tests.sakura.helpers import moment, scenario


def finish_turn(match, bot):
    turn, rng, made = match.game.state.turn, Rng(0), []
    while match.decision is not None and match.game.state.turn == turn:
        decision = match.decision
        move = bot(match, rng) if decision.seat == 0 else decision.default or decision.options[0]
        made += [move] * (decision.seat == 0)
        match.answer(move)
    return made


def three_moves_from_a_win():
    a = {"hand": ["Slash", "Brandish"], "vigor": 2, "aura": 0}
    return scenario(distance=5, a=a, b={"life": 1, "aura": 3})


@pytest.mark.parametrize("level", LEVELS)
def test_it_walks_in_and_breaks_the_aura_before_the_killing_blow(level):
    match = three_moves_from_a_win()
    finish_turn(match, new_bot(level))
    assert match.game.state.result.winner == 0


@pytest.mark.parametrize("level", LEVELS)
def test_it_wins_without_a_needless_move(level):
    a = {"hand": ["Slash", "Overawe", "Smoke"], "vigor": 2, "aura": 3}
    match = scenario(distance=5, a=a, b={"life": 1, "aura": 0, "goddesses": ["yurina"]})
    assert [move.verb for move in finish_turn(match, new_bot(level))] == ["advance", "play"]


def test_the_master_pays_with_every_spare_card_to_make_room_in_its_aura_and_walk_in():
    """From 6 with a full aura, Slash takes two Focus and two Advance: one vigor and three cards."""
    a = {"hand": ["Slash", "Overawe", "Art of Drawing", "Smoke"], "vigor": 1, "aura": 5}
    match = scenario(distance=6, a=a, b={"life": 1, "aura": 0})
    finish_turn(match, new_bot("master"))
    assert match.game.state.result.winner == 0


class Distance(Evaluator):
    def __init__(self, sign):
        self.sign = sign

    def estimate(self, game, seat):
        return self.sign * game.distance


@pytest.mark.parametrize("level", ["novice", "adept"])
def test_a_lower_level_never_steps_back_from_where_it_has_just_advanced(level):
    judge = Judge(Distance(10), profile("sakura").guides)
    match = scenario("a advance", distance=6, a={"vigor": 2, "aura": 2})
    assert Rival(level, judge)(match, Rng(0)) != Move("retreat")


def test_it_keeps_its_plan_while_it_sees_nothing_new(monkeypatch):
    searches, best = [], Search.best
    monkeypatch.setattr(Search, "best", lambda *given: searches.append(given) or best(*given))
    rival = Rival("expert", Judge(Distance(-1), profile("sakura").guides))
    made = finish_turn(scenario(distance=6, a={"vigor": 2, "aura": 0}), rival)
    assert made == [Move("advance"), Move("advance"), Move("end")]
    assert len(searches) == 1


def test_the_master_takes_a_blow_on_life_to_keep_the_aura_that_the_next_one_needs():
    a = {"hand": ["Slash", "Brandish"]}
    match = scenario("a play Slash", distance=3, a=a, b={"life": 2, "aura": 3})
    for card in match.game.hand(0):
        match.position.snapshot.piles.learn(1, card)
        match.game.state.piles.learn(1, card)
    assert new_bot("master")(match, Rng(0)) == Move("life")


def sampled_positions(game, seed):
    """Between-move positions of a game between greedy bots."""
    rng, dealer, greedy = Rng(seed), edition(game).dealer, new_bot("greedy")
    decks = [dealer.random_deck(rng), dealer.random_deck(rng)]
    state = dealer.lay_out(decks, seed, Conditions(first=0))
    match, found = Match(edition(game).rules, state, logged=False), []
    while match.decision is not None and len(found) < 30:
        if not match.position.answers and len(match.decision.options) > 2:
            found.append(match.fork())
        match.answer(greedy(match, rng))
    return found


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 9))]
)
@pytest.mark.parametrize("game", editions())
@pytest.mark.parametrize("level", [*LEVELS[:-1], pytest.param("master", marks=pytest.mark.slow)])
def test_cards_that_it_cannot_know_never_change_its_move(level, game, seed):
    match = Rng(seed).choice(sampled_positions(game, seed)[6:])
    before, state = moment(match), match.position.snapshot.copy()
    state.redeal(match.decision.seat, Rng(seed + 1))
    other = Match(match.rules, state, logged=False)
    assert other.game.view(None) != match.game.view(None)
    assert new_bot(level)(other, Rng(5)) == new_bot(level)(match, Rng(5))
    assert moment(match) == before


@pytest.mark.parametrize("life", [1, 2, 3, 4])
def test_the_attackers_hidden_hand_never_changes_the_masters_defence(life, monkeypatch):
    """Nor how long it thinks, which a player could watch."""

    def defence(held, others, seed):
        a = {"hand": ["Slash", held], "deck": others}
        match = scenario("a play Slash", distance=3, a=a, b={"life": life, "aura": 3})
        drawn.clear()
        return new_bot("master")(match, Rng(seed)), len(drawn)

    drawn, sampled = [], World.sampled
    monkeypatch.setattr(World, "sampled", lambda *a, **k: drawn.append(a) or sampled(*a, **k))

    for seed in range(4):
        armed = defence("Brandish", ["Overawe", "Spirit of Fire"], seed)
        assert armed == defence("Spirit of Fire", ["Overawe", "Brandish"], seed)


@pytest.mark.parametrize("level", ["greedy", "adept"])
def test_it_strikes_down_a_foe_who_will_rise_again(level):
    a = {"hand": ["Slash"], "twists": ["undying"]}
    match = scenario(distance=4, a=a, b={"life": 1, "aura": 0})
    finish_turn(match, new_bot(level))
    assert match.game.state.tokens[LIFE[1]] == 3


def test_a_master_that_gave_up_on_forced_wins_starts_its_next_game_afresh():
    master = new_bot("master")
    master._planned_turn, master._given_up = 30, 2
    master(three_moves_from_a_win(), Rng(0))
    assert master._given_up == 0


@pytest.mark.parametrize("game", editions())
def test_every_game_has_every_level(game):
    assert tuple(profile(game).levels) == LEVELS


def test_a_rival_plays_by_the_judge_that_it_is_given():
    match, guides = scenario(distance=6, a={"aura": 2, "vigor": 1}), profile("sakura").guides
    assert Rival(Level(), Judge(Distance(-1), guides))(match, Rng(0)) == Move("advance")
    assert Rival(Level(), Judge(Distance(1), guides))(match, Rng(0)) == Move("retreat")
