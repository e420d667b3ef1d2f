import pytest

from game.engine.decisions import Move
from game.engine.expectations import facts_of
from game.lessons.lesson import Lesson
from game.lessons.walkthrough import walkthrough

RANGE = """
start = { distance = 5, a = { hand = ["Slash"], vigor = 1 }, b.aura = 2 }
goal.b.life = 9
turn_limit = 1
solution = ["a advance", "a play Slash"]
stars = [{ text = "Alone", no_hints = true }, { text = "Clean", no_retries = true }]
[[step]]
say = "Come closer."
allow = ["a advance", "a focus"]
mistake = [{ move = "a retreat", say = "Wrong way." }, { when.a.flare = 1, say = "Not yet." }]
"""
DUEL = """
goal = "win"
opponent.bot = "{bot}"
[start]
distance = 4
a.deck = ["Slash", "Hurl", "Feint", "Flank Cut"]
b = {{ hand = ["Slash", "Hurl"], deck = ["Feint", "Flank Cut", "Backstab"], vigor = 2 }}
"""


def fact(lesson, key):
    return facts_of(lesson.level.edition, lesson.match.game)[key]


def test_a_refused_move_is_explained_and_changes_nothing(lesson, play):
    run = lesson(RANGE)
    before = run.match.fingerprint
    assert play(run, "a retreat").words.en == "Wrong way."
    assert play(run, "a end").words.key == "lesson.not_this"
    assert play(run, "a play Slash").words.key.startswith("why.")
    assert (run.status, run.match.fingerprint, run.remark.tone) == ("playing", before, "refusal")
    play(run, "a advance", "a play Slash")
    assert (run.status, run.stars) == ("won", 3)


@pytest.mark.parametrize(
    ("pattern", "vigor", "card"),
    [
        ("a advance", True, True),
        ("a advance with vigor", True, False),
        ("a advance covering *", False, True),
        ("A Advance covering 斬", False, True),
        ("a *", True, True),
        ("a focus", False, False),
    ],
)
def test_a_pattern_cares_about_payment_only_if_it_names_one(lesson, pattern, vigor, card):
    run = lesson(RANGE.replace('["a advance", "a focus"]', f'"{pattern}"'))
    assert run.allows(Move("advance")) == vigor
    assert run.allows(Move("advance", ("01-yurina-o-n-1",))) == card


def test_a_mistake_is_rewound_and_costs_a_star_as_does_a_hint(lesson, play):
    run = lesson(RANGE)
    play(run, "a focus")
    assert (run.status, run.remark.words.en, run.generation) == ("mistaken", "Not yet.", 0)
    run.proceed()
    assert (run.status, run.remark, fact(run, "a.flare"), run.generation) == ("playing", None, 0, 1)
    assert run.hint().move == Move("advance")
    play(run, "a advance", "a play Slash")
    assert run.stars == 1
    run.restart()
    play(run, "a advance", "a play Slash")
    assert run.stars == 3


def test_a_second_retry_goes_back_to_before_the_choice_that_doomed_the_step(lesson, play):
    run = lesson(RANGE)
    play(run, "a advance covering Slash")
    assert run.hint().move is None
    play(run, "a end")
    assert run.remark.words.key == "lesson.out_of_turns"
    run.proceed()
    assert fact(run, "distance") == 4
    play(run, "a end")
    run.proceed()
    assert fact(run, "distance") == 5


def test_a_step_with_no_allowed_move_fails_back_to_the_step_before(lesson, play):
    run = lesson(RANGE + '[[step]]\nsay = "Strike."\nallow = "a play Slash"')
    play(run, "a advance covering Slash")
    assert (run.status, run.remark.words.key, run.step_number) == ("failed", "lesson.stuck", 2)
    run.proceed()
    assert (run.status, run.step_number) == ("playing", 1)


def test_skipping_from_off_the_line_still_finishes_with_one_star(lesson, play):
    run = lesson(RANGE)
    play(run, "a advance covering Slash")
    run.skip_step()
    assert (run.status, run.stars) == ("won", 1)


def test_the_opponent_waits_for_reading_and_its_script_spans_steps(lesson, play):
    run = lesson("""
        start = { distance = 3, active = "b", b.hand = ["Slash", "Feint"] }
        [[step]]
        say = "Here it comes."
        opponent = ["b play Slash", "b play Feint"]
        [[step]]
        say = "Block."
        allow = "a aura"
        [[step]]
        say = "Blocked."
        [[step]]
        say = "Watch."
        until.a.life = 9
    """)
    assert (run.status, len(run.match.log)) == ("reading", 0)
    run.proceed()
    assert (run.step_number, run.match.decision.kind) == (2, "damage")
    play(run, "a aura")
    assert (run.status, fact(run, "a.aura"), fact(run, "a.life")) == ("reading", 0, 10)
    run.proceed()
    assert (run.status, run.step_number, fact(run, "a.life")) == ("reading", 4, 9)
    run.proceed()
    assert run.status == "won"


def test_the_automa_does_not_run_ahead_of_a_step_being_read(lesson, play):
    run = lesson("""
        skip = ["damage", "rebuild"]
        start.distance = 3
        start.a.deck = ["Hurl", "Feint"]
        start.b = { automa = true, queue = ["Slash"], deck = ["Hurl", "Backstab", "Feint"] }
        step = [
          { say = "End.", allow = "a end" },
          { say = "Its turn." },
          { say = "Watch.", until = { active = "a", phase = "main" } },
        ]
    """)
    play(run, "a end")
    assert (fact(run, "active"), fact(run, "a.aura"), run.match.held) == ("b", 3, True)
    run.proceed()
    assert (fact(run, "turn"), run.match.decision.kind) == (5, "main")
    assert fact(run, "a.aura") + fact(run, "a.life") < 13


@pytest.mark.parametrize(("bot", "status"), [("", "failed"), ('bot = "passive"', "playing")])
def test_a_broken_script_fails_the_step_unless_a_bot_is_named(lesson, play, bot, status):
    run = lesson(f"""
        start = {{ distance = 4, a.vigor = 1, b.hand = ["Slash"], b.deck = ["Hurl", "Feint"] }}
        goal = "win"
        [opponent]
        moves = "b play Slash"
        {bot}
    """)
    play(run, "a retreat", "a end")
    assert run.status == status


def test_surviving_is_judged_at_the_turns_end_and_losing_fails(lesson, play):
    run = lesson("""
        start = { distance = 3, active = "b", a.life = 1, b.hand = ["Slash"] }
        opponent.moves = "b play Slash"
        goal = "survive this turn"
    """)
    play(run, "a life")
    assert (run.status, run.remark.words.key) == ("failed", "lesson.lost")
    run.proceed()
    play(run, "a aura")
    assert (run.status, fact(run, "turn"), fact(run, "a.life")) == ("won", 4, 1)


def test_a_side_question_is_left_free_and_a_solution_may_omit_defaults(level, play):
    loaded = level("""
        start = { phase = "start", a.deck = ["Slash", "Hurl"] }
        solution = "a advance"
        step = [{ say = "Go.", allow = "a advance" }]
    """)
    assert list(walkthrough(loaded).actions.values()) == [Move("pass"), Move("advance")]


@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_a_bot_repeats_itself_after_a_rewind(lesson, play, bot):
    run = lesson(DUEL.format(bot=bot))
    play(run, "a end")
    first = run.match.log.seen_by(None)
    assert any(answer.seat == 1 for answer in run.match.history)
    run.rewind()
    play(run, "a end")
    assert run.match.log.seen_by(None) == first


def test_a_tip_appears_once_when_it_is_due(lesson, play):
    run = lesson(RANGE + '[[tip]]\nsay = "In reach."\nlegal = "a play *"\ndecision = "main"')
    assert run.remark is None
    play(run, "a advance")
    assert (run.remark.words.en, run.remark.tone) == ("In reach.", "tip")
    run.rewind()
    play(run, "a advance")
    assert run.remark is None


def test_a_bookmark_keeps_the_hints_and_lapses_when_the_position_changes(lesson, level, play):
    run = lesson(RANGE)
    run.hint()
    play(run, "a advance")
    again = Lesson(level(RANGE), run.bookmark())
    play(again, "a play Slash")
    assert again.stars == 2
    reworded = Lesson(level(RANGE.replace("closer", "nearer")), run.bookmark())
    assert (reworded.resumed, fact(reworded, "distance"), reworded.hints) == (True, 4, 1)
    edited = Lesson(level(RANGE.replace("b.aura = 2", "b.aura = 1")), run.bookmark())
    assert (edited.resumed, fact(edited, "distance"), edited.hints) == (False, 5, 0)
