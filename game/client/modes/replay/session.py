"""A replay as a table sees it: the places to stop at, and whose eyes it is seen through."""

from typing import Any, NamedTuple

from game.client.play.session import Session
from game.client.play.skins import SKINS
from game.client.ui.names import labels, typed_names
from game.engine.events import Event
from game.engine.match import Match
from game.engine.state import State
from game.engine.zones import SEATS, Viewer
from game.storage.replays import Replay


class Stop(NamedTuple):
    events: int
    """How many led to it."""
    state: State[Any]


class ReplaySession(Session):
    """Its match is the opening position, halted: no rule is ever run."""

    warns = False

    def __init__(self, replay: Replay, only: int | None = None) -> None:
        """`only` is the one seat whose view may be shown, while the other's cards are secret."""
        self.only = only
        seating = replay.summary.setup.seating
        self.replay, self.parts = replay, SKINS[replay.summary.game].replay
        self.stops = self._stops()
        match = Match(replay.edition.rules, self.stops[0].state, halt=lambda _: True)
        # Whoever watches need not be the one who played.
        names = ["replay.player" if key == "seat.you" else key for key in labels(seating)]
        super().__init__(match, SEATS, names)
        self.typed_names = typed_names(seating)
        self.automa = next((s for s in SEATS if seating.players[s].bot == "automa"), None)
        self.seat = next((s for s in SEATS if seating.players[s].bot is None), 0)
        """The seat that the table is laid out for."""
        self.look_through(only)

    def look_through(self, eyes: Viewer) -> None:
        """The automa has no side of the table to be seen from, though it has secrets of its own."""
        self.eyes = eyes
        self.events: list[Event] = self.replay.log.seen_by(eyes)
        if eyes is not None and eyes != self.automa:
            self.seat = eyes

    def viewer(self, seat: int) -> Viewer:
        return self.eyes

    def view(self, at: int) -> Any:
        events, state = self.stops[at]
        view = self.match.rules(state.copy()).view(self.eyes)
        return self.parts.as_told(view, self.events[:events])

    def turn_starts(self) -> dict[int, int]:
        """For each turn, the number of its first stop."""
        starts: dict[int, int] = {}
        for at, stop in enumerate(self.stops):
            starts.setdefault(stop.state.turn, at)
        return starts

    def _stops(self) -> list[Stop]:
        """A quiet step is joined to the one before it, or to the next if it ends the turn."""
        events = self.replay.log.seen_by(None)
        first, *others = (Stop(*each) for each in self.replay.trail.items())
        stops = [first]
        for stop in others:
            last = stops[-1]
            since = events[last.events : stop.events]
            if last is first or not all(isinstance(each, self.parts.quiet) for each in since):
                stops.append(stop)
            elif stop.state.turn == last.state.turn:
                stops[-1] = stop
        return stops
