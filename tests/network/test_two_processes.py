"""Two real processes play a whole match over loopback, through a cut link and two kills."""

import os
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress

import pytest

from game.cli.check_saves import check_saves
from game.storage.replays import read_replay
from tests.helpers import ROOT

LOOPBACK = "127.0.0.1"


class Cable:
    """A relay between the two, which can be cut."""

    def __init__(self, port):
        self._server, self._ends, self.calls = socket.create_server((LOOPBACK, 0)), [], 0
        self.port = self._server.getsockname()[1]
        threading.Thread(target=self._serve, args=(port,), daemon=True).start()

    def cut(self):
        while self._ends:
            with suppress(OSError), self._ends.pop() as end:
                end.shutdown(socket.SHUT_RDWR)

    def close(self):
        self._ends.append(self._server)
        self.cut()

    def _serve(self, port):
        with suppress(OSError):
            while near := self._server.accept()[0]:
                try:
                    far = socket.create_connection((LOOPBACK, port))
                except OSError:
                    near.close()
                    continue
                self._ends += near, far
                self.calls += 1
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)


class Player:
    def __init__(self, stack, home, kind, *arguments):
        self._home, self._again = home, lambda: Player(stack, home, kind)
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.network.player_process", kind, *arguments],
            cwd=ROOT,
            env=os.environ | {"SAKURA_DUEL_HOME": str(home), "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
            stdout=subprocess.PIPE,
            text=True,
        )
        (watchdog := threading.Timer(400, self.process.kill)).start()
        for tidy in (self.process.stdout.close, self.kill, watchdog.cancel):
            stack.callback(tidy)

    def says(self, word, times=1):
        for line in self.process.stdout:
            first, *rest = line.split()
            if first == word and not (times := times - 1):
                return rest
        raise AssertionError(f"it ended without saying {word}")

    def restarted(self):
        """Killed at a decision, and launched again with no arguments."""
        (pause := self._home / "pause").touch()
        asked = self.says("paused")
        self.kill()
        pause.unlink()
        again = self._again()
        assert again.says("asked") == asked
        return again

    def kill(self):
        self.process.kill()
        self.process.wait()


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["pick_three", "spirit"])
def test_a_whole_match_outlives_a_cut_link_and_a_kill_of_each_side(kind, tmp_path):
    homes = tmp_path / "host", tmp_path / "guest"
    with ExitStack() as stack:
        host = Player(stack, homes[0], kind, "host", "--address", LOOPBACK, "--port", "0")
        port, code = host.says("open")
        stack.callback((cable := Cable(int(port))).close)
        guest = Player(stack, homes[1], kind, "join", f"{LOOPBACK}:{cable.port}", code)
        guest.says("asked", 2)
        cable.cut()
        guest.says("asked", 3)
        host = host.restarted()
        guest = guest.restarted()
        assert host.says("result") == guest.says("result")
        assert (host.process.wait(), guest.process.wait()) == (0, 0) and cable.calls >= 4
    ours, theirs = (read_replay(*home.glob("replays/*.sakura")) for home in homes)
    assert ours.log.entries == theirs.log.entries and ours.summary.result.forfeit is None
    for home in homes:
        assert not any(check_saves(home)) and not (home / "crashes").exists()
