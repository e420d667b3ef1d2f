"""A game with another computer, as the shell holds it while screens come and go."""

from typing import Protocol

from game.engine.words import Phrase


class Sitting(Protocol):
    """It ends at the title and when the window closes, and nothing listens or calls after it."""

    def close(self) -> None: ...

    def blame(self) -> Phrase | None:
        """What to say of an unexpected error, if the other computer may have caused it."""
