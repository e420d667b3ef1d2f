"""The screen of a saved match, which can be left at any time and come back to."""

from game.client.play.hints.hinted_screen import HintedScreen


class SavedMatchScreen(HintedScreen):
    mode_scenery: str | None = None
    """Takes the place of the table's own scenery."""

    def build(self) -> None:
        super().build()
        self.scenery = self.mode_scenery or self.scenery

    def come_back(self) -> None:
        """Return from another screen, and show the result again."""
        self._concluded = False
        self.show_again()
