from types import SimpleNamespace

import pytest

from game.ai import pools


@pytest.mark.parametrize(
    ("platform", "asked", "given"), [("win32", 128, 61), ("win32", 8, 8), ("linux", 128, 128)]
)
def test_windows_gets_no_more_workers_than_it_allows(monkeypatch, platform, asked, given):
    monkeypatch.setattr(pools, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(pools, "ProcessPoolExecutor", lambda workers, *_: workers)
    assert pools.process_pool(asked) == given
