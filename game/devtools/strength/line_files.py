"""Files with one JSON object a line, which a long job adds to and can take up again."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec

from game.engine.faults import TerminalError

T = TypeVar("T", bound=msgspec.Struct)


def read_lines(path: Path, kind: type[T]) -> list[T]:
    """Without a last line that was cut short."""
    return _whole_lines(path, kind)[0]


def append_lines(path: Path, kind: type[T], items: Iterable[T]) -> None:
    """Each is written as soon as it comes, the first over any line that was cut short."""
    with _reported(path):
        path.touch()
        os.truncate(path, _whole_lines(path, kind)[1])
    for item in items:
        with _reported(path), path.open("ab") as file:
            file.write(msgspec.json.encode(item) + b"\n")


def _whole_lines(path: Path, kind: type[T]) -> tuple[list[T], int]:
    """And how many bytes they take."""
    with _reported(path):
        data = path.read_bytes()
    *lines, rest = data.split(b"\n")
    items = []
    for number, line in enumerate(lines, 1):
        try:
            items.append(msgspec.json.decode(line, type=kind))
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            cause = f"not what this command reads ({error})"
            raise TerminalError(cause).at(path, f"line {number}") from None
    opening = f'{{"{kind.__struct_fields__[0]}":'.encode()
    if not opening.startswith(rest[: len(opening)]):
        raise TerminalError("not what this command reads").at(path, f"line {len(lines) + 1}")
    return items, len(data) - len(rest)


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TerminalError(str(error.strerror)).at(path) from None
