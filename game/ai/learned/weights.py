"""A network's weights, and the file that holds them."""

import zlib
from pathlib import Path
from typing import Any, NamedTuple, Self
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from game.engine.faults import TerminalError

UNIT = 2048
"""Weights are whole numbers of 1/UNIT, so their sums are exact and alike on every machine."""

Array = NDArray[Any]


class Weights(NamedTuple):
    names: tuple[str, ...]
    rows: Array
    """A row for each name. Its first number goes straight to the result, and the rest to a side's
    units."""
    hidden: Array
    """From both sides' units to the hidden ones."""
    hidden_bias: Array
    out: Array
    """From the hidden units to the log-odds, the stakes and the forecasts of life lost."""
    games: int
    """How many games it has learnt from."""

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            with np.load(path) as file:
                layers = (file[name] for name in ("rows", "hidden", "hidden_bias", "out"))
                rows, hidden, hidden_bias, out = layers
                names = tuple(file["names"].tobytes().decode().split("\n"))
                return cls(names, rows, hidden, hidden_bias, out, int(file["games"]))
        except OSError as error:
            raise TerminalError(f"{path}: {error.strerror}") from None
        except (BadZipFile, EOFError, KeyError, TypeError, ValueError, zlib.error):
            raise TerminalError(f"{path}: not a file of weights that `tune` wrote") from None

    def write(self, path: Path) -> None:
        """The old file stays whole until the new one is."""
        names = np.frombuffer("\n".join(self.names).encode(), np.uint8)
        unfinished = path.with_name(path.name + ".part")
        arrays: dict[str, Any] = self._asdict() | {"names": names}
        with unfinished.open("wb") as file:
            np.savez_compressed(file, **arrays)
        unfinished.replace(path)
