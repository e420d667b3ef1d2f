"""The port of a seat in a match that is kept on this computer."""

from typing import TYPE_CHECKING, Any

from game.ai.worker import Thinker
from game.client.table.port import SeatPort, SharedPort, TableSetup, Timeline
from game.engine.advice import Adviser, OpenDecision
from game.engine.clocks import Clocks
from game.engine.decisions import Decision, IllegalMove, Move
from game.engine.events import Event, Log, Result
from game.engine.public_questions import PublicQuestion
from game.engine.words import Phrase, phrase
from game.engine.zones import ONLOOKER, Viewer
from game.games import edition

if TYPE_CHECKING:
    from game.client.play.session import Session


class LocalPort(SharedPort):
    """It tells nothing of a decision that is another seat's, and cannot answer it or undo it."""

    def __init__(self, session: "Session", seat: int) -> None:
        self._session, self._seat, self._setup = session, seat, session.table_setup()
        self._shown: tuple[Decision, OpenDecision] | None = None

    @property
    def seat(self) -> int:
        return self._seat

    @property
    def setup(self) -> TableSetup:
        return self._setup

    def view(self) -> Any:
        return self._session.view_of(self._session.match.game, self.seat)

    def first_view(self) -> Any:
        return self._session.view_of(self._session.laid_out(), self.seat)

    @property
    def timeline(self) -> Timeline:
        session = self._session
        return Timeline(session.generation, session.layout, session.from_the_top)

    @property
    def event_count(self) -> int:
        return len(self._log)

    def events(self, since: int, until: int | None = None) -> list[Event]:
        log, viewer = self._log, self._viewer
        return [log.told(viewer, at) for at in range(len(log))[since:until]]

    @property
    def is_over(self) -> bool:
        return self._session.match.decision is None

    @property
    def result(self) -> Result | None:
        result: Result | None = self._session.match.game.state.result
        return result

    @property
    def revelations(self) -> tuple[int, ...]:
        return self._session.revelations(self.seat)

    @property
    def decision(self) -> OpenDecision | None:
        asked = self._session.asking
        if asked is None or asked.seat != self.seat:
            return None
        if self._shown is None or self._shown[0] is not asked:
            self._shown = asked, OpenDecision.of(asked)
        return self._shown[1]

    @property
    def is_mid_turn(self) -> bool:
        return self.decision is not None and self._session.match.is_mid_turn(self.seat)

    def allows(self, move: Move) -> bool:
        return self.decision is not None and self._session.allows(move)

    def why_not(self, move: Move) -> Phrase | None:
        if self.decision is None:
            return self._why_idle()
        return self._adviser.why_not(self._session.match, move)

    def warning(self, move: Move) -> Phrase | None:
        return self._adviser.warning(self._session.match, move) if self.decision else None

    def preview(self, move: Move) -> Any:
        return self._adviser.preview(self._session.match, move) if self.decision else None

    def aims(self) -> Any:
        viewer = self._session.viewer(self.seat)
        return self._adviser.aims(self._session.match, viewer) if self.decision else None

    def outlook(self) -> Any:
        is_due = self.decision is not None and self._setup.offers_forecast
        return self._adviser.outlook(self._session.match, self.seat) if is_due else None

    def submit(self, move: Move) -> None:
        if self.decision is None:
            raise IllegalMove(move, self._why_idle())
        self._session.submit(move)

    def can_undo(self) -> bool:
        return not self._is_other_person_asked() and self._session.can_undo()

    def can_cancel(self) -> bool:
        return not self._is_other_person_asked() and self._session.can_cancel()

    def undo(self) -> None:
        if self.can_undo():
            self._session.undo()

    @property
    def can_concede(self) -> bool:
        return self._session.can_concede

    def concede(self) -> None:
        self._session.forfeit(self.seat, "conceded")

    @property
    def clocks(self) -> Clocks | None:
        return self._session.clocks

    @property
    def on_clock(self) -> int | None:
        asked = self._session.asking
        return None if asked is None else asked.seat

    def tick(self, seconds: float) -> None:
        self._session.tick(seconds)

    def onlooker(self) -> SharedPort:
        return OnlookerPort(self._session, self.seat)

    def public_question(self) -> PublicQuestion | None:
        return edition(self._setup.game).public_question(self._session.match)

    @property
    def is_thinking(self) -> bool:
        return self._session.is_thinking

    def think(self, thinker: Thinker) -> None:
        self._session.think(thinker)

    def stop_thinking(self, thinker: Thinker) -> None:
        self._session.stop_thinking(thinker)

    def advance(self) -> bool:
        return self._session.advance()

    @property
    def _viewer(self) -> Viewer:
        return self._session.viewer(self.seat)

    @property
    def _log(self) -> Log:
        log = self._session.match.log
        assert log is not None
        return log

    @property
    def _adviser(self) -> Adviser:
        return edition(self._setup.game).adviser

    def _is_other_person_asked(self) -> bool:
        """A lesson can be taken back even where it has stopped at its opponent's decision."""
        asked = self._session.asking
        return asked is not None and asked.seat != self.seat

    def _why_idle(self) -> Phrase:
        return phrase("why.game_over" if self.is_over else self._setup.why_idle)


class OnlookerPort(LocalPort):
    """What both seats know, on a table that is laid out for one of them."""

    def view(self) -> Any:
        return self._session.match.game.view(ONLOOKER)

    def first_view(self) -> Any:
        return self._session.laid_out().view(ONLOOKER)

    @property
    def decision(self) -> None:
        return None

    @property
    def revelations(self) -> tuple[int, ...]:
        return ()

    def can_undo(self) -> bool:
        return False

    def can_cancel(self) -> bool:
        return False

    @property
    def _viewer(self) -> Viewer:
        return ONLOOKER


def session_behind(port: SeatPort) -> "Session":
    """For what stands outside the match and needs the whole of it, such as a crash log."""
    assert isinstance(port, LocalPort)
    return port._session
