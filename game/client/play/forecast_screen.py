"""A match that looks ahead to the opponent's next turn, and back over their last."""

from collections.abc import Callable

import pygame

from game.client.play.hints.hinted_screen import HintedScreen
from game.client.play.skins import SKINS
from game.client.table.recap import Moment, recap_dialog
from game.client.table.skin import ForecastLayer
from game.client.ui.dialogs import confirm_dialog
from game.client.ui.widgets import Button, tool_button
from game.engine.words import phrase
from game.scene import Text

_GAP = 6


class ForecastScreen(HintedScreen):
    """Between two people there is no forecast until they agree to it, and then both have it."""

    _is_agreed = False
    _forecast: ForecastLayer | None = None

    def build_notes(self) -> None:
        super().build_notes()
        self._moments: list[Moment] | None = None
        make = SKINS[self.port.setup.game].forecast
        self._recap_button = self._add_tool(0, "recap", "heart", "N", self.open_recap)
        self._recap_button.enabled = False
        if make is not None:
            self._forecast = make(self.table)
            button = self._add_tool(1, "forecast", "sight", "V", self.toggle_forecast)
            self._forecast_button, button.enabled = button, self.port.setup.offers_forecast
            self._show_forecast()

    def _add_tool(self, at: int, name: str, icon: str, key: str, act: Callable[[], None]) -> Button:
        """Two of them share what the hint's button leaves of its row."""
        table, hint = self.table, self.table.find("hint")
        assert hint is not None
        width, text = (table.notes.width - hint.width) / 2 - _GAP, table.words(f"{name}.button")
        button = table.add(tool_button(self.app, icon, text, act, width, hint.height, key))
        button.position = (hint.x + hint.width + _GAP + at * (width + _GAP), hint.y)
        button.name, button.z = name, hint.z
        table.controls.explain(button, lambda: [table.words.rich(f"{name}.about_button")])
        table.keys = (*table.keys, (key, f"{name}.about_key"))
        return button

    def on_key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_n:
            self.open_recap()
        elif event.key == pygame.K_v and self._forecast is not None:
            self.toggle_forecast()
        else:
            return super().on_key(event)
        return True

    def on_settled(self) -> None:
        super().on_settled()
        port, words = self.port, self.table.words
        is_seated = port.decision is not None or port.is_over
        self._moments = SKINS[port.setup.game].recap(words, port) if is_seated else None
        button, lost = self._recap_button, sum(moment.life for moment in self._moments or ())
        button.enabled, button.selected = self._moments is not None, bool(lost)
        *_, name = (each for each in button.children if isinstance(each, Text))
        name.content = words("recap.button_hurt", n=lost) if lost else words("recap.button")

    def open_recap(self) -> None:
        if self._moments is not None and not self.busy:
            self.app.open(recap_dialog(self.table, self._moments))

    def toggle_forecast(self) -> None:
        app, setup = self.app, self.port.setup
        if not setup.offers_forecast:
            self.table.controls.refuse(phrase("forecast.not_agreed"), self._forecast_button)
        elif len(setup.humans) == 1:
            app.change_profile(shows_forecast=not app.profile.shows_forecast)
        elif self._is_agreed:
            self._is_agreed = False
        else:
            question, no = (app.words(f"forecast.agree.{key}") for key in ("question", "no"))
            yes = app.words("coach.agree.yes")
            app.open(confirm_dialog(app, question, no, yes, self._agree_to_forecast))
        self._show_forecast()

    def _agree_to_forecast(self) -> None:
        self._is_agreed = True
        self._show_forecast()

    def _show_forecast(self) -> None:
        assert self._forecast is not None
        setup = self.port.setup
        is_wanted = self._is_agreed if len(setup.humans) > 1 else self.app.profile.shows_forecast
        self._forecast.is_on = self._forecast_button.selected = is_wanted and setup.offers_forecast
