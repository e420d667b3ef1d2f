"""Reading files that people write, with errors that name the file, the place and the cause."""

import codecs
import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import tomli

T = TypeVar("T")

MAX_FILE_BYTES = 4 * 1024 * 1024


class InputError(Exception):
    """Input that cannot be used. Its message is one line, ready to show."""


@contextmanager
def located(place: object) -> Iterator[None]:
    """Put a file name or a key in front of any input error raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def fold(name: str) -> str:
    """A name as it is compared: letter case, width and Unicode form make no difference."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


def unknown(what: str, name: str, known: Iterable[str]) -> InputError:
    nearest = difflib.get_close_matches(fold(name), list(known), n=1)
    advice = f" (did you mean {nearest[0]!r}?)" if nearest else ""
    return InputError(f"unknown {what} {name!r}{advice}")


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from None
    if len(data) > limit:
        raise InputError(f"{path}: larger than the limit of {limit // 1024} KiB")
    return data


def read_toml(path: Path) -> dict[str, Any]:
    data = read_bytes(path)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}: line {line} is not UTF-8 text; save the file as UTF-8") from None
    try:
        return tomli.loads(text.replace("\r\n", "\n").replace("\r", "\n"))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not valid TOML: {error}") from None


def convert(data: object, kind: type[T]) -> T:
    """Check plain data against a schema."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at `$")
        if field := re.fullmatch(r"Object contains unknown field `(.*)`", cause, re.DOTALL):
            cause = str(unknown("key", field[1], _keys(msgspec.inspect.type_info(kind))))
        cause = cause[0].lower() + cause[1:].replace("`", "")
        place = path.strip(".`")
        raise InputError(f"{place}: {cause}" if place else cause) from None


def _keys(schema: msgspec.inspect.Type) -> Iterator[str]:
    """Every key that a schema knows, at any depth."""
    match schema:
        case msgspec.inspect.StructType(fields=fields):
            for field in fields:
                yield field.encode_name
                yield from _keys(field.type)
        case msgspec.inspect.UnionType(types=types):
            for member in types:
                yield from _keys(member)
        case msgspec.inspect.CollectionType(item_type=inner):
            yield from _keys(inner)
        case msgspec.inspect.DictType(value_type=inner):
            yield from _keys(inner)
