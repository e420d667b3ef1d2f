"""What the coach needs from a game in order to put a line into words."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from game.ai.coach.evidence import Claim, Evidence, Point, Said, Tally, said
from game.ai.coach.traces import Trace
from game.engine.decisions import Decision, Move
from game.engine.words import Phrase


class Step(NamedTuple):
    kind: str
    move: Move
    says: tuple[Phrase, ...]
    """Its name, in pieces that are read one after another."""
    tags: tuple[int, ...] = ()
    """The cards that make the move, where the move alone does not tell a table which they are."""
    is_choice: bool = True
    """False for an only answer, and for the other seat's holding back a card that it may lack."""


class Told(NamedTuple):
    seat: int
    step: Step


class Why(NamedTuple):
    says: tuple[Phrase, ...]
    """In pieces that are read one after another, with nothing between them."""
    topic: str
    """What a player who missed it should study."""
    claims: tuple[Claim, ...] = ()
    """All that it states as fact."""


class Advice(NamedTuple):
    steps: tuple[Step, ...]
    """The seat's own, as far as they can be planned now."""
    why: Why
    sights: tuple[int, ...] = ()
    """For a hint, a checksum of what the seat expects to see before each step."""


class Comparison(NamedTuple):
    """A line beside a worse one, in the same worlds."""

    view: Any
    now: Evidence
    """Of the position as it stands."""
    line: Evidence
    other: Evidence
    step: Step
    """The line's first."""
    instead: Step
    """The one by which the other line is named."""
    supposing: tuple[Phrase, ...]
    """Such as "If you end your turn now, "."""

    def otherwise(self, clause: Said) -> Said:
        """A sentence about the other line."""
        return Said(self.supposing + clause.pieces, clause.claims)

    def risk(self, clause: Said, name: str, card: str = "") -> Said:
        """A sentence about what befalls the other line, which ends with how often it does."""
        theirs, ours = self.other.often(name, card), self.line.often(name, card)
        if ours.n:
            ending = said("coach.because.more_often", k=theirs, j=ours)
        elif theirs.share < 1:
            ending = said("coach.because.sometimes", k=theirs).given(ours)
        else:
            ending = said("coach.because.always").given(theirs, ours)
        return self.otherwise(Said(clause.pieces + ending.pieces, clause.claims + ending.claims))

    def gain(self, name: str, card: str = "") -> int:
        return self.line(name, card).n - self.other(name, card).n


class Wording(NamedTuple):
    step: Callable[[Any, Decision, Move], Step]
    topic: Callable[[Any, Step, Step, str], str]
    """From the view, the move played, the better move and the topic of its reason."""
    supposing: Callable[[Step], Phrase | None]
    """The opening of a sentence about taking a step, where it has one of its own."""
    tempting: Callable[[Any, Sequence[Move]], list[Move]]
    """The attacks among a view's moves, the one that a learner would reach for first."""
    standing: Callable[[Any], Tally]
    """The facts of a view."""
    tally: Callable[[Trace], Tally]
    """The facts of a playout. Besides its own, every game counts these, in all and by card:
    the life `dealt` in this turn, `dealt_next` in the seat's next and `hurt` in the other's, the
    `last_blow` of a game won, the card that one was `lost_to`, and what the other seat
    `answered` with in this turn."""
    points: Callable[[Comparison], Iterable[Point]]
    remedy: Callable[[Comparison, str], Said | None]
    """How the line meets the threat of a card."""
    defence: str
    """The topic of meeting a threat."""
