"""Whatever a reader is given, it gives back something that can be played, or an `InputError`."""

from collections import Counter
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec
import pytest

from game.campaigns.gauntlet.reading import read_gauntlet
from game.campaigns.story.loading import read_campaign
from game.engine.faults import TerminalError
from game.engine.reading import InputError, read_authored
from game.engine.records import resume
from game.engine.rng import Rng
from game.engine.scenarios import run_case
from game.games import edition, editions
from game.lessons.any_level import read_any_level
from game.lessons.lesson import Lesson
from game.lessons.level import Level
from game.lessons.notation import read_pattern, written
from game.lessons.staged.lesson import StagedLesson
from game.resources import LEVELS
from game.sakura.decks.codes import CodeError, read_code, write_code
from game.sakura.decks.deck import is_legal, random_deck
from game.storage.replays import Replay
from tests.robustness.mutations import by_key, garbled, mutated, mutated_match

TESTS = Path(__file__).parents[1]
LONG = 100


def fuzzed(runs):
    return pytest.mark.parametrize(
        "runs", [runs, pytest.param(runs * LONG, marks=pytest.mark.slow)]
    )


def fuzz(runs, attempt):
    """A long run must see both outcomes, or the changes are too wild or too tame."""
    outcomes = Counter()
    for seed in range(runs):
        try:
            attempt(Rng(seed))
        except InputError as error:
            for text in msgspec.structs.astuple(error.text):
                assert text.isprintable() and 0 < len(text) <= 2001
            outcomes["refused"] += 1
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
        else:
            outcomes["read"] += 1
    assert len(outcomes) == 2 or runs < LONG, outcomes


@cache
def corpus(kind):
    if kind == "cases":
        files = sorted((TESTS / "cases").rglob("*.toml"))
        tables = [case for path in files for case in read_authored(path)["case"]]
    elif kind == "levels":
        tables = [read_authored(path) for path in sorted(LEVELS.glob("*/*/*.toml"))]
    else:
        tables = [read_authored(path) for path in sorted(LEVELS.glob("campaigns/*.toml"))]
        tables = [table for table in tables if ("boons" in table) == (kind == "gauntlets")]
    return tables, by_key(tables)


def sample(kind, rng):
    tables, known = corpus(kind)
    return mutated(rng.choice(tables), rng, known)


def play_on(match, rng, answers):
    for _ in range(answers):
        if match.decision is not None:
            match.game.view(match.decision.seat)
            match.answer(rng.choice(match.decision.options))


@fuzzed(50)
def test_moves(runs):
    cases = [case for case in corpus("cases")[0] if case.get("moves")]

    def attempt(rng):
        case = rng.choice(cases)
        rules, text = edition(case.get("game", "sakura")), garbled(rng.choice(case["moves"]), rng)
        with suppress(InputError):
            read_pattern(rules, text)
        seat, move = rules.read_move(text)
        assert rules.read_move(written(rules, seat, move)) == (seat, move)

    fuzz(runs, attempt)


@fuzzed(200)
def test_deck_codes(runs):
    codes = [write_code(random_deck(Rng(seed))) for seed in range(10)]
    codes += [f"https://furudb.pages.dev/deck/{codes[0]}?x=1", "x/#/d/01o.02o.3j.7"] * 3
    codes += ["sdrice.name/?girls=0+0,1+0&girlscard1=0,1,2,3+0,1&girlscard2=0,1,2+0"] * 6

    def attempt(rng):
        try:
            deck = read_code(garbled(rng.choice(codes), rng))
        except InputError as error:
            assert isinstance(error, CodeError)
            raise
        assert is_legal(deck) and read_code(write_code(deck)) == deck

    fuzz(runs, attempt)


@fuzzed(60)
def test_scenarios(runs):
    def attempt(rng):
        if fault := run_case(sample("cases", rng), editions()):
            raise TerminalError(fault)

    fuzz(runs, attempt)


@fuzzed(20)
def test_levels(runs):
    def attempt(rng):
        level = read_any_level(sample("levels", rng))
        if not isinstance(level, Level):
            StagedLesson(level)
        elif level.kind == "lesson":  # A puzzle's defence is a search, too slow to fuzz.
            lesson = Lesson(level)
            for _ in range(12):
                if lesson.status == "reading":
                    lesson.proceed()
                elif lesson.status == "playing":
                    lesson.offer(
                        rng.choice(list(filter(lesson.allows, lesson.match.decision.options)))
                    )

    fuzz(runs, attempt)


@fuzzed(30)
def test_the_bytes_of_a_level(runs, tmp_path):
    files, path = sorted(LEVELS.glob("puzzles/*/*.toml")), tmp_path / "level.toml"

    def attempt(rng):
        text = garbled(rng.choice(files).read_text("utf-8"), rng)
        encoding = rng.choice(["utf-8", "utf-8", "utf-8", "utf-16", "utf-32", "cp949"])
        data = text.encode(encoding, "replace" if encoding == "cp949" else "surrogatepass")
        path.write_bytes(data if rng.below(6) else data[: rng.below(len(data))])
        read_any_level(read_authored(path))

    fuzz(runs, attempt)


@fuzzed(6)
def test_campaigns(runs):
    fuzz(runs, lambda rng: read_campaign(sample("campaigns", rng)))


@fuzzed(12)
def test_gauntlets(runs):
    fuzz(runs, lambda rng: read_gauntlet(sample("gauntlets", rng), "fuzzed"))


@fuzzed(5)
def test_records(runs):
    def attempt(rng):
        file = mutated_match(rng, rng.choice(["match", "replay"]))
        if file.summary.result is None:
            play_on(resume(file.record, edition(file.record.game)), rng, 15)
        else:
            replay = Replay(file)
            for state in replay.trail.values():
                replay.edition.rules(state.copy()).view(None)
            play_on(replay.take_up(min(replay.trail)), rng, 15)

    fuzz(runs, attempt)
