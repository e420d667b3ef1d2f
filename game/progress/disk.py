"""Writing so that neither a kill nor a second copy of the game can leave a file half made."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

_PATIENCE_SECONDS = 2
_ABANDONED_SECONDS = 3600


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever the process dies, `path` holds either all its old bytes or all the new."""
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".tmp")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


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
                if time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
                    path.unlink()
