"""Starting a match that is saved as it goes, leaving it, and coming back to it."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from msgspec.structs import replace

from game.client.play.duel_rating import DuelRating
from game.client.play.hints.asking import hint_source
from game.client.play.rival_levels import patience
from game.client.play.saved_match_screen import SavedMatchScreen
from game.client.play.saved_match_session import SavedMatchSession
from game.client.play.skins import SKINS
from game.client.table.match_dialogs import abandoning
from game.client.table.match_screen import MatchScreen
from game.client.table.ways import Ways
from game.client.ui import routes
from game.client.ui.dialogs import Way, menu_dialog
from game.client.ui.screen import Host
from game.client.ui.toast import news_toast
from game.engine.match import Match
from game.lessons.briefing.matchups import matchup_of
from game.lessons.briefing.points import Matchup
from game.storage.match_files import MatchFile, MatchFileError, MatchSetup
from game.storage.rematches import Swap, can_swap, rematch
from game.storage.resuming import resumed
from game.storage.seating import Seating


class SavedMatch:
    """Stands beside the screen, and does for it whatever needs the whole match.

    Its ways are those of free play. Any other mode has a subclass with ways of its own.
    """

    def __init__(self, app: Host, session: SavedMatchSession) -> None:
        self.app, self.session = app, session
        self.rating = rating = DuelRating(app, session)
        session.on_result = rating.settle
        session.patience = lambda level: rating.note_patience(patience(app.profile, level))
        session.on_failed_thought = self._tell_of_quick_move

    def _tell_of_quick_move(self) -> None:
        skin = SKINS[self.session.match.rules.name]
        news_toast(self.app, self.app.words("rival.quick_move"), skin.news_y)

    def screen(self) -> SavedMatchScreen:
        return self.make_screen(SavedMatchScreen)

    def make_screen(self, kind: Callable[..., SavedMatchScreen]) -> SavedMatchScreen:
        session, ways = self.session, Ways(self.ways_on, self.ways_out, self.back, self.rating.note)
        table = SKINS[session.match.rules.name].table
        screen = kind(
            self.app, session.ports(), table, ways, self.rating.watching(hint_source(session))
        )
        screen.matchup, screen.is_unbegun = self.matchup(), session.is_unbegun
        return screen

    def matchup(self) -> Matchup | None:
        """Two people get no briefing, and nor does a game that began in the middle."""
        session = self.session
        if len(session.humans) != 1 or session.first_state.turn > 1:
            return None
        return matchup_of(session.match.rules.name, session.first_state, session.humans[0])

    def back(self) -> None:
        self.app.go(routes.Title())

    def ways_on(self, screen: MatchScreen) -> list[Way]:
        app, words = self.app, self.app.words
        return [
            self.way_to_rematch("again"),
            self.way_to_review(screen),
            ("watch", words("menu.watch"), partial(app.go, routes.Replay(self.session.id))),
        ]

    def ways_out(self, screen: MatchScreen) -> list[Way]:
        restart = abandoning(screen, self._restart)
        if self.rating.is_at_stake:
            restart = partial(self.rating.ask_to_give_up, self._restart)
        review = [self.way_to_review(screen)] if screen.port.is_over else []
        if review and self.session.humans[1:]:
            return [self.way_to_rematch("restart"), *review, self.way_to_leave()]
        return [("restart", self.app.words("menu.restart"), restart), *review, self.way_to_leave()]

    def way_to_rematch(self, name: str) -> Way:
        """Two people choose whether to swap."""
        app, words, session = self.app, self.app.words, self.session
        if not session.humans[1:] or not can_swap(session.match.rules.name, session.first_state):
            return name, words("menu.rematch"), self.rematch

        def choose() -> None:
            ways: list[Way] = [
                (swap or "same", words(f"rematch.{swap or 'same'}"), partial(self.rematch, swap))
                for swap in (None, *get_args(Swap))
            ]
            ways.append(("cancel", words("answer.cancel"), lambda: None))
            app.open(menu_dialog(app, words("rematch.title"), ways, width=680))

        return name, words("rematch.title"), choose

    def way_to_leave(self) -> Way:
        if self.session.match.decision is None:
            return "leave", self.app.words("menu.leave"), self.back
        return "leave", self.app.words("menu.save_and_leave"), self._save_and_leave

    def way_to_review(self, screen: MatchScreen) -> Way:
        assert isinstance(screen, SavedMatchScreen)
        return "review", self.app.words("review.title"), partial(self._review, screen.come_back)

    def _review(self, back: Callable[[], object]) -> None:
        self._save_if_deleted()
        self.app.go(routes.Review(self.session.id, back))

    def _save_if_deleted(self) -> None:
        if self.app.matches.summary(self.session.id) is None:
            self.session.save()

    def _save_and_leave(self) -> None:
        if self.session.clocks is not None:
            self.session.save()
        self._save_if_deleted()
        self.app.once_saved("leave", self.back)

    def rematch(self, swap: Swap | None = None) -> None:
        """It is a match by itself, even after the last duel of a series."""
        app, session, rules = self.app, self.session, self.session.match.rules
        setup = replace(session.setup, seating=replace(session.setup.seating, series=None))
        state, setup = rematch(rules.name, session.first_state, setup, app.seeds.seed(), swap)
        app.show(new_match(app, Match(rules, state), setup).screen())

    def _restart(self) -> None:
        if self.session.match.decision is not None:
            self.rating.give_up()
            self.app.matches.delete(self.session.id)
        self.rematch()


Mode = Callable[[Host, SavedMatchSession], SavedMatch]


def new_match(
    app: Host,
    match: Match[Any],
    setup: MatchSetup,
    mode: Mode = SavedMatch,
    *,
    branched: bool = False,
) -> SavedMatch:
    """Save a match under a new id."""
    shelf, seed = app.matches, app.seeds.seed()
    session = SavedMatchSession(shelf, shelf.new_id(), match, setup, seed, branched=branched)
    session.from_the_top = not branched
    session.save()
    saved = mode(app, session)
    if not branched:
        saved.rating.begin()
    return saved


def start_match(app: Host, match: Match[Any], seating: Seating, mode: Mode = SavedMatch) -> str:
    """Save a match, show its screen, and give its id."""
    saved = new_match(app, match, MatchSetup(seating), mode)
    app.show(saved.screen())
    return saved.session.id


def resume_match(app: Host, match_id: str, mode: Mode = SavedMatch) -> bool:
    """Show a match where it stood. False if it is gone, or unreadable, which a notice explains."""
    try:
        file = app.matches.load(match_id)
        if file is None:
            return False
        app.show(_resumed_screen(app, match_id, file, mode))
    except MatchFileError as error:
        app.matches.tell(error.phrase)
        return False
    return True


def _resumed_screen(app: Host, match_id: str, file: MatchFile, mode: Mode) -> SavedMatchScreen:
    summary, match = file.summary, resumed(file)
    session = SavedMatchSession(
        app.matches,
        match_id,
        match,
        summary.setup,
        summary.bot_seed,
        branched=summary.branched,
        clocks=summary.clocks,
    )
    session.from_the_top = False
    shown = mode(app, session).screen()
    if match.decision is None and summary.result is None:  # A changed card has ended it.
        session.save()
    return shown
