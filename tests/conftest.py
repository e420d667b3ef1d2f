import gc
import os

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The collector need not go through thousands of collected tests again and again."""
    gc.freeze()
    gc.set_threshold(10_000, 3, 3)  # Old screens hold pictures, so they must not wait long.


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SAKURA_DUEL_HOME", str(folder))
    return folder


@pytest.fixture
def visitor():
    """The duel's edition, while the catalogue has the goddess of tests/visitor/."""
    from tests.visitor import visiting

    with visiting() as edition:
        yield edition
