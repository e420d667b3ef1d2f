"""Opens the game: at the title, at what `play` names, or to `host` or `join`."""

import secrets
from argparse import Namespace
from collections.abc import Callable

from game.ai.worker import WorkerThinker
from game.client.shell.app import App
from game.client.shell.crashes import GuardedApp
from game.client.shell.window import Window, system_language
from game.network.local_network import LocalNetwork
from game.storage.profile import open_profile


def run(options: Namespace) -> int:
    begin: Callable[[App], object] = App.start
    reliving = False
    if options.file is not None:
        from game.cli.opening import opening  # It loads screens that the title does not need.

        begin, reliving = opening(options.file)
    elif options.side is not None:
        from game.cli import two_computers

        read = two_computers.hosting if options.side == "host" else two_computers.joining
        begin = read(options)
    profile, store = open_profile()
    window = Window()
    language = options.lang or profile.language or system_language()
    seed = secrets.randbits(63)
    if reliving:  # The error is what was asked for, and the player's files are left alone.
        begin(app := App(window.size, language, seed, profile))
    else:
        app = GuardedApp(window.size, language, seed, profile, store)
        app.thinker, app.network = WorkerThinker(), LocalNetwork()
        with app.guard():
            begin(app)
    try:
        window.run(app)
    finally:
        app.end_sitting()
        app.network.close()
        app.thinker.close()
        app.flush()
    return 0
