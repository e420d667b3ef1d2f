"""What the manual names is there, and each of its pages is in the right part."""

import re
from functools import cache

import pytest

from tests.helpers import ROOT

FOLDERS = ("game", "tests", "assets", "levels", "docs", ".ci")
ALL_PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# The changelog's upgrade steps name what is gone.
PAGES = [page for page in ALL_PAGES if page.stem != "changelog"]
CODE = re.compile(r"^ *```.*?^ *```|^    [^\n]+|`[^`\n]+`", re.MULTILINE | re.DOTALL)
WORD = re.compile(r"[\w./*-]+")
PLACEHOLDER = re.compile(r"\b(NN|TITLE|NAME|LANGUAGE|GAME|ID)\b")
LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")
FENCED = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
HEADING = re.compile(r"^#+ (.+)", re.MULTILINE)
CONTENTS_ROW = re.compile(r"^\| \[[^]]+\]\((docs/[^)]+)\)", re.MULTILINE)
CODE_TALK = re.compile(r"\b(?:game|tests)/\S*|\bpytest\b|\b(?!main\.py)\w+\.py\b")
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


def links(page):
    return LINK.findall(CODE.sub("", page.read_text("utf-8")))


@cache
def anchors(page):
    """As GitHub makes them from the headings."""
    headings = HEADING.findall(FENCED.sub("", page.read_text("utf-8")))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def broken_links(page):
    def leads_somewhere(file, anchor):
        target = page.parent / file if file else page
        return target.exists() and (not anchor or anchor in anchors(target))

    return [link for link in links(page) if not leads_somewhere(*link)]


def parts():
    """The pages that the README lists for players, and those for developers."""
    _, *both = (ROOT / "README.md").read_text("utf-8").split("\n## Manual for ")
    return [[ROOT / each for each in CONTENTS_ROW.findall(part)] for part in both]


@each_page
def test_every_path_exists(page):
    assert missing_paths(page.read_text("utf-8")) == []


@pytest.mark.parametrize("page", ALL_PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_its_heading(page):
    assert broken_links(page) == []


def test_the_readme_lists_each_page_once():
    players, developers = parts()
    assert sorted(players + developers) == ALL_PAGES[1:]


def test_the_players_pages_speak_of_no_code_or_test():
    players, _ = parts()
    found = {page.name: CODE_TALK.findall(page.read_text("utf-8")) for page in players}
    assert {name: words for name, words in found.items() if words} == {}


def test_every_picture_is_shown():
    shown = {(page.parent / file).resolve() for page in ALL_PAGES for file, _ in links(page)}
    pictures = {*ROOT.glob("docs/images/*.png"), *ROOT.glob("docs/images/*.webp")}
    assert pictures - shown == set()


@each_page
def test_every_module_that_is_run_can_be(page):
    assert [each for each in MODULE.findall(page.read_text("utf-8")) if not can_be_run(each)] == []


def test_what_has_gone_is_noticed():
    text = "`game/gone/`, `gone.py`, `rules/duel.py` and\n\n```sh\npytest tests/gone tests/cli\n```"
    assert missing_paths(text) == ["game/gone/", "gone.py", "tests/gone"]
    assert not any(map(can_be_run, ("game.gone", "game.resources", "game.sakura")))


def test_a_link_to_a_missing_heading_or_file_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    text = "# The `rival`'s turn\n[a](#the-rivals-turn) [b](page.md#gone) [c](gone.md)"
    page.write_text(text, "utf-8")
    assert broken_links(page) == [("page.md", "gone"), ("gone.md", "")]
