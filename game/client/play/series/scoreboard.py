"""The scoreboard between the duels of a series, and at its end."""

from collections.abc import Callable, Sequence

import pygame

from game.client.base import theme
from game.client.play.series.boards import Boards
from game.client.ui.celebration import petal_storm
from game.client.ui.entrances import enter
from game.client.ui.screen import Host, Screen
from game.client.ui.widgets import Button, label
from game.sakura.formats import TEAM, TEAM_SIZE, Standing, team_of
from game.scene import CENTRE, WIDTH, Node, Svg

_SCORE_Y = 186


class Scoreboard(Screen):
    scenery = "dim"

    def __init__(
        self,
        app: Host,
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
        app, words, standing = self.app, self.app.words, self.standing
        self.add_heading(words(f"format.{self._kind}.name"))
        boards = Boards(app, self._names, standing, self.over)
        if self._kind == TEAM:
            parts = [*self._score(team_of(0), team_of(TEAM_SIZE)), *boards.bouts()]
        elif standing.players == 2:
            parts = [*self._score((0,), (1,)), *boards.head_to_head()]
        else:
            parts = [self._banner(176), *boards.league()]
        enter(app, map(self.add, parts))
        text = words("series.again" if self.over else "series.go_on")
        button = Button(app, text, self._go_on, 460, 76, look="primary", key="Space", size=30)
        button.position, button.name = (WIDTH - 500, 974), "next"
        app.stage.focus.set(self.add(button))
        note = words(f"format.{self._kind}.result") if self.over else words("series.saved")
        self.add(label(app, note, 48, 1012, 24, theme.MUTED, width=1340))
        if standing.champions:
            app.sounds.play("storm")
            self.add(petal_storm(app)).z = -1

    def on_key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_SPACE:
            self._go_on()
            return True
        return super().on_key(event)

    def _score(self, *sides: Sequence[int]) -> list[Node]:
        """Each side's name and its total of duels won, over the headline."""
        app, score = self.app, Node(name="score")
        totals = [sum(map(self.standing.wins, side)) for side in sides]
        text, x = f"{totals[0]} – {totals[1]}", WIDTH / 2
        score.add(label(app, text, x, _SCORE_Y, 116, family="serif", align="centre", width=340))
        for seat, side in enumerate(sides):
            name, ink = self._side_name(side[0]), theme.SEAT_COLOURS[seat]
            title = label(
                app,
                name,
                0,
                _SCORE_Y + 6,
                56,
                ink,
                family="serif",
                width=700,
                align="left" if seat else "right",
            )
            score.add(title).x = x + (210 if seat else -210)
        return [score, self._banner(310)]

    def _banner(self, y: float) -> Node:
        colour = theme.VERMILION if self.standing.champions else (70, 62, 110)
        group = Node(x=WIDTH / 2, y=y)
        brush = Svg(theme.art("effects/brush"), 660, 110, tint=colour, anchor=CENTRE, squash=1.7)
        group.add(brush)
        text = self._headline()
        group.add(
            label(self.app, text, 0, -2, 40, theme.WHITE, family="serif", align="centre", width=860)
        )
        return group

    def _headline(self) -> str:
        words, standing = self.app.words, self.standing
        if not self.over:
            drawn = bool(standing.duels) and standing.duels[-1].winner is None
            played = max((duel.round for duel in standing.duels), default=0)
            return words("series.drawn") if drawn else words("series.round", n=played + 1)
        if not standing.champions:
            return words("series.no_champion")
        return words("series.champion", name=self._side_name(standing.champions[0]))

    def _side_name(self, player: int) -> str:
        if self._kind != TEAM:
            return self._names[player]
        return self.app.words("series.team_of", name=self._names[team_of(player)[0]])
