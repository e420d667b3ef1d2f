"""The folder that puzzles are mined into, with its note of the games that are done."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import tomli_w

from game.devtools.mining.work import Job
from game.devtools.strength.line_files import append_lines, read_lines
from game.engine.faults import TerminalError
from game.lessons.schema import Table


class Shelf:
    def __init__(self, folder: Path) -> None:
        self._folder, self._journal = folder, folder / "mined.jsonl"
        with self._reported():
            folder.mkdir(parents=True, exist_ok=True)
            self._journal.touch()
        self.done = set(read_lines(self._journal, Job))

    def add(self, job: Job, levels: Iterable[Table]) -> None:
        """The note comes last, so a game that is cut short is mined again."""
        with self._reported():
            for level in levels:
                (self._folder / f"{level['id']}.toml").write_bytes(tomli_w.dumps(level).encode())
        append_lines(self._journal, Job, [job])

    @contextmanager
    def _reported(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise TerminalError(str(error.strerror)).at(self._folder) from None
