"""The running game's hold on the saved series."""

import time
from typing import TYPE_CHECKING

from game.storage.series import SavedSeries, Series, stored_series

if TYPE_CHECKING:
    from game.client.shell.app import App


def saved_series(app: "App") -> SavedSeries:
    return stored_series(app.files).value


def keep_series(app: "App", series: Series) -> None:
    kept = stored_series(app.files)
    series.saved_at = time.time()
    app.matches.recency.touch(series.saved_at, series.id)
    if kept.value.find(series.id) is None:
        kept.value.series.append(series)
    kept.save()


def forget_series(app: "App", name: str) -> None:
    kept = stored_series(app.files)
    kept.value.series = [each for each in kept.value.series if each.id != name]
    app.matches.recency.forget(name)
    kept.save()
