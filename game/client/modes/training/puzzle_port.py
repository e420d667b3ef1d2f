"""All that a puzzle's screen may know of its puzzle, beside the seat's port."""

from typing import Literal, Protocol

from game.engine.decisions import Move
from game.engine.words import Phrase, Translated
from game.lessons.mined.explaining import Explanation

Phase = Literal["trying", "refuting", "refuted", "showing", "shown", "solved"]
Sentence = tuple[Phrase, ...]


class PuzzlePort(Protocol):
    phase: Phase
    is_clean: bool
    """There has been no wrong move and no help."""
    slip: Sentence
    """The name of the last wrong move."""
    explanation: Explanation | None
    """It is there by the time that the puzzle is solved or shown."""

    @property
    def texts(self) -> tuple[Translated, Translated, Translated, Translated]:
        """The title, the summary, the task, and a hint that names no move."""

    @property
    def has_moved(self) -> bool: ...

    def ponder(self) -> None:
        """Go on for one frame with whatever waits for the search."""

    def coming_move(self) -> Sentence:
        """The name of the move that is about to be made for the player, if any."""

    def upshot(self) -> Phrase:
        """How a wrong try has ended."""

    def hint(self) -> Move | None:
        """None while the search is still at work."""

    def try_again(self) -> None: ...

    def show_solution(self) -> None: ...
