"""One seat's side of a duel, as the referee has told it. There is no match behind it."""

from collections import deque

from msgspec.structs import replace

from game.engine.events import Event
from game.network.messages import MOST_EVENTS, AnySheet, ProtocolError, encode

_MOST_WAITING = 64


class Mirror:
    """Sheets wait their turn, so that a table shows each with the events that led to it."""

    def __init__(self, sheet: AnySheet) -> None:
        if sheet.since or sheet.first_view is None:
            raise ProtocolError("a duel with no beginning")
        self.sheet, self.events = sheet, list[Event](sheet.events)
        self.first_view, self.is_from_the_top = sheet.first_view, not sheet.has_moved
        self.clocks = sheet.clocks
        """As they stand now, whichever sheet is on show. The host's own count decides."""
        self.generation = 0
        """Changes whenever the events no longer follow on, as after an undo."""
        self.is_answered = False
        """The sheet on show has been answered, and its successor has yet to be taken."""
        self._waiting: deque[tuple[AnySheet, list[Event]]] = deque(maxlen=_MOST_WAITING)

    @property
    def has_news(self) -> bool:
        return bool(self._waiting)

    @property
    def latest(self) -> AnySheet:
        return self._waiting[-1][0] if self._waiting else self.sheet

    def add(self, sheet: AnySheet) -> None:
        known = self._waiting[-1][1] if self._waiting else self.events
        if sheet.since > len(known) or sheet.since + len(sheet.events) > MOST_EVENTS:
            raise ProtocolError("events that follow on from none")
        events = known[: sheet.since] + sheet.events
        if self._is_on_show(sheet, events):  # A new link must not undo a half-made choice.
            self.sheet = replace(sheet, advice=self.sheet.advice)
        else:
            self._waiting.append((sheet, events))
        self.clocks = self.clocks and (sheet.clocks or self.clocks)

    def spend(self, seconds: float) -> None:
        if self.clocks is not None and (seat := self.latest.on_clock) is not None:
            self.clocks = self.clocks.spend(seat, seconds)

    def advance(self) -> bool:
        """Take the next sheet, and say whether there was one."""
        if not self._waiting:
            return False
        self.sheet, events = self._waiting.popleft()
        self.generation += events[: len(self.events)] != self.events
        self.events, self.is_answered = events, False
        return True

    def _is_on_show(self, sheet: AnySheet, events: list[Event]) -> bool:
        shown = self.sheet
        if self._waiting or self.is_answered or events != self.events or sheet.view != shown.view:
            return False
        return encode(sheet.advice) == encode(shown.advice)
