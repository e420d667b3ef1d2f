"""The rival as a level's opponent, and the replies that keep a solution good."""

import msgspec
import pytest

from game.ai.worker import Moment
from game.engine.decisions import Move
from game.engine.reading import InputError
from game.glossary import pieces
from game.lessons.bookmark import Bookmark
from game.lessons.checking import check_level
from game.lessons.lesson import Lesson
from game.lessons.rival_answers import rivals_answers

AURA, LIFE = Move("aura"), Move("life")
# Slash is 3/1 and Brandish 2/1, so whichever b takes on its aura, the other is still a choice.
TWO_BLOWS = """
goal.b.life = 1
solution = ["a play Slash"]
start = {{ distance = 3, a.hand = ["Slash", "Brandish"], b = {{ life = 2, aura = 5 }} }}
opponent = {{ bot = "{bot}", replies = {replies} }}
"""


def two_blows(level, bot="master", replies='["b life"]'):
    return level(TWO_BLOWS.format(bot=bot, replies=replies))


@pytest.mark.parametrize("bot", ["novice", "adept", "expert", "master", "greedy", "passive"])
def test_the_solution_meets_its_replies_whoever_the_bot_is(level, play, bot, monkeypatch):
    monkeypatch.delattr("game.ai.rival.Rival.__call__")
    check_level(loaded := two_blows(level, bot))
    play(run := Lesson(loaded), "a play Slash")
    assert run.status == "won"


@pytest.mark.parametrize(
    ("replies", "fault"),
    [
        ("[]", "needs reply 1 of opponent.replies to be one of: b aura; b life"),
        ('["b end"]', "needs reply 1 of opponent.replies"),
        ('["b life", "b end"]', "reply 2 of opponent.replies is left over"),
    ],
)
def test_check_refuses_a_solution_that_leans_on_the_rivals_play(level, replies, fault):
    with pytest.raises(InputError, match=fault):
        check_level(two_blows(level, replies=replies))


def test_off_the_solution_the_rival_is_waited_for_and_keeps_its_word(level, play):
    run = Lesson(two_blows(level))
    play(run, "a play Brandish")
    assert run.awaits_rival and run.offer(LIFE) is not None
    run.hear({run.match.fingerprint: AURA})
    assert not run.awaits_rival and run.match.game.view(0).areas["b.aura"] == 3
    reached = run.match.fingerprint
    run.rewind()
    play(run, "a play Brandish")
    assert run.match.fingerprint == reached
    stored = msgspec.json.decode(msgspec.json.encode(run.bookmark()), type=Bookmark)
    resumed = Lesson(two_blows(level), stored)
    assert resumed.resumed and resumed.match.fingerprint == reached


def test_skipping_goes_back_to_the_replies(level, play):
    run = Lesson(two_blows(level))
    play(run, "a play Brandish")
    run.hear({run.match.fingerprint: AURA})
    run.skip_step()
    assert run.status == "won"


def test_one_thought_answers_for_the_rivals_whole_turn_and_is_repeatable(lesson):
    run = lesson("""
        goal = "win"
        opponent.bot = "novice"
        start = { active = "b", distance = 8, a.deck = ["Slash", "Brandish"], b.vigor = 2 }
    """)
    task = ("novice", Moment.of("sakura", run.match.position), run.rivals_seed)
    answers = rivals_answers(*task)
    assert answers == rivals_answers(*task)
    run.hear(answers)
    assert not run.awaits_rival and run.match.game.state.turn == 4


def test_a_puzzle_takes_neither_a_rival_nor_replies(level):
    for opponent in ('bot = "master"', 'replies = ["b life"]'):
        with pytest.raises(InputError, match="best defence"):
            level(f'kind = "puzzle"\ngoal = "win this turn"\nopponent.{opponent}')


def test_each_move_of_a_solution_may_have_its_own_hint(lesson, level, play):
    text = """
        goal.distance = 8
        hint = "Walk."
        start.a.vigor = 2
        solution = ["a advance", "a advance"]
        solution_hints = ["First.", ""{}]
    """
    run = lesson(text.format(""))
    assert run.hint().words.en == "First."
    play(run, "a advance")
    assert run.hint().words.en == "Walk."
    with pytest.raises(InputError, match="solution_hints: has more hints than the solution's 2"):
        level(text.format(', "Third."'))


def test_without_links_brackets_show_as_typed(level):
    typed = "[aura] ［life｜x］ [[dust]] {n}"
    loaded = level(f'links = false\ntitle = "{typed}"\n[[step]]\nsay = "{typed}"')
    assert loaded.title.en == typed
    assert pieces(loaded.steps[0].say["ko"], "sakura", "ko") == [(typed, None)]
