"""A replay as its screen sees it: the places to stop at, and whose eyes it is seen through.

The record stays inside, and only plain data comes out.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.client.modes.replay.branching import play_on
from game.client.modes.replay.exporting import export
from game.client.play.local_port import LocalPort
from game.client.play.session import Session
from game.client.play.skins import SKINS
from game.client.table.port import SeatPort
from game.client.table.table import Table
from game.client.ui import routes
from game.client.ui.names import labels, typed_names
from game.client.ui.screen import Host
from game.engine.events import Event, Result
from game.engine.match import Match
from game.engine.zones import SEATS, Viewer
from game.storage.replays import Replay


class Stop(NamedTuple):
    events: int
    """How many led to it."""
    turn: int
    active: int
    result: Result | None


class _Opening(Session):
    """Its match is a replay's first position, halted: no rule is ever run."""

    warns = False

    def __init__(self, replay: Replay, eyes: Viewer) -> None:
        seating, first = replay.summary.setup.seating, next(iter(replay.trail.values()))
        # Whoever watches need not be the one who played.
        names = ["replay.player" if key == "seat.you" else key for key in labels(seating)]
        super().__init__(Match(replay.edition.rules, first, halt=lambda _: True), SEATS, names)
        self.typed_names, self._eyes = typed_names(seating), eyes

    def viewer(self, seat: int) -> Viewer:
        return self._eyes


class ReplaySession:
    def __init__(self, replay: Replay, only: int | None = None) -> None:
        """`only` is the one seat whose view may be shown, while the other's cards are secret."""
        self._replay, self.only = replay, only
        self.summary, self.path, self.outdated = replay.summary, replay.path, replay.outdated
        self.parts = SKINS[replay.summary.game].replay
        self.stops = self._stops()
        seating = replay.summary.setup.seating
        self.automa = next((s for s in SEATS if seating.players[s].bot == "automa"), None)
        self.seat = next(iter(seating.people), 0)
        """The seat that the table is laid out for."""
        self.look_through(only)

    def look_through(self, eyes: Viewer) -> None:
        """The automa has no side of the table to be seen from, though it has secrets of its own."""
        self.eyes = eyes
        self.events: list[Event] = self._replay.log.seen_by(eyes)
        if eyes is not None and eyes != self.automa:
            self.seat = eyes

    def port(self) -> SeatPort:
        """It lays the table out, and asks nothing. `Playback` then moves the table on."""
        return LocalPort(_Opening(self._replay, self.eyes), self.seat)

    def view(self, at: int) -> Any:
        replay, events = self._replay, self.stops[at].events
        view = replay.edition.rules(replay.trail[events].copy()).view(self.eyes)
        return self.parts.as_told(view, self.events[:events])

    def play_on(self, app: Host, table: Table, events: int) -> None:
        play_on(app, table, self._replay, events)

    def export(self, app: Host, table: Table, events: int) -> None:
        export(app, table, self._replay, events)

    def analyse(self, app: Host, events: int, back: Callable[[], object]) -> None:
        """Open the board at the first decision from there on, with this view's knowledge."""
        played, seating = self._replay.played(), self.summary.setup.seating
        at = sum(each.position.events < events for each in played.history)
        app.go(routes.Analysis(played, back, at, seating, self.eyes))

    def review(self, app: Host, back: Callable[[], object]) -> None:
        app.go(routes.Review(self._replay, back))

    def stop_before(self, events: int) -> int:
        """The last stop that no more than so many events lead to, in the same turn if one is."""
        at = max(0, sum(stop.events <= events for stop in self.stops) - 1)
        turn = self._replay.trail[max(n for n in self._replay.trail if n <= events)].turn
        return max(at, self.turn_starts().get(turn, 0))

    def turn_starts(self) -> dict[int, int]:
        """For each turn, the number of its first stop."""
        starts: dict[int, int] = {}
        for at, stop in enumerate(self.stops):
            starts.setdefault(stop.turn, at)
        return starts

    def _stops(self) -> list[Stop]:
        """A quiet step is joined to the one before it, or to the next if it ends the turn."""
        events = self._replay.log.seen_by(None)
        first, *others = (
            Stop(at, s.turn, s.active, s.result) for at, s in self._replay.trail.items()
        )
        stops = [first]
        for stop in others:
            last = stops[-1]
            since = events[last.events : stop.events]
            if last is first or not all(isinstance(each, self.parts.quiet) for each in since):
                stops.append(stop)
            elif stop.turn == last.turn:
                stops[-1] = stop
        return stops
