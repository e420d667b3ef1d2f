"""The threat forecast under the ruler: three figures for each distance."""

import time
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.client.base import theme
from game.client.base.words import Rich
from game.client.games.sakura.duel import forecast_words, layout
from game.client.games.sakura.duel.forecast_dialog import ForecastDialog
from game.client.table.table import Table
from game.client.ui.widgets import label
from game.sakura.forecast.outlook import Outlook
from game.sakura.forecast.risks import Forecast, Risk
from game.sakura.rules.board import DISTANCE_CAP
from game.sakura.rules.choices import Kind
from game.scene import Colour, Icon, Node, Panel, Span, Text

BOX = FRect(layout.RULER.x - 68, layout.RULER.bottom + 8, layout.RULER.width + 68, 92)
_ROWS = {"sure": 18, "likely": 46, "most": 74}
_CELL = layout.RULER_CELL - 2
_SLICE_SECONDS = 0.002
"""How much of each frame goes to working the forecast out."""


class ForecastStrip(Node):
    """It shows in the seat's main phase, and gives way to the prompt, whose place it has."""

    def __init__(self, table: Table) -> None:
        super().__init__(z=4, name="forecast strip")
        self._table, app, words = table, table.app, table.words
        self.is_on = False
        self.forecast: Forecast | None = None
        self._work: Iterator[None] = iter(())
        self._asked: object = None
        self._here = 0
        self._shown: dict[int, Risk | None] = {}
        self.panel = self.add(Panel(*BOX.size, theme.LACQUER, radius=14, border=theme.GOLD_LINE))
        self.panel.position, self.panel.visible = BOX.topleft, False
        for row, y in _ROWS.items():
            text = words(f"forecast.row.{row}")
            heading = label(app, text, 76, y, 18, theme.GOLD, align="right", width=72)
            self.panel.add(heading)
        self.cells = [self.panel.add(self._cell(each)) for each in range(DISTANCE_CAP + 1)]
        self._open_ended = self.panel.add(label(app, "", 90, _ROWS["most"], 20, width=540))
        table.room.keep_clear(self.panel)

    def update(self, dt: float) -> None:
        table, asked = self._table, self._table.controls.decision
        is_due = self.is_on and asked is not None and asked.kind == Kind.MAIN
        if is_due and asked is not self._asked:
            self._asked = asked
            self._take(table.port.outlook(), table.port.view().distance)
        # Between two of the seat's moves it stays, or it would blink at each.
        stays = asked is None and self.is_on and self.panel.visible and table.port.is_mid_turn
        shows = (is_due or stays) and self.forecast is not None and not table.prompt.visible
        if self.panel.visible != shows:
            self.panel.visible = shows
        if shows and self.forecast is not None:
            until = time.perf_counter() + _SLICE_SECONDS
            for _ in self._work:
                if time.perf_counter() > until:
                    break
            for distance in range(len(self.cells)):
                if (risk := self.forecast.risks.get(distance)) is not self._shown.get(distance):
                    self._show(self.forecast, distance, risk)

    def _take(self, outlook: Outlook | None, distance: int) -> None:
        self._here = min(distance, DISTANCE_CAP)
        if outlook is None:
            self.forecast = None
            return
        if self.forecast is None or self.forecast.outlook != outlook:
            self.forecast = Forecast(outlook)
        forecast, table = self.forecast, self._table
        distances = range(len(self.cells))
        self._work = forecast.work(sorted(distances, key=lambda each: abs(each - distance)))
        warning = forecast_words.unbounded(table.words, table.port.view(), forecast)
        self._open_ended.content = warning if forecast.unbounded else ""
        for each, cell in enumerate(self.cells):
            cell.border = theme.WHITE if each == distance else None
            cell.focusable = each == self._here

    def _cell(self, distance: int) -> Panel:
        x = layout.ruler_x(distance) - BOX.x - _CELL / 2
        cell = Panel(_CELL, BOX.height - 8, radius=8, x=x, y=4, name=f"forecast {distance}")
        for y in _ROWS.values():
            text = label(self._table.app, "", _CELL / 2, y - 4, 21, family="bold", align="centre")
            cell.add(text)
        cell.on_click = partial(self._open, distance)
        self._table.controls.explain(cell, partial(self._about, distance))
        return cell

    def _show(self, forecast: Forecast, distance: int, risk: Risk | None) -> None:
        self._shown[distance], cell = risk, self.cells[distance]
        rows: list[Rich] = [[], [Span("…", theme.MUTED)], []]
        heat = 0
        if risk is not None:
            # The ceiling is too loose to warn by. It tells something when it rules lethal out.
            ceiling = Span(str(risk.most), theme.JADE if forecast.is_safe(risk) else theme.MUTED)
            rows = [
                _figure(forecast, risk.sure, theme.BRIGHT_GOLD),
                _band(forecast, risk),
                [] if forecast.unbounded else [ceiling],
            ]
            share = (risk.likely + risk.heavy) / 2 / max(1, forecast.outlook.life)
            heat = 235 if forecast.is_lethal(risk.likely) else round(150 * share)
        cell.fill = theme.with_alpha(theme.VERMILION, heat)
        for text, row in zip(cell.children, rows, strict=True):
            assert isinstance(text, Text)
            text.content = row

    def _about(self, distance: int) -> list[Rich]:
        table, forecast = self._table, self.forecast
        if forecast is None or distance not in forecast.risks:
            return [table.words.rich("coach.thinking")]
        view = table.port.view()
        return forecast_words.caption(table.words, view, forecast, forecast.risks[distance])

    def _open(self, distance: int) -> None:
        if self.forecast is not None and self._table.controls.decision is not None:
            self._table.app.open(ForecastDialog(self._table, self.forecast, distance))


def _band(forecast: Forecast, risk: Risk) -> Rich:
    """It ends in a gravestone if only the strongest of the hands would take the last life."""
    if risk.heavy == risk.likely:
        return _figure(forecast, risk.likely, theme.WHITE)
    if forecast.is_lethal(risk.heavy):
        return [Span(f"{risk.likely}-", theme.WHITE), Icon(theme.icon("grave"), theme.BRIGHT_GOLD)]
    return [Span(forecast_words.band(risk), theme.WHITE)]


def _figure(forecast: Forecast, loss: int, ink: Colour) -> Rich:
    """A gravestone marks a loss that would take the last life."""
    if forecast.is_lethal(loss):
        return [Span(str(loss), theme.WHITE), Icon(theme.icon("grave"), theme.BRIGHT_GOLD)]
    return [Span(str(loss), ink if loss else theme.MUTED)]
