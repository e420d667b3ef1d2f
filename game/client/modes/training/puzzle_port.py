"""All that a puzzle's screen may know of its puzzle, beside the seat's port."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.engine.decisions import Move
from game.engine.words import Phrase, Translated
from game.lessons.mined.explaining import Explanation

Phase = Literal["trying", "refuting", "refuted", "showing", "shown", "solved"]
Sentence = tuple[Phrase, ...]


class PuzzleTexts(NamedTuple):
    title: Translated
    summary: Translated
    task: Translated
    advice: Translated
    """A hint that names no move."""


class PuzzleStatus(NamedTuple):
    phase: Phase
    is_clean: bool
    """There has been no wrong move and no help."""
    has_moved: bool
    slip: Sentence
    """The name of the last wrong move."""
    explanation: Explanation | None
    """It is there by the time that the puzzle is solved or shown."""


class PuzzlePort(NamedTuple):
    texts: PuzzleTexts
    status: Callable[[], PuzzleStatus]
    ponder: Callable[[], None]
    """Goes on for one frame with whatever waits for the search."""
    coming_move: Callable[[], Sentence]
    """The name of the move that is about to be made for the player, if any."""
    upshot: Callable[[], Phrase]
    """How a wrong try has ended."""
    hint: Callable[[], Move | None]
    """None while the search is still at work."""
    try_again: Callable[[], None]
    show_solution: Callable[[], None]
