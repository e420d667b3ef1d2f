"""Opens the game, or with `play` one level."""

import secrets
from argparse import Namespace

from game.campaign.watching import LevelWatcher
from game.client.app import App
from game.client.lessons.screen import WatchedLessonScreen
from game.client.window import Window, system_language
from game.progress.profile import open_profile


def run(options: Namespace) -> int:
    watcher = None if options.file is None else LevelWatcher(options.file)
    profile, store = open_profile()
    window = Window()
    language = options.lang or profile.language or system_language()
    app = App(window.size, language, secrets.randbits(63), profile, store)
    if watcher is None:
        app.start()
    else:
        app.show(WatchedLessonScreen(app, watcher))
    window.run(app)
    return 0
