"""What the rules tell an interface about the open decision. All of it is plain data."""

from abc import ABC, abstractmethod
from typing import Any

import msgspec

from game.engine.decisions import END, Decision, Move, Pick
from game.engine.match import Match
from game.engine.words import Phrase, phrase
from game.engine.zones import Viewer


class OpenDecision(msgspec.Struct, frozen=True, eq=False):
    """A `Decision` as its seat is shown it, without the callbacks and cards that lead to a game."""

    seat: int
    kind: str
    options: tuple[Move, ...]
    default: Move | None
    prompt: Phrase | None
    labels: tuple[Phrase, ...]
    pick: Pick | None

    @classmethod
    def of(cls, asked: Decision) -> "OpenDecision":
        seat, kind, options = asked.seat, asked.kind, asked.options
        default = asked.suggested or asked.default
        return cls(seat, kind, options, default, asked.prompt, asked.labels, asked.pick)


class Adviser(ABC):
    """Each method takes a match that stands at a decision, and uses only what its seat knows."""

    @abstractmethod
    def aims(self, match: Match[Any], viewer: Viewer) -> object:
        """The game's own record of which moves the cards on the table stand for."""

    def preview(self, match: Match[Any], move: Move) -> object:
        """The game's own record of what a legal move would do, if it has one."""
        return None

    def outlook(self, match: Match[Any], seat: int) -> object:
        """The game's own record of what may threaten a seat next turn, if it has one."""
        return None

    def warning(self, match: Match[Any], move: Move) -> Phrase | None:
        """What a legal move would give up, if that is easily missed."""
        assert match.decision is not None
        options = match.decision.options if move == END else ()
        card = next((m.cards[0] for m in options if m.verb in ("play", "full") and m.cards), None)
        return None if card is None else phrase("input.still_playable", card=card)

    def why_not(self, match: Match[Any], move: Move) -> Phrase | None:
        """Why a move would be refused. A question with no reasons of its own just comes first."""
        assert match.decision is not None
        reason = match.decision.why_not(move)
        return reason if reason is None or match.decision.explain else phrase("why.answer_first")
