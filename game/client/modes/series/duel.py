"""A duel of a series. Its result is booked at once, and only the last one has a rematch."""

from collections.abc import Callable
from functools import partial

from game.client.modes.series.duel_screen import SeriesDuelScreen
from game.client.play.saved_match import SavedMatch
from game.client.play.saved_match_screen import SavedMatchScreen
from game.client.play.saved_match_session import SavedMatchSession
from game.client.play.series.results import book_duels
from game.client.play.series.secrecy import bars_analysis
from game.client.table.match_screen import MatchScreen
from game.client.ui.dialogs import Way
from game.client.ui.screen import Host


class SeriesDuel(SavedMatch):
    def __init__(
        self,
        app: Host,
        session: SavedMatchSession,
        scoreboard: Callable[[], object] | None = None,
        holder: int | None = None,
    ) -> None:
        """There is no `scoreboard` for a duel that the series has gone on without.

        `holder` is the seat of the player who has just built their deck at the screen.
        """
        super().__init__(app, session)
        self._scoreboard, self._holder = scoreboard, holder
        session.on_end = partial(book_duels, app, session.setup.seating.series)

    def screen(self) -> SavedMatchScreen:
        screen = self.make_screen(partial(SeriesDuelScreen, seating=self.session.setup.seating))
        if screen.shared is not None and self._holder is not None:
            screen.shared.hand_to(self._holder)
        return screen

    def ways_out(self, screen: MatchScreen) -> list[Way]:
        onward = self.ways_on(screen) if screen.port.is_over else []
        return [*onward, self.way_to_leave()]

    def ways_on(self, screen: MatchScreen) -> list[Way]:
        review = self.way_to_review(screen)
        if self._scoreboard is None:
            return [review]
        board: Way = "again", self.app.words("menu.scoreboard"), self._scoreboard
        if self.session.humans[1:] and not bars_analysis(self.app, self.session.setup.seating):
            return [board, self.way_to_rematch("rematch"), review]
        return [board, review]
