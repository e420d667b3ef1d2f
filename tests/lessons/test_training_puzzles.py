"""The shipped training puzzles: the set as a whole, and each one's proof."""

import subprocess
import sys
from collections import Counter

import pytest

from game.cli import main
from game.cli.coach_words import plain_words
from game.engine.languages import LANGUAGES
from game.engine.reading import read_toml
from game.engine.rng import Rng
from game.lessons.checking import check_level
from game.lessons.lesson import Lesson
from game.lessons.level_runner import Status
from game.lessons.loading import load_level, read_level
from game.lessons.mined.explaining import explain
from game.lessons.mined.listing import FOLDER, THEMES, listed_in, mined_puzzles
from game.lessons.mined.proof import Proof
from game.sakura.catalogue import catalogue
from tests.helpers import ROOT

ALL = listed_in(FOLDER)
SAMPLE = list({(each.game, each.theme): each for each in ALL}.values())


def sampled(puzzles):
    return pytest.mark.parametrize(
        "listed",
        [
            pytest.param(each, id=each.id, marks=() if each in SAMPLE else pytest.mark.slow)
            for each in puzzles
        ],
    )


def test_there_are_enough_of_every_theme_and_every_goddess():
    duel, cards = mined_puzzles(), catalogue()
    themes = Counter(each.theme for each in duel)
    played = Counter(cards.goddess(form).number for each in duel for form in each.goddesses)
    assert len(duel) >= 300 and len(mined_puzzles("spirit")) >= 20
    assert min(themes[theme] for theme in THEMES) >= 30
    assert min(played[goddess.number] for goddess in cards.roster()) >= 10
    assert all(each.id == each.path.stem for each in ALL)


def test_listing_them_loads_neither_game():
    code = (
        "import sys; from game.lessons.mined.listing import mined_puzzles; assert mined_puzzles();"
        "assert not {'game.sakura', 'game.spirit', 'game.lessons.loading'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_check_counts_each_once(capsys):
    two = [str(each.path) for each in SAMPLE if each.theme in ("damage", "react")]
    assert main(["check", *two]) == 0
    assert capsys.readouterr().out == "2 passed, 0 failed\n"


@sampled(ALL)
def test_it_is_proved_and_explained(listed):
    level = load_level(listed.path)
    check_level(level, shipped=True)
    idea, line = explain(level)
    assert idea
    for language in LANGUAGES:
        for sentence in (*idea, line):
            text = plain_words(sentence, level.edition, language)
            assert text[-1] in ".。" and text[-2] not in " ：" and not set("[]") & set(text)
    proof = Proof(level)
    for wrong in proof.own[0].wrong if proof.chance >= 0.15 else ():
        lesson, rng = Lesson(level), Rng(0)
        lesson.offer(wrong)
        while lesson.status is Status.PLAYING:
            lesson.offer(rng.choice(lesson.match.decision.options))
        assert lesson.status is Status.FAILED


@sampled(dict.fromkeys((*SAMPLE, *ALL[::10])))
def test_it_is_the_same_puzzle_with_the_decks_in_another_order(listed):
    table = read_toml(listed.path)
    for seat in "ab":
        table["start"][seat].get("deck", []).reverse()
    table["start"]["seed"] = 1
    proof = Proof(read_level(table))
    assert proof.root.wins
    if listed.theme != "rebuild":
        assert proof.chance == pytest.approx(Proof(load_level(listed.path)).chance)
