"""Writing the result of a duel into its series, which then has no need of the duel's file."""

from game.client.play.series.store import keep_series, saved_series
from game.client.ui.screen import Host
from game.engine.events import Result
from game.sakura import formats
from game.storage.series import Series


def verdict(result: Result) -> list[str]:
    return [formats.DRAW if result.winner is None else str(result.winner)]


def is_playable(series: Series) -> bool:
    known = formats.FORMATS.get(series.setup.format)
    return known is not None and len(series.setup.players) in known.sizes


def ended_duels(app: Host, series: Series) -> dict[str, list[str]]:
    """The answers that the series lacks, and that its saved matches can give."""
    summaries = {key: app.matches.summary(each) for key, each in series.under_way().items()}
    return {
        key: verdict(summary.result)
        for key, summary in summaries.items()
        if summary is not None and summary.result is not None
    }


def book_duels(app: Host, name: str | None) -> None:
    series = None if name is None else saved_series(app).find(name)
    if series is not None and (answers := ended_duels(app, series)):
        series.answers |= answers
        keep_series(app, series)
