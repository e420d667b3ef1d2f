"""The scoreboard between the duels of a series, and at its end."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import pygame

from game.client import theme
from game.client.decks.parts import form_crest
from game.client.screen import Screen
from game.client.widgets import Button, glyph, label, lacquer
from game.sakura.catalogue import catalogue
from game.sakura.formats import TEAM, TEAM_SIZE, Outcome, Standing, team_of
from game.scene import CENTRE, WIDTH, Node, Panel, Scroller, Svg

if TYPE_CHECKING:
    from game.client.app import App

_TOP, _HEIGHT = 250, 700
_PLAYERS_WIDTH, _DUELS_WIDTH = 1020, 796
_DUEL_ROW = 76


class Scoreboard(Screen):
    scenery = "dim"

    def __init__(
        self,
        app: "App",
        kind: str,
        names: Sequence[str],
        standing: Standing,
        go_on: Callable[[], object],
        *,
        over: bool,
    ) -> None:
        super().__init__(app)
        self._kind, self._names, self._go_on = kind, names, go_on
        self.standing, self.over = standing, over

    def build(self) -> None:
        app, words = self.app, self.app.words
        self.add_heading(words(f"format.{self._kind}.name"))
        won = self.over and bool(self.standing.champions)
        colour = theme.VERMILION if won else (70, 62, 110)
        self.add(
            Svg(
                theme.art("effects/brush"),
                1200,
                130,
                tint=colour,
                x=WIDTH / 2,
                y=176,
                anchor=CENTRE,
            )
        )
        self.add(
            label(
                app,
                self._headline(),
                WIDTH / 2,
                174,
                46,
                theme.WHITE,
                family="serif",
                align="centre",
                width=940,
            )
        )
        self._build_players(self.add(lacquer(_PLAYERS_WIDTH, _HEIGHT, 40, _TOP)))
        self._build_duels(self.add(lacquer(_DUELS_WIDTH, _HEIGHT, 1084, _TOP)))
        text = words("series.again" if self.over else "series.go_on")
        button = Button(app, text, self._go_on, 460, 76, look="primary", key="Space", size=30)
        button.position, button.name = (WIDTH - 500, 974), "next"
        app.stage.focus.set(self.add(button))
        note = words(f"format.{self._kind}.result") if self.over else words("series.saved")
        self.add(label(app, note, 48, 1012, 24, theme.MUTED, width=1340))

    def on_key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_SPACE:
            self._go_on()
            return True
        return super().on_key(event)

    def _headline(self) -> str:
        words, standing = self.app.words, self.standing
        if not self.over:
            drawn = bool(standing.duels) and standing.duels[-1].winner is None
            played = max((duel.round for duel in standing.duels), default=0)
            return words("series.drawn") if drawn else words("series.round", n=played + 1)
        if not standing.champions:
            return words("series.no_champion")
        name = self._names[standing.champions[0]]
        return words("series.champion", name=self._team_name(standing.champions[0]) or name)

    def _team_name(self, player: int) -> str:
        captain = self._names[team_of(player)[0]]
        return self.app.words("series.team_of", name=captain) if self._kind == TEAM else ""

    def _build_players(self, panel: Panel) -> None:
        app, words, standing = self.app, self.app.words, self.standing
        order = list(range(standing.players))
        if self._kind != TEAM and standing.players > 2:
            order.sort(key=lambda player: -standing.wins(player))
        pitch = min(200.0, (_HEIGHT - 24) / len(order))
        top, radius = (_HEIGHT - pitch * len(order)) / 2, min(38.0, pitch * 0.3)
        for at, player in enumerate(order):
            y = top + (at + 0.5) * pitch
            side = player // TEAM_SIZE if self._kind == TEAM else player % 2
            ink = (
                theme.SEAT_COLOURS[side]
                if standing.players == 2 or self._kind == TEAM
                else theme.PAPER
            )
            if at:
                strong = self._kind == TEAM and player == TEAM_SIZE
                line = theme.GOLD if strong else theme.FAINT_LINE
                panel.add(Panel(_PLAYERS_WIDTH - 48, 2, line, x=24, y=y - pitch / 2))
            if player in standing.champions:
                panel.add(glyph("star", 38, 40, y, theme.BRIGHT_GOLD))
            panel.add(label(app, self._names[player], 72, y, 30, ink, family="serif", width=280))
            score = f"{standing.wins(player)}–{standing.losses(player)}"
            panel.add(label(app, score, 400, y, 36, family="serif", align="centre"))
            played = (d.pairs[d.table.index(player)] for d in standing.duels if player in d.table)
            for column, goddess in enumerate(standing.registered.get(player) or next(played, ())):
                x, spent = 506 + column * 90, (player, goddess) in standing.spent and not self.over
                group = panel.add(Node(alpha=0.3 if spent else 1))
                group.add(form_crest(app, goddess, radius, x, y - 10))
                name = (
                    words("series.spent")
                    if spent
                    else words.of(catalogue().goddess(goddess.base).name)
                )
                holder = panel if spent else group
                holder.add(
                    label(app, name, x, y + radius + 2, 17, theme.MUTED, align="centre", width=88)
                )

    def _build_duels(self, panel: Panel) -> None:
        app, duels = self.app, self.standing.duels
        panel.add(label(app, app.words("series.duels"), 26, 34, 26, theme.GOLD, family="bold"))
        if not duels:
            text = app.words("series.no_duels")
            panel.add(
                label(app, text, _DUELS_WIDTH / 2, _HEIGHT / 2, 26, theme.MUTED, align="centre")
            )
        scroller = panel.add(Scroller(_DUELS_WIDTH - 28, _HEIGHT - 80, x=16, y=66))
        for at, duel in enumerate(reversed(duels)):
            scroller.content.add(self._duel_row(duel)).y = at * _DUEL_ROW

    def _duel_row(self, duel: Outcome) -> Node:
        app, width = self.app, _DUELS_WIDTH - 44
        row = Panel(width, _DUEL_ROW - 8, (44, 36, 72, 200), radius=12)
        row.focusable = True  # So that the keys can scroll to it.
        middle, y = width / 2, row.height / 2
        text = app.words("series.draw") if duel.winner is None else str(duel.round)
        row.add(
            label(app, text, middle, y, 24, theme.GOLD, family="serif", align="centre", width=70)
        )
        for player, pair, way in zip(duel.table, duel.pairs, (-1, 1), strict=True):
            for at, goddess in enumerate(pair):
                row.add(form_crest(app, goddess, 24, middle + way * (62 + at * 52), y))
            won = duel.winner == player
            ink, edge = theme.BRIGHT_GOLD if won else theme.MUTED, middle + way * 148
            name = ("★ " if won else "") + self._names[player]
            row.add(
                label(app, name, edge, y, 23, ink, align="left" if way > 0 else "right", width=218)
            )
        return row
