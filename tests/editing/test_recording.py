"""Levels that are made by playing them, and the files that they become."""

import pytest

from game.editing.editor import PositionEditor
from game.editing.recording import Plan, Recording, level_fault, puzzle_fault
from game.engine.dealer import Conditions
from game.engine.decisions import Move
from game.engine.rng import Rng
from game.games import edition
from game.glossary import without_markup
from game.lessons.checking import check_level
from game.lessons.lesson import Lesson
from game.lessons.library import CustomLevels
from game.storage.level_files import save_level

LETHAL = {
    "distance": 5,
    "a": {"hand": ["Slash"], "vigor": 1, "deck": ["Brandish", "Hilt Strike"]},
    "b": {"life": 1, "aura": 2, "deck": ["Shoot", "Smoke"]},
}
TYPED = '../[aura] {n} %s "終" \\ 한'


@pytest.fixture
def record(edit):
    def record(start, *moves, **plan):
        recording = Recording("sakura", edit(start).start, Plan(**plan))
        for text in moves:
            assert recording.lesson.offer(edition("sakura").read_move(text)[1]) is None
        return recording

    return record


def saved(recording, folder):
    assert recording.obstacle is None
    path = save_level(folder, recording.kind, recording.table())
    level = next(each.level for each in CustomLevels(folder) if each.path == path)
    check_level(level)
    return level


def test_a_lesson_leads_through_its_moves_with_their_remarks_as_typed(record, home):
    start = {**LETHAL, "b": {**LETHAL["b"], "life": 5, "aura": 3}}
    recording = record(start, "a advance", "a play Slash", title=TYPED)
    assert recording.obstacle == "unanswered"
    recording.lesson.offer(Move("life"))
    recording.set_remark(0, TYPED)
    recording.set_remark(2, "Done.")
    level = saved(recording, home)
    said = [without_markup(step.say["ja"], "sakura", "ja") for step in level.steps]
    assert (level.title.en, said) == (TYPED, [TYPED, TYPED, "Done."])
    run = Lesson(level)
    assert run.offer(Move("advance", ("01-yurina-o-n-1",))) and run.offer(Move("end"))
    for move in level.solution:
        run.offer(move)
    assert run.match.game.view(0).areas["b.life"] == 4  # Left to itself, b would give up aura.


def test_a_lesson_shows_the_opponents_turn_if_its_author_played_it(record, home):
    start = {**LETHAL, "b": {"hand": ["Shoot"], "deck": ["Smoke", "Backstep", "Backdraft"]}}
    recording = record(start, "a end", "b pass", "b advance")
    run = Lesson(saved(recording, home))
    run.offer(Move("end"))
    assert (run.status, run.match.game.view(0).distance) == ("reading", 4)


def test_a_puzzle_is_proved_and_its_remarks_are_hints(record, home):
    assert puzzle_fault("sakura", LETHAL) is None
    recording = record(LETHAL, "a advance", kind="puzzle")
    assert recording.obstacle == "unfinished"
    recording.lesson.offer(Move("play", ("01-yurina-o-n-1",)))
    recording.set_remark(0, "Come closer.")
    level = saved(recording, home)
    assert (level.kind, level.bot, Lesson(level).hint().words.en) == (
        "puzzle",
        "best",
        "Come closer.",
    )


def test_in_the_opponents_turn_a_puzzle_is_to_survive(record, home):
    start = {"active": "b", "distance": 4, "a": {"life": 1}, "b": {"hand": ["Slash"]}}
    assert puzzle_fault("sakura", start) is None
    assert record(start, "a life", kind="puzzle").obstacle == "failed"
    level = saved(record(start, "a aura", kind="puzzle"), home)
    assert (level.goal.name, level.solution) == ("survive this turn", (Move("aura"),))


def test_a_position_that_makes_no_puzzle_says_why():
    assert "no line wins" in puzzle_fault("sakura", {**LETHAL, "distance": 9}).en
    assert "without any move" in puzzle_fault("sakura", {"active": "b", "a": {}, "b": {}}).en


def test_a_challenge_keeps_the_rivals_replies(record, home):
    start = {**LETHAL, "distance": 4, "b": {**LETHAL["b"], "aura": 3}}
    recording = record(start, "a play Slash", kind="challenge", bot="master")
    recording.lesson.hear({recording.lesson.match.fingerprint: Move("life")})
    level = saved(recording, home)
    assert (level.bot, level.replies) == ("master", (Move("life"),))


def test_saving_never_takes_another_files_name(home, monkeypatch):
    monkeypatch.setattr("time.strftime", lambda _: "now")
    paths = [save_level(home, "puzzle", {"title": title}) for title in "ab"]
    assert [path.name for path in paths] == ["puzzle-now.toml", "puzzle-now-2.toml"]
    assert 'title = "a"' in paths[0].read_text()


def test_a_failed_save_leaves_no_file(home, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("game.storage.level_files.write_atomically", full)
    with pytest.raises(OSError, match="No space"):
        save_level(home, "puzzle", {})
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("game", ["sakura", "spirit"])
@pytest.mark.parametrize(
    "seeds", [range(2), pytest.param(range(2, 80), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_any_moves_make_a_lesson_that_passes_check(game, seeds):
    dealer = edition(game).dealer
    for seed in seeds:
        rng = Rng(seed)
        automa = 1 if dealer.has_automa and seed % 4 == 1 else None
        decks = [dealer.random_deck(rng) for _ in range(2)]
        editor = PositionEditor(game, dealer.lay_out(decks, seed, Conditions(automa=automa)))
        recording = Recording(game, editor.start, Plan())
        lesson = recording.lesson
        while lesson.status == "playing" and (recording.obstacle or len(recording.moves) < 25):
            assert lesson.offer(rng.choice(lesson.match.decision.options)) is None
        if lesson.status == "failed":
            assert recording.obstacle == "failed"
        else:
            assert level_fault(recording.table()) is None, seed
