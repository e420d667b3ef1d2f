"""An encounter being played: a whole game, or a level."""

from functools import partial
from typing import TYPE_CHECKING

from game.campaigns.story.campaign import Encounter
from game.campaigns.story.kits import Bout
from game.client.modes.solo.story.countryside import SEAS
from game.client.modes.solo.story.matchups import told_of_foe
from game.client.play.lessons.level_place import LevelPlace
from game.client.play.saved_match import SavedMatch
from game.client.play.saved_match_screen import SavedMatchScreen
from game.client.play.saved_match_session import SavedMatchSession
from game.client.play.skins import SKINS
from game.client.table.match_dialogs import abandoning
from game.client.table.match_screen import MatchScreen
from game.client.ui.dialogs import Way
from game.client.ui.screen import DialogHost, Host
from game.lessons.attempt import Attempt
from game.lessons.briefing.points import Matchup
from game.lessons.level_runner import Status

if TYPE_CHECKING:
    from game.client.modes.solo.story.flow import CampaignFlow


class BoutMatch(SavedMatch):
    def __init__(
        self, app: Host, session: SavedMatchSession, *, flow: "CampaignFlow", encounter: Encounter
    ) -> None:
        super().__init__(app, session)
        self.flow, self.encounter = flow, encounter
        session.on_end = lambda: flow.conclude(encounter, session.id, session.match.game)

    def matchup(self) -> Matchup | None:
        known, bout = super().matchup(), self.encounter.task
        assert isinstance(bout, Bout)
        return known and known._replace(foe=told_of_foe(bout))

    def screen(self) -> SavedMatchScreen:
        screen, scenery = super().screen(), self.encounter.region.scenery
        if SKINS[self.flow.campaign.game].scenery is None and scenery != "shrine":
            screen.mode_scenery = SEAS.get(scenery, scenery)
        return screen

    def back(self) -> None:
        self.flow.go_on(self.encounter)

    def ways_out(self, screen: MatchScreen) -> list[Way]:
        if screen.port.is_over:
            return [*self.ways_on(screen), self.way_to_leave()]
        restart = abandoning(screen, partial(self.flow.start_again, self.encounter))
        return [("restart", self.app.words("menu.restart"), restart), self.way_to_leave()]

    def ways_on(self, screen: MatchScreen) -> list[Way]:
        flow, words, review = self.flow, self.app.words, self.way_to_review(screen)
        if flow.campaign.verdict(self.encounter, self.session.match.game) is not None:
            return [("onward", words("campaign.onward"), self.back), review]
        return [("again", words("campaign.try_again"), partial(flow.visit, self.encounter)), review]


class PuzzlePlace(LevelPlace):
    """Its stars and its bookmark are the campaign's, not the course's."""

    def __init__(self, flow: "CampaignFlow", encounter: Encounter) -> None:
        super().__init__(None, partial(flow.go_on, encounter))
        self._flow, self._encounter = flow, encounter

    def save_progress(self, app: DialogHost, lesson: Attempt) -> None:
        flow, name = self._flow, self._encounter.id
        if lesson.status is Status.WON or not (lesson.can_rewind or lesson.hints):
            flow.progress.bookmarks.pop(name, None)
        else:
            flow.progress.bookmarks[name] = lesson.bookmark()
        if lesson.status is Status.WON:
            met = [met for _, met in lesson.criteria]
            flow.progress.record(flow.campaign, self._encounter, lesson.stars, met)
        flow.save()
