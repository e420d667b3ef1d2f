"""The limits of docs/stored-files.md, and what a stranger's file cannot do."""

import gzip
import json
import os
import sys

import pytest

from game.campaigns.gauntlet.reading import own_gauntlets
from game.campaigns.story.library import own_campaigns
from game.cli import main
from game.client.modes.replay.session import ReplaySession
from game.engine import paths
from game.engine.reading import InputError
from game.engine.scenarios import run_case
from game.games import editions
from game.lessons.any_level import load_any_level
from game.lessons.library import CustomLevels
from game.resources import LEVELS
from game.storage.match_files import MatchFileError
from game.storage.matches import MatchShelf
from game.storage.replays import read_replay
from tests.storage.samples import STORED

REPLAY = STORED / "replay-sakura-1.sakura"
LEVEL = 'title = "T"\ngoal = "win"\n'
STEP = '[[step]]\nsay = "x"\nstart.a.hand = ["Slash"]\nuntil.distance = 4\n'


def listed(item, times):
    return "[" + f"{item}," * times + "]"


@pytest.fixture
def load(tmp_path):
    def write_and_read(text):
        (path := tmp_path / "level.toml").write_bytes(text.encode())
        return load_any_level(path)

    return write_and_read


@pytest.mark.parametrize(
    ("make", "limit", "message"),
    [
        (lambda n: "#" * (n - len(LEVEL)), 4 * 2**20, "limit of 4 MiB"),
        (lambda n: f"start.dust = {n}", 99, "dust: must be at most 99"),
        (lambda n: "start.a.deck = " + listed('"Slash"', n), 40, "a.deck: .*at most 40"),
        (lambda n: 'game = "spirit"\nstart.a.deck = ' + listed('"Tyr"', n), 99, "at most 99"),
        (lambda n: "solution = " + listed('"a end"', n), 2000, "solution: .*at most 2000"),
        (lambda n: "step = " + listed('{say="x"}', n), 200, "step: .*at most 200"),
        (lambda n: f'summary = "{"x" * n}"', 1000, "at most 1000"),
        (lambda n: f'solution = "{"a end":{n}}"', 1000, "limit of 1000 characters"),
    ],
)
def test_a_level_may_reach_each_limit_but_not_pass_it(load, make, limit, message):
    assert load(LEVEL + make(limit)).title["en"] == "T"
    with pytest.raises(InputError, match=message):
        load(LEVEL + make(limit + 1))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x = " + "[" * 40 + "]" * 40, "limit of 32"),
        ("x = " + "[" * 100_000, "limit of 32"),
        ("x = " + "{a=" * 100_000, "limit of 32"),
        ("x" + ".x" * 100_000 + " = 1", "limit of 32"),
        ("start.seed = " + "9" * 100_000, "too many digits"),
        ("start.seed = 0x" + "f" * 100_000, "start.seed: the number is too large"),
        (f'start.a.hand = ["{"s" * 100_000}"]', "unknown card 's{80}…'$"),
    ],
    ids=lambda text: text[:12],
)
def test_what_is_far_too_deep_or_too_long_is_refused_in_a_line(load, text, message):
    with pytest.raises(InputError, match=message):
        load(LEVEL + text)


def test_a_scenario_has_at_most_ten_thousand_moves():
    assert "moves: the number of items must be at most 10000" in run_case(
        {"moves": [""] * 10_001}, editions()
    )


def test_a_folder_of_too_many_levels_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "MAX_FILES", 2)
    for name in "abc":
        (tmp_path / f"{name}.toml").touch()
    (entry,) = CustomLevels(tmp_path)
    assert "limit of 2 .toml files" in entry.error.en


def rewritten(path, change):
    summary, record = map(json.loads, gzip.decompress(REPLAY.read_bytes()).splitlines())
    change(record)
    path.write_bytes(b"".join(gzip.compress(json.dumps(p).encode(), 1) for p in (summary, record)))
    return path


def told(**event):
    return lambda record: record["events"].__setitem__(5, [event])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda record: record["trail"][3][1]["areas"].update(dust=10**9), "dust: .*limit of 999"),
        (lambda record: record["trail"][3][1].update(boosts=[0] * 1000), "limit of 999 items"),
        (told(event="Rebuilt", seat=2), "no such seat"),
        (told(event="Shuffled", place="a.deck\x1b"), "control characters"),
        (told(event="CardsShown", seat=0, place="", cards=[{"back": "/../x"}]), "cannot be a path"),
        (told(event="os.system", command="true"), "event: unknown value 'os.system'"),
        pytest.param(
            lambda record: record.update(padding=" " * 2**25),
            "limit of 32 MiB",
            marks=pytest.mark.slow,
        ),
    ],
)
def test_a_replay_beyond_the_limits_is_refused(tmp_path, change, message):
    with pytest.raises(MatchFileError, match=message):
        read_replay(rewritten(tmp_path / "theirs.sakura", change))


def calls(action):
    """A cost that is the same on every machine."""
    count = 0

    def note(*_):
        nonlocal count
        count += 1

    action()  # Fills the caches.
    sys.setprofile(note)
    try:
        action()
    finally:
        sys.setprofile(None)
    return count


def a_level(folder, size):
    (folder / "level.toml").write_text(LEVEL + STEP * 5 * size)
    return lambda: load_any_level(folder / "level.toml")


def a_pack(folder, size):
    for number in range(3 * size):
        (folder / f"{number}.toml").write_text(LEVEL + STEP)
    return lambda: list(CustomLevels(folder))


def a_history(folder, size):
    (folder / "replays").mkdir()
    for number in range(5 * size):
        (folder / "replays" / f"{number}.sakura").write_bytes(REPLAY.read_bytes())
    shelf = MatchShelf(folder)
    return lambda: [shelf.summary(each.id) for each in shelf.listing(finished=True)]


def a_replay(folder, size):
    def lengthen(record):
        events, trail = record["events"], record["trail"]
        record["events"] = events * size
        record["trail"] = [
            (lap * len(events) + at, snapshot)
            for lap in range(size)
            for at, snapshot in trail[bool(lap) :]
        ]

    path = rewritten(folder / "long.sakura", lengthen)
    return lambda: ReplaySession(read_replay(path))


@pytest.mark.parametrize(
    "make", [a_level, a_pack, a_history, pytest.param(a_replay, marks=pytest.mark.slow)]
)
def test_ten_times_the_size_costs_at_most_ten_times_as_much(tmp_path_factory, make):
    usual, large = (calls(make(tmp_path_factory.mktemp("size"), size)) for size in (1, 10))
    assert 2 * usual < large <= 10 * usual


@pytest.fixture
def pack(tmp_path):
    """A folder of levels, beside a secret that some of them are links to."""
    folder = tmp_path / "pack"
    (folder / "Sub").mkdir(parents=True)
    (folder / "Sub" / "문.toml").write_text(LEVEL)
    (tmp_path / "private").mkdir()
    (tmp_path / "private" / "keys.toml").write_text("hunter2 = 1")
    try:
        (folder / "alias.toml").symlink_to("Sub/문.toml")
        (folder / "leak.toml").symlink_to("../private/keys.toml")
        (folder / "loop.toml").symlink_to("loop.toml")
        (folder / "door").symlink_to("../private")
        os.mkfifo(folder / "pipe.toml")
    except (OSError, AttributeError):
        pytest.skip("needs links and named pipes")
    return folder


def test_no_link_leads_out_of_a_folder_of_levels(pack, capsys):
    errors = {entry.path.name: entry.error.en for entry in CustomLevels(pack)}
    assert errors == {
        "문.toml": "",
        "alias.toml": "",
        "leak.toml": f"{pack / 'leak.toml'}: is a link that leads out of {pack}",
        "loop.toml": f"{pack / 'loop.toml'}: is not a file",
        "pipe.toml": f"{pack / 'pipe.toml'}: is not a file",
    }
    assert main(["check", str(pack)]) == 2
    assert "hunter2" not in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    "link", ["campaigns", "campaigns/gauntlet.toml", "campaigns/pilgrimage.toml"]
)
def test_no_link_leads_to_a_campaign(pack, link):
    (pack / link).parent.mkdir(exist_ok=True)
    (pack / link).symlink_to(LEVELS / link)
    assert [entry.campaign for entry in own_campaigns(pack) if entry.campaign] == []
    assert own_gauntlets(pack)[0] == []


def test_a_level_runs_no_code(load, tmp_path):
    code = f"__import__('pathlib').Path({str(tmp_path / 'ran')!r}).touch()"
    for key in ("game", "opponent.bot", "solution", "teaches", "start.a.goddesses", "goal"):
        value = json.dumps([code] if key == "start.a.goddesses" else code)
        with pytest.raises(InputError, match=key.rpartition(".")[2]):
            load(f'title = "T"\nstep = [{{say = "x"}}]\n{key} = {value}')
    assert not (tmp_path / "ran").exists()


def test_a_levels_text_is_kept_as_typed_less_its_control_characters(load):
    level = load('goal = "win"\ntitle = "{0} {x.y} %s <b>\\u001b\\u0000\\u202e\\t[z]"')
    assert level.title["en"] == "{0} {x.y} %s <b> [z]"


def test_check_sends_no_control_character_to_the_terminal(tmp_path, capsys):
    name = "\x1b[2J.toml" if os.name == "posix" else "x.toml"
    (tmp_path / name).write_text('[[case]]\nabout = "\\u001b[31m{a}\\n"\n"\\u0007" = 1')
    assert main(["check", str(tmp_path)]) == 1
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 2 and "[31m{a}" in lines[0] and lines[0].isprintable()
