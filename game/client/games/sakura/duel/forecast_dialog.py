"""The threat forecast for one distance in full: what each figure means, and the cards behind it."""

from functools import partial

import pygame

from game.client.base import theme
from game.client.base.words import Rich
from game.client.games.sakura.duel import forecast_words
from game.client.table.table import Table
from game.client.ui.screen import Dialog, scroll_keys
from game.client.ui.widgets import Button, glyph, label, paragraph
from game.sakura.forecast.outlook import CERTAIN
from game.sakura.forecast.risks import Forecast, Risk
from game.sakura.rules.board import DISTANCE_CAP
from game.scene import Node, Panel, Scroller

_WIDTH, _HEIGHT, _MARGIN = 1400, 1000, 50
_INNER = _WIDTH - 2 * _MARGIN
_TILE = (_INNER - 3 * 16) / 4
_COLUMNS = ((20, 400), (440, 240), (690, 350), (1060, 220))
_ROW = 44


class ForecastDialog(Dialog):
    def __init__(self, table: Table, forecast: Forecast, distance: int) -> None:
        app, words = table.app, table.words
        super().__init__(app, _WIDTH, _HEIGHT, words("forecast.title"))
        self.name = "forecast dialog"
        self._words, self._view, self._forecast = words, table.port.view(), forecast
        self.add_close_button()
        lead = words("forecast.end_at")
        self.panel.add(label(app, lead, 420, 138, 26, theme.GOLD, align="right", width=370))
        self._tabs = []
        for each in range(DISTANCE_CAP + 1):
            tab = Button(app, str(each), partial(self.show, each), 72, 56, x=440 + 82 * each, y=110)
            tab.name = f"distance {each}"
            self._tabs.append(self.panel.add(tab))
        self.first = self._tabs[distance]
        self._tiles = self.panel.add(Node(x=_MARGIN, y=186))
        self._list = self.panel.add(Scroller(_INNER + 16, _HEIGHT - 450, x=_MARGIN, y=420))
        scroll_keys(self, self._list)
        self.keys[pygame.K_v] = self.close
        self.show(distance)

    def show(self, distance: int) -> None:
        for each, tab in enumerate(self._tabs):
            tab.selected = each == distance
        risk = self._forecast.at(distance)
        self._show_figures(risk)
        self._show_cards(risk)

    def _show_figures(self, risk: Risk) -> None:
        app, words, forecast = self.app, self._words, self._forecast
        self._tiles.clear()
        open_ended = "+?" if forecast.unbounded else ""
        figures = {
            "sure": (risk.sure, str(risk.sure)),
            "likely": (risk.heavy, forecast_words.band(risk)),
            "most": (risk.most, f"{risk.most}{open_ended}"),
            "worst": (risk.worst, f"{risk.worst}{open_ended}"),
        }
        for at, (key, (loss, text)) in enumerate(figures.items()):
            tile = Panel(_TILE, 216, theme.SHADE, radius=14, border=theme.FAINT_LINE)
            self._tiles.add(tile).x = at * (_TILE + 16)
            heading = words(f"forecast.row.{key}")
            tile.add(label(app, heading, 18, 36, 26, theme.GOLD, family="bold", width=130))
            is_ceiling = key in ("most", "worst")
            ink = theme.MUTED if is_ceiling else theme.PINK
            number = label(app, text, _TILE - 18, 36, 42, ink, family="serif", align="right")
            tile.add(number)
            if forecast.is_lethal(loss) and not is_ceiling:
                tile.add(glyph("grave", 34, _TILE - 42 - number.width, 36, theme.EMBER))
            about = words.rich(f"forecast.about.{key}")
            tile.add(paragraph(app, about, 18, 70, _TILE - 32, 21, height=138))

    def _show_cards(self, risk: Risk) -> None:
        app, words, view, forecast = self.app, self._words, self._view, self._forecast
        content, y = self._list.content, 0.0
        content.clear()
        reaches = forecast.reaches(risk.distance)
        culprits = [forecast.outlook.threats[at] for at in risk.culprits]
        named = forecast_words.names(words, view, culprits) if risk.most else []
        notes: list[Rich] = [
            forecast_words.verdict(words, forecast, risk),
            forecast_words.unbounded(words, view, forecast) if forecast.unbounded else [],
            named and [*words.rich("forecast.culprits"), *named],
            [] if reaches else words.rich("forecast.nothing"),
        ]
        for note in filter(None, notes):
            y += content.add(paragraph(app, note, 20, y, _INNER - 40, 24, flows=True)).height + 6
        y += 6
        for reach in reaches:
            is_sure = reach.threat.chance == CERTAIN
            fill = theme.with_alpha(theme.VERMILION, 70) if is_sure else theme.SHADE
            row = content.add(Panel(_INNER, _ROW - 4, fill, radius=10, y=y))
            name, *rest = forecast_words.columns(words, view, reach)
            row.add(paragraph(app, name, _COLUMNS[0][0], 3, _COLUMNS[0][1], 24, height=34))
            for (x, width), text in zip(_COLUMNS[1:], rest, strict=True):
                row.add(label(app, text, x, _ROW / 2 - 2, 24, width=width))
            y += _ROW
        self._list.scroll_to(0)
