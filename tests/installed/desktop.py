"""An X server of the test's own, on which a program has only its window and the keys."""

import os
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame

SIZE = (1024, 576)
"""The game's smallest window, which then fills the screen."""
PATIENCE = 180


def eventually(found, what):
    deadline = time.monotonic() + PATIENCE
    while not (value := found()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.2)
    return value


class Desktop:
    def __init__(self, folder):
        self._folder = folder
        screen = ("-screen", "0", "{}x{}x24".format(*SIZE), "-fbdir", folder)
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen]
        self._server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.display = f":{self._server.stdout.readline().strip()}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.terminate()
        self._server.communicate()

    @contextmanager
    def running(self, command, home):
        """With nothing on its PATH, far from the checkout. It must close without a word."""
        own = {"DISPLAY": self.display, "SAKURA_DUEL_HOME": str(home), "SDL_AUDIODRIVER": "dummy"}
        bare = {"PATH": str(self._folder), "HOME": str(self._folder), "LANG": "C.UTF-8"}
        with (said := self._folder / "said.txt").open("w") as output:
            streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
            process = subprocess.Popen(command, cwd=self._folder, env=own | bare, **streams)
        try:
            eventually(lambda: process.poll() is not None or self._focus(), "a window")
            assert process.poll() is None, said.read_text()
            yield
            process.terminate()  # SDL makes that a request to close.
            assert (process.wait(PATIENCE), said.read_text()) == (0, "")
        except AssertionError as error:
            pygame.image.save(self.picture(), picture := self._folder / "screen.png")
            error.add_note(f"The screen is in {picture}")
            raise
        finally:
            process.kill()
            process.wait()
        assert not (home / "crashes").exists()

    def press(self, *keys):
        self._xdotool("key", "--delay", "300", *keys)

    def picture(self):
        """Xvfb keeps the screen in an XWD file, whose pixels come last."""
        dump = (self._folder / "Xvfb_screen0").read_bytes()
        pixels = bytearray(dump[-4 * SIZE[0] * SIZE[1] :])
        pixels[3::4] = b"\xff" * (SIZE[0] * SIZE[1])
        return pygame.image.frombytes(bytes(pixels), SIZE, "BGRA")

    def _focus(self):
        search = ("search", "--onlyvisible", "--class", "sakura-duel")
        return self._xdotool(*search, "windowmove", "%1", "0", "0", "windowfocus", "%1") == 0

    def _xdotool(self, *arguments):
        environment = os.environ | {"DISPLAY": self.display}
        return subprocess.run(["xdotool", *arguments], env=environment).returncode


def workers(home):
    """The ids of the processes that think for the game whose data folder this is."""
    found = set()
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            is_worker = b"--multiprocessing-fork" in (process / "cmdline").read_bytes()
            if is_worker and os.fsencode(home) + b"\0" in (process / "environ").read_bytes():
                found.add(int(process.name))
    return found
