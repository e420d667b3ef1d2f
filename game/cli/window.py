"""Opens the game, or with `play` one level or replay, or the match of a crash's report."""

import secrets
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from game.ai.worker import WorkerThinker
from game.campaign.watching import LevelWatcher
from game.client.app import App
from game.client.crashes import GuardedApp, reenactment
from game.client.lessons.screen import watched_screen
from game.client.replay.screen import ReplayScreen
from game.client.window import Window, system_language
from game.progress import crash_logs
from game.progress.match_files import looks_like_match, read_start, unpack_match
from game.progress.profile import open_profile
from game.progress.replays import read_replay


def run(options: Namespace) -> int:
    path: Path | None = options.file
    reliving = path is not None and path.suffix.lower() == crash_logs.SUFFIX
    begin = App.start if path is None else _relive(path) if reliving else _opener(path)
    profile, store = open_profile()
    window = Window()
    language = options.lang or profile.language or system_language()
    seed = secrets.randbits(63)
    if reliving:  # The error is what was asked for, and the player's files are left alone.
        begin(app := App(window.size, language, seed, profile))
    else:
        app = GuardedApp(window.size, language, seed, profile, store)
        app.thinker = WorkerThinker()
        with app.guard():
            begin(app)
    try:
        window.run(app)
    finally:
        app.thinker.close()
        app.matches.flush()
        for each in app.stores:
            each.flush()
    return 0


def _opener(path: Path) -> Callable[[App], None]:
    """The file is read at once, so that one of no use opens no window."""
    if looks_like_match(path):
        replay = read_replay(path)
        return lambda app: app.show(ReplayScreen(app, replay, app.go_home))
    watcher = LevelWatcher(path)
    return lambda app: app.show(watched_screen(app, watcher))


def _relive(path: Path) -> Callable[[App], None]:
    file = unpack_match(path, read_start(path))
    match = crash_logs.relived(file)
    return lambda app: app.show(reenactment(app, match, file.summary))
