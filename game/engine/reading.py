"""Reading files that people write, with errors that name the file, the place and the cause."""

import json
from pathlib import Path
from typing import Any

import tomli

from game.engine.faults import InputError, located, unknown
from game.engine.parser_errors import syntax_fault, system_fault
from game.engine.plain_text import cleaned, fold, printable
from game.engine.schemas import convert
from game.engine.toml_limits import MAX_NESTING, check_shape, too_deep

__all__ = [
    "InputError",
    "convert",
    "decoded",
    "fold",
    "located",
    "read_authored",
    "read_toml",
    "tidied",
    "unknown",
]

MAX_FILE_BYTES = 4 * 1024 * 1024


def read_authored(path: Path) -> dict[str, Any]:
    """A level, a scenario or a campaign, with its keys folded and its text cleaned."""
    table = read_toml(path)
    with located(path):
        tidy: dict[str, Any] = tidied(table)
    return tidy


def read_toml(path: Path) -> dict[str, Any]:
    """Just as it is written, which suits the game's own files."""
    with located(path):
        text = decoded(_read_bytes(path))
        check_shape(text)
        try:
            return tomli.loads(text)
        except tomli.TOMLDecodeError as error:
            raise syntax_fault("TOML", text, error.pos, error.msg) from None
        except ValueError:
            raise InputError("fault.file.long_number") from None


def read_text(path: Path) -> str:
    with located(path):
        return decoded(_read_bytes(path))


def decoded(data: bytes) -> str:
    """Unicode text in any of its encodings, with any line ends."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
        raise InputError("fault.file.encoding", line=line) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def tidied(value: Any, place: tuple[str, ...] = ()) -> Any:
    """Parsed data with every key folded and all text cleaned, if it is within the limits."""
    if isinstance(value, str):
        return cleaned(value)
    if isinstance(value, int) and value.bit_length() > 64:
        raise InputError("fault.file.huge_number").at(_dotted(place))
    if isinstance(value, dict | list) and len(place) > MAX_NESTING:
        raise too_deep()
    if isinstance(value, list):
        return [tidied(item, (*place, "")) for item in value]
    if not isinstance(value, dict):
        return value
    table: dict[str, Any] = {}
    for key, inner in value.items():
        _put(table, fold(key), tidied(inner, (*place, key)), place)
    return table


def _put(table: dict[str, Any], key: str, value: Any, place: tuple[str, ...]) -> None:
    """`Start.a` and `start.b` are two tables to the parser, and one to their author."""
    if key not in table:
        table[key] = value
    elif isinstance(table[key], dict) and isinstance(value, dict):
        for inner, each in value.items():
            _put(table[key], inner, each, (*place, key))
    else:
        raise InputError("fault.file.two_spellings").at(_dotted((*place, key)))


def _dotted(place: tuple[str, ...]) -> str:
    return printable(".".join(filter(None, place)), 200)


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise system_fault(error) from None
    except ValueError:
        raise InputError("fault.system.bad_name") from None
    if len(data) > MAX_FILE_BYTES:
        raise InputError("fault.file.too_large", mib=MAX_FILE_BYTES >> 20)
    return data
