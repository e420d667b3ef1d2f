"""An encounter being played: a whole game, or a level."""

from functools import partial
from typing import TYPE_CHECKING

from game.campaigns.story.campaign import Encounter
from game.client.base import theme
from game.client.play.lessons.level_place import LevelPlace
from game.client.play.lessons.screen import LessonScreen
from game.client.play.saved_match_screen import SavedMatchScreen
from game.client.play.saved_match_session import SavedMatchSession
from game.client.play.skins import SKINS
from game.client.table.match_dialogs import abandoning
from game.client.ui.celebration import celebrate
from game.client.ui.dialogs import Way, menu_dialog
from game.client.ui.screen import DEAF_SECONDS, Host, Screen
from game.lessons.lesson import Lesson
from game.lessons.level import Level
from game.lessons.level_runner import Status

if TYPE_CHECKING:
    from game.client.modes.solo.story.flow import CampaignFlow


class BoutScreen(SavedMatchScreen):
    def __init__(
        self, app: Host, session: SavedMatchSession, *, flow: "CampaignFlow", encounter: Encounter
    ) -> None:
        super().__init__(app, session)
        self.flow, self.encounter = flow, encounter
        self.again = partial(flow.deal, encounter)
        session.on_end = lambda: flow.conclude(encounter, session.id, session.match.game)

    def build(self) -> None:
        super().build()
        scenery = self.encounter.region.scenery
        if SKINS[self.flow.campaign.game].scenery is None and scenery != "shrine":
            self.scenery = scenery

    def back(self) -> None:
        self.flow.go_on(self.encounter)

    def ways_out(self) -> list[Way]:
        words = self.app.words
        if self.session.match.decision is None:
            return [*self.ways_on(), ("leave", words("menu.leave"), self.back)]
        restart = abandoning(self, partial(self.flow.start_again, self.encounter))
        return [
            ("restart", words("menu.restart"), restart),
            self.way_to_leave(),
        ]

    def ways_on(self) -> list[Way]:
        flow, words, game = self.flow, self.app.words, self.session.match.game
        if flow.campaign.verdict(self.encounter, game) is not None:
            return [("onward", words("campaign.onward"), self.back), self._way_to_review()]
        retry = partial(flow.visit, self.encounter)
        return [("again", words("campaign.try_again"), retry), self._way_to_review()]


class PuzzleScreen(LessonScreen):
    """Its stars and its bookmark are the campaign's, not the course's."""

    def __init__(self, flow: "CampaignFlow", encounter: Encounter, lesson: Lesson) -> None:
        super().__init__(flow.app, lesson, LevelPlace(None, partial(flow.go_on, encounter)))
        self.flow, self.encounter = flow, encounter

    def afresh(self, level: Level) -> Screen:
        return PuzzleScreen(self.flow, self.encounter, Lesson(level))

    def save_progress(self) -> None:
        flow, lesson, name = self.flow, self.lesson, self.encounter.id
        if lesson.status is Status.WON or not (lesson.can_rewind or lesson.hints):
            flow.progress.bookmarks.pop(name, None)
        else:
            flow.progress.bookmarks[name] = lesson.bookmark()
        if lesson.status is Status.WON:
            met = [met for _, met in lesson.criteria]
            flow.progress.record(flow.campaign, self.encounter, lesson.stars, met)
        flow.save()

    def _skip_step(self) -> None:
        """An encounter is won only by playing it."""
        self.slip.show([self.app.words("campaign.no_skipping")], "close", theme.VERMILION)

    def _turn_page(self) -> None:
        super()._turn_page()
        self.coach.tools["skip"].enabled = False

    def _celebrate(self) -> None:
        words = self.app.words
        self.app.sounds.play("win")
        ways: list[Way] = [
            ("onward", words("campaign.onward"), self.back),
            ("look", words("menu.look_at_table"), lambda: None),
        ]
        dialog = menu_dialog(self.app, words(f"lesson.done.{self.lesson.level.kind}"), ways)
        dialog.name, dialog.deaf_for = "outcome", DEAF_SECONDS
        celebrate(dialog)
        self.app.open(dialog)
