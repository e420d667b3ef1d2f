"""What keeps a bundle small."""

import gzip
import shutil
import subprocess
import sys
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from assets.tools.bundle.packages import needed, top_modules

UNUSED_MODULES = (
    *("bz2", "_bz2", "lzma", "_lzma", "_zstd", "sqlite3", "_uuid"),
    *("curses", "readline", "tkinter", "pydoc_data", "pygame.freetype"),
    *("numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.random", "numpy.testing"),
)
"""Each is optional where it is imported."""
_UNUSED_FILES = ("*freesansbold.ttf", "*portmidi.dll", "numpy-*.dist-info/licenses/*")
_SYSTEM_FILES = ("libstdc++.so*", "libgcc_s.so*", "ucrtbase.dll", "api-ms-win-*")
"""Every system has them, and an older copy could stop its graphics drivers from loading."""
_FAST_ENOUGH = ("openskill", "zeroconf")
"""They have each module in Python too, at a tenth of the compiled one's size."""


class Entry(NamedTuple):
    """As PyInstaller lists a file or a module."""

    place: str
    source: str
    kind: str


def trimmed(entries: list[Entry], work: Path) -> tuple[list[Entry], list[Entry]]:
    """The files to keep, and the modules that take the place of others. Copies go in `work`."""
    slow = (each for each in needed() if each.name in _FAST_ENOUGH)
    uncompiled, files, modules = top_modules(slow), [], []
    for entry in map(Entry._make, entries):
        place = Path(entry.place)
        if entry.kind == "EXTENSION" and place.parts[0].partition(".")[0] in uncompiled:
            modules += _in_python(entry)
        elif not any(fnmatch(place.as_posix(), each) for each in _UNUSED_FILES + _SYSTEM_FILES):
            files.append(_smaller(entry, work / "smaller" / place))
    return files, modules


def _in_python(extension: Entry) -> list[Entry]:
    """There is none for the module in which mypyc keeps a package's code."""
    place = Path(extension.place)
    name = place.name.partition(".")[0]
    source = Path(extension.source).with_name(f"{name}.py")
    dotted = ".".join((*place.parent.parts, name)).removesuffix(".__init__")
    return [Entry(dotted, str(source), "PYMODULE")] if source.exists() else []


def _smaller(entry: Entry, copy: Path) -> Entry:
    source = Path(entry.source)
    is_pythons = source.parent.name == "lib-dynload" or entry.place.startswith("libpython")
    if source.match("art/*/*.svg"):
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(gzip.compress(source.read_bytes(), mtime=0))
    elif sys.platform == "linux" and is_pythons and entry.kind != "SYMLINK":
        # These may be mostly debugging symbols. A wheel's libraries would not survive `strip`.
        copy.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(["strip", "--strip-debug", shutil.copyfile(source, copy)], check=True)
    else:
        return entry
    return entry._replace(source=str(copy))
