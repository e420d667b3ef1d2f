"""`bench`: the frame, the launch and the engine, each beside its reference (docs/speed.md)."""

import json
import os
import sys
import tempfile
from argparse import Namespace
from pathlib import Path

from game.cli import bench_engine
from game.devtools.bench import hints, review
from game.engine.faults import TerminalError

_MOST_DUELS = 1000


def run(options: Namespace) -> int:
    if getattr(sys, "frozen", False):
        raise TerminalError("bench measures against Python itself, which a bundle cannot run")
    for name, count, least in (("duels", options.duels, 1), ("soak", options.soak, 0)):
        if not least <= count <= _MOST_DUELS:
            raise TerminalError(f"--{name} must be {least} to {_MOST_DUELS}, not {count}")
    report = _window_figures(options.duels, options.soak) | bench_engine.measure()
    report |= review.measure() | hints.measure()  # Last, to keep NumPy out of the window's memory.
    lines = (f"{name}: {value}" for name, value in report.items())
    print(json.dumps(report) if options.json else "\n".join(lines))
    if "decision_ratio" not in report:
        print('For the engine\'s reference: pip install -e ".[bench]"', file=sys.stderr)
    return 0


def _window_figures(duels: int, soak: int) -> dict[str, object]:
    """No window is shown and nothing is heard. Games are saved as usual, to a passing folder."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from game.client.shell.app import App
    from game.client.shell.window import Window
    from game.devtools.bench import frames, launch, memory, rest
    from game.storage.profile import open_profile

    report: dict[str, object] = {}
    with tempfile.TemporaryDirectory() as home:
        window = Window(frames.SIZE)
        app = App(frames.SIZE, "en", 1, *open_profile(Path(home)))
        report |= frames.measure(app, duels)
        if soak:
            report["peak_mb_after_duel"] = memory.measure(app, soak)
        report["peak_mb"] = memory.peak_megabytes()
        report |= rest.measure(app, window)
        app.matches.flush()
    return report | launch.measure()
