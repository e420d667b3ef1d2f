"""The command line (docs/commands.md)."""

import os
import sys
from collections.abc import Sequence

from game.cli import commands


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command in `arguments`, or on the process's command line, and return its status."""
    if getattr(sys, "frozen", False):
        from multiprocessing.spawn import freeze_support

        freeze_support()  # A bundle starts its workers by running itself again.
    elif arguments is None and _is_out_of_pygames_reach():
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    return commands.main(arguments)


def _is_out_of_pygames_reach() -> bool:
    """It spells every path in UTF-8, so in another locale it may find not even its own files."""
    if os.name != "posix" or sys.getfilesystemencoding() == "utf-8" or "utf8" in sys._xoptions:
        return False
    return not (__file__ + sys.prefix).isascii()
