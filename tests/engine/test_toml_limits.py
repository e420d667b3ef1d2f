"""A TOML file of the wrong shape is refused before the parser sees it."""

import random

import pytest
import tomli

from game.engine.reading import InputError, read_authored, read_toml, tidied
from game.engine.toml_limits import MAX_TABLES, check_shape

TOO_DEEP = "nested deeper than the limit of 32 tables and lists"
DOTS = ".[{" * 50


def key(parts, part="a"):
    return ".".join([part] * parts)


SHAPES = {
    "key": lambda n: f"{key(n + 1)} = 1",
    "spaced key": lambda n: " . ".join(["a"] * (n + 1)) + " = 1",
    "quoted key": lambda n: key(n + 1, '"a.b"') + " = 1",
    "heading": lambda n: f"[{key(n)}]",
    "list heading": lambda n: f"[[{key(n - 1)}]]",
    "heading and key": lambda n: f"[{key(16)}] # .\n\nx = 1.5\n{key(n - 15)} = 1",
    "inline": lambda n: "a = " + "{a = " * n + "1" + "}" * n,
    "lists": lambda n: "a = " + "[\n" * n + "]" * n,
    "all": lambda n: f"[{key(8)}]\n{key(8)} = [1.5, [], {{ x.y = 1, {key(n - 16)} = 1 }}]",
}


@pytest.fixture
def unparsed(monkeypatch, tmp_path):
    def refusal(text):
        path = tmp_path / "deep.toml"
        path.write_text(text, "utf-8")
        with pytest.raises(InputError) as caught, monkeypatch.context() as patch:
            patch.delattr(tomli, "loads")
            read_toml(path)
        return str(caught.value).removeprefix(f"{path}: ")

    return refusal


@pytest.mark.parametrize("shape", SHAPES)
def test_32_levels_are_read_and_33_are_refused(shape, tmp_path, unparsed):
    path = tmp_path / "fine.toml"
    path.write_text(SHAPES[shape](32))
    assert list(read_authored(path)) in (["a"], ["a.b"])
    assert unparsed(SHAPES[shape](33)) == TOO_DEEP


def test_megabytes_of_deep_keys_are_refused_unparsed(unparsed):
    assert unparsed("".join(f"k{n}.{key(900)} = 1\n" for n in range(2000))) == TOO_DEEP


def test_megabytes_of_keys_just_shallow_enough_are_refused_unparsed(unparsed):
    text = "".join(f"k{n}.{key(30)} = 1\n" for n in range(40_000))
    assert f"limit of {MAX_TABLES} tables" in unparsed(text)


@pytest.mark.parametrize(
    "text",
    [
        f'a = "{DOTS}"',
        f'a = "\\"{DOTS}"',
        f'a = ["\\\\", "{DOTS}"]',
        f"a = ['\\', '{DOTS}']",
        f'a = """\n{DOTS}"\n""{DOTS}\\"""\n{DOTS}\\\n"""',
        f'a = ["""x"""", "{DOTS}"]',
        f"a = ['''\n{DOTS}''\n{DOTS}'''', '{DOTS}']",
        f"a = ['', \"\", '{DOTS}']",
        f'"{DOTS}" = 1 # it\'s {DOTS}',
        "a = [" + "1.5, 07:32:00.5, { b.c = [2.5] },\n" * 50 + "]",
    ],
)
def test_dots_and_brackets_that_are_not_tables_do_not_count(text, tmp_path, unparsed):
    path = tmp_path / "fine.toml"
    path.write_text(text)
    assert read_toml(path) == tomli.loads(text)
    assert unparsed(f"{text}\nz.{key(40)} = 1") == TOO_DEEP


def refuses(test, value):
    try:
        test(value)
    except InputError:
        return True
    return False


def test_the_depth_before_parsing_is_the_depth_after():
    rng = random.Random(1)

    def value(room):
        kind = rng.choice("[{") if room and rng.random() < 0.7 else ""
        if kind == "[":
            return f"[{value(room - 1)}, # ]\n{value(room - 1)}]"
        if kind == "{":
            return f"{{ {pair('x', room - 1)}, {pair('y', room - 1)} }}"
        return rng.choice(["1.5", '"]."', "'}'", "[]"])

    def pair(name, room):
        return f"{key(rng.randint(1, 8), name)} = {value(room)}"

    verdicts = []
    for _ in range(300):
        text = "".join(f"[{key(rng.randint(1, 12), n)}]\n{pair('k', 4)}\n" for n in "ab")
        verdicts.append(refuses(check_shape, text))
        assert verdicts[-1] == refuses(tidied, tomli.loads(text)), text
    assert 30 < sum(verdicts) < 270
