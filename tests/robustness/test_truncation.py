"""Every stored format, cut short at every offset. The quick run takes a few offsets of each."""

import os
import re
from pathlib import Path

import pytest

from game.campaigns.gauntlet.reading import load_gauntlet
from game.campaigns.story.loading import load_campaign
from game.engine.reading import InputError
from game.lessons.any_level import load_any_level
from game.storage.match_files import MatchFileError, unpack_match
from game.storage.matches import MatchShelf
from tests.storage.samples import STORED, store_for

DOCS = Path(__file__).parents[2] / "docs"

how_many = pytest.mark.parametrize(
    "some", [5, pytest.param(None, marks=pytest.mark.slow, id="all")]
)


def samples(*patterns):
    found = sorted(path for each in patterns for path in STORED.glob(each))
    return pytest.mark.parametrize("sample", found, ids=lambda p: p.stem)


def cuts(data, some):
    """From nothing at all to all but the last byte."""
    lengths = (
        range(len(data)) if some is None else [n * (len(data) - 1) // some for n in range(some + 1)]
    )
    return (data[:length] for length in lengths)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)


@how_many
@samples("*.json")
def test_a_json_file_comes_back_from_its_good_copy(tmp_path, sample, some):
    store = store_for(sample, tmp_path)
    whole = store.load()
    if sample.stem.startswith("series"):  # The other five are more of the same.
        del whole.series[1:]
    assert store.save(whole)
    data, aside = store.path.read_bytes(), store.path.with_name(f"{store.path.name}.damaged-1")
    for cut in cuts(data, some):
        store.path.write_bytes(cut)
        assert store.load() == whole
        assert (store.path.read_bytes(), aside.read_bytes()) == (data, cut)
        assert [notice.key for notice in store.take_notices()] == ["files.restored"]
        aside.unlink()


@how_many
@samples("match-*", "replay-sakura-*")
def test_a_match_or_a_replay_is_known_to_be_cut_short(sample, some):
    """A crash report's game is such a file too."""
    for cut in cuts(sample.read_bytes(), some):
        with pytest.raises(MatchFileError, match="cut short"):
            unpack_match(sample, cut)


@pytest.mark.parametrize("some", [1, pytest.param(20, marks=pytest.mark.slow)])
@samples("match-*", "replay-sakura-*")
def test_a_match_or_a_replay_comes_back_from_its_good_copy(home, sample, some):
    shelf, data = MatchShelf(home), sample.read_bytes()
    path = shelf.path("game", finished=sample.stem.startswith("replay"))
    path.parent.mkdir(parents=True)
    path.with_name("game.sakura.good").write_bytes(data)
    whole, aside = unpack_match(path, data), path.with_name("game.sakura.damaged-1")
    for cut in cuts(data, some):
        path.write_bytes(cut)
        assert shelf.load("game") == whole
        assert (path.read_bytes(), aside.read_bytes()) == (data, cut)
        assert [notice.key for notice in shelf.take_notices()] == ["store.restored"]
        aside.unlink()


@how_many
@pytest.mark.parametrize(
    ("page", "load"),
    [
        ("levels", load_any_level),
        ("campaigns", load_campaign),
        ("gauntlet", lambda path: load_gauntlet(path, "own")),
    ],
)
def test_a_file_that_people_write_is_shorter_or_refused_by_name(tmp_path, page, load, some):
    """Nothing marks the end of a TOML file, so a cut between two lines may leave a whole one."""
    example = re.search("(?s)```toml\n(.*?)```", (DOCS / f"{page}.md").read_text("utf-8"))[1]
    path, refused = tmp_path / "cut.toml", 0
    for cut in cuts(example.encode(), some):
        path.write_bytes(cut)
        try:
            assert load(path).title
        except InputError as error:
            assert str(error).startswith(f"{path}: ")
            refused += 1
    assert refused
