"""A profile's run: reading it, and saving every step of it."""

from collections.abc import Callable
from datetime import date

from game.campaigns.gauntlet.reading import KIND, Gauntlet, own_gauntlets, shipped_gauntlet
from game.campaigns.gauntlet.runs import PLAYER, Phase, Run, new_run
from game.client.modes.solo.store import solo_profiles
from game.client.ui.screen import Host
from game.engine.reading import InputError
from game.storage.gauntlet import VERSION, GauntletBook
from game.storage.match_files import MatchFileError, Summary
from game.storage.solo_profiles import SoloProfile


class RunStore:
    today: Callable[[], date] = date.today

    def __init__(self, app: Host, of: SoloProfile | None = None) -> None:
        self._app, profiles = app, solo_profiles(app)
        self._part = profiles.part(KIND, GauntletBook, VERSION, of)
        self.tag = _tag_of(of or profiles.current)
        """Marks the run's duels among the saved matches."""
        own, self.faults = own_gauntlets(app.folder / "levels") if app.folder else ([], [])
        self.gauntlets = [shipped_gauntlet(), *own]
        self.run: Run | None = None
        self.stranded: InputError | None = None
        """Why a stored run cannot go on. It stays until another is begun."""
        try:
            self.run = self._stored_run()
        except InputError as error:
            self.stranded = error
        self.settle()

    @property
    def book(self) -> GauntletBook:
        return self._part.value

    @property
    def in_progress(self) -> bool:
        return self.run is not None and self.run.phase is not Phase.OVER

    def begin(self, gauntlet: Gauntlet, seed: str) -> None:
        self.close()
        self.keep(new_run(gauntlet, seed))

    def keep(self, run: Run) -> None:
        self.run, self.book.run = run, run.choices
        self._part.save()

    def settle(self) -> None:
        """Take in the result of the run's duel, if its saved match has one."""
        run = self.run
        if run is None or run.choices.match is None or run.phase is not Phase.DUEL:
            return
        summary = self._app.matches.summary(run.choices.match)
        if summary is not None and summary.result is not None:
            run = run.after(summary.result, summary.life[PLAYER], summary.turn)
            if run.phase is Phase.OVER:
                self.book.enter(run, self.today().isoformat())
            self.keep(run)

    def close(self) -> None:
        """Put the run away. One that is given up counts with what it has won."""
        run, stored = self.run, self.book.run
        if stored is None:
            return
        if run is not None and self.in_progress and run.wins:
            self.book.enter(run, self.today().isoformat())
        if stored.match is not None:
            self._app.matches.delete(stored.match)
        self.run = self.book.run = self.stranded = None
        self._part.save()

    def _stored_run(self) -> Run | None:
        if (choices := self.book.run) is None:
            return None
        for gauntlet in self.gauntlets:
            if gauntlet.id == choices.gauntlet:
                return Run(gauntlet, choices)
        raise InputError("fault.file.gone").at(choices.gauntlet)


def _tag_of(solo_profile: SoloProfile) -> str:
    return f"{solo_profile.number}/{KIND}"


def runner_at(app: Host, match_id: str, summary: Summary | MatchFileError) -> SoloProfile | None:
    """The profile whose run has not yet taken in the result of this match."""
    tag = summary.setup.seating.campaign if isinstance(summary, Summary) else None
    if tag is None:
        return None
    profiles = solo_profiles(app)
    for each in profiles.all:
        if tag == _tag_of(each):
            stored = profiles.part(KIND, GauntletBook, VERSION, each).value.run
            return each if stored is not None and stored.match == match_id else None
    return None
