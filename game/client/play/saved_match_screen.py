"""The screen of a saved match, which can be left at any time and come back to."""

from game.client.play.forecast_screen import ForecastScreen
from game.client.play.tips import briefing
from game.client.ui.dialogs import Way
from game.lessons.briefing.points import Matchup


class SavedMatchScreen(ForecastScreen):
    mode_scenery: str | None = None
    """Takes the place of the table's own scenery."""
    matchup: Matchup | None = None
    """What a briefing is about, where one person plays the computer."""
    is_unbegun = False

    def build(self) -> None:
        super().build()
        self.scenery = self.mode_scenery or self.scenery

    def update(self, dt: float) -> None:
        if self.is_unbegun and self.table.visible and not self.app.dialogs:
            self.is_unbegun = False
            if self.matchup is not None and briefing.is_due(self.app, self.matchup):
                briefing.open_briefing(self.app, self.matchup)
        super().update(dt)

    def aids(self) -> list[Way]:
        if (matchup := self.matchup) is None:
            return super().aids()
        title = self.app.words("briefing.title")
        return [("briefing", title, lambda: briefing.open_briefing(self.app, matchup))]

    def come_back(self) -> None:
        """Return from another screen, and show the result again."""
        self._concluded = False
        self.show_again()
