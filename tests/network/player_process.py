"""One real copy of the game, played by input events: `player_process.py KIND ARGUMENT...`

It prints what it sees. While its data folder has a file called `pause`, it makes no move.
"""

import hashlib
import sys
import time

from game.cli import main
from game.client.modes.network import host_screen
from game.client.modes.title import TitleScreen
from game.client.shell.window import Window
from game.engine.rng import Rng
from game.network.messages import encode
from game.storage.profile import INSTANT
from tests.client.helpers import User
from tests.client.remote_players import open_decision, play, prepare

KIND, *ARGUMENTS = sys.argv[1:]
HUMAN_PACE = 0.13


def say(*words):
    print(*words, flush=True)


def run(window, app):
    user, rng = User.__new__(User), Rng(0)
    user.app = app
    app.change_profile(speed=INSTANT)
    if isinstance(app.screen, TitleScreen):
        while app.dialogs:
            app.close(user.dialog)
        user.wait(0.1)
        user.click("continue")
    elif isinstance(app.screen, host_screen.HostScreen):
        user.click(KIND)
        say("open", app.screen.party.game.port, app.screen.party.door.code)
    while not (user.dialog and user.dialog.name == "result" and app.sitting.party._is_finished):
        app.update(0.1)
        assert app.sitting is not None, user.reads()
        time.sleep(0.02)
        prepare(user)
        if (asked := open_decision(user)) is not None:
            digest = hashlib.sha256(encode((user.screen.port.view(), asked))).hexdigest()
            if (app.folder / "pause").exists():
                say("paused", digest)
            else:
                say("asked", digest)
                play(user, rng)
            time.sleep(HUMAN_PACE)
    say("result", user.screen.port.result.winner)


if __name__ == "__main__":
    Window.run = run
    sys.exit(main(ARGUMENTS))
