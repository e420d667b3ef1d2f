"""The screen of a saved match, which can be left at any time and come back to."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.client.play.hints.hinting import HintedScreen
from game.client.play.saved_match_session import SavedMatchSession
from game.client.play.skins import SKINS
from game.client.table.match_dialogs import abandoning
from game.client.ui import routes
from game.client.ui.dialogs import Way
from game.client.ui.screen import Host
from game.engine.match import Match
from game.games import edition
from game.storage.match_files import MatchFile, MatchSetup
from game.storage.resuming import resumed


class SavedMatchScreen(HintedScreen):
    session: SavedMatchSession

    def __init__(self, app: Host, session: SavedMatchSession) -> None:
        super().__init__(app, session, SKINS[session.match.rules.name].table, self._rematch)

    def ways_out(self) -> list[Way]:
        words, over = self.app.words, self.session.match.decision is None
        leave: Way = ("leave", words("menu.leave"), self.back) if over else self.way_to_leave()
        restart: Way = ("restart", words("menu.restart"), abandoning(self, self._restart))
        return [restart, *[self._way_to_review()] * over, leave]

    def way_to_leave(self) -> Way:
        """For a match that is not over."""
        return "leave", self.app.words("menu.save_and_leave"), self._save_and_leave

    def _save_and_leave(self) -> None:
        if self.app.matches.summary(self.session.id) is None:  # Its file has been deleted.
            self.session.save()
        self.app.once_saved("leave", self.back)

    def ways_on(self) -> list[Way]:
        words = self.app.words
        watch = partial(self.app.go, routes.Replay(self.session.id))
        return [*super().ways_on(), self._way_to_review(), ("watch", words("menu.watch"), watch)]

    def _way_to_review(self) -> Way:
        app, session = self.app, self.session
        review = partial(
            app.go, routes.Review(session.match, session.setup.seating, self._come_back)
        )
        return "review", app.words("coach.review.title"), review

    def _come_back(self) -> None:
        self._concluded = False
        self.show_again()

    def _rematch(self) -> "SavedMatchScreen":
        session, rules = self.session, self.session.match.rules
        seed = self.app.seeds.seed()
        state = edition(rules.name).deal_again(session.first_state, seed, session.setup.first)
        return new_screen(self.app, Match(rules, state), session.setup)

    def _restart(self) -> None:
        if self.session.match.decision is not None:
            self.app.matches.delete(self.session.id)
        self.app.show(self._rematch())


ScreenMaker = Callable[[Host, SavedMatchSession], SavedMatchScreen]


def new_screen(
    app: Host,
    match: Match[Any],
    setup: MatchSetup,
    *,
    branched: bool = False,
    screen: ScreenMaker = SavedMatchScreen,
) -> SavedMatchScreen:
    """Save a match under a new id, and give its screen."""
    shelf, seed = app.matches, app.seeds.seed()
    session = SavedMatchSession(shelf, shelf.new_id(), match, setup, seed, branched=branched)
    session.from_the_top = not branched
    session.save()
    return screen(app, session)


def resumed_screen(
    app: Host, match_id: str, file: MatchFile, screen: ScreenMaker = SavedMatchScreen
) -> SavedMatchScreen:
    summary, match = file.summary, resumed(file)
    session = SavedMatchSession(
        app.matches, match_id, match, summary.setup, summary.bot_seed, branched=summary.branched
    )
    session.from_the_top = False
    shown = screen(app, session)
    if match.decision is None and summary.result is None:  # A changed card has ended it.
        session.save()
    return shown
