"""Reading files that people write, with errors that name the file, the place and the cause."""

import json
import re
import unicodedata
from pathlib import Path
from typing import Any

import tomli

from game.engine.faults import InputError, located, unknown
from game.engine.paths import native_path
from game.engine.plain_text import cleaned, fold, printable
from game.engine.schemas import convert

__all__ = [
    "InputError",
    "convert",
    "decoded",
    "fold",
    "located",
    "read_authored",
    "read_toml",
    "syntax_fault",
    "tidied",
    "unknown",
]

MAX_FILE_BYTES = 4 * 1024 * 1024
MAX_NESTING = 32

_CURLY_QUOTE = re.compile("[“”„‟‘’＂]")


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
        try:
            return tomli.loads(text)
        except tomli.TOMLDecodeError as error:
            raise syntax_fault("TOML", text, error.pos, error.msg) from None
        except RecursionError:
            raise _too_deep() from None
        except ValueError:
            raise InputError("not valid TOML: a number has too many digits") from None


def decoded(data: bytes) -> str:
    """Unicode text in any of its encodings, with any line ends."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
        raise InputError(
            f"line {line} is not UTF-8 text; if the file is in CP949, Shift-JIS or another"
            " local encoding, save it as UTF-8"
        ) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def syntax_fault(language: str, text: str, at: int, cause: str) -> InputError:
    """A parser's complaint, or the likelier cause: what a word processor or an IME put there."""
    start = text.rfind("\n", 0, at) + 1
    before, letter = text[start:at], text[at : at + 1]
    unclosed = letter in ("\n", "") and before.count('"') % 2
    if quote := _CURLY_QUOTE.search(before[before.rfind('"') :] if unclosed else letter):
        cause = f'{quote[0]} is a curly quote; use the straight one, "'
    elif not letter.isascii() and (plain := unicodedata.normalize("NFKC", letter)).isascii():
        cause = f"U+{ord(letter):04X} only looks like {plain!r}; type the plain character"
    elif text.startswith("```", at):
        cause = "``` is a code fence from a web page; delete the line"
    elif text.startswith("//", at):
        cause = f"// does not begin a comment in {language}"
    elif letter in ("}", "]") and text[:at].rstrip().endswith(","):
        cause = "no comma may follow the last item"
    elif not text.strip():
        cause = "the file is empty"
    line = text.count("\n", 0, at) + 1
    return InputError(f"not valid {language}: line {line}, column {at - start + 1}: {cause}")


def tidied(value: Any, place: tuple[str, ...] = ()) -> Any:
    """Parsed data with every key folded and all text cleaned, if it is within the limits."""
    if isinstance(value, str):
        return cleaned(value)
    if isinstance(value, int) and value.bit_length() > 64:
        raise InputError(f"{_dotted(place)}: the number is too large")
    if isinstance(value, dict | list) and len(place) > MAX_NESTING:
        raise _too_deep()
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
        raise InputError(f"{_dotted((*place, key))}: is given in two spellings; keep to one")


def _dotted(place: tuple[str, ...]) -> str:
    return printable(".".join(filter(None, place)), 200)


def _too_deep() -> InputError:
    return InputError(f"nested deeper than the limit of {MAX_NESTING} tables and lists")


def _read_bytes(path: Path) -> bytes:
    try:
        with native_path(path).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(error.strerror or str(error)) from None
    except ValueError:
        raise InputError("no file can have this name") from None
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"larger than the limit of {MAX_FILE_BYTES // 1024 // 1024} MiB")
    return data
