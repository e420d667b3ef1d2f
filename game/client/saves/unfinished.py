"""The matches and series that can be continued."""

from functools import partial
from typing import TYPE_CHECKING

from game.client import theme
from game.client.campaigns.continuing import continue_in_campaign
from game.client.gauntlet.keeping import Keeper, runner_at
from game.client.kept import resume_match
from game.client.saves.listing import Entry, ListScreen
from game.client.saves.rows import paint_fault, paint_match, paint_series
from game.client.series.flow import delete_series, open_series, unfinished_series
from game.client.widgets import label
from game.progress.match_files import Summary
from game.progress.travellers import Traveller
from game.scene import WIDTH

if TYPE_CHECKING:
    from game.client.app import App

_LIST_WIDTH = 1440
_GIVING_UP = ("saves.run_warning", "gauntlet.keep_run", "gauntlet.give_up")


def unfinished(app: "App") -> list[Entry]:
    """The latest first. A duel of a series is reached through its series."""
    entries = []
    played_at: dict[str, float] = {}
    for match_id, summary, saved_at in app.matches.listing(finished=False):
        if not isinstance(summary, Summary):
            paint = partial(paint_fault, app, fault=summary, saved_at=saved_at)
        elif (series := summary.terms.seating.series) is None:
            paint = partial(paint_match, app, summary=summary)
        else:
            played_at.setdefault(series, saved_at)
            continue
        resume, delete = partial(_resume, app, match_id), partial(app.matches.delete, match_id)
        entry = Entry(match_id, saved_at, paint, resume, delete, sound=isinstance(summary, Summary))
        if runner := runner_at(app, match_id, summary):  # Or deleting it would be a free retry.
            entry = entry._replace(delete=partial(_give_up, app, runner), warning=_GIVING_UP)
        entries.append(entry)
    for name, title, detail, kept_at in unfinished_series(app):
        saved_at = max(kept_at, played_at.get(name, 0.0))
        paint = partial(paint_series, app, title=title, detail=detail, saved_at=saved_at)
        resume, delete = partial(open_series, app, name), partial(_delete_series, app, name)
        entries.append(Entry(name, saved_at, paint, resume, delete))
    return sorted(entries, key=lambda entry: entry.saved_at, reverse=True)


def _resume(app: "App", match_id: str) -> None:
    summary = app.matches.summary(match_id)
    tag = None if summary is None else summary.terms.seating.campaign
    if tag is not None and continue_in_campaign(app, match_id, tag):
        return
    if not resume_match(app, match_id):
        app.screen.rebuild()


def _give_up(app: "App", runner: Traveller) -> None:
    Keeper(app, runner).close()


def _delete_series(app: "App", name: str) -> None:
    delete_series(app, name)
    for match_id, summary, _ in app.matches.listing(finished=False):
        if isinstance(summary, Summary) and summary.terms.seating.series == name:
            app.matches.delete(match_id)


class UnfinishedScreen(ListScreen):
    def build(self) -> None:
        app, words = self.app, self.app.words
        self.add_heading(words("menu.unfinished"))
        note = words("saves.unfinished_note")
        self.add(label(app, note, WIDTH / 2, 140, 24, theme.MUTED, align="centre", width=1400))
        left = (WIDTH - _LIST_WIDTH) / 2
        self.add_list(unfinished(app), left, 196, _LIST_WIDTH, "saves.none_unfinished")
