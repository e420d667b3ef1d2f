"""The file of one match, finished or not: a short summary, and then its record.

Each is JSON in a gzip member of its own, so a list of matches unpacks only the summaries.
"""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import msgspec

from game.engine.clocks import Clocks
from game.engine.events import Result
from game.engine.parser_errors import system_fault
from game.engine.plain_text import printable
from game.engine.reading import InputError, convert, unknown
from game.engine.records import NewerRecord, Record, pack, read_record
from game.engine.words import phrase
from game.games import editions
from game.storage.disk import read_at_most
from game.storage.seating import Seating

FORMAT = "sakura-duel match"
VERSION = 1
SUFFIX = ".sakura"
MAX_BYTES = 16 * 1024 * 1024
SUMMARY_BYTES = 64 * 1024

_GZIP = b"\x1f\x8b"
_LAST_MOMENT = 32_000_000_000
"""In the year 2984. Not every platform can give a date for a later one."""

Cause = Literal["unreadable", "foreign", "damaged", "newer", "unknown", "unfinished"]


class MatchFileError(InputError):
    """Its sentence is a whole notice, with the file's name in it."""

    def __init__(self, path: Path, cause: Cause, detail: InputError | None = None) -> None:
        file, why = printable(path, 400), "" if detail is None else detail.text
        self.path, self.cause = path, cause
        self.phrase = phrase(f"saves.fault.{cause}", file=file, detail=why)
        super().__init__(self.phrase.key, **self.phrase.values)


class MatchSetup(msgspec.Struct, frozen=True):
    """What was agreed before the deal, and holds for a rematch too."""

    seating: Seating
    deck_names: tuple[str, str] = ("", "")
    """As typed, for a deck that a player built and named."""
    first: Annotated[int, msgspec.Meta(ge=0, le=1)] | None = None
    """The seat that was chosen to go first, if chance did not decide."""


class Summary(msgspec.Struct, frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    game: str
    setup: MatchSetup = msgspec.field(name="terms")
    lineups: tuple[tuple[str, ...], tuple[str, ...]]
    saved_at: Annotated[float, msgspec.Meta(ge=0, le=_LAST_MOMENT)]
    turn: Annotated[int, msgspec.Meta(ge=0, le=99_999)]
    life: tuple[int, int]
    result: Result | None
    bot_seed: int
    """The state of the bots' random numbers."""
    branched: bool = False
    """It was played on from a replay, so its result is left out of the statistics."""
    clocks: Clocks | None = None


class MatchFile(NamedTuple):
    path: Path
    summary: Summary
    record: Record


def pack_match(summary: Summary, record: bytes) -> bytes:
    """`record` is a recorder's text."""
    return pack(msgspec.json.encode(summary) + b"\n") + pack(record)


def read_start(path: Path, length: int = MAX_BYTES) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise MatchFileError(path, "foreign")
        return read_at_most(path, length)
    except OSError as error:
        raise MatchFileError(path, "unreadable", system_fault(error)) from None


def looks_like_match(path: Path) -> bool:
    """Whether a file is meant as a match, under whatever name it has arrived."""
    try:
        return path.suffix.lower() == SUFFIX or read_start(path, len(_GZIP)) == _GZIP
    except MatchFileError:
        return False


def unpack_summary(path: Path, data: bytes) -> tuple[Summary, bytes]:
    """The summary at the start of a file, and the rest of the file."""
    if not _GZIP.startswith(data[: len(_GZIP)]):
        raise MatchFileError(path, "foreign")
    unpacker = zlib.decompressobj(wbits=31)
    try:
        text = unpacker.decompress(data, SUMMARY_BYTES)
    except zlib.error:
        raise MatchFileError(path, "damaged", InputError("fault.record.garbled")) from None
    if not unpacker.eof and len(text) < SUMMARY_BYTES:
        raise MatchFileError(path, "damaged", InputError("fault.record.cut_short"))
    try:
        plain = msgspec.json.decode(text)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        plain = None
    if not isinstance(plain, dict) or plain.get("format") != FORMAT:
        raise MatchFileError(path, "foreign")
    if isinstance(version := plain.get("version"), int) and version > VERSION:
        raise MatchFileError(
            path, "newer", InputError("fault.record.newer", version=version, most=VERSION)
        )
    with blamed(path, "damaged"):
        summary = convert(plain, Summary)
    if summary.game not in editions():
        raise MatchFileError(path, "unknown", unknown("game", summary.game, editions()))
    if summary.result is not None and summary.result.winner not in (0, 1, None):
        raise MatchFileError(path, "damaged", InputError("fault.record.seat").at("result"))
    return summary, unpacker.unused_data


def unpack_match(path: Path, data: bytes) -> MatchFile:
    summary, rest = unpack_summary(path, data)
    with blamed(path, "damaged"):
        record = read_record(rest, editions())
        if record.game != summary.game:
            raise InputError("fault.record.two_games")
    return MatchFile(path, summary, record)


@contextmanager
def blamed(path: Path, cause: Cause) -> Iterator[None]:
    """Lay any input error that is raised inside at the door of a file."""
    try:
        yield
    except MatchFileError:
        raise
    except NewerRecord as error:
        raise MatchFileError(path, "newer", error) from None
    except InputError as error:
        raise MatchFileError(path, cause, error) from None
