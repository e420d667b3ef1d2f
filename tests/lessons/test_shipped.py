"""Every shipped level. The quick suite takes a sample, and `-m slow` the rest."""

import re
from functools import cache
from itertools import pairwise
from statistics import mean, median

import msgspec
import pytest

from game.cli import main
from game.engine.reading import read_toml
from game.engine.rng import Rng
from game.engine.scenarios import play_scenario
from game.games import edition, editions
from game.glossary import glossary, without_markup
from game.lessons import library
from game.lessons.any_level import load_any_level
from game.lessons.bookmark import Bookmark
from game.lessons.lesson import Lesson
from game.lessons.solver import report
from game.lessons.walkthrough import walkthrough
from game.resources import LEVELS
from game.sakura.catalogue import catalogue
from tests.sakura.helpers import sakura_tokens

LESSONS = sorted(LEVELS.glob("tutorial/*/*.toml"))
PUZZLES = sorted(LEVELS.glob("puzzles/*/*.toml"))
ALL = LESSONS + PUZZLES
ON_A_TABLE = [path for path in ALL if "stage" not in read_toml(path)]
FIRST_OF_FOLDER = {min(p for p in ALL if p.parent == path.parent) for path in ALL}
SETBACKS = ("mistaken", "failed")

load = cache(load_any_level)


def name(path):
    return f"{path.parent.name}/{path.stem}"


def sampled(paths):
    params = [
        pytest.param(path, id=name(path), marks=() if path in FIRST_OF_FOLDER else pytest.mark.slow)
        for path in paths
    ]
    return pytest.mark.parametrize("path", params)


def take(lesson, action):
    if action is None:
        lesson.proceed()
    else:
        assert lesson.offer(action) is None


def along(lesson):
    """Stop at each point of the solution, at which the caller must leave the lesson again."""
    for action in walkthrough(lesson.level).actions.values():
        yield action
        take(lesson, action)
    assert lesson.status == "won"


def standing(lesson):
    events = lesson.match.log.seen_by(None)
    return lesson.step, lesson.status, lesson.match.fingerprint, lesson.moves, events


def skip_to_the_end(lesson):
    for _ in lesson.level.steps * 2:
        lesson.skip_step()
    assert lesson.status == "won"


def test_every_position_of_the_duels_lessons_and_puzzles_has_36_tokens():
    for path in ON_A_TABLE:
        written = read_toml(path)
        if written.get("game", "sakura") != "sakura":
            continue
        for table in (written, *written.get("step", ())):
            if "start" in table:
                state = play_scenario(edition("sakura"), table["start"], [], "decision").game.state
                assert sakura_tokens(state) == 36, name(path)


@pytest.mark.parametrize(
    "folder",
    [
        "tutorial",
        "puzzles/spirit",
        *(pytest.param(each, marks=pytest.mark.slow) for each in ("puzzles/sakura", ".")),
    ],
)
def test_check_plays_every_solution_for_every_star(folder, capsys):
    assert main(["check", str(LEVELS / folder)]) == 0
    files = (*ALL, *LEVELS.glob("campaigns/*.toml"), *LEVELS.glob("training/*.toml"))
    count = sum(path.is_relative_to(LEVELS / folder) for path in files)
    assert capsys.readouterr().out == f"{count} passed, 0 failed\n"


@pytest.mark.parametrize("path", ALL, ids=name)
def test_texts_are_short_and_their_links_exist(path):
    level = load(path)
    for place, text in level.texts:
        for words in msgspec.structs.astuple(text):
            assert words, f"{place} lacks a language"
            for term in re.findall(r"\[([^\]|]*)", words):
                assert term in glossary(level.game), f"{place}: [{term}]"
    for step in level.steps:
        if path not in ON_A_TABLE or not step.closing:
            say = without_markup(step.say.en, level.game, "en")
            assert len(re.findall(r"[.!?]+[\"”)]*(?:\s|$)", say)) <= 2, say


def test_the_library_lists_every_file_once_under_an_id_of_its_own():
    entries = []
    for chapter in library.chapters():
        entries += chapter.lessons
        assert {load(entry.path).game for entry in chapter.lessons} == {chapter.game}
    for game in editions():
        for found in library.puzzles(game).values():
            entries += found
            assert {(each.level.game, each.level.kind) for each in found} == {(game, "puzzle")}
    assert sorted(entry.path for entry in entries) == sorted(ALL)
    assert len({entry.id for entry in entries}) == len(ALL)
    assert all(entry.id == load(entry.path).id for entry in entries)


@sampled(ON_A_TABLE)
def test_no_legal_move_traps_the_learner(path):
    lesson = Lesson(load(path))
    for action in along(lesson):
        if action is None:
            continue
        before, depth = standing(lesson), len(lesson.bookmark().actions)
        for move in lesson.match.decision.options:
            allowed = lesson.allows(move)
            remark = lesson.offer(move)
            assert allowed == (remark is None)
            if remark is not None:
                assert remark.words
            elif lesson.status in SETBACKS:
                assert lesson.remark.words
                retry = Lesson(lesson.level, lesson.bookmark())
                retry.proceed()
                done = retry.bookmark().actions
                solution = tuple(walkthrough(lesson.level).actions.values())
                assert retry.status == "playing"
                assert done == solution[: len(done)], "the rest of the solution must still win"
            elif lesson.status == "playing":
                assert any(map(lesson.allows, lesson.match.decision.options))
            while len(lesson.bookmark().actions) > depth:
                lesson.rewind()
            assert standing(lesson) == before


@sampled(ON_A_TABLE)
def test_a_learner_who_wanders_can_still_finish(path):
    for seed in range(3):
        lesson, rng = Lesson(load(path)), Rng(seed)
        for _ in range(40):
            if lesson.status == "playing":
                take(lesson, rng.choice(list(filter(lesson.allows, lesson.match.decision.options))))
            else:
                lesson.proceed()
        skip_to_the_end(lesson)


@sampled(ON_A_TABLE)
def test_resume_rewind_and_skip_work_at_every_step(path):
    lesson = Lesson(load(path))
    for action in along(lesson):
        before = standing(lesson)
        take(lesson, action)
        lesson.rewind()
        assert standing(lesson) == before

        stored = msgspec.json.encode(lesson.bookmark())
        resumed = Lesson(lesson.level, msgspec.json.decode(stored, type=Bookmark))
        assert resumed.resumed
        assert standing(resumed) == before

        resumed.skip_step()
        assert resumed.status in ("reading", "playing", "won")
        assert standing(resumed) != before
        if action is not None:
            assert resumed.step is not lesson.step or resumed.status == "won"


@sampled(PUZZLES)
def test_random_play_rarely_solves_a_puzzle(path):
    assert 0 < report(load(path)).chance < 0.1


@pytest.mark.parametrize("folder", ["tutorial/7-goddesses", "puzzles/goddesses"])
def test_each_goddess_has_a_level_in_which_the_learner_plays_her(folder):
    paths = sorted((LEVELS / folder).glob("*.toml"))
    assert [int(path.name[:2]) for path in paths] == [her.number for her in catalogue().roster()]
    for path in paths:
        hers = read_toml(path)["start"]["a"]["goddesses"]
        assert int(path.name[:2]) in {catalogue().goddesses[each].number for each in hers}


def test_every_puzzle_of_the_duel_has_a_hint():
    for path in PUZZLES:
        if load(path).game == "sakura":
            assert load(path).steps[-1].hint, name(path)


@pytest.mark.slow
def test_half_of_the_goddesses_puzzles_are_long():
    reports = [report(load(path)) for path in PUZZLES if path.parent.name == "goddesses"]
    assert sum(each.decisions >= 5 for each in reports) * 2 >= len(reports)


@pytest.mark.slow
def test_the_duels_puzzles_grow_harder():
    reports = [report(load(path)) for path in PUZZLES if path.parent.name == "sakura"]
    assert len(reports) >= 20
    assert sum(each.decisions >= 5 for each in reports) * 2 >= len(reports)
    third = len(reports) // 3
    for easier, harder in pairwise((reports[:third], reports[third:-third], reports[-third:])):
        longer = mean(r.decisions for r in harder) > mean(r.decisions for r in easier)
        rarer = median(r.chance for r in harder) < median(r.chance for r in easier)
        assert longer or rarer
