"""A position of a replay, written as a level in the player's levels folder."""

from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import tomli
import tomli_w

from game.engine.reading import InputError
from game.engine.words import Translated
from game.lessons.loading import read_level
from game.lessons.schema import VERSION
from game.storage.level_files import write_new_level
from game.storage.replays import Replay

_HEADING = """\
# A position from a replay. Every key is described in docs/levels.md.
# It can be played as it is. `check` also asks for a `solution`.

"""


class Position(NamedTuple):
    start: dict[str, Any]
    lost: tuple[str, ...]
    """`Written.lost`, after "moment" if the level has to begin a little earlier."""


def writable_position(replay: Replay, events: int, seat: int) -> Position:
    """The last position, up to so many events, at which a level can begin."""
    for mark in reversed(replay.trail):
        if mark <= events and (written := replay.edition.write_start(replay.trail[mark], seat)):
            return Position(written.start, ("moment",) * (mark < events) + written.lost)
    raise InputError("fault.record.too_early")


def export_level(
    folder: Path, game: str, position: Position, title: Translated, summary: Translated
) -> Path:
    """Raises `InputError` rather than write a level that would not open, and `OSError`."""
    start = position.start
    level = {
        "version": VERSION,
        "game": game,
        "goal": "win",
        "title": msgspec.to_builtins(title),
        "summary": msgspec.to_builtins(summary),
        **({} if start["b"].get("automa") else {"opponent": {"bot": "greedy"}}),
        "start": start,
    }
    text = _HEADING + tomli_w.dumps(level)
    read_level(tomli.loads(text))
    return write_new_level(folder, (f"replay-{n}-turn-{start['turn']}" for n in count(1)), text)
