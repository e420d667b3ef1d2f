"""A series: its set-up, its picks, a reveal and the scoreboard."""

from game.ai.entrants import computer_answer
from game.client.app import App
from game.client.series.scoreboard import Scoreboard
from game.client.series.setup import MatchSetupScreen
from game.client.series.versus import VersusScreen
from game.client.shots.posing import Shot, click
from game.engine.rng import Rng
from game.sakura.formats import Build, Choose, Fight, Reveal, Standing, Task, progress

_NAMES = ("Aki", "Haru", "Mina", "Sora", "Yuna", "Ren", "Hana", "Jin")


def _after(kind: str, players: int, duels: int) -> tuple[Standing, Task | None]:
    """A series of random picks and results, at the reveal that follows so many duels."""
    answers: dict[str, list[str]] = {}
    rng = Rng(4)
    while True:
        standing, task = progress(kind, players, answers)
        if task is None or (isinstance(task, Reveal) and len(standing.duels) == duels):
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
    app.show(VersusScreen(app, _NAMES[:2], task, app.go_home))


def _scoreboard(kind: str, players: int, duels: int) -> Shot:
    def shot(app: App) -> None:
        standing, task = _after(kind, players, duels)
        app.show(Scoreboard(app, kind, _NAMES[:players], standing, app.go_home, over=task is None))

    return shot


SHOTS: dict[str, Shot] = {
    "match-setup": _set_up("adept 1"),
    "match-setup-team": _set_up("team"),
    "match-setup-event": _set_up("short_mythic_war", "size 8"),
    "reveal": _reveal,
    "scoreboard": _scoreboard("mythic_war", 2, 3),
    "scoreboard-event": _scoreboard("short_mythic_war", 8, 12),
    "scoreboard-team": _scoreboard("team", 6, 1),
}
