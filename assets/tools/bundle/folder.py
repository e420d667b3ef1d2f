"""The folder that a player is given: making it, trying it and packing it."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from assets.tools.bundle import licences
from assets.tools.bundle.identity import PROGRAM, TITLE
from assets.tools.bundle.packages import VERSION
from game.resources import LEVELS

MOST_BYTES = 120_000_000
_SYSTEMS = {"win32": "windows", "darwin": "macos"}
_TRIAL_SECONDS = 600


class BundleError(Exception):
    pass


def program_in(folder: Path) -> Path:
    if sys.platform == "darwin":
        return folder / f"{TITLE}.app" / "Contents" / "MacOS" / PROGRAM
    return folder / (f"{PROGRAM}.exe" if sys.platform == "win32" else PROGRAM)


def build(out: Path) -> Path:
    """Makes the folder in `out`, in place of any earlier bundle."""
    folder = out / TITLE
    if folder.exists() and not program_in(folder).exists():
        raise BundleError(f"{folder} is not a bundle, so it will not be replaced")
    import PyInstaller.__main__

    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".building-", dir=out) as scratch:
        work, made = Path(scratch, "work"), Path(scratch, "made")
        recipe = Path(__file__).with_name(f"{PROGRAM}.spec")
        places = f"--workpath={work}", f"--distpath={made}"
        PyInstaller.__main__.run([str(recipe), *places, "--log-level=WARN"])
        if folder.exists():
            shutil.rmtree(folder)
        if sys.platform == "darwin":
            folder.mkdir()
            (made / f"{TITLE}.app").rename(folder / f"{TITLE}.app")
        else:
            (made / PROGRAM).rename(folder)
        shutil.copy(work / PROGRAM / licences.FILE_NAME, folder)
        if sys.platform == "linux":  # A program there holds no icon, and a launcher needs one.
            shutil.copy(work / PROGRAM / "icon.png", folder)
    return folder


def checked_size(folder: Path) -> int:
    size = sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())
    if size >= MOST_BYTES:
        raise BundleError(f"{folder} takes {size / 1e6:.0f} MB, of {MOST_BYTES / 1e6:.0f} allowed")
    return size


def try_out(folder: Path) -> None:
    """With no window: a lesson and every goddess, the rival in a second process, and drawing."""
    trials = (
        ("check", str(min((LEVELS / "tutorial").rglob("01-*.toml")))),
        ("simulate", "--a", "novice", "--games", "2"),
        ("screenshot", "table", "--lang", "ja", "--size", "1280x720", "--out", "table.png"),
    )
    for arguments in trials:
        with TemporaryDirectory() as home:
            done = subprocess.run(
                [program_in(folder), *arguments],
                cwd=home,
                env=os.environ | {"PATH": home, "SAKURA_DUEL_HOME": home},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_TRIAL_SECONDS,
            )
        if done.returncode != 0:
            said = (done.stdout + done.stderr).decode(errors="replace")
            raise BundleError(f"the bundle fails at `{arguments[0]}`:\n{said}")


def pack(folder: Path) -> Path:
    """A zip would lose the links that the other systems' bundles have."""
    system = _SYSTEMS.get(sys.platform, sys.platform)
    name = folder.with_name(f"{PROGRAM}-{VERSION}-{system}-{platform.machine().lower()}")
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(name), kind, folder.parent, folder.name))
