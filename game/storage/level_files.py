"""New files in the player's levels folder."""

import time
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import Any

import tomli_w

from game.storage.disk import write_atomically

_HEADING = """\
# Made in the position editor. Every key is described in docs/levels.md.

"""


def save_level(folder: Path, kind: str, table: dict[str, Any]) -> Path:
    """Its name tells its kind and the time, and owes nothing to what was typed. Raises `OSError`.

    Stars are kept by path, so a name is best not used again after its file has been deleted.
    """
    stem = f"{kind}-{time.strftime('%Y-%m-%d-%H%M%S')}"
    names = chain([stem], (f"{stem}-{n}" for n in count(2)))
    return write_new_level(folder, names, _HEADING + tomli_w.dumps(table))


def write_new_level(folder: Path, names: Iterable[str], text: str) -> Path:
    """Under the first name that is free, even if another copy of the game is writing one too."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        path = folder / f"{name}.toml"
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            continue
        try:
            write_atomically(path, text.encode())
        except OSError:
            with suppress(OSError):
                path.unlink()
            raise
        return path
    raise FileExistsError(folder)
