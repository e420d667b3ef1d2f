"""Training: its front page, a puzzle from the first look to its idea, and the drills."""

from datetime import date, timedelta
from functools import partial

from msgspec.structs import replace

from game.ai.ratings import level_ratings
from game.client.modes.training.puzzle import Course, open_puzzle
from game.client.modes.training.puzzle_screen import TrainingPuzzleScreen
from game.client.shell.app import App
from game.client.ui import routes
from game.devtools.shots.posing import Shot, click, settle
from game.devtools.shots.review import play_to_the_verdict, reviewed_game
from game.engine.rng import Rng
from game.lessons.loading import load_level
from game.lessons.mined.listing import Theme, mined_puzzles
from game.lessons.mined.proof import Proof
from game.practice.drills import add_drills
from game.practice.ratings import book, current
from game.storage.drills import stored_drills
from game.storage.training import Outcome, puzzle_rating_of, stored_progress

TODAY = date(2026, 4, 12)
_DAYS = 12
_LONGEST_WAIT = 2000
_PAIRS = (("yurina", "saine"), ("himika", "tokoyo"), ("oboro", "yukihi"))


def _outcome(rng: Rng, skill: float, opponent: int) -> Outcome:
    return "won" if rng.below(1000) < 1000 / (1 + 10 ** ((opponent - skill) / 400)) else "lost"


def add_results(app: App) -> None:
    """Twelve days of a player who gets better."""
    progress, rng, name = stored_progress(app.files).value, Rng(3), puzzle_rating_of("sakura")
    puzzles, levels = mined_puzzles(), level_ratings("sakura").values()
    for at in range(_DAYS * 4):
        day, skill = TODAY - timedelta(days=_DAYS - at // 4), 900 + 8 * at
        puzzle = min(puzzles, key=lambda p: (p.id in progress.plays, abs(p.rating - skill)))
        outcome = _outcome(rng, skill, puzzle.rating)
        book(progress, name, puzzle.id, puzzle.rating, outcome, day)
        progress.plays[puzzle.id], progress.solved[puzzle.id] = 1, outcome == "won"
        progress.daily[day] = puzzle.id
        if at % 2:
            own = current(progress, "sakura").mean
            rival = min(levels, key=lambda each: abs(each - own))
            book(progress, "sakura", str(at), rival, _outcome(rng, skill, rival), day)


def _add_drills(app: App, count: int) -> None:
    played, review = reviewed_game("sakura")
    add_drills(app.files, played, review.mistakes[:1], TODAY - timedelta(days=1), redeal=False)
    drills = stored_drills(app.files).value.drills
    (first,) = drills.values()
    for at in range(1, count):
        lineups = _PAIRS[at % 3], _PAIRS[(at + 1) % 3]
        changes = {"turn": 4 + at, "topic": "range", "interval": at * at, "tries": at // 2}
        drills[str(at)] = replace(first, lineups=lineups, **changes)


def _hub(app: App, *, is_new: bool = False) -> None:
    app.today = lambda: TODAY
    if not is_new:
        add_results(app)
        _add_drills(app, 7)
    app.go(routes.Training())


def _drills(app: App, count: int) -> None:
    if count:
        _add_drills(app, count)
    _hub(app, is_new=True)
    click(app, "drills")


def _drill(app: App) -> None:
    _add_drills(app, 2)
    _hub(app, is_new=True)
    click(app, "drill")


def _drill_verdict(app: App) -> None:
    _drill(app)
    play_to_the_verdict(app)


def _wait(app: App) -> TrainingPuzzleScreen:
    for _ in range(_LONGEST_WAIT):
        settle(app)
        if isinstance(screen := app.screen, TrainingPuzzleScreen) and not screen.busy:
            return screen
    raise AssertionError("the puzzle never comes to rest")


def _puzzle(app: App, theme: Theme = "win", until: str = "opened") -> None:
    app.today = lambda: TODAY
    puzzle = min((each for each in mined_puzzles() if each.theme == theme), key=lambda p: p.rating)
    open_puzzle(app, puzzle, Course(partial(app.go, routes.Training())))
    screen = _wait(app)
    for choice in () if until == "opened" else Proof(load_level(puzzle.path)).own:
        goes_wrong = until == "refuted" and bool(choice.wrong)
        screen.submit(choice.wrong[0] if goes_wrong else choice.move)
        _wait(app)
        if goes_wrong:
            return


SHOTS: dict[str, Shot] = {
    "training": _hub,
    "training-new": partial(_hub, is_new=True),
    "training-puzzle": _puzzle,
    "training-refuted": partial(_puzzle, theme="damage", until="refuted"),
    "training-solved": partial(_puzzle, until="solved"),
    "training-drills": partial(_drills, count=7),
    "training-no-drills": partial(_drills, count=0),
    "training-drill": _drill,
    "training-drill-verdict": _drill_verdict,
}
