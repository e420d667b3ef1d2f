"""Writing so that neither a kill nor a second copy of the game can leave a file half made."""

import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_PATIENCE_SECONDS = 2
_ABANDONED_SECONDS = 3600
_PAUSES = (0.005, 0.015, 0.04, 0.09, 0.15, 0.2)


def patiently(action: Callable[[], T]) -> T:
    """Windows denies access to a file for as long as a virus scanner or an indexer has it open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def read_at_most(path: Path, length: int) -> bytes:
    with patiently(lambda: path.open("rb")) as file:
        return file.read(length)


def remove(path: Path) -> None:
    patiently(lambda: path.unlink(missing_ok=True))


def write_atomically(path: Path, data: bytes, *, sync: bool = True) -> None:
    """Whenever the process dies, `path` holds either all its old bytes or all the new.

    `sync` makes that true of a power cut too, at the cost of a wait for the disk.
    """
    # Not mkstemp, which on Windows tries without end in an unwritable folder (CPython 66305).
    draft = path.with_name(f".{path.name}.{secrets.token_hex(6)}.tmp")
    flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
    handle = os.open(draft, flags, 0o600)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            if sync:
                os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
    finally:
        with suppress(OSError):  # It is swept up later.
            draft.unlink()


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """Keep other copies of the game out of a folder between reading a file and writing it.

    Raises `TimeoutError` if another will not let go. A disk with no locks is used without one.
    """
    from filelock import FileLock  # Slow to import, and a launch needs no lock.

    with ExitStack() as held:
        try:
            if folder.is_dir():
                lock = FileLock(folder / ".lock")
                held.enter_context(lock.acquire(_PATIENCE_SECONDS, poll_interval=0.002))
        except TimeoutError:
            raise
        except (OSError, NotImplementedError):
            pass
        yield


def spare_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.good")


def aside_of(path: Path) -> Path:
    """An unused name for a damaged file."""
    names = (path.with_name(f"{path.name}.damaged-{n}") for n in count(1))
    return next(name for name in names if not name.exists())


def sweep(folder: Path) -> None:
    """Remove what writes that were killed long ago have left."""
    with suppress(OSError):
        for pattern in (".*.json.*.tmp", ".*.sakura.*.tmp"):
            for path in folder.glob(pattern):
                if abs(time.time() - path.stat().st_mtime) > _ABANDONED_SECONDS:
                    path.unlink()
