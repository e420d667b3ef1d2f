"""The running game's hold on the saved series."""

import time

from game.client.ui.screen import Host
from game.storage.series import SavedSeries, Series, stored_series


def saved_series(app: Host) -> SavedSeries:
    return stored_series(app.files).value


def keep_series(app: Host, series: Series) -> None:
    kept = stored_series(app.files)
    series.saved_at = time.time()
    app.matches.recency.touch(series.saved_at, series.id)
    if kept.value.find(series.id) is None:
        kept.value.series.append(series)
    kept.save()


def forget_series(app: Host, name: str) -> None:
    kept = stored_series(app.files)
    kept.value.series = [each for each in kept.value.series if each.id != name]
    app.matches.recency.forget(name)
    kept.save()
