"""The report of an unexpected error, and the match that leads up to it."""

import platform
import time
import traceback
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.engine.match import Match
from game.engine.records import opening
from game.games import edition
from game.storage.disk import write_atomically
from game.storage.match_files import MatchFile, blamed

SUFFIX = ".crash"
MOST_KEPT = 20


def write_log(folder: Path, error: Exception, notes: Iterable[str], match: bytes | None) -> Path:
    """`match` is a match's file. Raises `OSError`."""
    folder = folder / "crashes"
    folder.mkdir(parents=True, exist_ok=True)
    earlier = sorted(folder.glob("[0-9]*.txt"), key=_age)
    # The oldest are removed by name, so a name follows the last even if the clock does not.
    last, number = _age(earlier[-1]) if earlier else ("", 0)
    stamp = max(last, time.strftime("%Y-%m-%d-%H%M%S"))
    path = folder / f"{stamp}-{number + 1 if stamp == last else 1:03}.txt"
    lines = [
        f"Sakura Duel {installed_version('sakura-duel')},"
        f" pygame-ce {installed_version('pygame-ce')},"
        f" Python {platform.python_version()}, {platform.platform()}",
        "",
        "".join(traceback.format_exception(error)),
    ]
    if match is not None:
        write_atomically(replay := path.with_suffix(SUFFIX), match)
        lines += [f"To play the game again up to the error: sakura-duel play {replay.name}", ""]
    write_atomically(path, "\n".join((*lines, *notes, "")).encode(errors="backslashreplace"))
    for old in earlier[: 1 - MOST_KEPT]:
        with suppress(OSError):
            old.unlink()
            old.with_suffix(SUFFIX).unlink()
    return path


def _age(report: Path) -> tuple[str, int]:
    """The time and the number in its name."""
    stamp, _, number = report.stem.rpartition("-")
    return stamp, int(number) if number.isdecimal() else 0


def relived(file: MatchFile) -> Match[Any]:
    """Gives every answer again, so an error in the rules is raised again, and is not caught."""
    rules = edition(file.record.game)
    with blamed(file.path, "unknown"):
        state = opening(file.record, rules)
    match = Match(rules.rules, state)
    match.replay([move for _, move in file.record.answers])
    return match


def installed_version(package: str) -> str:
    from importlib import metadata  # Slow to import.

    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return "(not installed)"
