"""A sample of each format that a release has written. Every later one must open it whole."""

import json
import shutil

import msgspec
import pytest

from game.sakura.formats import FORMATS, progress
from game.storage.series import stored_series
from game.storage.stored_files import StoredFiles
from tests.storage.samples import STORED, store_for


@pytest.fixture(params=sorted(STORED.glob("*.json")), ids=lambda path: path.stem)
def stored(request, tmp_path):
    """A store whose file is a sample, and that file's text."""
    return store_for(request.param, tmp_path), request.param.read_bytes().strip()


def holds(loaded, sample):
    """A later version may add keys at any depth, but loses none."""
    if isinstance(sample, dict):
        return all(key in loaded and holds(loaded[key], each) for key, each in sample.items())
    if isinstance(sample, list):
        return len(loaded) == len(sample) and all(map(holds, loaded, sample))
    return loaded == sample


def test_a_stored_sample_opens_whole(stored):
    store, text = stored
    assert holds(json.loads(msgspec.json.encode(store.load())), json.loads(text)["data"])
    assert store.take_notices() == []


@pytest.mark.parametrize("first", sorted(STORED.glob("*-1.json")), ids=lambda path: path.stem)
def test_every_version_has_a_sample(first, tmp_path):
    name = first.stem.removesuffix("-1")
    for version in range(1, store_for(first, tmp_path).version + 1):
        assert json.loads((STORED / f"{name}-{version}.json").read_bytes())["version"] == version


def test_a_sample_from_a_newer_version_is_refused_and_untouched(stored):
    store, text = stored
    store.path.write_text(newer := json.dumps(json.loads(text) | {"version": store.version + 1}))
    assert store.load() is None and not store.save(store.kind())
    assert [notice.key for notice in store.take_notices()] == ["store.newer"]
    assert store.path.read_text() == newer and not store.spare.exists()


def test_the_stored_answers_of_each_format_still_lead_to_its_end(tmp_path):
    shutil.copy(STORED / "series-1.json", tmp_path / "series.json")
    stored = stored_series(StoredFiles(tmp_path)).value.series
    assert [each.setup.format for each in stored] == list(FORMATS)
    ends = [progress(each.setup.format, len(each.setup.players), each.answers) for each in stored]
    assert [(len(standing.duels), task) for standing, task in ends] == [
        (duels, None) for duels in (2, 1, 1, 4, 6, 3)
    ]
