"""The players' clocks, as plain data. No rule reads them: whoever keeps the match counts time."""

from typing import Annotated, Self

import msgspec
from msgspec.structs import replace

_A_DAY = 24 * 60 * 60

Seconds = Annotated[float, msgspec.Meta(ge=0, le=1000 * _A_DAY)]


class TimeControl(msgspec.Struct, frozen=True):
    seconds: Annotated[int, msgspec.Meta(ge=1, le=_A_DAY)]
    """What each player starts with."""
    increment: Annotated[int, msgspec.Meta(ge=0, le=3600)] = 0
    """What a player gains for each turn of their own that they finish."""


TIME_CONTROLS = (TimeControl(300, 15), TimeControl(600, 30), TimeControl(1200))
"""Those that the set-up offers."""


class Clocks(msgspec.Struct, frozen=True):
    left: tuple[Seconds, Seconds]
    turn: int = 1
    """The turn that the increments have been paid up to."""

    @classmethod
    def start(cls, control: TimeControl, turn: int = 1) -> Self:
        return cls((control.seconds, control.seconds), turn)

    @property
    def flagged(self) -> int | None:
        """The seat whose time has run out."""
        return next((seat for seat, left in enumerate(self.left) if left <= 0), None)

    def spend(self, seat: int, seconds: float) -> Self:
        return self._with(seat, max(0.0, self.left[seat] - seconds))

    def at_turn(self, control: TimeControl, turn: int, active: int) -> Self:
        """With the increment for every turn that has ended before this one, which is `active`'s."""
        clocks = self
        for ago in range(1, turn - self.turn + 1):
            seat = (active + ago) % 2
            clocks = clocks._with(seat, clocks.left[seat] + control.increment)
        return replace(clocks, turn=max(turn, self.turn))

    def _with(self, seat: int, seconds: float) -> Self:
        first, second = self.left
        return replace(self, left=(first, seconds) if seat else (seconds, second))
