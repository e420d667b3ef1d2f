"""All that a lesson's screen may know of its lesson, beside the seat's port. It is plain data."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from game.client.ui import routes
from game.engine.decisions import Move
from game.engine.words import Phrase, Translated
from game.lessons.attempt import Attempt
from game.lessons.level import Remark
from game.lessons.preface import Preface
from game.lessons.vocabulary import Target

MOVES_A_FRAME = 30
"""How many new moves a puzzle's search may try between two frames."""


class StepText(NamedTuple):
    say: Translated
    task: Translated
    point_at: tuple[Target, ...]
    is_guided: bool
    """It names the moves that may be made."""


class LessonPort(Attempt, Protocol):
    """An action may take several frames, for which the seat's port says that it is thinking."""

    @property
    def step(self) -> StepText: ...

    @property
    def preface(self) -> Preface: ...

    @property
    def moves_in_step(self) -> tuple[Move, ...]: ...

    def accepts(self, move: Move) -> bool:
        """Whether the step takes a move. The seat's port also allows those that it rebukes."""

    @property
    def remark(self) -> Remark | None: ...

    @property
    def epilogue(self) -> Translated: ...

    @property
    def is_moving_on(self) -> bool:
        """The lesson has laid out a new position, while the last one is still on the table."""

    def ponder(self) -> None:
        """Go on for one frame with whatever waits for the search."""

    def proceed(self) -> None: ...

    def restart(self) -> None: ...

    def skip_step(self) -> None: ...

    def analyse(self, go: Callable[[routes.Route], object], back: routes.WayBack) -> None:
        """Open the analysis board on the table's position, which counts as a hint."""

    def hint(self) -> tuple[Translated | Phrase, Move | None]: ...
