"""All that the board's screen may know of its tree, beside the seat's port. It is plain data."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.ai.coach.analysis import Option
from game.ai.coach.wording import Told
from game.ai.worker import Thinker
from game.engine.words import Phrase
from game.engine.zones import Viewer


class Row(NamedTuple):
    """A move in the list."""

    id: int
    seat: int
    turn: int
    depth: int
    """How many variations it is inside."""
    opens: bool
    """It is the first move of a variation."""
    is_guess: bool
    """From it on, the hidden cards are a guess."""


class Reading(NamedTuple):
    """What the coach has made of a position so far."""

    depth: int
    chance: float
    """The first seat's."""
    seat: int | None
    """Whose options they are. There are none for a seat whose hand is not to be seen."""
    options: tuple[Option, ...] = ()


class BoardPort(Protocol):
    @property
    def revision(self) -> int:
        """Changes whenever the rows, or the board's place among them, may have."""

    # Whose cards

    @property
    def knowledge(self) -> Viewer: ...

    @property
    def viewers(self) -> Sequence[Viewer]:
        """Those whose knowledge can be used. The automa knows nothing."""

    @property
    def is_guess(self) -> bool:
        """Whether the hidden cards on the table have been dealt anew."""

    @property
    def can_guess_again(self) -> bool: ...

    @property
    def waits_for(self) -> int | None:
        """The seat that is to move, while the table is seen from the other side."""

    @property
    def holds_side(self) -> bool:
        """Whether the table stays as it lies, and does not turn to whoever moves."""

    def use_knowledge(self, knowledge: Viewer) -> None: ...

    def take_seat(self) -> None:
        """Turn the table to the seat that is to move. If its hand is hidden, guess it anew."""

    def hold_side(self, hold: bool) -> None: ...

    def take_refusal(self) -> Phrase | None:
        """Why the last thing that was asked for did not happen, once."""

    # The tree

    def rows(self) -> list[Row]: ...

    def name(self, row: int) -> tuple[Phrase, ...]: ...

    def chance_after(self, row: int) -> float | None:
        """The first seat's, if the coach has looked at that position."""

    @property
    def current(self) -> int | None:
        """The row that led to the position on the table, or None at the start."""

    @property
    def can_step_on(self) -> bool: ...

    @property
    def can_promote(self) -> bool: ...

    @property
    def deletable(self) -> int:
        """How many moves deleting would take away. Those of the game itself always stay."""

    @property
    def own_moves(self) -> int:
        """How many the player has added."""

    def go_to(self, row: int) -> None: ...

    def step(self, way: int) -> None:
        """A move forward or back, by 1 or -1."""

    def step_turn(self, way: int) -> None: ...

    def step_to_end(self, way: int) -> None: ...

    def step_aside(self, way: int) -> None:
        """To the next or the previous variation."""

    def promote(self) -> None: ...

    def delete(self) -> None: ...

    def play(self, moves: Sequence[Told]) -> None:
        """Make moves for as long as they are legal."""

    # The coach

    @property
    def reading(self) -> Reading | None:
        """Always of the position on the table, with the knowledge in use."""

    @property
    def coach_state(self) -> str:
        """One of "thinking", "done", "failed" and "off"."""

    def switch_coach(self) -> None: ...

    def ponder(self, thinker: Thinker, dt: float) -> None:
        """Is called every frame."""

    def stop(self, thinker: Thinker) -> None: ...
