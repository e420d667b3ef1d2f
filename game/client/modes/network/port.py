"""The port of a seat in a match that a host's referee keeps."""

from typing import Any

from game.ai.worker import Thinker
from game.client.table.port import SeatPort, TableSetup, Timeline
from game.client.ui.names import typed_names
from game.engine.advice import OpenDecision
from game.engine.clocks import Clocks
from game.engine.decisions import Move
from game.engine.events import Event, Result
from game.engine.words import Phrase, phrase
from game.network.messages import Advice
from game.network.mirror import Mirror
from game.network.party import LABELS, Party, Status, seating_of


class RemotePort(SeatPort):
    """It answers from the last sheet taken, so a table never waits for the network."""

    def __init__(self, party: Party, mirror: Mirror) -> None:
        self._party, self._mirror, game = party, mirror, party.game
        self._setup = TableSetup(
            game=game.terms.game,
            humans=(game.seat,),
            names=LABELS,
            typed_names=typed_names(seating_of(game)),
            open_hands=False,
            warns=True,
            judges_moves=False,
            why_idle="why.waiting",
            offers_forecast=game.terms.forecast,
        )

    @property
    def seat(self) -> int:
        return self._setup.humans[0]

    @property
    def setup(self) -> TableSetup:
        return self._setup

    def view(self) -> Any:
        return self._mirror.sheet.view

    def first_view(self) -> Any:
        return self._mirror.first_view

    @property
    def timeline(self) -> Timeline:
        mirror = self._mirror
        from_the_top = mirror.is_from_the_top and not mirror.generation
        return Timeline(mirror.generation, from_the_top=from_the_top)

    @property
    def event_count(self) -> int:
        return len(self._mirror.events)

    def events(self, since: int, until: int | None = None) -> list[Event]:
        return self._mirror.events[since:until]

    @property
    def is_over(self) -> bool:
        return self.result is not None

    @property
    def result(self) -> Result | None:
        return self._mirror.sheet.result

    @property
    def revelations(self) -> tuple[int, ...]:
        return (self._mirror.sheet.learned,)

    @property
    def decision(self) -> OpenDecision | None:
        return None if self._advice is None else self._advice.decision

    @property
    def is_mid_turn(self) -> bool:
        return self._advice is not None and self._advice.is_mid_turn

    def allows(self, move: Move) -> bool:
        return self._advice is not None

    def why_not(self, move: Move) -> Phrase | None:
        if (advice := self._advice) is None:
            return phrase("why.game_over" if self.is_over else self._setup.why_idle)
        if move in advice.decision.options:
            return None
        return advice.reasons.get(move, advice.other_reason)

    def warning(self, move: Move) -> Phrase | None:
        return None if self._advice is None else self._advice.warnings.get(move)

    def preview(self, move: Move) -> Any:
        return None if self._advice is None else self._advice.previews.get(move)

    def aims(self) -> Any:
        return None if self._advice is None else self._advice.aims

    def outlook(self) -> Any:
        is_agreed = self._setup.offers_forecast
        return self._advice.outlook if self._advice is not None and is_agreed else None

    def submit(self, move: Move) -> None:
        """A move that news has overtaken is let go, since the table is about to show that news."""
        if self.why_not(move) is None:
            self._party.answer(self._mirror, move)

    def can_undo(self) -> bool:
        return self._advice is not None and self._advice.can_undo

    def can_cancel(self) -> bool:
        return self._advice is not None and self._advice.can_cancel

    def undo(self) -> None:
        if self.can_undo():
            self._party.undo(self._mirror)

    @property
    def can_concede(self) -> bool:
        return self.is_linked and self._mirror.latest.result is None

    def concede(self) -> None:
        self._party.concede(self._mirror)

    @property
    def clocks(self) -> Clocks | None:
        return self._mirror.clocks

    @property
    def on_clock(self) -> int | None:
        return self._mirror.latest.on_clock if self.is_linked else None

    def tick(self, seconds: float) -> None:
        """The time is kept by the host, which also counts while a menu is open."""
        return

    @property
    def is_thinking(self) -> bool:
        return not (self._mirror.has_news or self.is_over or self._advice is not None)

    def think(self, thinker: Thinker) -> None:
        pass

    def stop_thinking(self, thinker: Thinker) -> None:
        pass

    def advance(self) -> bool:
        return self._mirror.advance()

    # For the screen

    @property
    def is_linked(self) -> bool:
        return self._party.status is Status.LINKED

    @property
    def has_news(self) -> bool:
        return self._mirror.has_news

    @property
    def is_forfeited(self) -> bool:
        """By the latest news, which the table may have yet to show."""
        return (result := self._mirror.latest.result) is not None and result.forfeit is not None

    @property
    def expects_news(self) -> bool:
        """Of the seat's own move or, at the end, of what the result means for the match."""
        mirror, agenda = self._mirror, self._party.agenda
        if not self.is_linked or agenda is None:
            return False
        if self.is_over:
            return any(each.key == mirror.sheet.key for each in agenda.open)
        return mirror.is_answered and not mirror.has_news

    @property
    def _advice(self) -> Advice[Any, Any, Any] | None:
        mirror = self._mirror
        return None if mirror.is_answered or mirror.has_news else mirror.sheet.advice
