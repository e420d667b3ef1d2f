"""The installed Python packages that the game needs, and those that it does not."""

from collections.abc import Iterable
from functools import cache
from importlib import metadata
from importlib.metadata import Distribution
from pathlib import Path

import tomli
from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[3]
PYPROJECT = tomli.loads((ROOT / "pyproject.toml").read_text("utf-8"))
VERSION: str = PYPROJECT["project"]["version"]


@cache
def needed() -> list[Distribution]:
    """The game's dependencies on this system, and theirs in turn."""
    found: dict[str, Distribution] = {}
    waiting = list(PYPROJECT["project"]["dependencies"])
    while waiting:
        requirement = Requirement(waiting.pop())
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            package = metadata.distribution(requirement.name)
            if package.name not in found:
                found[package.name] = package
                waiting += package.requires or ()
    return sorted(found.values(), key=lambda package: package.name.lower())


def top_modules(packages: Iterable[Distribution]) -> set[str]:
    files = (file for package in packages for file in package.files or ())
    code = (file for file in files if file.suffix in (".py", ".so", ".pyd"))
    return {file.parts[0].partition(".")[0] for file in code} - {""}


def unneeded_modules() -> set[str]:
    """Libraries try to import whatever else is installed, and PyInstaller would follow them."""
    return top_modules(metadata.distributions()) - top_modules(needed()) - {"game"}
