"""The launch to the title screen, beside a program that only opens a window."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import game

_ROUNDS = 5
_BARE = """
import time, pygame
pygame.display.init()
window = pygame.Window("bare", (1920, 1080))
window.get_surface()
window.flip()
print(time.process_time())
"""
_OURS = """
import os, time
from game.cli import main
from game.client.shell import window

def first_frame(self, app):
    self.frame(app)
    print(time.process_time(), flush=True)
    os._exit(0)

window.Window.run, window._first_size = first_frame, lambda: (1920, 1080)
main([])
"""


def measure() -> dict[str, float]:
    """CPU seconds from the start of a process to its first frame. The two take turns."""
    with tempfile.TemporaryDirectory() as home:
        rounds = [[_run(code, home) for code in (_BARE, _OURS)] for _ in range(1 + _ROUNDS)]
    bare, ours = (median(side) for side in zip(*rounds[1:], strict=True))
    return {
        "launch_ms": round(ours * 1000),
        "reference_launch_ms": round(bare * 1000),
        "launch_ratio": round(ours / bare, 2),
    }


def _run(code: str, home: str) -> float:
    done = subprocess.run(
        [sys.executable, "-c", code],
        cwd=Path(game.__file__).parents[1],
        env={**os.environ, "SAKURA_DUEL_HOME": home},
        capture_output=True,
        text=True,
        check=True,
    )
    return float(done.stdout.split()[-1])
