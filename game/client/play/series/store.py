"""The running game's hold on the saved series."""

import time

from game.client.ui.screen import Host
from game.storage.series import SavedSeries, Series, stored_series


def saved_series(app: Host) -> SavedSeries:
    return stored_series(app.files).value


def keep_series(app: Host, series: Series) -> None:
    stored = stored_series(app.files)
    series.saved_at = time.time()
    app.matches.recency.touch(series.saved_at, series.id)
    if stored.value.find(series.id) is None:
        stored.value.series.append(series)
    stored.save()


def forget_series(app: Host, name: str) -> None:
    stored = stored_series(app.files)
    stored.value.series = [each for each in stored.value.series if each.id != name]
    app.matches.recency.forget(name)
    stored.save()
