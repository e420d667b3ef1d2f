"""The matches and series that can be continued."""

from functools import partial

from game.client.base import theme
from game.client.modes.network.opening import resume_game
from game.client.modes.network.wording import names_of, title_of
from game.client.modes.series.flow import (
    continue_spare_duel,
    delete_series,
    open_series,
    unfinished_series,
)
from game.client.modes.solo.continuing import continue_in_campaign, hand_over
from game.client.modes.solo.gauntlet.store import RunStore, runner_at
from game.client.play.saved_match import resume_match
from game.client.play.series.store import saved_series
from game.client.saves.listing import Entry, ListScreen
from game.client.saves.refreshing import refresh_modes
from game.client.saves.rows import paint_fault, paint_match, paint_series
from game.client.ui import routes
from game.client.ui.screen import Host
from game.client.ui.widgets import label
from game.engine.plain_text import printable
from game.network.agenda import HOST, is_playable
from game.scene import WIDTH
from game.storage.match_files import Summary
from game.storage.network_games import NetworkGame, forget_game, stored_network_games
from game.storage.solo_profiles import SoloProfile
from game.storage.twins import twins_of

_LIST_WIDTH = 1440
_GIVING_UP = ("saves.run_warning", "gauntlet.keep_run", "gauntlet.give_up")


def unfinished(app: Host) -> list[Entry]:
    """The latest first. The duel that a series waits for is reached through that series."""
    refresh_modes(app)
    entries, awaited = [], saved_series(app).awaited()
    played_at: dict[str, float] = {}
    for match_id, summary, saved_at in app.matches.listing(finished=False):
        if match_id in awaited:
            played_at.setdefault(awaited[match_id], saved_at)
            continue
        if isinstance(summary, Summary):
            paint = partial(paint_match, app, summary=summary)
        else:
            paint = partial(paint_fault, app, fault=summary, saved_at=saved_at)
        resume, delete = partial(_resume, app, match_id), partial(_delete, app, match_id)
        entry = Entry(match_id, saved_at, paint, resume, delete, sound=isinstance(summary, Summary))
        runner = runner_at(app, match_id, summary)
        if runner and not twins_of(app.matches, match_id):  # Or deleting it would be a free retry.
            entry = entry._replace(delete=partial(_give_up, app, runner), warning=_GIVING_UP)
        entries.append(entry)
    for name, title, detail, stored_at in unfinished_series(app):
        saved_at = max(stored_at, played_at.get(name, 0.0))
        paint = partial(paint_series, app, title=title, detail=detail, saved_at=saved_at)
        resume, delete = partial(open_series, app, name), partial(delete_series, app, name)
        entries.append(Entry(name, saved_at, paint, resume, delete))
    entries += (_with_another(app, game) for game in stored_network_games(app.files).value.games)
    rank = app.matches.recency.rank
    return sorted(entries, key=lambda entry: rank(entry.id, entry.saved_at), reverse=True)


def continue_latest(app: Host) -> None:
    show_all = partial(app.go, routes.Unfinished())
    next((entry.open for entry in unfinished(app) if entry.sound), show_all)()


def _with_another(app: Host, game: NetworkGame) -> Entry:
    words = app.words
    title = title_of(words, game) if is_playable(game.terms) else printable(game.terms.format, 40)
    paint = partial(
        paint_series,
        app,
        title=title,
        detail=" · ".join(names_of(words, game)),
        saved_at=game.saved_at,
        status="network.hosted" if game.seat == HOST else "network.joined",
    )
    resume, delete = partial(resume_game, app, game), partial(forget_game, app.files, game)
    return Entry(game.name, game.saved_at, paint, resume, delete, sound=is_playable(game.terms))


def _resume(app: Host, match_id: str) -> None:
    summary = app.matches.summary(match_id)
    seating = None if summary is None else summary.setup.seating
    if seating is not None and seating.series is not None:
        shown = continue_spare_duel(app, seating.series, match_id)
    elif seating is not None and seating.campaign is not None:
        shown = continue_in_campaign(app, match_id, seating.campaign)
    else:
        shown = resume_match(app, match_id)
    if not shown:
        app.screen.rebuild()


def _delete(app: Host, match_id: str) -> None:
    summary = app.matches.summary(match_id)
    if summary is not None and (tag := summary.setup.seating.campaign) is not None:
        for twin in twins_of(app.matches, match_id)[:1]:
            hand_over(app, match_id, twin, tag)
    app.matches.delete(match_id)


def _give_up(app: Host, runner: SoloProfile) -> None:
    RunStore(app, runner).close()


class UnfinishedScreen(ListScreen):
    def build(self) -> None:
        app, words = self.app, self.app.words
        self.add_heading(words("menu.unfinished"))
        note = words("saves.unfinished_note")
        self.add(label(app, note, WIDTH / 2, 140, 24, theme.MUTED, align="centre", width=1400))
        left = (WIDTH - _LIST_WIDTH) / 2
        self.add_list(unfinished(app), left, 196, _LIST_WIDTH, "saves.none_unfinished")
