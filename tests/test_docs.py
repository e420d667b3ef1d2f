"""The files, folders and modules that the manual names are there."""

import re
from functools import cache

import pytest

from tests.helpers import ROOT

FOLDERS = ("game", "tests", "assets", "levels", "docs", ".ci")
# The changelog's upgrade steps name what is gone.
PAGES = [ROOT / "README.md", *sorted(p for p in ROOT.glob("docs/*.md") if p.stem != "changelog")]
CODE = re.compile(r"^ *```.*?^ *```|^    [^\n]+|`[^`\n]+`", re.MULTILINE | re.DOTALL)
WORD = re.compile(r"[\w./*-]+")
PLACEHOLDER = re.compile(r"\b(NN|TITLE|NAME|LANGUAGE|GAME|ID)\b")
LINK = re.compile(r"\]\((?!https?:)([^)#]+)[^)]*\)")
MODULE = re.compile(r"python3? -m ((?:game|tests|assets)[\w.]*\w)")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@cache
def sources():
    return [ROOT / "main.py", *(p for each in FOLDERS for p in (ROOT / each).rglob("*.py"))]


def is_there(word):
    """A path is given from the root, or from `game/`. A module's may be any end of its path."""
    pattern = PLACEHOLDER.sub("*", word).rstrip("./")
    if pattern.endswith(".py"):
        return any(path.match(pattern) for path in sources())
    top, slash, _ = word.partition("/")
    if slash and top in FOLDERS:
        return any(ROOT.glob(pattern))
    return not (slash and top == "client") or any((ROOT / "game").glob(pattern))


def missing_paths(text):
    words = {word for code in CODE.findall(text) for word in WORD.findall(code)}
    return sorted(word for word in words if not word.startswith("winpy/") and not is_there(word))


def can_be_run(module):
    path = ROOT.joinpath(*module.split("."))
    script = path.with_suffix(".py")
    is_script = script.is_file() and '__name__ == "__main__"' in script.read_text("utf-8")
    return is_script or (path / "__main__.py").is_file()


@each_page
def test_every_path_exists(page):
    assert missing_paths(page.read_text("utf-8")) == []


@each_page
def test_every_link_leads_to_a_file(page):
    targets = LINK.findall(CODE.sub("", page.read_text("utf-8")))
    assert [each for each in targets if not (page.parent / each).exists()] == []


@each_page
def test_every_module_that_is_run_can_be(page):
    assert [each for each in MODULE.findall(page.read_text("utf-8")) if not can_be_run(each)] == []


def test_what_has_gone_is_noticed():
    text = "`game/gone/`, `gone.py`, `rules/duel.py` and\n\n```sh\npytest tests/gone tests/cli\n```"
    assert missing_paths(text) == ["game/gone/", "gone.py", "tests/gone"]
    assert not any(map(can_be_run, ("game.gone", "game.resources", "game.sakura")))
