"""A series: its set-up, its picks, a reveal and the scoreboard."""

from functools import partial

from game.ai.sakura.drafting import computer_answer
from game.client.games.sakura.versus import VersusScreen
from game.client.modes.series.bot_duel import BotDuelScreen
from game.client.modes.series.duel import SeriesDuel
from game.client.modes.series.setup import MatchSetupScreen
from game.client.play.saved_match_session import SavedMatchSession
from game.client.play.series.scoreboard import Scoreboard
from game.client.shell.app import App
from game.client.ui import routes
from game.devtools.shots.posing import Shot, click
from game.engine.match import Match
from game.engine.rng import Rng
from game.sakura.decks.deck import random_deck
from game.sakura.formats import Build, Choose, Fight, Pause, Reveal, Standing, Task, progress
from game.sakura.rules.duel import Duel
from game.sakura.setup import new_duel
from game.storage.match_files import MatchSetup
from game.storage.seating import Player, Seating

_NAMES = ("Aki", "Haru", "Mina", "Sora", "Yuna", "Ren", "Hana", "Jin")


def _after(
    kind: str, players: int, duels: int, stop: type[Task] = Reveal
) -> tuple[Standing, Task | None]:
    """A series of random picks and results, at the reveal that follows so many duels."""
    answers: dict[str, list[str]] = {}
    rng = Rng(4)
    while True:
        standing, task = progress(kind, players, answers)
        if task is None or (isinstance(task, stop) and len(standing.duels) == duels):
            return standing, task
        if isinstance(task, Choose | Build):
            answers[task.key] = computer_answer(task, rng)
        else:
            answers[task.key] = [rng.choice("01")] if isinstance(task, Fight) else []


def _set_up(*names: str) -> Shot:
    def shot(app: App) -> None:
        app.show(MatchSetupScreen(app))
        for name in names:
            click(app, name)

    return shot


def _reveal(app: App) -> None:
    _, task = _after("pick_three", 2, 0)
    assert isinstance(task, Reveal)
    app.show(VersusScreen(app, _NAMES[:2], task, partial(app.go, routes.Title())))


def _opening_scoreboard(kind: str, players: int) -> Shot:
    def shot(app: App) -> None:
        standing, _ = _after(kind, players, 0, Pause)
        app.show(
            Scoreboard(
                app, kind, _NAMES[:players], standing, partial(app.go, routes.Title()), over=False
            )
        )

    return shot


class _Frozen(BotDuelScreen):
    """The duel stays where it was put."""

    def _play_on(self) -> None:
        pass


def _bot_duel(app: App) -> None:
    rng = Rng(2)
    match = Match(Duel, new_duel([random_deck(rng), random_deck(rng)], 2))
    while match.game.state.turn < 12 and match.decision is not None:
        match.answer(rng.choice(match.decision.options))
    players = [Player("seat.novice_1", bot="novice"), Player("seat.adept_2", bot="adept")]
    app.show(_Frozen(app, match, players, rng, lambda _: None))


def _duel(app: App) -> None:
    rng = Rng(3)
    match = Match(Duel, new_duel([random_deck(rng), random_deck(rng)], 3))
    seating = Seating((Player("seat.one", _NAMES[0]), Player("seat.novice_2", bot="novice")))
    session = SavedMatchSession(app.matches, "series-duel", match, MatchSetup(seating), 3)
    app.show(SeriesDuel(app, session).screen())


def _scoreboard(kind: str, players: int, duels: int) -> Shot:
    def shot(app: App) -> None:
        standing, task = _after(kind, players, duels)
        app.show(
            Scoreboard(
                app,
                kind,
                _NAMES[:players],
                standing,
                partial(app.go, routes.Title()),
                over=task is None,
            )
        )

    return shot


SHOTS: dict[str, Shot] = {
    "match-setup": _set_up("adept 1"),
    "match-setup-team": _set_up("team"),
    "match-setup-event": _set_up("short_mythic_war", "size 8"),
    "match-curtain": _set_up("start", "random", "random", "random", "confirm"),
    "reveal": _reveal,
    "series-duel": _duel,
    "scoreboard": _scoreboard("mythic_war", 2, 3),
    "scoreboard-midway": _scoreboard("mythic_war", 2, 2),
    "scoreboard-single": _scoreboard("pick_three", 2, 1),
    "scoreboard-four": _scoreboard("short_mythic_war", 4, 2),
    "scoreboard-partners": _opening_scoreboard("team", 6),
    "computers-duel": _bot_duel,
    "scoreboard-event": _scoreboard("short_mythic_war", 8, 12),
    "scoreboard-team": _scoreboard("team", 6, 1),
}
