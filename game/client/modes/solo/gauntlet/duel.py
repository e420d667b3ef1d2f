"""A run's duel. It cannot be dealt again, and its result goes into the run."""

from collections.abc import Callable
from functools import partial

from game.client.modes.solo.gauntlet.store import RunStore
from game.client.play.duel_start import AUTOMA, YOU
from game.client.play.saved_match import SavedMatch, new_match, resume_match
from game.client.play.saved_match_screen import SavedMatchScreen
from game.client.play.saved_match_session import SavedMatchSession
from game.client.table.match_screen import MatchScreen
from game.client.ui.dialogs import Way
from game.client.ui.screen import Host
from game.engine.match import Match
from game.sakura.rules.duel import Duel
from game.storage.match_files import MatchSetup
from game.storage.seating import Seating


class GauntletDuel(SavedMatch):
    def __init__(
        self, app: Host, session: SavedMatchSession, runs: RunStore, leave: Callable[[], object]
    ) -> None:
        super().__init__(app, session)
        assert runs.run is not None
        self._runs, self._leave = runs, leave
        self._scenery = runs.run.foes[runs.run.wins].stage.scenery
        session.on_end = runs.settle

    def screen(self) -> SavedMatchScreen:
        screen = super().screen()
        screen.mode_scenery = self._scenery
        return screen

    def back(self) -> None:
        self._runs.settle()  # Another copy of the game may have finished the duel.
        self._leave()

    def ways_out(self, screen: MatchScreen) -> list[Way]:
        return self.ways_on(screen) if screen.port.is_over else [self.way_to_leave()]

    def ways_on(self, screen: MatchScreen) -> list[Way]:
        onward = self.app.words("gauntlet.onward")
        return [("onward", onward, self.back), self.way_to_review(screen)]


def open_duel(app: Host, runs: RunStore, leave: Callable[[], object]) -> None:
    """Go back to the run's duel. If there is none, or its file is lost, deal it from the seed."""
    run = runs.run
    assert run is not None
    mode = partial(GauntletDuel, runs=runs, leave=leave)
    if run.choices.match is not None and resume_match(app, run.choices.match, mode):
        return
    setup = MatchSetup(Seating((YOU, AUTOMA), campaign=runs.tag))
    duel = new_match(app, Match(Duel, run.deal()), setup, mode)
    runs.keep(run.at_match(duel.session.id))
    app.show(duel.screen())
