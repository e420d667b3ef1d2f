"""A match written down so that it outlives fixes to the rules.

A seed and the answers would replay differently once a card changed. So a record also holds the
events, to be watched as they were, and snapshots, to be resumed from under the rules of the day.
"""

import functools
import gzip
import math
import operator
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec

from game.engine.decisions import Move
from game.engine.edition import Edition
from game.engine.events import SHARED_EVENTS, VIEWERS, Event, Log
from game.engine.languages import ENGLISH, LANGUAGES
from game.engine.match import Match
from game.engine.reading import InputError, convert, located, unknown
from game.engine.record_limits import vet
from game.engine.state import State
from game.engine.zones import SEATS

FORMAT_VERSION = 1
MAX_RECORD_BYTES = 32 * 1024 * 1024


class NewerRecord(InputError):
    def __init__(self, version: int) -> None:
        super().__init__("fault.record.newer", version=version, most=FORMAT_VERSION)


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
    """The first of these is where the answers begin: the set-up, unless there is a prelude."""
    latest: Latest
    events: list[list[Any]]
    """For each event its one telling, or all three where they differ."""
    trail: list[tuple[int, Any]] = []
    """The snapshots between steps, each after the number of events that led to it."""
    prelude: int = 0
    """How many events came before `turns` and `answers` begin."""


class _Header(msgspec.Struct):
    version: int


class Recorder:
    """Writes one match down again and again, encoding only what is new since the last time."""

    def __init__(self, match: Match[Any]) -> None:
        self._match = match
        self._snapshots: dict[State[Any], msgspec.Raw] = {}
        self._checksums: dict[State[Any], str] = {}
        self._told: list[tuple[Event, ...]] = []
        self._events: list[Any] = []

    def text(self) -> bytes:
        """The match as JSON."""
        match = self._match
        snapshot, answers, logged = match.position
        record = Record(
            version=FORMAT_VERSION,
            game=match.rules.name,
            answers=[(each.seat, each.move) for each in match.history],
            turns=[self._checkpoint(turn, state) for turn, state in match.turns.items()],
            latest=Latest(self._snapshot(snapshot), list(answers), logged),
            events=self._tellings([] if match.log is None else match.log.entries),
            trail=[(events, self._snapshot(state)) for events, state in match.trail.items()],
            prelude=match.prelude,
        )
        return msgspec.json.encode(record)

    def _snapshot(self, state: State[Any]) -> msgspec.Raw:
        if state not in self._snapshots:
            self._snapshots[state] = msgspec.Raw(msgspec.json.encode(state.store()))
        return self._snapshots[state]

    def _checkpoint(self, turn: int, state: State[Any]) -> Checkpoint:
        if state not in self._checksums:
            self._checksums[state] = state.checksum()
        return Checkpoint(turn, self._checksums[state], self._snapshot(state))

    def _tellings(self, entries: list[tuple[Event, ...]]) -> list[Any]:
        same = min(len(entries), len(self._told))
        while same and entries[same - 1] is not self._told[same - 1]:  # A move was taken back.
            same -= 1
        self._told = entries.copy()
        self._events[same:] = (
            msgspec.Raw(msgspec.json.encode(told[:1] if told[0] == told[1] == told[2] else told))
            for told in entries[same:]
        )
        return self._events


def pack(text: bytes) -> bytes:
    return gzip.compress(text, compresslevel=6, mtime=0)


def read_record(data: bytes, editions: Mapping[str, Edition]) -> Record:
    try:
        unpacker = zlib.decompressobj(wbits=31)
        text = unpacker.decompress(data, MAX_RECORD_BYTES)
        if len(text) == MAX_RECORD_BYTES:
            raise InputError("fault.record.too_large", mib=MAX_RECORD_BYTES >> 20)
        if not unpacker.eof:
            raise InputError("fault.record.cut_short")
        plain = msgspec.json.decode(text)
    except (zlib.error, msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise InputError("fault.record.garbled") from None
    version = convert(plain, _Header).version
    if version > FORMAT_VERSION:
        raise NewerRecord(version)
    record = convert(plain, Record)
    if record.game not in editions:
        raise unknown("game", record.game, editions)
    if not record.turns:
        raise InputError("fault.record.no_setup").at("turns")
    return record


def recorded_log(record: Record, edition: Edition) -> Log:
    """The events as they happened, whatever the rules say today."""
    kinds: Any = functools.reduce(operator.or_, (*SHARED_EVENTS, *edition.events))
    with located("events"), _in_depth():
        for told in record.events:
            vet(told)
        entries: list[tuple[Event, ...]] = convert(record.events, list[tuple[kinds, ...]])
        if any(len(told) not in (1, len(VIEWERS)) for told in entries):
            raise InputError("fault.record.tellings")
    log = Log()
    log.entries = [told * len(VIEWERS) if len(told) == 1 else told for told in entries]
    return log


def recorded_trail(
    record: Record, edition: Edition, until: float = math.inf
) -> dict[int, State[Any]]:
    """The positions as they were, by the number of events before each. The first is the set-up."""
    stored = record.trail or [(record.prelude, record.turns[0].snapshot)]
    marks = [events for events, _ in stored]
    if marks != sorted(set(marks)) or marks[0] < 0 or marks[-1] > len(record.events):
        raise InputError("fault.record.trail").at("trail")
    return {events: restored(edition, snapshot) for events, snapshot in stored if events <= until}


def opening(record: Record, edition: Edition) -> State[Any]:
    """The position to which the first answer was given."""
    return restored(edition, record.turns[0].snapshot)


def take_up(
    edition: Edition, state: State[Any], events: int, log: Log, trail: Mapping[int, State[Any]]
) -> Match[Any]:
    """A match that goes on from a snapshot, with the first so many events of a log as its past."""
    past = Log()
    past.entries = log.entries[:events]
    match = Match(edition.rules, state, past=past)
    earlier = {n: each for n, each in trail.items() if n <= events}
    match.trail = dict(sorted((match.trail | earlier).items()))
    return match


def retold(
    record: Record, edition: Edition, log: Log, trail: Mapping[int, State[Any]]
) -> Match[Any] | None:
    """The match played again from its answers, unless today's rules tell another story."""
    match = take_up(edition, opening(record, edition), record.prelude, log, trail)
    moves = [move for _, move in record.answers]
    given, latest = match.replay(moves), restored(edition, record.latest.snapshot)
    if (end := latest.result) and end.forfeit and end.winner in SEATS and match.decision:
        match.forfeit(SEATS.index(end.winner) ^ 1, end.forfeit)
    same = (
        given == len(moves)
        and [state.checksum() for state in match.turns.values()]
        == [turn.checksum for turn in record.turns]
        and match.position.snapshot.checksum() == latest.checksum()
        and list(match.position.answers) == record.latest.answers
        and match.log is not None
        and same_events(match.log.entries, log.entries)
    )
    return match if same else None


def same_events(played: Sequence[object], recorded: Sequence[object]) -> bool:
    return len(played) == len(recorded) and all(map(_same_event, played, recorded))


def _same_event(played: object, recorded: object) -> bool:
    """Neither a new translation of a name nor the naming of a cause changes a game."""
    return played == recorded or (
        _essentials(msgspec.to_builtins(played)) == _essentials(msgspec.to_builtins(recorded))
    )


def _essentials(plain: object) -> object:
    if isinstance(plain, list | tuple):
        return [_essentials(item) for item in plain]
    if not isinstance(plain, dict):
        return plain
    if ENGLISH in plain and plain.keys() <= set(LANGUAGES):
        return plain[ENGLISH]
    return {key: _essentials(value) for key, value in plain.items() if key != "set_off_by"}


def resume(record: Record, edition: Edition) -> Match[Any]:
    """The match at the decision where it was recorded.

    While the rules still tell the same story from the set-up on, the whole past comes back, undo
    included. Otherwise play goes on from the latest snapshot, after the events as they were.
    """
    latest, log = restored(edition, record.latest.snapshot), recorded_log(record, edition)
    prelude = recorded_trail(record, edition, until=record.prelude)
    if (match := retold(record, edition, log, prelude)) is None:
        match = take_up(edition, latest, record.latest.events, log, recorded_trail(record, edition))
        match.replay(record.latest.answers)
    return match


@contextmanager
def _in_depth() -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise InputError("fault.record.too_deep") from None


def restored(edition: Edition, stored: object) -> State[Any]:
    """The state in a snapshot that was read from a file. Raises `InputError`."""
    with located("snapshot"), _in_depth():
        vet(stored)
        try:
            return edition.restore(stored)
        except KeyError as error:
            raise InputError("fault.record.dangling_name", name=str(error)) from None
        except IndexError:
            raise InputError("fault.record.dangling") from None
