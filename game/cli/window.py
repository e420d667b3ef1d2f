"""Opens the game, or with `play` one level or replay."""

import secrets
from argparse import Namespace
from pathlib import Path

from game.ai.worker import WorkerThinker
from game.campaign.watching import LevelWatcher
from game.client.app import App
from game.client.lessons.screen import watched_screen
from game.client.replay.screen import ReplayScreen
from game.client.window import Window, system_language
from game.progress.match_files import looks_like_match
from game.progress.profile import open_profile
from game.progress.replays import Replay, read_replay


def run(options: Namespace) -> int:
    opened = None if options.file is None else _open(options.file)
    profile, store = open_profile()
    window = Window()
    language = options.lang or profile.language or system_language()
    app = App(window.size, language, secrets.randbits(63), profile, store)
    app.thinker = WorkerThinker()
    if opened is None:
        app.start()
    elif isinstance(opened, Replay):
        app.show(ReplayScreen(app, opened, app.go_home))
    else:
        app.show(watched_screen(app, opened))
    try:
        window.run(app)
    finally:
        app.thinker.close()
        app.matches.flush()
    return 0


def _open(path: Path) -> Replay | LevelWatcher:
    return read_replay(path) if looks_like_match(path) else LevelWatcher(path)
