"""A match written down so that it outlives fixes to the rules.

A seed and the answers would replay differently once a card changed. So a record also holds the
events, to be watched as they were, and snapshots, to be resumed from under the rules of the day.
"""

import functools
import gzip
import operator
import zlib
from collections.abc import Mapping
from typing import Any

import msgspec

from game.engine.decisions import Move
from game.engine.edition import Edition
from game.engine.events import SHARED_EVENTS, VIEWERS, Event, Log
from game.engine.match import Match
from game.engine.reading import InputError, convert, located, unknown
from game.engine.state import State

FORMAT_VERSION = 1
MAX_RECORD_BYTES = 64 * 1024 * 1024


class Checkpoint(msgspec.Struct):
    turn: int
    checksum: str
    snapshot: Any


class Latest(msgspec.Struct):
    snapshot: Any
    answers: list[Move]
    events: int


class Record(msgspec.Struct):
    version: int
    game: str
    answers: list[tuple[int, Move]]
    turns: list[Checkpoint]
    """The first of these is the set-up."""
    latest: Latest
    events: list[list[Any]]
    """For each event its one telling, or all three where they differ."""


class _Header(msgspec.Struct):
    version: int


def write_record(match: Match[Any]) -> bytes:
    """The match as gzipped JSON."""
    snapshot, answers, logged = match.position
    entries = [] if match.log is None else match.log.entries
    record = Record(
        version=FORMAT_VERSION,
        game=match.rules.name,
        answers=[(each.seat, each.move) for each in match.history],
        turns=[Checkpoint(n, state.checksum(), state.store()) for n, state in match.turns.items()],
        latest=Latest(snapshot.store(), list(answers), logged),
        events=[list(told[:1] if told[0] == told[1] == told[2] else told) for told in entries],
    )
    return gzip.compress(msgspec.json.encode(record), mtime=0)


def read_record(data: bytes, editions: Mapping[str, Edition]) -> Record:
    try:
        unpacker = zlib.decompressobj(wbits=31)
        text = unpacker.decompress(data, MAX_RECORD_BYTES)
        if not unpacker.eof:
            raise InputError("the record is cut short or too large")
        plain = msgspec.json.decode(text)
    except (zlib.error, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"not a match record ({error})") from None
    version = convert(plain, _Header).version
    if version > FORMAT_VERSION:
        raise InputError(f"written by a newer version of the game (format {version})")
    record = convert(plain, Record)
    if record.game not in editions:
        raise unknown("game", record.game, editions)
    if not record.turns:
        raise InputError("turns: the set-up is missing")
    return record


def recorded_log(record: Record, edition: Edition) -> Log:
    """The events as they happened, whatever the rules say today."""
    kinds: Any = functools.reduce(operator.or_, (*SHARED_EVENTS, *edition.events))
    with located("events"):
        entries: list[tuple[Event, ...]] = convert(record.events, list[tuple[kinds, ...]])
        if any(len(told) not in (1, len(VIEWERS)) for told in entries):
            raise InputError("an event has neither one telling nor three")
    log = Log()
    log.entries = [told * len(VIEWERS) if len(told) == 1 else told for told in entries]
    return log


def resume(record: Record, edition: Edition) -> Match[Any]:
    """The match at the decision where it was recorded.

    While the rules still lead from the set-up to the same place, the whole past comes back, undo
    included. Otherwise play goes on from the latest snapshot, after the events as they were.
    """
    latest = _restore(edition, record.latest.snapshot)
    match = Match(edition.rules, _restore(edition, record.turns[0].snapshot))
    moves = [move for _, move in record.answers]
    if (
        match.replay(moves) == len(moves)
        and [state.checksum() for state in match.turns.values()]
        == [turn.checksum for turn in record.turns]
        and match.position.snapshot.checksum() == latest.checksum()
        and list(match.position.answers) == record.latest.answers
        and match.position.events >= record.latest.events  # Or its past predates its set-up.
    ):
        return match
    past = recorded_log(record, edition)
    del past.entries[record.latest.events :]
    match = Match(edition.rules, latest, past=past)
    match.replay(record.latest.answers)
    return match


def _restore(edition: Edition, stored: object) -> State[Any]:
    with located("snapshot"):
        try:
            return edition.restore(stored)
        except LookupError as error:
            raise InputError(f"refers to something that does not exist: {error}") from None
