"""NumPy stays out of the window's process, and starts no threads where it is loaded."""

import sys
from pathlib import Path

import pytest

from tests.helpers import ROOT, run

_WINDOW = """
import sys, time
from game.cli import main
from game.client.shell import window

def play(self, app):
    def frames_until(done):
        deadline = time.monotonic() + 30
        while not done():
            assert time.monotonic() < deadline
            app.update(0.25)
            time.sleep(0.005)
        self.frame(app)
        print([name for name in ("numpy", "game.ai.learned.network") if name in sys.modules])

    def click(*names):
        for name in names:
            app.screen.find(name).on_click()

    app.close(app.dialogs[-1])
    while app.screen.attract is None:
        self.frame(app)
    from game.client.play.session import Session
    answers, advance = [], Session.advance
    Session.advance = lambda session: answers.append(session) or advance(session)
    frames_until(lambda: answers and answers[0].match.game.state.turn > 1)

    from game.client.ui import routes
    app.go(routes.FirstLesson())
    frames_until(lambda: not app.screen.busy)
    assert app.thinker.process is None

    app.go(routes.FreeSpirit())
    app.close(app.dialogs[-1])  # The offer of its first lesson.
    click("start")
    from game.client.play.local_port import session_behind
    session = session_behind(app.screen.port)

    def rival_has_chosen():
        for dialog in app.dialogs[::-1]:  # The briefing.
            app.close(dialog)
        if session.asking and not app.screen.busy:
            app.screen.submit(session.asking.options[-1])
        return any(each.seat == 1 and each.choices > 1 for each in session.match.history)

    frames_until(rival_has_chosen)

window.Window.run = play
main([])
"""

_THREADS = """
import os

def threads():
    import numpy
    numpy.ones((300, 300)) @ numpy.ones((300, 300))
    return len(os.listdir("/proc/self/task"))

def in_a_command():
    from game.cli import main
    main(["tune", "--no-such-flag"])
    return threads()

def in_a_pool():
    from game.ai.pools import process_pool
    with process_pool(1) as pool:
        return pool.submit(threads).result()

def in_the_worker():
    from time import sleep
    from game.ai.worker import WorkerThinker
    thinker = WorkerThinker()
    thought = thinker.think(threads, int, 60)
    while not thought.done:
        sleep(0.01)
        thinker.update()
    return thought.value

if __name__ == "__main__":
    print(WHERE())
"""


def test_the_title_a_lesson_and_a_match_against_the_rival_load_no_numpy_in_the_window():
    assert run(sys.executable, "-c", _WINDOW).splitlines()[-3:] == ["[]"] * 3


@pytest.mark.skipif(not Path("/proc/self/task").is_dir(), reason="counts threads as Linux does")
@pytest.mark.parametrize("where", ["in_a_command", "in_a_pool", "in_the_worker"])
def test_numpy_starts_no_threads(where, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "2")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    (script := tmp_path / "threads.py").write_text(_THREADS.replace("WHERE", where))
    assert run(sys.executable, script) == "1\n"
