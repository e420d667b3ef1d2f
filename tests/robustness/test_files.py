"""Levels, scenarios, campaigns and settings, as editors, keyboards and systems leave them."""

import codecs
import re
import sys
import unicodedata

import pytest

from game.campaigns.gauntlet.reading import load_gauntlet
from game.campaigns.story.loading import load_campaign
from game.cli import main
from game.engine.reading import InputError
from game.lessons.any_level import load_any_level
from game.lessons.checking import check_level
from game.lessons.library import CustomLevels
from game.storage.profile import Profile, open_profile

LEVEL = """\
title = "첫 공격 が"
kind = "lesson"
game = "sakura"
solution = ["a advance covering 거합", "a play 참"]

[start]
distance = 5
active = "a"
phase = "main"
a.goddesses = ["yurina", "yukihi"]
a.umbrella = "open"
a.hand = ["참", "거합"]
b.aura = 0
b.enhancements = { "spirit link" = 2 }

[goal]
b.life = { at_most = 9 }
active = "a"
a.umbrella = "open"
a.goddesses = ["yukihi", "yurina"]

[[step]]
say = '''one
two'''
point_at = "card:slash:range"
"""
CASE = """\
[[case]]
game = "sakura"
until = "main"
start = { distance = 4, a.hand = ["참"], b.life = 1, b.aura = 0 }
moves = ["a play slash"]
expect = { winner = "a", a.hand = { lacks = ["참"] } }
"""
CAMPAIGN = """\
title = "첫 공격 が"
kind = "campaign"
game = "sakura"
deck.goddesses = ["yurina", "saine"]

[[encounter]]
id = "gate"
title = "문"
landmark = "bridge"
opponent = { name = "문지기", bot = "greedy", goddesses = ["himika", "tokoyo"] }
start.b.life = 3
"""
BOONS = ["long-reach", "short-grip", "hawk-eye"]
GAUNTLET = f"""\
kind = "gauntlet"
title = "첫 공격 が"
boons = {BOONS}

[[stage]]
title = "문"
pairs = [["yurina", "saine"]]
scenery = "winter"
"""
SETTINGS = """\
{"version": 1,
 "data": {"language": "ko", "reduced_motion": true, "stars": {"custom/문.toml": 2}}}
"""


def outside_text(change):
    """Applied to the keys and the names, but not to what is shown as it is typed."""
    kept = r"""(?s)('''.*?'''|"첫 공격 が"|"custom/문.toml"|\btrue\b)"""
    return lambda text: "".join(
        part if at % 2 else change(part) for at, part in enumerate(re.split(kept, text))
    ).encode()


def full_width(text):
    def wide(word):
        return "".join(chr(ord(each) + 0xFEE0) for each in word[0])

    return re.sub(r'"[^"]*"', lambda quoted: re.sub("[a-z]+", wide, quoted[0]), text)


SAVED_AS = {
    "plain": str.encode,
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "Notepad": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-le"),
    "decomposed": lambda text: (
        unicodedata.normalize("NFD", text)
        .replace(unicodedata.normalize("NFD", "custom/문"), "custom/문")
        .encode()
    ),
    "no-break spaces": lambda text: (
        text.replace("첫 공격", "첫\xa0공격").replace("t l", "t\xa0l").encode()
    ),
    "capitals": outside_text(str.upper),
    "title case": outside_text(str.title),
    "full width": outside_text(full_width),
}
saved_as = pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)


@pytest.fixture
def file(tmp_path):
    def write(data, name="내 레벨 一.toml"):
        (path := tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return path

    return write


@saved_as
def test_a_level_means_the_same(file, save):
    level = load_any_level(file(save(LEVEL)))
    assert (level.title["ko"], level.steps[0].say["en"]) == ("첫 공격 が", "one\ntwo")
    assert level.start.in_main_phase and level.start.state.traits["a.umbrella"] == "open"
    assert level.start.state.checksum() == load_any_level(file(LEVEL)).start.state.checksum()
    check_level(level)


@saved_as
def test_a_scenario_means_the_same(file, save, capsys):
    assert main(["check", str(file(save(CASE + CASE.replace("life = 1", "life = 2"))))]) == 1
    assert capsys.readouterr().out.endswith(", got 'none'\n1 passed, 1 failed\n")


@saved_as
def test_a_campaign_means_the_same(file, save):
    campaign = load_campaign(file(save(CAMPAIGN)))
    (encounter,) = campaign.encounters.values()
    assert (campaign.title["ko"], encounter.id, encounter.landmark) == (
        "첫 공격 が",
        "gate",
        "bridge",
    )


@saved_as
def test_a_gauntlet_means_the_same(file, save):
    gauntlet = load_gauntlet(file(save(GAUNTLET)), "own")
    (stage,) = gauntlet.stages
    assert (gauntlet.title["ko"], stage.scenery) == ("첫 공격 が", "winter")
    assert [[each.id for each in pair] for pair in stage.pairs] == [["yurina", "saine"]]
    assert [boon.id for boon in gauntlet.boons] == BOONS


@saved_as
def test_settings_mean_the_same(file, save):
    profile, store = open_profile(file(save(SETTINGS), "profile.json").parent)
    assert profile == Profile(language="ko", reduced_motion=True, stars={"custom/문.toml": 2})
    assert store.notices == []


def test_one_table_under_two_spellings_is_one_table(file):
    level = load_any_level(file(LEVEL.replace("a.hand", "A.Hand")))
    assert level.start.state.checksum() == load_any_level(file(LEVEL)).start.state.checksum()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"lesson"', "“lesson”", "line 2, column 8: “ is a curly quote"),
        ('"lesson"', '"lesson”', "line 2, column 16: ” is a curly quote"),
        ("kind =", "kind\u3000=", "line 2, column 5: U+3000 only looks like ' '"),
        ("title", "```toml\ntitle", "line 1, column 1: ``` is a code fence"),
        ("= 5", "= ５", "line 7, column 12: U+FF15 only looks like '5'"),
        ('"lesson"', '"leson"', "kind: unknown value 'leson' (did you mean 'lesson'?)"),
        ('"main"', '"dusk"', "phase: unknown value 'dusk' (expected one of setup, start, main)"),
        ("point_at", "pointat", "step 1: unknown key 'pointat' (did you mean 'point_at'?)"),
        ("say =", "say.jp =", "step 1: say: unknown key 'jp'"),
        ("say =", "hint =", "step 1: needs say"),
        ("spirit link", "spirit lnk", "unknown card 'spirit lnk' (did you mean 'spirit link'?)"),
        (
            '" = 2',
            '" = "2"',
            "start: b.enhancements: spirit link: expected a whole number, got text",
        ),
        ('["참", "거합"]', '["참", 7]', "start: a.hand: #2: expected text, got a whole number"),
        ("distance = 5", "distance = 5\nDistance = 4", "start.distance: is given in two spellings"),
        ("spirit link", "slash", "b.enhancements: Slash is not an enhancement"),
    ],
)
def test_a_slip_gets_one_message_with_the_file_the_place_and_the_cause(file, old, new, message):
    path = file(LEVEL.replace(old, new))
    with pytest.raises(InputError) as refusal:
        load_any_level(path)
    assert str(refusal.value).startswith(f"{path}: ") and message in str(refusal.value)


@pytest.mark.parametrize(("encoding", "word"), [("cp949", "공격"), ("shift-jis", "攻撃")])
def test_a_local_encoding_is_refused_at_its_line(file, encoding, word):
    with pytest.raises(InputError, match=r"line 3 is not UTF-8.*CP949, Shift-JIS"):
        load_any_level(file(f'goal = "win"\r\n\r\ntitle = "{word}"'.encode(encoding)))


@pytest.mark.parametrize(
    ("old", "new", "key", "cause"),
    [
        (
            "language",
            "langauge",
            "files.stray",
            "unknown key 'langauge' (did you mean 'language'?)",
        ),
        ('"ko"', '"kor"', "files.damaged", "language: unknown value 'kor' (did you mean 'ko'?)"),
        ('"ko"', "“ko”", "files.damaged", "line 2, column 23: “ is a curly quote"),
        ("2}", "2,}", "files.damaged", "comma"),
        (' "data"', '// mine\n"data"', "files.damaged", "line 2, column 1: // does not begin"),
        (": 2}", ": 4}", "files.damaged", "stars: custom/문.toml: must be at most 3"),
        ("문", "\\ud800", "files.damaged", "not valid JSON"),
    ],
)
def test_a_slip_in_the_settings_is_told_with_its_cause(file, old, new, key, cause):
    profile, store = open_profile(file(SETTINGS.replace(old, new), "profile.json").parent)
    (notice,) = store.notices
    assert (notice.key, notice.values["file"]) == (key, "profile.json")
    assert cause in notice.values["cause"].en
    assert profile.reduced_motion == (key == "files.stray")


def test_bad_levels_and_litter_hide_no_good_one(file, tmp_path):
    bad = {"a.toml": b"\x89PNG", "b.toml": b"x = " + b"[" * 9999, "c.toml": b"x = 0x" + b"f" * 9999}
    for name, data in {**bad, "d.toml": LEVEL, "._d.toml": b"\0\5", "d.toml~": b""}.items():
        file(data, name)
    found = {entry.id: entry.level is not None for entry in CustomLevels(tmp_path)}
    assert found == {**{f"custom/{name}": False for name in bad}, "custom/d.toml": True}


@pytest.mark.parametrize(
    ("name", "known_as"),
    [
        ("一 문", "一 문"),
        pytest.param(unicodedata.normalize("NFD", "が 문"), "が 문", id="as macOS spells it"),
        pytest.param(
            "\udc88\udcea",
            r"\x88\xea",
            id="unzipped from CP932",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="others allow only Unicode"),
        ),
    ],
)
def test_a_level_keeps_its_stars_however_its_file_is_named(tmp_path, name, known_as):
    (home := tmp_path / "내 문서").mkdir()
    (home / f"{name}.toml").write_text(LEVEL, "utf-8")
    (home / f"{name}~.toml").write_text("?")
    good, bad = CustomLevels(home)
    profile, store = open_profile(home)
    profile.award(good.id, 3)
    assert good.level and store.save(profile)
    assert open_profile(home)[0].stars == {f"custom/{known_as}.toml": 3}
    assert "내 문서".encode() in bad.error.en.encode()
