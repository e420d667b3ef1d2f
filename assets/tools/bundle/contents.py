"""What belongs in a bundle that PyInstaller cannot find by following imports."""

from pathlib import Path

from assets.tools.bundle.packages import PYPROJECT, ROOT, VERSION, needed, top_modules

COMPILED_PACKAGES = ("msgspec", "openskill", "tomli", "zeroconf")
"""Their compiled modules import one another where PyInstaller cannot see it."""


def game_modules() -> list[str]:
    """All of them, since commands, goddesses and colours are imported by name."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def mypyc_helpers() -> list[str]:
    """A package that mypyc has compiled keeps its code in a module with a hash for a name."""
    return sorted(name for name in top_modules(needed()) if name.endswith("__mypyc"))


def game_data() -> list[tuple[str, str]]:
    """The wheel's folders, in the wheel's places."""
    folders = PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    return [(str(ROOT / source), place) for source, place in folders.items()]


def versions(work: Path) -> list[tuple[str, str]]:
    """For crash reports and network play. A real install's record names the builder's folders."""
    pygame_version = next(each.version for each in needed() if each.name == "pygame-ce")
    folders = []
    for name, version in (("sakura_duel", VERSION), ("pygame_ce", pygame_version)):
        folder = work / f"{name}-{version}.dist-info"
        folder.mkdir()
        text = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        (folder / "METADATA").write_text(text, "utf-8")
        folders.append((str(folder), folder.name))
    return folders
