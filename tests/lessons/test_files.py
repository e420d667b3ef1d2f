import re
from pathlib import Path

import pytest

from game.cli import main
from game.engine.reading import InputError
from game.games import editions
from game.lessons import library
from game.lessons.checking import check_level
from game.lessons.vocabulary import Target
from game.lessons.watching import LevelWatcher
from game.resources import LEVELS

MANUAL = (Path(__file__).parents[2] / "docs" / "levels.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)


def test_the_manuals_examples_pass_and_the_chapter_list_is_not_counted(tmp_path, capsys):
    for number, text in enumerate(EXAMPLES):
        (tmp_path / f"{number}.toml").write_text(text, encoding="utf-8")
    assert main(["check", str(tmp_path), str(LEVELS / "tutorial" / "chapters.toml")]) == 0
    assert capsys.readouterr().out == "4 passed, 0 failed\n"


def test_check_says_which_move_of_a_solution_is_refused(tmp_path, capsys):
    path = tmp_path / "level.toml"
    path.write_text(EXAMPLES[0].replace('["a advance", ', '["a retreat", '), encoding="utf-8")
    assert main(["check", str(path)]) == 1
    assert f"{path}: level: solution: move 1, 'a retreat', is refused" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version = 2\nnovelty = 1", "version 2 .* update the game"),
        ("", "needs a goal or a"),
        ('goal = "win"\nstart.a.automa = true', "start: a.automa: seat a is the learner's"),
        (f'step = [{{ say = "{"x" * 1001}" }}]', "step 1: say: has 1001 characters"),
        ('gaol = "win"', "unknown key 'gaol'.*'goal'"),
        ("goal.b.lief = 1", "goal: unknown key 'b.lief'.*'b.life'"),
        ('goal = "win"\nteaches = "aora"', "teaches: .*'Aura'"),
        ('goal = "win"\nopponent.bot = "gredy"', "opponent.bot: .*'greedy'"),
        ('goal = "win"\nskip = "rebuld"', "skip: .*'rebuild'"),
        ('goal = "win"\nsolution = "b end"', "solution: 'b end': only moves of a"),
        ('goal = "win"\nkind = "puzzle"', "goal: a puzzle's is"),
        ('step = [{ say = "x", point_at = "a.arua" }]', "step 1: point_at: .*'a.aura'"),
        ('step = [{ say = "x", point_at = "card:Slash:power" }]', "part of a card 'power'"),
        ('step = [{ say = "x", allow = "a play Slosh" }]', "step 1: allow: .*Slosh"),
        ('step = [{ say = "x", mistake = [{ say = "y" }] }]', "step 1: mistake 1: needs"),
        ('step = [{ say = "x", start.a.life = 0 }]', "step 1: start: a.life"),
    ],
)
def test_a_bad_level_is_refused_with_the_place_and_the_cause(level, text, message):
    with pytest.raises(InputError, match=message):
        level(text)


def test_targets_are_parsed_and_text_is_left_as_typed(level):
    step = level('step = [{ say = "{0} [x]", point_at = ["Dust", "card:斬:range"] }]').steps[0]
    assert step.point_at == (Target("dust"), Target("card", "01-yurina-o-n-1", "range"))
    assert step.say["ko"] == "{0} [x]"


@pytest.mark.parametrize("game", editions())
def test_the_vocabulary_is_the_games_own_and_is_all_in_the_manual(game):
    known = editions()[game].vocabulary
    kinds = type(editions()[game].main_decision)
    assert set(known.decisions) == set(kinds)
    for word in (word for words in known for word in words):
        assert f"{word.split('.')[-1]}`" in MANUAL


def test_check_demands_every_star_and_every_language_of_a_shipped_level(level):
    text = 'id = "x"\nstart.a.vigor = 2\ngoal.distance = 8\nsolution = ["a advance", "a advance"]\n'
    check_level(level(text))
    with pytest.raises(InputError, match="title: lacks ko"):
        check_level(level(text), shipped=True)
    with pytest.raises(InputError, match="misses the star 'Swift'"):
        check_level(level(text + 'stars = [{ text = "Swift", max_moves = 1 }]'))


def test_one_bad_custom_level_hides_no_other(tmp_path):
    (tmp_path / "수업").mkdir()
    (tmp_path / "bad.toml").write_text("title = ")
    (tmp_path / "수업" / "a.TOML").write_text('id = "first-strike"\n' + EXAMPLES[0], "utf-16")
    bad, good = library.CustomLevels(tmp_path)
    assert bad.level is None
    assert "bad.toml: not valid TOML" in bad.error.en
    assert good.level.id == good.id == "custom/수업/a.TOML"
    assert not library.CustomLevels(tmp_path / "absent")


def test_an_empty_chapter_is_left_out(tmp_path):
    folder = tmp_path / "tutorial" / "2-deeper"
    folder.mkdir(parents=True)
    (folder.parent / "chapters.toml").write_bytes((LEVELS / "tutorial/chapters.toml").read_bytes())
    (folder / "01.toml").write_text(EXAMPLES[0])
    assert [chapter.id for chapter in library.chapters(tmp_path)] == ["2-deeper"]


def test_a_broken_edit_keeps_the_level_until_it_is_mended(tmp_path):
    path = tmp_path / "level.toml"
    path.write_text(EXAMPLES[0])
    watcher = LevelWatcher(path)
    first = watcher.level
    assert not watcher.poll()
    path.write_text("title =")
    assert watcher.poll()
    assert watcher.level is first
    assert "not valid TOML" in watcher.error.en
    path.write_text(EXAMPLES[2])
    assert watcher.poll()
    assert (watcher.level.kind, watcher.error) == ("puzzle", None)
