"""The standard that a training puzzle is held to, and its words, on positions worked by hand."""

import pytest
import tomli

from game.cli.coach_words import plain_words
from game.engine.reading import InputError
from game.lessons.checking import check_level
from game.lessons.loading import read_level
from game.lessons.mined.explaining import explain
from game.lessons.mined.proof import Proof
from game.lessons.search import within

# Slash is 3-4, 3/1. Brandish is 3, 2/2. Swing Rush is 4-5, 2/1, and Cut Down 4-5, 3/1.
WEAR_DOWN = """
solution = ["a play Swing Rush", "a advance", "a play Brandish"]
start.distance = 4
start.a = { hand = ["Swing Rush", "Brandish"], vigor = 1, aura = 4 }
start.b = { life = 1, aura = 3 }
"""
ONE_CHOICE = """
solution = ["a aura"]
start.active = "b"
start.distance = 4
start.a = { life = 2, aura = 2 }
start.b.hand = ["Swing Rush", "Cut Down"]
"""
TWO_CHOICES = """
solution = ["a life", "a aura"]
start = { active = "b", distance = 3, a = { life = 2, aura = 3 }, b.hand = ["Slash", "Brandish"] }
"""
EITHER_CARD = """
solution = ["a advance", "a advance", "a play Cut Down"]
start.distance = 7
start.a = { hand = ["Swing Rush", "Cut Down"], vigor = 2 }
start.b = { life = 1, aura = 0 }
"""
LUCKY_DRAW = """
solution = ["a play Backstep", "a play Magnum"]
start.distance = 5
start.b = { life = 1, aura = 0 }
start.a = { hand = ["Backstep"], deck = ["Magnum", "Hilt Strike"] }
"""
# Tsukikage Crush is 3-4, 4/4, and costs 7.
REBUILD = """
solution = ["a rebuild", "a advance", "a advance covering Hilt Strike", "a play Tsukikage Crush"]
start.phase = "start"
start.distance = 6
start.a = { flare = 6, specials = ["Tsukikage Crush"], discard = ["Hilt Strike", "Hilt Slam"] }
start.b = { life = 4, aura = 3 }
"""
LUCKY_REBUILD = """
start.phase = "start"
start.a.discard = ["Magnum", "Slash", "Brandish", "Hilt Strike"]
start.b = { life = 1, aura = 0 }
"""


def puzzle(theme, text, **more):
    table = tomli.loads(text)
    goal = "survive this turn" if table["start"].get("active") == "b" else "win this turn"
    tags = {"theme": theme, "rating": 1000}
    return read_level({"kind": "puzzle", "goal": goal, "training": tags, **table, **more})


def words(level, language="en"):
    idea, line = explain(level)
    return [plain_words(sentence, level.edition, language) for sentence in (*idea, line)]


@pytest.mark.parametrize(
    ("theme", "text"), [("win", WEAR_DOWN), ("damage", ONE_CHOICE), ("rebuild", REBUILD)]
)
def test_a_sound_puzzle_passes(theme, text):
    check_level(puzzle(theme, text, id="mine"), shipped=True)


@pytest.mark.parametrize(
    ("theme", "text", "cause"),
    [
        ("damage", TWO_CHOICES, "random play solves it 25%"),
        ("win", EITHER_CARD, "more than one way"),
        ("win", LUCKY_DRAW, "order of a deck"),
        ("react", ONE_CHOICE, 'makes it "damage"'),
    ],
    ids=["guessable", "two ideas", "luck", "theme"],
)
def test_an_unsound_one_is_refused_with_the_cause(theme, text, cause):
    with pytest.raises(InputError, match=cause):
        check_level(puzzle(theme, text))


def test_a_rebuild_that_needs_a_good_draw_is_unfair():
    proofs = [Proof(puzzle("rebuild", f"{LUCKY_REBUILD}start.seed = {n}")) for n in range(6)]
    lucky = [proof for proof in proofs if proof.root.wins]
    assert lucky and all("shuffle" in proof.fault() for proof in lucky)


def test_the_tags_are_checked():
    with pytest.raises(InputError, match="training: theme"):
        puzzle("mate", WEAR_DOWN)
    with pytest.raises(InputError, match='only a "puzzle"'):
        check_level(puzzle("damage", ONE_CHOICE, kind="lesson", opponent={"bot": "best"}))


def test_the_theme_gives_the_texts_that_the_file_lacks():
    level = puzzle("damage", ONE_CHOICE)
    assert (level.title.en, level.title.ja) == ("Choose the damage", "ダメージの受け方")
    assert level.steps[-1].task.en == "Survive this turn"
    assert puzzle("damage", ONE_CHOICE, title="Mine").title.en == "Mine"


def test_a_win_is_explained_by_range_and_aura():
    assert words(puzzle("win", WEAR_DOWN)) == [
        "Brandish does not reach at distance 4, so bring the distance to 3 for it.",
        "Wear their aura down from 3 to 1, and it can no longer stop Brandish (2/2).",
        "The line: Swing Rush (reply: take it on aura), Advance, Brandish.",
    ]


def test_a_defence_is_explained_with_the_refutation():
    assert words(puzzle("damage", ONE_CHOICE)) == [
        "Take Swing Rush (2/1) on aura, and keep your 2 life for what follows.",
        "If your first answer is “take it on life”, they can force the win, for example with "
        "Cut Down.",
        "Their turn: Swing Rush (you: take it on aura).",
    ]


def test_a_rebuild_is_explained_by_its_flare():
    said = words(puzzle("rebuild", REBUILD))
    assert said[0].startswith("Rebuild: whichever cards")
    assert "Tsukikage Crush costs 7 flare and you begin with 6, so gain the rest first." in said


def test_explaining_can_be_shared_out_over_frames():
    level, found, frames = puzzle("damage", ONE_CHOICE), [], 1
    while not within(5, lambda: found.append(explain(level))):
        frames += 1
    assert frames > 3 and found == [explain(puzzle("damage", ONE_CHOICE))]
