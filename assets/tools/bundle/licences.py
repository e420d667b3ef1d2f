"""The one file that holds the licence of everything in a bundle."""

import re
from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase
from importlib.metadata import Distribution
from pathlib import Path

import msgspec
import tomli

from assets.tools.bundle import packages
from game.resources import ASSETS

FILE_NAME = "Licences.txt"
_HERE = Path(__file__).parent
_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice|authors|lgpl", re.IGNORECASE)
_PREFACE = """\
Sakura Duel {version}

This is an unofficial, non-commercial fan project. Furuyoni is BakaFire Party's game.

It comes with the software and the fonts that are listed here, each under its own licence. The
texts in [brackets] follow the list. Each address leads to that part's source code or its terms.
A library under the LGPL may be replaced: put another build in place of its files, or install
another version and make the bundle again from Sakura Duel's source."""


class UnknownLicence(Exception):
    pass


class Library(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An entry of libraries.toml."""

    source: str
    files: tuple[str, ...] = ()
    inside: tuple[str, ...] = ()
    note: str = ""
    texts: tuple[str, ...] = ()


class Part(msgspec.Struct, frozen=True):
    name: str
    lines: tuple[str, ...]
    texts: dict[str, str]
    """By title. Parts that share a text give it the same title."""


def libraries() -> dict[str, Library]:
    table = tomli.loads((_HERE / "libraries.toml").read_text("utf-8"))
    return msgspec.convert(table, dict[str, Library])


def notices(native_files: Collection[str]) -> str:
    """`native_files` are the names of the bundle's shared libraries."""
    fonts = {"open-font-license": (ASSETS / "fonts" / "LICENSE").read_text("utf-8")}
    parts = [
        Part("Noto CJK, in subsets", ("https://github.com/notofonts/noto-cjk",), fonts),
        *map(_package, packages.needed()),
        *_native_parts(native_files),
    ]
    texts = {title: text for part in parts for title, text in part.texts.items()}
    rule = "=" * 80
    sections = (f"{rule}\n[{title}]\n{rule}\n\n{text.rstrip()}" for title, text in texts.items())
    preface = _PREFACE.format(version=packages.VERSION)
    return "\n\n".join((preface, *map(_entry, parts), *sections)) + "\n"


def _entry(part: Part) -> str:
    lines = (*part.lines, *(f"[{title}]" for title in part.texts))
    return "\n    ".join((part.name, *filter(None, lines)))


def _package(package: Distribution) -> Part:
    files = (file for file in package.files or () if file.suffix not in (".py", ".pyc"))
    texts = {
        file.as_posix(): Path(file.locate()).read_text("utf-8", errors="replace")
        for file in sorted(files)
        if _LICENCE_NAME.match(file.name)
    }
    if not texts:
        raise UnknownLicence(f"{package.name} is installed with no licence file")
    source = f"https://pypi.org/project/{package.name}/{package.version}/"
    return Part(f"{package.name} {package.version}", (source,), texts)


def _native_parts(files: Collection[str]) -> list[Part]:
    known = libraries()
    patterns = [pattern for library in known.values() for pattern in library.files]
    if unknown := sorted(set(files) - set(_matching(files, patterns))):
        raise UnknownLicence(f"libraries.toml gives no licence for {', '.join(unknown)}")
    return [
        Part(
            name,
            (library.source, ", ".join(_matching(files, library.files)), library.note),
            {each: _text(each) for each in library.texts},
        )
        for name, library in known.items()
        if _matching(files, library.files + library.inside)
    ]


def _matching(files: Iterable[str], patterns: Collection[str]) -> list[str]:
    return sorted(
        file
        for file in set(files)
        if any(fnmatchcase(file.lower().removeprefix("lib"), each) for each in patterns)
    )


def _text(name: str) -> str:
    return (_HERE / "texts" / f"{name}.txt").read_text("utf-8")
