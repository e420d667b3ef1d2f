"""Every cause that the window can show is in all three languages."""

import ast
import errno
import json
import re
from functools import cache
from pathlib import Path
from typing import Annotated, get_args

import msgspec
import pytest

from game.engine.faults import InputError, located, unknown
from game.engine.languages import COMPLETE_LANGUAGES, LANGUAGES
from game.engine.parser_errors import syntax_fault, system_fault
from game.engine.reading import convert, read_toml
from game.engine.sentences import BLANK, sentence_for, sentences
from game.engine.words import Translated
from game.games import edition
from game.storage.match_files import Cause

SOURCE = Path(__file__).parents[2] / "game"
ONLY_FOR_A_TERMINAL = {
    "ai/learned/weights.py",  # `trained_judge` words it for the window.
    "ai/simulation.py",
    "lessons/checking.py",
    "lessons/library.py",  # Of the shipped list of chapters.
    "campaigns/story/checking.py",
    "lessons/solver.py",
    "client/shell/window.py",  # That there is no window.
    "engine/scenarios.py",
    "engine/split_files.py",  # Of shipped tables.
    "sakura/card_files.py",
    "sakura/catalogue.py",
    "sakura/declaration_checks.py",
    "sakura/forecast/amounts.py",  # Of shipped tables.
    "spirit/catalogue.py",
}
# These pick their key from a table of literal keys, or pass on a phrase's.
CHOOSE_A_KEY = {
    "engine/parser_errors.py",
    "sakura/decks/deck.py",
    "sakura/positions.py",
    "spirit/decks.py",
}


@cache
def nodes():
    """Of each module that could name a cause."""
    texts = {p.relative_to(SOURCE).as_posix(): p.read_text("utf-8") for p in SOURCE.rglob("*.py")}
    return [
        (name, node)
        for name, text in texts.items()
        if re.search(r'InputError|TerminalError|unknown\(|"fault\.', text)
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Call | ast.Constant | ast.ClassDef)
    ]


def calls(name):
    return [(file, n) for file, n in nodes() if getattr(getattr(n, "func", 0), "id", 0) == name]


def named_keys():
    texts = {node.value for _, node in nodes() if isinstance(node, ast.Constant)}
    keys = {each for each in texts if re.fullmatch(r"fault(\.\w+)+", str(each))}
    return keys | {f"fault.what.{call.args[0].value}" for _, call in calls("unknown")}


@pytest.mark.parametrize("language", COMPLETE_LANGUAGES)
def test_the_causes_in_the_code_are_those_that_have_a_sentence(language):
    known = sentences(language)
    assert named_keys() == {key for key in known if key.startswith("fault.")}
    assert {f"saves.fault.{cause}" for cause in get_args(Cause)} <= known.keys()


def test_every_error_is_raised_with_a_key_and_the_values_of_its_blanks():
    raised = calls("InputError")
    assert len(raised) > 100
    for file, call in raised:
        where, (key,) = f"{file}:{call.lineno}", call.args
        if not isinstance(key, ast.Constant):
            assert file in CHOOSE_A_KEY and not isinstance(key, ast.JoinedStr), where
            continue
        for language in LANGUAGES:
            blanks = {blank[1] for blank in BLANK.finditer(sentence_for(language, key.value, {}))}
            assert blanks == {each.arg for each in call.keywords}, where
        spelt_out = [
            n.value for each in call.keywords for n in ast.walk(each) if type(n) is ast.Constant
        ]
        assert not any(re.search("[a-z] [a-z]", str(each)) for each in spelt_out), where


def test_english_alone_stays_where_no_window_shows_it():
    commands = ("cli/", "devtools/strength/")
    files = {file for file, _ in calls("TerminalError") if not file.startswith(commands)}
    assert files == ONLY_FOR_A_TERMINAL
    classes = (node for _, node in nodes() if isinstance(node, ast.ClassDef))
    kinds = {each.name for each in classes if "Error" in "".join(map(ast.unparse, each.bases))}
    assert kinds == {"TerminalError", "CodeError", "MatchFileError", "NewerRecord", "TooLarge"}


def test_one_error_is_worded_in_each_language_with_its_file_place_and_nearest_name():
    with pytest.raises(InputError) as refusal, located("a.toml"), located("step 2"):
        raise unknown("card", "참격", ["참", "거합"])
    text = refusal.value.text
    assert (text["en"], text["ko"], text["ja"]) == (
        "a.toml: step 2: unknown card '참격' (did you mean '참'?)",
        "a.toml: step 2: 알 수 없는 카드입니다: '참격' (혹시 '참'인가요?)",
        "a.toml: step 2: '참격' というカードはありません（'참' ではありませんか？）",
    )
    assert str(refusal.value) == refusal.value.text.en


@pytest.mark.parametrize(("typed", "meant"), [("거함", "거합"), ("챰", "참"), ("居会", "居合")])
def test_one_slip_in_a_short_korean_or_japanese_name_finds_the_card(typed, meant):
    with pytest.raises(InputError, match=f"did you mean '{meant}'"):
        edition("sakura").card_id(typed)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_value_or_a_place_is_never_a_blank_and_never_leaves_its_line(language):
    text = InputError("fault.move.bare", verb="{got}\n%s", got="{0}[life]").at("{verb}\r").text
    assert text[language].startswith("{verb} : ")
    assert "{got} %s" in text[language] and "{0}[life]" in text[language]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a = True\n", "value"),
        ("a = slash\n", "value"),
        ("제목 = 1\n", "key"),
        ("a.斬 = 1\n", "key"),
        ("flank cut = 1\n", "equals"),
        ("a: 1\n", "equals"),
        ("a = 1 2\n", "line_end"),
        ("a = 1\na = 2\n", "twice"),
        ("[a]\n[a]\n", "twice"),
        ("a = { b = 1, b = 2 }\n", "twice"),
        ("a = { b = 1 }\na.c = 2\n", "twice"),
        ("[a\n", "heading"),
        ("[[a]\n", "heading"),
        ("a = [1 2]\n", "comma"),
        ("a = { b = 1 c = 2 }\n", "comma"),
        ('a = "b\n', "quote"),
        ("a = 'b\nc = 'd'\n", "quote"),
        ('a = "\x01"\n', "control"),
        ('a = "C:\\games"\n', "backslash"),
        ('a = "C:\\Users"\n', "backslash"),
        ("a = [1,\n", "early_end"),
        ("a = 2026-02-30\n", "other"),
    ],
)
def test_a_slip_in_toml_has_its_own_cause(tmp_path, text, cause):
    (path := tmp_path / "a.toml").write_text(text, "utf-8")
    with pytest.raises(InputError) as refusal:
        read_toml(path)
    assert refusal.value.values["cause"].key == f"fault.syntax.{cause}"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"a": True}', "value"),
        ("{'a': 1}", "quoted_key"),
        ('{"a" = 1}', "colon"),
        ('{"a": 1 "b": 2}', "comma"),
        ('{"a": "b\n}', "quote"),
        ('{"a": "b', "quote"),
        ('{"a": "\t"}', "control"),
        ('{"a": "C:\\games"}', "backslash"),
        ("{}}", "extra"),
        ('{"a": 1', "early_end"),
        (" ", "empty"),
    ],
)
def test_a_slip_in_json_has_its_own_cause(text, cause):
    with pytest.raises(json.JSONDecodeError) as refusal:
        json.loads(text)
    fault = syntax_fault("JSON", text, refusal.value.pos, refusal.value.msg)
    assert fault.values["cause"].key == f"fault.syntax.{cause}"


def limited(kind, **limits):
    return Annotated[kind, msgspec.Meta(**limits)]


@pytest.mark.parametrize(
    ("value", "kind", "message"),
    [
        (1.5, int | None, "expected a whole number, got a decimal number"),
        (True, str | list[str], "expected text or a list, got true or false"),
        (None, Translated, "expected a table, got null"),
        (0, limited(int, ge=1), "must be at least 1"),
        (9.0, limited(float, le=1.5), "must be at most 1.5"),
        (-1.0, limited(float, ge=0), "must be at least 0"),
        ("abc", limited(str, max_length=2), "the number of characters must be at most 2"),
        ("", limited(str, min_length=1), "the number of characters must be at least 1"),
        ([], limited(list[int], min_length=1), "the number of items must be at least 1"),
        ({"a": 1}, limited(dict[str, int], max_length=0), "the number of items must be at most 0"),
        ([1], tuple[int, int], "the number of items must be 2"),
        (3, limited(int, multiple_of=2), "this value cannot be used here"),
    ],
)
def test_a_wrong_value_has_its_own_cause(value, kind, message):
    with pytest.raises(InputError) as refusal:
        convert(value, kind)
    assert str(refusal.value) == message
    translations = (refusal.value.text[each] for each in COMPLETE_LANGUAGES if each != "en")
    assert not re.search("[a-z]", "".join(translations))


def test_the_systems_own_words_are_not_passed_on():
    assert system_fault(OSError(errno.ENOSPC, "No space")).text.ja == "ディスクに空きがありません"
    assert system_fault(OSError(errno.EIO, "Bad")).text.ko == "시스템 오류가 났습니다: EIO"
