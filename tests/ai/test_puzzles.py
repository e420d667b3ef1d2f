"""The master plays the shipped puzzles against the best defence, seeing what a learner sees."""

from dataclasses import replace

import pytest

from game.ai.bots import new_bot
from game.engine.rng import Rng
from game.engine.zones import Audience
from game.lessons.level_runner import LevelRunner, Status
from game.lessons.loading import load_level
from game.lessons.notation import LEARNER
from game.resources import LEVELS

PUZZLES = sorted((LEVELS / "puzzles").rglob("*.toml"))


def solves(path):
    level = load_level(path)
    state = level.start.state.copy()
    for card in state.piles.all():
        if state.piles.place(card).zone.audience is Audience.HOLDER:  # Puzzles have open hands.
            state.piles.learn(LEARNER, card)
    course = LevelRunner(replace(level, start=level.start._replace(state=state)), logged=False)
    master, rng = new_bot("master"), Rng(0)
    while (status := course.cursor.status) in (Status.READING, Status.PLAYING):
        course.take(master(course.match.fork(), rng) if status is Status.PLAYING else None)
    return status is Status.WON


@pytest.mark.parametrize("name", ["07-nothing-to-charge", "01-melting-snow"])
def test_the_master_solves_a_puzzle(name):
    assert solves(next(path for path in PUZZLES if path.stem == name))


@pytest.mark.parametrize("name", ["23-buy-low", "20-written-after", "15-first-frost"])
def test_the_master_finds_a_win_that_no_printed_damage_foretells(name):
    assert solves(next(path for path in PUZZLES if path.stem == name))


@pytest.mark.slow
def test_the_master_solves_nine_puzzles_in_ten():
    missed = [path.stem for path in PUZZLES if not solves(path)]
    print(f"{len(PUZZLES) - len(missed)} of {len(PUZZLES)} solved; missed: {missed}")
    assert len(missed) <= len(PUZZLES) / 10
