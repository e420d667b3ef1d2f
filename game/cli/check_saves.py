"""`check --saves`: opens every stored file as the game would, and changes none."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game.campaigns.gauntlet.reading import own_gauntlets
from game.campaigns.story.library import own_campaigns
from game.engine.faults import TerminalError
from game.engine.parser_errors import system_fault
from game.engine.reading import InputError
from game.engine.records import opening
from game.games import edition
from game.lessons.library import CustomLevels
from game.storage import crash_logs
from game.storage.disk import spare_of
from game.storage.formats import Format, json_files
from game.storage.match_files import SUFFIX, MatchFile, blamed, read_start, unpack_match
from game.storage.replays import Replay
from game.storage.resuming import resumed
from game.storage.store import Store, read_bytes


def check_saves(folder: Path) -> Iterator[str | None]:
    """For each file, None or a line that names it and says what is wrong."""
    if not os.path.lexists(folder):
        return
    try:
        for each in (folder, *(folder / name for name in ("matches", "replays", "profiles"))):
            if os.path.lexists(each):
                os.scandir(each).close()
    except OSError as error:
        raise TerminalError(f"{each}: {system_fault(error)}") from None
    for path, form in json_files(folder):
        yield _fault(path if os.path.lexists(path) else spare_of(path), partial(_open_json, form))
    for pattern, use in (
        (f"matches/[!.]*{SUFFIX}", resumed),
        (f"replays/[!.]*{SUFFIX}", Replay),
        (f"crashes/[!.]*{crash_logs.SUFFIX}", _open_crash),
    ):
        for path in sorted(folder.glob(pattern)):
            yield _fault(path, partial(_open_match, use))
    yield from _levels(folder / "levels")


def _fault(path: Path, open_file: Callable[[Path], object]) -> str | None:
    cause = _cause(path, open_file)
    if cause is not None and _cause(spare_of(path), open_file) is None:
        return f"{cause} Its good copy opens."
    return cause


def _cause(path: Path, open_file: Callable[[Path], object]) -> str | None:
    try:
        open_file(path)
    except OSError as error:
        return _line(path, str(system_fault(error)))
    except InputError as error:
        return _line(path, str(error))
    except Exception as error:  # The game would show its apology, and the other files still count.
        return _line(path, f"the game fails on it with {error!r}")
    return None


def _line(path: Path, cause: str) -> str:
    """A cause may begin with the file's name already."""
    return f"{path}: {cause.removeprefix(str(path)).lstrip(': ').rstrip('.')}."


def _open_json(form: Format, path: Path) -> None:
    Store(path, *form).parse(read_bytes(path))


def _open_match(use: Callable[[MatchFile], object], path: Path) -> None:
    use(unpack_match(path, read_start(path)))


def _open_crash(file: MatchFile) -> None:
    """Its answers are not given again, since they are meant to lead to an error."""
    with blamed(file.path, "unknown"):
        opening(file.record, edition(file.record.game))


def _levels(folder: Path) -> Iterator[str | None]:
    for level in CustomLevels(folder):
        yield _line(level.path, level.error.en) if level.error else None
    for campaign in own_campaigns(folder):
        yield _line(campaign.path, campaign.error.en) if campaign.error else None
    gauntlets, faults = own_gauntlets(folder)
    yield from [None] * len(gauntlets)
    yield from map(str, faults)
