"""All that a table, its controls and its screen may know of a match: one seat's side of it.

Only plain data passes through a port, and never a `Match`, a game or a `State`. Where the match
is kept, and who answers for the other seat, is the business of whatever implements it.
"""

from typing import Any, NamedTuple, Protocol

from game.ai.worker import Thinker
from game.engine.advice import OpenDecision
from game.engine.clocks import Clocks
from game.engine.decisions import Move
from game.engine.events import Event, Result
from game.engine.public_questions import PublicQuestion
from game.engine.words import Phrase


class TableSetup(NamedTuple):
    """Who sits where, and how the table treats them. It holds for the whole match."""

    game: str
    humans: tuple[int, ...]
    """The seats of the people at this screen."""
    names: tuple[str, ...]
    """Each seat's key in the locale files."""
    typed_names: tuple[str, str]
    """What the players call themselves, where they have said."""
    open_hands: bool
    warns: bool
    """Whether to ask before a move, or a way out, that gives something up."""
    judges_moves: bool
    """Whether even an illegal move is to be submitted, for the remark that it earns."""
    why_idle: str
    """The key of the reason why the controls are at rest."""
    offers_forecast: bool = True
    """False where a player at another screen has not agreed to it."""
    keeps_sides: bool = False
    """Two people share the table, and the first seat's side is always the left or the near one."""

    @property
    def has_secrets(self) -> bool:
        """Whether two people share the screen and must not see each other's cards."""
        return len(self.humans) > 1 and not self.open_hands


class Timeline(NamedTuple):
    """Says which events the port is telling, since an undo or a lesson can replace them."""

    generation: int = 0
    """Changes whenever the match jumps, so that its events no longer follow on."""
    layout: int = 0
    """Changes when the jump is to another position altogether, which may need another table."""
    from_the_top: bool = True
    """Whether the events are to be animated from the first."""


class SeatPort(Protocol):
    """Views, previews and aims are records of the game's own, which its table knows."""

    @property
    def seat(self) -> int: ...

    @property
    def setup(self) -> TableSetup: ...

    # What has happened

    def view(self) -> Any:
        """The position now, as the seat may know it."""

    def first_view(self) -> Any:
        """The position before the first event."""

    @property
    def timeline(self) -> Timeline: ...

    @property
    def event_count(self) -> int: ...

    def events(self, since: int, until: int | None = None) -> list[Event]:
        """The events from one index up to another, or to the latest, as the seat is told them."""

    @property
    def is_over(self) -> bool:
        """Whether nobody is asked anything more. A match that was cut short has no result."""

    @property
    def result(self) -> Result | None: ...

    @property
    def revelations(self) -> tuple[int, ...]:
        """Changes whenever something comes to light that a plan could not have allowed for."""

    # The open decision

    @property
    def decision(self) -> OpenDecision | None:
        """What this seat is asked. It is the same object for as long as it stays open."""

    @property
    def is_mid_turn(self) -> bool:
        """Whether the last answer was this seat's own, and it has another free move this turn."""

    def allows(self, move: Move) -> bool:
        """Whether a legal move is on offer. Only a lesson holds any back."""

    def why_not(self, move: Move) -> Phrase | None:
        """Why the rules would refuse a move, or None if it is legal."""

    def warning(self, move: Move) -> Phrase | None:
        """What a legal move would give up, if that is easily missed."""

    def preview(self, move: Move) -> Any:
        """What a legal move would do, or None if the game does not say."""

    def aims(self) -> Any:
        """Which moves the cards on the table stand for, or None if the seat is not asked."""

    def outlook(self) -> Any:
        """What may threaten the seat next turn, or None if it is not asked or has no forecast."""

    # Acting

    def submit(self, move: Move) -> None: ...

    def can_undo(self) -> bool: ...

    def can_cancel(self) -> bool:
        """Whether the open question is part of a move that can still be taken back."""

    def undo(self) -> None:
        """Take back a whole move: the play of a card, say, with the choices that it asked for."""

    # Conceding, and the clocks

    @property
    def can_concede(self) -> bool:
        return False

    def concede(self) -> None:
        """Lose now, whoever is asked. It is called only while `can_concede`."""

    @property
    def clocks(self) -> Clocks | None:
        return None

    @property
    def on_clock(self) -> int | None:
        """The seat whose clock runs."""
        return None

    def tick(self, seconds: float) -> None:
        """The table has waited so long for an answer, which counts if the time is kept here."""

    # Waiting for the other side

    @property
    def is_thinking(self) -> bool:
        """Whether an answer from elsewhere is awaited, and has yet to come."""

    def think(self, thinker: Thinker) -> None:
        """Is called every frame, so that an answer is sought while the table is catching up."""

    def stop_thinking(self, thinker: Thinker) -> None: ...

    def advance(self) -> bool:
        """Take one answer that needs nobody at this screen, and say whether there was one."""


class SharedPort(SeatPort, Protocol):
    """The port of one of two people at one screen."""

    def onlooker(self) -> "SharedPort":
        """A port for the same seat that tells only what both know, and is asked nothing."""

    def public_question(self) -> PublicQuestion | None:
        """The open decision, whoever's it is, if it can be put with both watching."""


def opening(port: SeatPort) -> tuple[Any, int]:
    """Where a person takes up a match: as it was laid out, or as it stands."""
    return (port.first_view(), 0) if port.timeline.from_the_top else (port.view(), port.event_count)
