"""The six formats, against the table in docs/rules.md."""

from itertools import pairwise

import pytest

from game.ai.sakura.drafting import computer_answer
from game.engine.rng import Rng
from game.sakura import formats
from game.sakura.formats import Build, Choose, Fight, Reveal, progress

SIX = ["yurina", "saine-a1", "himika", "tokoyo", "oboro-a2", "yukihi"]
OTHER_SIX = ["shinra", "hagane", "chikage", "kururu", "thallya", "raira"]


def run(name, players, results, given=None):
    """Play a series with these results. Returns how it stands, its tasks and its answers."""
    answers, results, tasks = dict(given or {}), list(results), []
    while True:
        standing, task = progress(name, players, answers)
        if task is None or (isinstance(task, Fight) and not results):
            assert results == []
            return standing, [*tasks, task], answers
        tasks.append(task)
        if isinstance(task, Choose | Build):
            answers[task.key] = computer_answer(task, Rng(len(tasks)))
        else:
            answers[task.key] = [results.pop(0)] if isinstance(task, Fight) else []


def ids(goddesses):
    return [goddess.id for goddess in goddesses]


def test_in_pick_three_each_plays_the_two_that_the_opponent_left():
    given = {"register/0": SIX[:3], "register/1": SIX[2:5]}
    given |= {"1/strike/0": ["tokoyo"], "1/strike/1": ["yurina"]}
    standing, tasks, _ = run("pick_three", 2, "1", given)
    assert [ids(pair) for pair in tasks[0].pairs] == [
        ["saine-a1", "himika"],
        ["himika", "oboro-a2"],
    ]
    assert (standing.champions, tasks[-1]) == ((1,), None)


@pytest.mark.parametrize(
    "answer",
    [
        ["yurina", "yurina-a1", "saine"],
        SIX[:2],
        SIX[:4],
        ["yurina", "saine", "nobody"],
        ["yurina", "saine", "practice"],
    ],
    ids=["two forms of one", "too few", "too many", "unknown", "a teaching set"],
)
def test_an_illegal_registration_is_asked_for_again(answer):
    assert progress("pick_three", 2, {"register/0": answer})[1].key == "register/0"


def test_a_player_cannot_strike_a_goddess_that_the_opponent_did_not_register():
    given = {"register/0": SIX[:3], "register/1": SIX[3:], "1/strike/0": ["yurina"]}
    assert progress("pick_three", 2, given)[1].key == "1/strike/0"


@pytest.mark.parametrize(("name", "kept"), [("normal", 2), ("per_match", 0), ("pick_three", 2)])
def test_a_further_match_keeps_only_what_was_registered(name, kept):
    *_, answers = run(name, 2, "0")
    assert sorted(formats.carried_over(answers)) == ["register/0", "register/1"][:kept]


def test_in_a_mythic_war_only_the_winners_pair_is_spent():
    standing, tasks, _ = run("mythic_war", 2, "0")
    picks = [task for task in tasks if isinstance(task, Choose) and task.key.startswith("2/")]
    assert [len(task.among) for task in picks] == [4, 6]
    assert set(standing.duels[0].pairs[0]).isdisjoint(picks[0].among)


@pytest.mark.parametrize(("results", "winner"), [("000", 0), ("01011", 1)])
def test_a_mythic_war_goes_to_the_first_to_win_with_all_six(results, winner):
    standing, tasks, _ = run("mythic_war", 2, results)
    assert (standing.champions, standing.left(winner), tasks[-1]) == ((winner,), (), None)


def test_a_draw_is_replayed_with_the_same_decks_and_spends_nothing():
    standing, tasks, _ = run("mythic_war", 2, [formats.DRAW])
    first, second = (task for task in tasks if isinstance(task, Fight))
    assert (first.decks, standing.spent) == (second.decks, set())
    assert first.key != second.key


@pytest.mark.parametrize(("results", "champions"), [("000", (0,)), ("001", ())])
def test_a_short_mythic_war_has_three_rounds_and_crowns_only_the_unbeaten(results, champions):
    standing, tasks, _ = run("short_mythic_war", 2, results)
    assert (standing.champions, tasks[-1]) == (champions, None)
    assert standing.left(0) == standing.left(1) == ()


@pytest.mark.parametrize("players", [4, 8])
@pytest.mark.parametrize("seed", range(3))
def test_in_an_event_nobody_meets_twice_and_eight_leave_one_champion(players, seed):
    rng = Rng(seed)
    results = [rng.choice("01") for _ in range(3 * players // 2)]
    standing, _, _ = run("short_mythic_war", players, results)
    assert len({frozenset(duel.table) for duel in standing.duels}) == len(results)
    assert all(standing.wins(each) + standing.losses(each) == 3 for each in range(players))
    assert players == 4 or len(standing.champions) == 1


@pytest.mark.parametrize(("results", "team"), [("11", (3, 4, 5)), ("010", (0, 1, 2))])
def test_team_seats_face_their_like_until_a_team_has_two_wins(results, team):
    standing, tasks, _ = run("team", 6, results, {"register/0": SIX, "register/3": OTHER_SIX})
    assert [duel.table for duel in standing.duels] == [(0, 3), (1, 4), (2, 5)][: len(results)]
    assert (standing.champions, tasks[-1]) == (team, None)
    fielded = [name for player in range(3) for name in ids(standing.registered[player])]
    assert sorted(fielded) == sorted(SIX)


@pytest.mark.parametrize("name", formats.FORMATS)
def test_the_second_to_pick_is_told_nothing_of_the_first_ones_pick(name):
    """Whatever one side picked, all is the same until the other side has picked too."""
    players = formats.FORMATS[name].sizes[0]
    _, tasks, answers = run(name, players, "0")
    checked = 0
    for at, (task, following) in enumerate(pairwise(tasks)):
        both = isinstance(task, Choose) and isinstance(following, Choose)
        if both and following.choosers > task.choosers:
            so_far = {each.key: answers[each.key] for each in tasks[: at + 1]}
            told = [
                progress(name, players, {**so_far, task.key: computer_answer(task, Rng(seed))})
                for seed in range(5)
            ]
            assert all(each == told[0] for each in told)
            checked += 1
    assert checked and any(isinstance(task, Reveal) for task in tasks)
