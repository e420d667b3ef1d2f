"""A duel of a series. It cannot be dealt again, and its result is booked at once."""

from collections.abc import Callable
from functools import partial

from game.client.modes.series.duel_screen import SeriesDuelScreen
from game.client.play.saved_match import SavedMatch
from game.client.play.saved_match_screen import SavedMatchScreen
from game.client.play.saved_match_session import SavedMatchSession
from game.client.play.series.results import book_duels
from game.client.table.match_screen import MatchScreen
from game.client.ui.dialogs import Way
from game.client.ui.screen import Host


class SeriesDuel(SavedMatch):
    def __init__(
        self, app: Host, session: SavedMatchSession, scoreboard: Callable[[], object] | None = None
    ) -> None:
        """There is no `scoreboard` for a duel that the series has gone on without."""
        super().__init__(app, session)
        self._scoreboard = scoreboard
        session.on_end = partial(book_duels, app, session.setup.seating.series)

    def screen(self) -> SavedMatchScreen:
        return self.make_screen(partial(SeriesDuelScreen, seating=self.session.setup.seating))

    def ways_out(self, screen: MatchScreen) -> list[Way]:
        onward = self.ways_on(screen) if screen.port.is_over else []
        return [*onward, self.way_to_leave()]

    def ways_on(self, screen: MatchScreen) -> list[Way]:
        review = self.way_to_review(screen)
        if self._scoreboard is None:
            return [review]
        return [("again", self.app.words("menu.scoreboard"), self._scoreboard), review]
