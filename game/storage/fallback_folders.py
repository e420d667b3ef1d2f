"""Folders to offer a player whose data folder cannot be written."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase

import platformdirs

_ROOM_NEEDED = 1024 * 1024


def other_places() -> list[Path]:
    """Those that seem to have room. Other drives come first, since this one may be the fault."""
    usual = (platformdirs.user_documents_path(), platformdirs.user_desktop_path())
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises if there is none)
    return list(filter(_has_room, dict.fromkeys((*_drives(home), *usual, home))))


def _drives(home: Path) -> list[Path]:
    if sys.platform == "win32":
        roots = [Path(f"{letter}:\\") for letter in ascii_uppercase[2:]]
    else:
        roots = []
        for parent in ("/Volumes", f"/media/{home.name}", f"/run/media/{home.name}", "/mnt"):
            with suppress(OSError):
                roots += sorted(filter(os.path.ismount, Path(parent).iterdir()))
    return [root for root in roots if root != Path(home.anchor)]


def _has_room(folder: Path) -> bool:
    with suppress(OSError):
        writable = folder.is_dir() and os.access(folder, os.W_OK)
        return writable and shutil.disk_usage(folder).free > _ROOM_NEEDED
    return False
