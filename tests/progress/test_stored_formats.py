"""A sample of each format that a release has written. Every later one must open it whole."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from game.progress.decks import deck_store
from game.progress.duel_decks import duel_deck_store
from game.progress.profile import open_profile
from game.progress.series import series_store
from game.sakura.formats import FORMATS, progress

STORED = Path(__file__).parent / "stored"
STORES = {
    "profile": lambda folder: open_profile(folder)[1],
    "spirit-decks": deck_store,
    "duel-decks": duel_deck_store,
    "series": series_store,
}


@pytest.mark.parametrize("sample", sorted(STORED.glob("*.json")), ids=lambda path: path.stem)
def test_a_stored_sample_opens_whole(sample, tmp_path):
    name = sample.stem.rpartition("-")[0]
    shutil.copy(sample, tmp_path / f"{name}.json")
    store = STORES[name](tmp_path)
    loaded = json.loads(msgspec.json.encode(store.load()))
    assert json.loads(sample.read_text("utf-8"))["data"].items() <= loaded.items()
    assert store.take_notices() == []


def test_the_stored_answers_of_each_format_still_lead_to_its_end(tmp_path):
    shutil.copy(STORED / "series-1.json", tmp_path / "series.json")
    stored = series_store(tmp_path).load().series
    assert [each.terms.format for each in stored] == list(FORMATS)
    ends = [progress(each.terms.format, len(each.terms.players), each.answers) for each in stored]
    assert [(len(standing.duels), task) for standing, task in ends] == [
        (duels, None) for duels in (2, 1, 1, 4, 6, 3)
    ]
