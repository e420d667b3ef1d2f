"""Levels that stand on the builder or the picker."""

import re
from itertools import combinations

import msgspec
import pytest
import tomli

from game.engine.reading import InputError
from game.engine.rng import Rng
from game.lessons.any_level import load_any_level, read_any_level
from game.lessons.bookmark import Bookmark
from game.lessons.checking import check_level
from game.lessons.staged.lesson import StagedLesson
from game.lessons.staged.level_runner import CONFIRM, LOOK, hold
from game.lessons.staged.solving import solution_of
from game.resources import LEVELS
from game.sakura.decks.deck import Deck, stock_deck

CHAPTER = LEVELS / "tutorial" / "3-before"
BUILDING = load_any_level(CHAPTER / "04-seven-and-three.toml")
PICKING = load_any_level(CHAPTER / "05-pick-three.toml")
both = pytest.mark.parametrize("level", [BUILDING, PICKING], ids=lambda level: level.id)

BUILDER = 'stage = "builder"\nstart.pair = ["yurina", "himika"]\n'
PICKS = 'stage = "picks"\nstart.format = "pick_three"\n'
STEP = '[[step]]\nsay = "."\n'
GOAL = STEP + '[[step.goal]]\nsay = "."\n'


def read(text):
    return read_any_level({"title": "Test", **tomli.loads(text)})


def at_step(level, number):
    lesson = StagedLesson(level)
    for action, _ in solution_of(level):
        if lesson.step_number < number:
            lesson.offer(action)
    return lesson


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ('stage = "bulder"\nstart = {}\n' + STEP, "stage: unknown stage 'bulder' (did you mean"),
        ("version = 99\n" + BUILDER + STEP, "update the game"),
        (BUILDER + "goal = 1\n" + STEP, "unknown key 'goal'"),
        (BUILDER.replace("himika", "yurina-a1") + STEP, "start: pair: a deck needs two different"),
        (BUILDER + 'start.cards = ["Slash", "Slash"]\n' + STEP, "start: cards: a deck has up to"),
        (BUILDER + GOAL + "when.flair = 3", "step 1: goal 1: when: unknown fact 'flair' (did"),
        (BUILDER + GOAL + "when.shared = 3", "unknown fact 'shared'"),
        (BUILDER + GOAL + "when = {}", "when: names no fact"),
        (BUILDER + GOAL + "when.reach.11 = 1", "reach: 11: expected a distance from 0 to 10"),
        (BUILDER + GOAL + "when.reach = 4", "reach: expected a table"),
        (BUILDER + GOAL + 'when.flare = "low"', "flare: expected a whole number"),
        (BUILDER + GOAL + "when.flare = { at_least = 3, at_most = 2 }", "the smaller first"),
        (BUILDER + GOAL + 'when.has = "Swing Rush"', "has: Swing Rush is not a card that"),
        (BUILDER + STEP + 'until = "look"', "step 1: until: there is no start.rival"),
        (BUILDER + STEP + 'point_at = "dust"', "unknown target 'dust'"),
        (BUILDER + STEP + 'until = "confirm"', "step 1: solution: needs 7 normal cards"),
        (BUILDER + GOAL + "when.normals = 1", "step 1: solution: misses goal 1"),
        (PICKS.replace("three", "four") + STEP, "start: format: unknown format"),
        (PICKS + 'start.a = [["yurina"]]\n' + STEP, "start: a 1: needs 3 of"),
        (PICKS + 'start.winners = ["a"]\n' + STEP, "winners: names more duels"),
        (PICKS + STEP + "reveal = true", "step 1: reveal: no pairs"),
        (
            PICKS + STEP + 'until = "look"',
            "until: unknown value 'look' (expected one of next, confirm",
        ),
        (PICKS + (STEP + 'until = "confirm"\n') * 3, "step 3: the learner has no pick left"),
        (PICKS + STEP + '[[step.goal]]\nwhen.has = "yurina"', "goal 1: say: has no text"),
        (PICKS + GOAL + 'when.has = "yurina"', "step 1: solution: needs 3 of the goddesses"),
    ],
)
def test_a_fault_is_named_with_its_place(text, error):
    with pytest.raises(InputError, match=re.escape(error)):
        check_level(read(text))


@both
def test_resume_rewind_and_skip_work_at_every_step(level):
    lesson = StagedLesson(level)
    for action, _ in solution_of(level):
        before = lesson.place
        stored = msgspec.json.encode(lesson.bookmark())
        resumed = StagedLesson(level, msgspec.json.decode(stored, type=Bookmark))
        assert resumed.resumed and resumed.place == before
        resumed.skip_step()
        assert resumed.step is not lesson.step or resumed.status == "won"
        assert lesson.offer(action)
        if lesson.place != before:
            lesson.rewind()
            assert lesson.place == before
            lesson.offer(action)
    assert lesson.stars == 3


@both
def test_a_bookmark_that_does_not_fit_starts_the_level_afresh(level):
    good = at_step(level, 4).bookmark()
    for change in ({"version": 2}, {"fingerprint": "x"}, {"actions": (hold(("nobody",)),)}):
        lesson = StagedLesson(level, msgspec.structs.replace(good, **change))
        assert not lesson.resumed and lesson.step_number == 1


@both
@pytest.mark.parametrize("seed", range(3))
def test_hints_lead_a_learner_who_wanders_to_the_end(level, seed):
    lesson, rng = StagedLesson(level), Rng(seed)

    def toggle(name):
        held = lesson.scene.held
        lesson.offer(hold(tuple(n for n in held if n != name) if name in held else (*held, name)))

    for _ in level.steps:
        step, scene = lesson.step, lesson.scene
        for _ in range(12):
            offered = Deck(scene.pair, ()).pool if level is BUILDING else scene.offered
            if offered and lesson.step is step:
                toggle(rng.choice(offered).id)
        for _ in range(30):
            if lesson.step is not step or lesson.status == "won":
                break
            if lesson.status == "reading":
                lesson.proceed()
            elif (target := lesson.hint().point_at[0]).card:
                toggle(target.card)
            else:
                lesson.offer({"rival": LOOK, "confirm": CONFIRM}[target.name])
    assert lesson.status == "won"


def test_the_stock_deck_does_not_pass_the_last_task():
    lesson = at_step(BUILDING, 8)
    lesson.offer(hold(tuple(face.id for face in stock_deck(lesson.scene.pair).cards)))
    lesson.offer(CONFIRM)
    assert lesson.status == "failed"


@pytest.mark.parametrize(
    ("step", "right"),
    [
        (3, [{"saine"}]),
        (8, [{"saine", "raira"}, {"himika", "utsuro"}]),
        (9, [{"utsuro"}]),
        (11, [{"oboro"}]),
    ],
)
def test_only_the_picks_that_the_coach_describes_pass(step, right):
    lesson, passed = at_step(PICKING, step), []
    for ids in combinations([each.id for each in lesson.scene.offered], len(right[0])):
        if lesson.place.after(hold(ids)).after(CONFIRM).status != "failed":
            passed.append(set(ids))
    assert passed == right


def test_skip_goes_back_to_the_solution_when_an_earlier_pick_rules_it_out():
    level = read(
        'stage = "picks"\nstart.format = "mythic_war"\n'
        + STEP
        + 'until = "confirm"\n'
        + 'solution = ["yurina", "saine", "himika", "tokoyo", "oboro", "raira"]\n'
        + STEP
        + 'until = "confirm"\nsolution = ["yurina", "raira"]'
    )
    lesson = StagedLesson(level)
    lesson.offer(hold(("yurina", "saine", "himika", "tokoyo", "oboro", "utsuro")))
    lesson.offer(CONFIRM)
    lesson.skip_step()
    assert lesson.stars == 1
