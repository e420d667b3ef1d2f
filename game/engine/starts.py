"""Reading a scenario's `start` table."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import msgspec

from game.engine.expectations import flatten
from game.engine.reading import convert, located, unknown
from game.engine.zones import SEAT_NAMES

_Turn = Annotated[int, msgspec.Meta(ge=1, le=999)]
_MID_GAME_TURN = 3


class Start:
    """A `start` table that notes which keys were read, so that any other is an error."""

    def __init__(self, table: Mapping[str, Any]) -> None:
        self.values = dict(flatten(table))
        self.read: list[str] = []

    def get(self, key: str, kind: Any, default: Any) -> Any:
        self.read.append(key)
        with located(key):
            return convert(self.values[key], kind) if key in self.values else default

    def seat(self, key: str) -> int:
        return SEAT_NAMES.index(self.get(key, Literal["a", "b"], "a"))

    def phase(self) -> str:
        phase: str = self.get("phase", Literal["setup", "start", "main"], "main")
        return phase

    def turn(self) -> int:
        turn: int = self.get("turn", _Turn, 1 if self.phase() == "setup" else _MID_GAME_TURN)
        return turn

    def finish(self) -> None:
        for key in self.values:
            if key not in self.read:
                raise unknown("key", key, self.read)
