"""A sample of each format that a release has written. Every later one must open it whole."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from game.progress import gauntlet, journeys
from game.progress.decks import deck_store
from game.progress.duel_decks import duel_deck_store
from game.progress.profile import open_profile
from game.progress.series import series_store
from game.progress.travellers import Travellers
from game.sakura.formats import FORMATS, progress

STORED = Path(__file__).parent / "stored"


def of_a_profile(*part):
    """The store of the campaign profiles' names, or of a part of the first profile."""

    def opener(folder):
        opened = []
        profiles = Travellers(folder, opened.append)
        if part:
            profiles.part(*part)
        return opened[-1]

    return opener


STORES = {
    "profile": lambda folder: open_profile(folder)[1],
    "spirit-decks": deck_store,
    "duel-decks": duel_deck_store,
    "series": series_store,
    "profiles": of_a_profile(),
    "journeys": of_a_profile("journeys", journeys.Journeys, journeys.VERSION),
    "gauntlet": of_a_profile("gauntlet", gauntlet.GauntletBook, gauntlet.VERSION),
}


@pytest.fixture(params=sorted(STORED.glob("*.json")), ids=lambda path: path.stem)
def stored(request, tmp_path):
    """A store whose file is a sample, and that file's text."""
    store = STORES[request.param.stem.rpartition("-")[0]](tmp_path)
    store.path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(request.param, store.path)
    return store, request.param.read_bytes().strip()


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


def test_a_sample_from_a_newer_version_is_refused_and_untouched(stored):
    store, text = stored
    store.path.write_text(newer := json.dumps(json.loads(text) | {"version": store.version + 1}))
    assert store.load() is None and not store.save(store.kind())
    assert [notice.key for notice in store.take_notices()] == ["store.newer"]
    assert store.path.read_text() == newer and not store.spare.exists()


@pytest.mark.slow
def test_a_sample_cut_anywhere_comes_back_from_its_good_copy(stored):
    store, text = stored
    whole, aside = store.load(), store.path.with_name(f"{store.path.name}.damaged-1")
    store.spare.write_bytes(text)
    for length in range(0, len(text), len(text) // 60):
        store.path.write_bytes(text[:length])
        assert store.load() == whole and aside.read_bytes() == text[:length]
        assert [notice.key for notice in store.take_notices()] == ["files.restored"]
        aside.unlink()


def test_the_stored_answers_of_each_format_still_lead_to_its_end(tmp_path):
    shutil.copy(STORED / "series-1.json", tmp_path / "series.json")
    stored = series_store(tmp_path).load().series
    assert [each.terms.format for each in stored] == list(FORMATS)
    ends = [progress(each.terms.format, len(each.terms.players), each.answers) for each in stored]
    assert [(len(standing.duels), task) for standing, task in ends] == [
        (duels, None) for duels in (2, 1, 1, 4, 6, 3)
    ]
