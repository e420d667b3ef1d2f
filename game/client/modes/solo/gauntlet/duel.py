"""A run's duel at the table. It cannot be dealt again, and its result goes into the run."""

from collections.abc import Callable
from functools import partial

from game.client.modes.solo.gauntlet.store import RunStore
from game.client.play.duel_start import AUTOMA, YOU
from game.client.play.saved_match import resume_match
from game.client.play.saved_match_screen import SavedMatchScreen, new_screen
from game.client.play.saved_match_session import SavedMatchSession
from game.client.ui.dialogs import Way
from game.client.ui.screen import Host
from game.engine.match import Match
from game.sakura.rules.duel import Duel
from game.storage.match_files import MatchSetup
from game.storage.seating import Seating


class GauntletDuelScreen(SavedMatchScreen):
    def __init__(
        self, app: Host, session: SavedMatchSession, runs: RunStore, leave: Callable[[], object]
    ) -> None:
        super().__init__(app, session)
        assert runs.run is not None
        self._runs, self.way_back = runs, leave
        self._scenery = runs.run.foes[runs.run.wins].stage.scenery
        session.on_end = runs.settle

    def build(self) -> None:
        super().build()
        self.scenery = self._scenery

    def back(self) -> None:
        self._runs.settle()  # Another copy of the game may have finished the duel.
        super().back()

    def ways_out(self) -> list[Way]:
        if self.session.match.decision is None:
            return self.ways_on()
        return [self.way_to_leave()]

    def ways_on(self) -> list[Way]:
        return [("onward", self.app.words("gauntlet.onward"), self.back), self._way_to_review()]


def open_duel(app: Host, runs: RunStore, leave: Callable[[], object]) -> None:
    """Go back to the run's duel. If there is none, or its file is lost, deal it from the seed."""
    run = runs.run
    assert run is not None
    screen = partial(GauntletDuelScreen, runs=runs, leave=leave)
    if run.choices.match is not None and resume_match(app, run.choices.match, screen):
        return
    setup = MatchSetup(Seating((YOU, AUTOMA), campaign=runs.tag))
    table = new_screen(app, Match(Duel, run.deal()), setup, screen=screen)
    runs.keep(run.at_match(table.session.id))
    app.show(table)
