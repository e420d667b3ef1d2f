"""Standard output and error, made to behave alike on every system."""

import errno
import io
import os
import stat
import sys


def prepare() -> None:
    """A terminal keeps its own encoding. A pipe or a file gets UTF-8, which holds every name."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # `pythonw` and windowed bundles have none.
            stream = open(os.devnull, "w")  # noqa: PTH123, SIM115 (it lasts as long as the process)
            setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            keeps = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if keeps else "utf-8", errors="backslashreplace")


def is_closed_pipe(error: OSError) -> bool:
    """Whether whoever was reading the output has stopped. Windows calls that a bad argument."""
    if sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None:
        return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)


def discard_output() -> None:
    """Or Python would fail again as it flushes on its way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
