"""A level as an encounter: it cannot be skipped, and leads back to the road."""

from game.client.base import theme
from game.client.play.lessons.screen import LessonScreen
from game.client.ui.celebration import celebrate
from game.client.ui.dialogs import Way, menu_dialog
from game.client.ui.screen import DEAF_SECONDS


class PuzzleScreen(LessonScreen):
    def has_tips(self) -> bool:
        return True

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
            self.way_to_analyse(),
            ("look", words("menu.look_at_table"), lambda: None),
        ]
        dialog = menu_dialog(self.app, words(f"lesson.done.{self.lesson.level.kind}"), ways)
        dialog.name, dialog.deaf_for = "outcome", DEAF_SECONDS
        celebrate(dialog)
        self.app.open(dialog)
