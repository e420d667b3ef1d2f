"""A sample of each format that a release has written. Every later one must open it whole."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from game.progress.decks import deck_store
from game.progress.duel_decks import duel_deck_store
from game.progress.profile import open_profile

STORED = Path(__file__).parent / "stored"
STORES = {
    "profile": lambda folder: open_profile(folder)[1],
    "spirit-decks": deck_store,
    "duel-decks": duel_deck_store,
}


@pytest.mark.parametrize("sample", sorted(STORED.glob("*.json")), ids=lambda path: path.stem)
def test_a_stored_sample_opens_whole(sample, tmp_path):
    name = sample.stem.rpartition("-")[0]
    shutil.copy(sample, tmp_path / f"{name}.json")
    store = STORES[name](tmp_path)
    loaded = json.loads(msgspec.json.encode(store.load()))
    assert json.loads(sample.read_text("utf-8"))["data"].items() <= loaded.items()
    assert store.take_notices() == []
