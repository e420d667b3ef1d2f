"""A review names real mistakes and habits, keeps to one chance, and reads no hidden card."""

import pickle
from collections import OrderedDict
from pathlib import Path

import pytest

from game.ai import registry
from game.ai.bots import greedy_bot
from game.ai.coach import analysis
from game.ai.coach.analysis import position_chance
from game.ai.coach.depths import QUICK, STANDARD
from game.ai.coach.line_words import shown_share
from game.ai.coach.review import long_looks
from game.ai.coach.review.choices import passage_of, turns_of
from game.ai.coach.review.findings import Looks, accuracy, gravity
from game.ai.coach.review.glances import Draw
from game.ai.coach.review.retries import grade, verdict
from game.ai.coach.review.reviewing import reviewed, reviewing
from game.ai.coach.review.turning_points import Swing, by_luck, by_opponent, luck_of
from game.ai.evaluators import Evaluator
from game.ai.registry import profile
from game.ai.worlds import Answer
from game.devtools.bench.review import last_turns
from game.devtools.shots.review import HASTY
from game.engine.dealer import Conditions
from game.engine.decisions import END, Move
from game.engine.match import Match
from game.engine.retracing import PlayedGame
from game.engine.rng import Rng
from game.engine.scenarios import play_scenario
from game.games import edition, editions
from game.sakura.catalogue import catalogue
from game.sakura.rules.board import AURA, LIFE
from game.sakura.rules.seats import REBUILD
from game.storage.replays import read_replay
from tests.sakura.helpers import card_id, changed, give, scenario

KUMA_SUKE = Path(__file__).parent / "kuma-suke.sakura"
SLASH, ADVANCE = Move("play", (card_id("Slash"),)), Move("advance")
SWORDS = ["Slash", "Brandish", "Slash", "Brandish", "Slash"]


class Counting(Evaluator):
    """A life is worth 0.5 in log-odds, and an aura 0.15."""

    is_zero_sum = True

    def estimate(self, game, seat):
        tokens = game.state.tokens
        own, other = (0.5 * tokens[LIFE[s]] + 0.15 * tokens[AURA[s]] for s in (seat, 1 - seat))
        return own - other


@pytest.fixture
def counting(monkeypatch):
    """The duel is judged by counting tokens, whatever the network has learnt."""
    judge = registry.trained_judge("sakura")
    monkeypatch.setattr(judge.evaluator, "estimate", Counting().estimate)
    monkeypatch.setattr(analysis, "_STUDIES", OrderedDict())


def review(match, looks=HASTY):
    return reviewed(PlayedGame.of(match), 0, looks)


def line(*moves):
    return tuple(Answer(0, "main", move) for move in moves)


def a_win_at_5():
    return scenario(distance=5, a={"hand": ["Slash"], "vigor": 1}, b={"life": 1, "aura": 0})


def play_on(match, choose, turns=99):
    while (asked := match.decision) is not None and match.game.state.turn <= turns:
        match.answer(
            choose(asked) or (END if END in asked.options else asked.default or asked.options[0])
        )
    return match


def dealt(game, seed, answers=9999):
    rng, dealer = Rng(seed), edition(game).dealer
    decks = [dealer.random_deck(rng), dealer.random_deck(rng)]
    match = Match(edition(game).rules, dealer.lay_out(decks, seed, Conditions(first=0)))
    while match.decision is not None and len(match.history) < answers:
        lapse = rng.below(3) == 0
        match.answer(rng.choice(match.decision.options) if lapse else greedy_bot(match, rng))
    return PlayedGame.of(match)


def test_a_missed_win_is_named_and_has_one_chance_on_the_graph_the_card_and_the_retry():
    match = a_win_at_5()
    match.answer(END)
    found = review(match)
    (mistake,) = found.mistakes
    assert (mistake.kind, mistake.topic, mistake.played.move) == ("missed_win", "lethal", END)
    assert [told.step.move for told in mistake.better.moves if told.seat == 0][:2] == [
        ADVANCE,
        SLASH,
    ]
    assert found.chances[0][1] == mistake.before == 1 > mistake.after
    assert position_chance(mistake.choice.moment, 0, HASTY.shown) == mistake.before
    assert grade(mistake, line(ADVANCE, SLASH), 2, HASTY.shown) == mistake.before
    assert grade(mistake, line(END), 1, HASTY.shown) == mistake.after


def test_the_move_that_lets_a_win_go_is_blamed_and_not_the_one_that_kept_it():
    match = a_win_at_5()
    match.replay([ADVANCE, END])
    assert [(m.kind, m.played.move) for m in review(match).mistakes] == [("missed_win", END)]


def test_a_win_that_was_taken_is_praised():
    match = a_win_at_5()
    give(match, "a advance", "a play Slash")
    found = review(play_on(match, lambda _: None))
    assert (found.mistakes, found.accuracy) == ((), 1)
    assert [each.kind for each in found.story()] == ["found_win"]


def test_a_missed_win_in_play_spirit():
    spirit = edition("spirit")
    start = {"turn": 5, "a": {"field": ["hellhound"]}, "b": {"life": 1, "deck": ["kasha"] * 3}}
    match = Match(spirit.rules, spirit.position(start))
    match.answer(END)
    assert review(match).mistakes[0].kind == "missed_win"


def test_a_game_thrown_away_by_needless_rebuilds_names_the_habit(counting):
    sides = {"life": 5, "deck": SWORDS, "hand": ["Slash", "Brandish"]}
    match = scenario(
        "b end", turn=4, active="b", distance=10, a=sides, b=sides | {"deck": SWORDS * 2}
    )
    play_on(match, lambda asked: REBUILD if asked.seat == 0 and asked.kind == "rebuild" else None)
    found = review(match)
    habits = {habit.id: habit.turns for habit in found.habits}
    assert match.game.state.result.winner == 1
    assert habits["needless-rebuild"] == habits["never-attacking"] == (5, 7, 9, 11, 13)
    assert found.mistakes and all(each.played.move == REBUILD for each in found.mistakes)
    assert found.chances[-1][1] < found.chances[0][1] and found.accuracy < 0.6


def test_a_mistake_that_the_longer_search_does_not_see_is_not_called_one(counting, monkeypatch):
    match = scenario(
        "b end", "a rebuild", turn=4, active="b", a={"deck": SWORDS}, b={"deck": SWORDS}
    )
    assert [each.played.move for each in review(match).mistakes] == [REBUILD]
    monkeypatch.setattr(long_looks, "_chances", lambda check, line: [0.4, 0.5, 0.6])
    assert review(match).mistakes == ()


def test_small_slips_that_add_up_are_one_mistake(counting):
    """Each Focus gives up one aura, which is under 4 points."""
    a = {"aura": 5, "vigor": 2, "hand": ["Slash", "Slash"], "deck": SWORDS}
    match = scenario(turn=5, distance=0, dust=0, a=a, b={"deck": SWORDS, "aura": 5})
    focus = Move("focus")
    match.replay([focus, focus, *[focus._replace(cards=SLASH.cards)] * 2, END])
    (mistake,) = review(match).mistakes
    assert mistake.choice.at == 0 and mistake.before - mistake.after > 0.1
    assert grade(mistake, mistake.choice.line, 5, HASTY.shown) == mistake.after


def test_a_draw_is_lucky_only_if_it_could_have_been_worse(counting):
    def luck(*deck):
        a = {"deck": list(deck), "vigor": 0}
        match = scenario(
            "b end",
            "a pass",
            "a end",
            turn=4,
            active="b",
            distance=4,
            a=a,
            b={"life": 1, "aura": 0, "deck": SWORDS},
        )
        return luck_of(turns_of(PlayedGame.of(match), 0)[1], Draw(("x",), 1), HASTY)

    duds = ["Overawe"] * 12
    assert luck("Slash", *duds) > 0 == luck("Slash", "Overawe")


def test_a_swing_is_laid_at_the_door_of_what_accounts_for_it():
    b = {"hand": ["Slash"], "deck": SWORDS}
    match = scenario(
        "b play Slash", "b end", turn=4, active="b", distance=4, a={"aura": 0, "deck": SWORDS}, b=b
    )
    fall = Swing(turns_of(PlayedGame.of(match), 0)[0], 0.6, 0.4)
    said = [(each.key.rpartition(".")[2], each.values) for each in by_opponent(fall, 0.0).says]
    assert said == [("struck", {}), ("played", {"card": card_id("Slash")}), ("cost", {"n": 1})]
    assert by_opponent(fall, own_loss=0.15) is None
    draw = Draw((card_id("Slash"),), 0)
    assert by_luck(fall, draw, -0.15).kind == "luck"
    assert by_luck(fall, draw, -0.05) is by_luck(fall, draw, 0.15) is None


FULL = {"deck": SWORDS}
CRUSH = {"deck": SWORDS, "specials": ["Tsukikage Crush"], "flare": 6, "aura": 0}
ANIMA = {"deck": ["kasha"] * 5}
SIGNS = [
    ("sakura", {"active": "b", "a": FULL}, "b end; a rebuild", {"needless-rebuild"}),
    ("sakura", {"active": "b", "a": {"deck": ["Slash"]}}, "b end; a rebuild", set()),
    ("sakura", {"active": "b"}, "b end; a pass", {"late-rebuild"}),
    ("sakura", {"a": {"vigor": 2}}, "a end", {"wasted-vigor"}),
    ("sakura", {"a": {"vigor": 1}}, "a end", set()),
    ("sakura", {"a": {"hand": ["Slash"] * 3}}, "a end", {"wasted-cards"}),
    ("sakura", {"distance": 4, "a": {"hand": ["Slash"]}}, "a end", {"unplayed-attacks"}),
    (
        "sakura",
        {"distance": 4, "a": {"hand": ["Slash"]}},
        "a play Slash; b aura; a end",
        {"lone-attacks"},
    ),
    ("sakura", {"distance": 4, "a": {"hand": ["Slash"]}}, "a play Slash; b life; a end", set()),
    (
        "sakura",
        {"distance": 4, "active": "b", "b": {"hand": ["Slash"]}},
        "b play Slash; a life",
        {"life-before-aura"},
    ),
    (
        "sakura",
        {"distance": 4, "a": {"aura": 2}, "b": CRUSH | {"flare": 7}},
        "a end; b pass; b play Tsukikage Crush",
        {"in-finisher-range"},
    ),
    (
        "sakura",
        {"distance": 4, "a": {"hand": ["Slash"], "aura": 1}, "b": CRUSH},
        "a play Slash; a end; b pass; b play Tsukikage Crush",
        {"in-finisher-range", "feeding-flare", "open-guard"},
    ),
    ("spirit", {"a": {"field": ["hellhound"]}, "b": ANIMA}, "a end", {"idle-attackers"}),
    ("spirit", {"a": {"hand": ["kasha"], "mana": 9}, "b": ANIMA}, "a end", {"unspent-mana"}),
    ("spirit", {"active": "b", "a": ANIMA}, "b end; a pass", {"skipped-mana"}),
    (
        "spirit",
        {"a": {"hand": ["kasha"], "boost": True}, "b": ANIMA},
        "a boost kasha; a end",
        {"wasted-boost"},
    ),
    (
        "spirit",
        {"a": {"field": ["ember-imp"]}, "b": {"field": ["jotunn"]}},
        "a attack ember-imp; b block jotunn",
        {"losing-attacks"},
    ),
    (
        "spirit",
        {"active": "b", "a": {"field": ["ember-imp"]}, "b": {"field": ["jotunn"]}},
        "b attack jotunn; a block ember-imp",
        {"losing-blocks"},
    ),
]


@pytest.mark.parametrize(("game", "start", "moves", "habits"), SIGNS)
def test_the_signs_of_habits(game, start, moves, habits):
    match = play_scenario(edition(game), {"turn": 5} | start, moves.split("; "))
    chronicle, found = profile(game).chronicle, set()
    for turn in turns_of(PlayedGame.of(match), 0):
        passage = passage_of(turn, [each.moment.match(logged=True) for each in turn.choices])
        found |= {sign.habit for sign in chronicle.signs(passage)}
    assert found == habits <= set(chronicle.habits)


def test_a_sign_is_no_habit_where_the_search_has_nothing_better(counting):
    """With full aura and no dust to take, nothing that vigor pays for adds to the count."""
    side = {"deck": SWORDS * 2, "vigor": 2, "aura": 5}
    idle = play_on(scenario(turn=5, distance=10, a=side, b=side), lambda _: None, turns=8)
    assert "wasted-vigor" not in {habit.id for habit in review(idle).habits}
    thin = play_on(
        scenario(turn=5, distance=10, a=side | {"aura": 0}, b=side), lambda _: None, turns=8
    )
    assert {habit.id: habit.turns for habit in review(thin).habits}["wasted-vigor"][:2] == (5, 7)


def test_a_review_arrives_in_parts_whose_tasks_pickle_and_may_fail():
    played = dealt("spirit", 0, 12)
    work, answer, seen = reviewing(played, 0, HASTY), None, []
    with pytest.raises(StopIteration) as finished:
        while True:
            seen.append(task := work.send(answer))
            answer = None if len(seen) == 2 else pickle.loads(pickle.dumps(task.run))()
    assert [len(each.review.chances) for each in seen[:4]] == [0, 1, 1, 2]
    assert [each.progress for each in seen] == sorted(each.progress for each in seen)
    assert finished.value.value.failed == 1


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 9))]
)
@pytest.mark.parametrize("game", editions())
def test_cards_that_the_player_could_not_know_never_change_a_review(game, seed):
    def redealt(state):
        other = state.copy()
        other.redeal(0, Rng(seed + 1))
        return other

    def told(played):
        found = reviewed(played, 0, HASTY)
        return found._replace(
            mistakes=[(each.choice.at, *each[1:]) for each in found.mistakes],
            good_moves=[(each.choice.at, *each[1:]) for each in found.good_moves],
        )

    played = last_turns(dealt(game, seed, 60 if seed else 24), 8 if seed else 3)
    history = [
        given._replace(position=given.position._replace(snapshot=redealt(given.position.snapshot)))
        if given.kind in ("main", "mana") and not given.position.answers
        else given
        for given in played.history
    ]
    other = played._replace(history=history, trail={n: redealt(s) for n, s in played.trail.items()})
    assert other.last.checksum() != played.last.checksum()
    assert told(other) == told(played)


@pytest.mark.slow
def test_the_winning_kuma_suke_is_not_faulted():
    found = reviewed(read_replay(KUMA_SUKE).played(), 0, Looks.of())
    assert [turn for turn, _ in found.chances] == list(range(1, 10))
    assert 7 not in [each.turn for each in found.mistakes]
    assert all(7 not in habit.turns for habit in found.habits)


@pytest.mark.slow
def test_a_game_that_todays_rules_would_play_otherwise_is_reviewed_from_its_snapshots():
    slash = catalogue().faces[card_id("Slash")]
    with changed(slash, stats=slash.stats._replace(life=2)):
        found = reviewed(
            read_replay(KUMA_SUKE).played(), 0, Looks.of(depths=(QUICK, QUICK, STANDARD))
        )
    assert len(found.chances) == 9 and found.judged > 10
    assert 5 not in [each.turn for each in (*found.mistakes, *found.good_moves)]


def test_only_a_certainty_is_shown_as_one():
    shown = [f"{shown_share(each):.0%}" for each in (0, 0.001, 0.5, 0.999, 1)]
    assert shown == ["0%", "1%", "50%", "99%", "100%"]


def test_accuracy_halves_with_ten_points_lost_and_counts_a_decided_game_for_little():
    assert accuracy([]) is None
    assert accuracy([(0.55, 0.1)]) == pytest.approx(0.5)
    assert accuracy([(0.5, 0.0), (0.6, 0.2)]) == pytest.approx((1 + 0.25) / 2)
    assert accuracy([(0.55, 0.1), (0.0, 0.0)]) == pytest.approx((0.5 + 0.1) / 1.1)


@pytest.mark.parametrize(
    ("before", "after", "is_one"),
    [(0.5, 0.44, True), (0.5, 0.46, False), (0.95, 0.92, True), (0.995, 0.98, False)],
)
def test_what_loss_is_a_mistake(before, after, is_one):
    assert (gravity(before, after) >= 1) is is_one


@pytest.mark.parametrize(
    ("tried", "said"), [(0.6, "found"), (0.59, "found"), (0.5, "closer"), (0.41, "no_better")]
)
def test_a_retry_is_judged_between_the_move_played_and_the_better_line(tried, said):
    assert verdict(0.4, tried, 0.6) == said
