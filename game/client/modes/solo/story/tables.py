"""An encounter being played: a whole game, or a level."""

from functools import partial
from typing import TYPE_CHECKING

from game.campaigns.story.campaign import Encounter
from game.client.base import theme
from game.client.play.lessons.level_place import Route
from game.client.play.lessons.screen import LessonScreen
from game.client.play.saved_match_screen import KeptScreen
from game.client.play.saved_match_session import KeptSession
from game.client.table.match_dialogs import abandoning
from game.client.ui.celebration import celebrate
from game.client.ui.dialogs import Way, menu_dialog
from game.client.ui.screen import DEAF_SECONDS, Screen
from game.lessons.lesson import Lesson
from game.lessons.level import Level
from game.lessons.level_runner import Status

if TYPE_CHECKING:
    from game.client.modes.solo.story.flow import Trip
    from game.client.shell.app import App


class BoutScreen(KeptScreen):
    def __init__(
        self, app: "App", session: KeptSession, *, trip: "Trip", encounter: Encounter
    ) -> None:
        super().__init__(app, session)
        self.trip, self.encounter = trip, encounter
        self.again = partial(trip.deal, encounter)
        session.on_end = lambda: trip.conclude(encounter, session.id, session.match.game)

    def build(self) -> None:
        super().build()
        if self.trip.campaign.game == "sakura" and self.encounter.region.scenery != "shrine":
            self.scenery = self.encounter.region.scenery

    def back(self) -> None:
        self.trip.go_on(self.encounter)

    def ways_out(self) -> list[Way]:
        words = self.app.words
        if self.session.match.decision is None:
            return [*self.ways_on(), ("leave", words("menu.leave"), self.back)]
        restart = abandoning(self, partial(self.trip.start_again, self.encounter))
        return [
            ("restart", words("menu.restart"), restart),
            self.way_to_leave(),
        ]

    def ways_on(self) -> list[Way]:
        trip, words, game = self.trip, self.app.words, self.session.match.game
        if trip.campaign.verdict(self.encounter, game) is not None:
            return [("onward", words("campaign.onward"), self.back), self._way_to_review()]
        retry = partial(trip.visit, self.encounter)
        return [("again", words("campaign.try_again"), retry), self._way_to_review()]


class PuzzleScreen(LessonScreen):
    """Its stars and its bookmark are the campaign's, not the course's."""

    def __init__(self, trip: "Trip", encounter: Encounter, lesson: Lesson) -> None:
        super().__init__(trip.app, lesson, Route(None, partial(trip.go_on, encounter)))
        self.trip, self.encounter = trip, encounter

    def afresh(self, level: Level) -> Screen:
        return PuzzleScreen(self.trip, self.encounter, Lesson(level))

    def keep_progress(self) -> None:
        trip, lesson, name = self.trip, self.lesson, self.encounter.id
        if lesson.status is Status.WON or not (lesson.can_rewind or lesson.hints):
            trip.journey.bookmarks.pop(name, None)
        else:
            trip.journey.bookmarks[name] = lesson.bookmark()
        if lesson.status is Status.WON:
            met = [met for _, met in lesson.criteria]
            trip.journey.record(trip.campaign, self.encounter, lesson.stars, met)
        trip.save()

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
