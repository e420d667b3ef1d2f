"""The Gauntlet's screens, and twists at the table."""

from datetime import date
from functools import partial

from msgspec.structs import replace

from game.campaigns.gauntlet.reading import shipped_gauntlet
from game.campaigns.gauntlet.runs import Fought, Phase, Run, new_run
from game.client.modes.solo.gauntlet.screen import GauntletScreen
from game.client.shell.app import App
from game.client.ui import routes
from game.devtools.shots.posing import Shot, click, point_at, settle

_DAY = date(2026, 4, 1)
_DUELS = tuple(
    Fought(True, life, turns)
    for life, turns in ((8, 6), (5, 8), (6, 9), (3, 7), (4, 8), (2, 11), (3, 9))
)


def _run(wins: int, seed: str = "2026-04-01", *, lost: bool = False, boon: bool = True) -> Run:
    """A run with made-up results, which takes the first of everything."""
    run = new_run(shipped_gauntlet(), seed)
    run = run.with_deck(run.decks_on_offer[0].deck)
    for at, duel in enumerate((*_DUELS[:wins], *[Fought(False, 0, 7)] * lost), 1):
        run = Run(run.gauntlet, replace(run.choices, duels=(*run.duels, duel)))
        if run.phase is Phase.BOON and (boon or at < wins):
            run = run.with_boon(run.boons_on_offer[0])
    return run


def _front(app: App, run: Run | None = None, *, records: bool = True) -> None:
    screen = GauntletScreen(app, partial(app.go, routes.Title()))
    runs = screen.runs
    runs.today = lambda: _DAY
    past = (("K7F2-9QXM", 6), ("2026-04-01", 4), ("SAKURA", 3), ("2026-03-30", 1))
    for seed, wins in past if records else ():
        runs.book.enter(_run(wins, seed, lost=True), _DAY.isoformat())
    if run is not None:
        runs.keep(run)
        if run.phase is Phase.OVER:
            runs.book.enter(run, _DAY.isoformat())
    app.show(screen)


def _inside(app: App, run: Run, *clicks: str) -> None:
    _front(app, run)
    for name in ("continue", *clicks):
        click(app, name)


def _pairs(app: App) -> None:
    _front(app)
    click(app, "daily")


def _table(app: App, wins: int) -> None:
    _inside(app, _run(wins), "fight")
    click(app, "confirm")
    settle(app)
    point_at(app, "twists")


def _twist_list(app: App) -> None:
    _table(app, 6)
    click(app, "twists")


SHOTS: dict[str, Shot] = {
    "gauntlet": lambda app: _front(app, records=False),
    "gauntlet-records": lambda app: _front(app, _run(3)),
    "gauntlet-pairs": _pairs,
    "gauntlet-boons": lambda app: _inside(app, _run(4, boon=False)),
    "gauntlet-first": lambda app: _inside(app, _run(0)),
    "gauntlet-briefing": lambda app: _inside(app, _run(5)),
    "gauntlet-stage": lambda app: _inside(app, _run(1), "stage 7"),
    "gauntlet-cleared": lambda app: _inside(app, _run(7)),
    "gauntlet-fallen": lambda app: _inside(app, _run(3, lost=True)),
    "gauntlet-duel": lambda app: _table(app, 0),
    "gauntlet-last-duel": lambda app: _table(app, 6),
    "twists": _twist_list,
}
