"""The review of a game, and the habits that reviews add up to."""

from collections.abc import Callable
from copy import copy
from functools import cache, partial
from typing import Any, TypeVar

from game.ai.bots import greedy_bot
from game.ai.coach.depths import QUICK
from game.ai.coach.review.findings import Looks, Review
from game.ai.worker import Thinker, Thought
from game.client.modes.review.runs import ReviewRun
from game.client.modes.review.screen import ReviewScreen
from game.client.play.local_port import session_behind
from game.client.play.retries.screen import WeighedScreen
from game.client.play.saved_match_session import SavedMatchSession
from game.client.saves.history import HistoryScreen
from game.client.shell.app import App
from game.client.ui import routes
from game.devtools.shots.posing import Shot, click, settle
from game.engine.decisions import END, Move
from game.engine.match import Match
from game.engine.retracing import PlayedGame
from game.engine.rng import Rng
from game.games import edition
from game.storage.match_files import MatchSetup
from game.storage.replays import Replay
from game.storage.reviews import ReviewSummary, keep_review
from game.storage.seating import Player, Seating

T = TypeVar("T")

HASTY = Looks.of(depths=(QUICK, QUICK, QUICK))
"""A review that is quick enough for screenshots and tests."""

_SEATING = Seating((Player("seat.you"), Player("seat.opponent", bot="greedy")))
_ANIMA = ["kasha", "hellhound", "ember-imp", "blaze-oni"] * 3
_SWORDS = ["Slash", "Brandish", "Hilt Strike", "Cut Down", "Slash"]
_STARTS: dict[str, dict[str, Any]] = {
    "sakura": {
        "distance": 6,
        "turn": 3,
        "a": {"life": 6, "aura": 3, "vigor": 1, "hand": ["Brandish", "Slash"], "deck": _SWORDS},
        "b": {"life": 4, "aura": 3, "hand": ["Brandish"], "deck": _SWORDS},
    },
    "spirit": {
        "turn": 7,
        "a": {"life": 7, "hand": ["kasha"], "field": ["hellhound"], "mana": 3, "deck": _ANIMA},
        "b": {"life": 5, "hand": ["ember-imp"], "mana": 2, "deck": _ANIMA},
    },
}
_REBUILD = Move("rebuild")
_LONGEST_TRY = 200
_HABITS = {
    "needless-rebuild": (4, 3, 3, 1, 0, 0, 0, 0),
    "wasted-vigor": (3, 4, 3, 3, 2, 2, 0, 2),
    "in-finisher-range": (0, 1, 0, 0, 1, 0, 1, 1),
    "lone-attacks": (2, 0, 2, 0, 0, 2, 2, 0),
}


class _Idler(Thinker):
    """Never finishes a thought, so that a screen stays as it is while it waits."""

    def think(self, task: Callable[[], T], fallback: Callable[[], T], seconds: float) -> Thought[T]:
        return Thought(task, fallback, seconds)


@cache
def _sloppy_game(game: str) -> Match[Any]:
    """The player rebuilds at every chance, and once ends a turn that one move would have won."""
    rng, match, spared = (
        Rng(0),
        Match(edition(game).rules, edition(game).position(_STARTS[game])),
        False,
    )
    while (asked := match.decision) is not None:
        move = greedy_bot(match, rng)
        if asked.seat == 0 and _REBUILD in asked.options:
            move = _REBUILD
        elif asked.seat == 0 and not spared and END in asked.options and _wins(match, move):
            move, spared = END, True
        match.answer(move)
    return match


def _wins(match: Match[Any], move: Move) -> bool:
    other = match.fork()
    other.answer(move)
    while other.decision is not None and len(other.decision.options) == 1 and other.decision.seat:
        other.answer(other.decision.options[0])
    return other.game.state.result is not None


@cache
def _finished_run(game: str) -> ReviewRun:
    run = ReviewRun(PlayedGame.of(_sloppy_game(game)), 0, HASTY)
    while not run.is_done:
        run.go_on(Thinker())
    return run


def reviewed_game(game: str) -> tuple[PlayedGame, Review]:
    return PlayedGame.of(_sloppy_game(game)), _finished_run(game).review


def _save(app: App, game: str, name: str = "game") -> str:
    SavedMatchSession(app.matches, name, _sloppy_game(game), MatchSetup(_SEATING), 0).save()
    return name


def _review(
    app: App, game: str = "sakura", change: Callable[[Review], Review] | None = None
) -> ReviewScreen:
    file = app.matches.load(_save(app, game))
    assert file is not None
    screen = ReviewScreen(app, Replay(file), partial(app.go, routes.Title()), looks=HASTY)
    screen.runs[0] = copy(_finished_run(game))
    if change is not None:
        screen.run.review = change(screen.run.review)
    app.show(screen)
    return screen


def _working(app: App) -> None:
    """Part of the graph has arrived."""
    screen, chances = _review(app), _finished_run("sakura").review.chances
    run = screen.runs[0] = ReviewRun(PlayedGame.of(_sloppy_game("sakura")), 0, HASTY)
    run.review, run.progress = Review(chances[:4], judged=7), 0.3
    run.go_on(_Idler())
    screen.rebuild()


def _clean_sheet(app: App) -> None:
    _review(app, change=lambda review: Review(review.chances, accuracy=0.96, judged=review.judged))


def _retry(app: App, button: str) -> None:
    _review(app)
    click(app, button)


def _explained(app: App) -> None:
    _retry(app, "show")
    click(app, "to review")


def _verdict(app: App) -> None:
    _retry(app, "retry")
    play_to_the_verdict(app)


def play_to_the_verdict(app: App) -> None:
    for _ in range(_LONGEST_TRY):
        if not isinstance(screen := app.screen, WeighedScreen) or app.dialogs:
            return
        if screen.port.decision is not None:
            screen.submit(greedy_bot(session_behind(screen.port).match, Rng(0)))
        settle(app)


def _habits(app: App, games: int) -> None:
    for at in range(games):
        habits = {habit: counts[at] for habit, counts in _HABITS.items() if counts[at]}
        summary = ReviewSummary(0.6 + 0.03 * at, 10, 2, habits)
        keep_review(app.files, _save(app, "sakura", f"game-{at}"), 0, summary)
    app.show(HistoryScreen(app))
    click(app, "habits")


SHOTS: dict[str, Shot] = {
    "review": _explained,
    "review-working": _working,
    "review-clean": _clean_sheet,
    "review-spirit": partial(_review, game="spirit"),
    "review-retry": partial(_retry, button="retry"),
    "review-line": partial(_retry, button="show"),
    "review-verdict": _verdict,
    "history-habits": partial(_habits, games=8),
    "history-no-habits": partial(_habits, games=0),
}
