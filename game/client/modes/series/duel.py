"""A duel of a series at the table. It cannot be dealt again, and its result is booked at once."""

from collections.abc import Callable
from functools import partial

from game.client.play.saved_match_screen import SavedMatchScreen
from game.client.play.saved_match_session import SavedMatchSession
from game.client.play.series.booking import book_duels
from game.client.play.series.secrecy import needs_curtain, seat_curtain
from game.client.ui.dialogs import Way
from game.client.ui.screen import Host


class SeriesDuelScreen(SavedMatchScreen):
    """Others gather round for the result, so the table is covered then if they may not see it."""

    def __init__(
        self, app: Host, session: SavedMatchSession, scoreboard: Callable[[], object] | None = None
    ) -> None:
        """There is no `scoreboard` for a duel that the series has gone on without."""
        super().__init__(app, session)
        self._seating, self._scoreboard = session.setup.seating, scoreboard
        session.on_end = partial(book_duels, app, self._seating.series)
        self._covered = not session.has_secrets and needs_curtain(app, self._seating)

    def build(self) -> None:
        super().build()
        self.table.visible &= not self._covered

    def depart(self) -> None:
        super().depart()
        self._cover_if_over()

    def update(self, dt: float) -> None:
        result_due = self.session.match.decision is None and self.busy
        if self._covered and not result_due and not self.app.dialogs:
            self.app.open(seat_curtain(self.app, self._seating, self.seat, self._uncover))
        super().update(dt)

    def on_settled(self) -> None:
        self._cover_if_over()
        super().on_settled()

    def ways_out(self) -> list[Way]:
        if self.session.match.decision is not None:
            return [self.way_to_leave()]
        return [*self.ways_on(), ("leave", self.app.words("menu.leave"), self.back)]

    def ways_on(self) -> list[Way]:
        if self._scoreboard is None:
            return [self._way_to_review()]
        return [
            ("again", self.app.words("menu.scoreboard"), self._scoreboard),
            self._way_to_review(),
        ]

    def _cover_if_over(self) -> None:
        if self.session.match.decision is None and needs_curtain(self.app, self._seating):
            self._covered, self.table.visible = True, False

    def _uncover(self) -> None:
        self._covered, self.table.visible = False, True
