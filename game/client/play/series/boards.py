"""The body of a scoreboard: for two players, for two teams, and for a league."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.client.base import theme
from game.client.games.sakura import portraits
from game.client.games.sakura.crest import emblem
from game.client.play.series.duel_list import ROW_FILL, duel_list
from game.client.ui.context import Context
from game.client.ui.ornaments import ruled_title
from game.client.ui.widgets import Align, glyph, label, lacquer
from game.sakura.formats import TEAM_SIZE, Standing
from game.sakura.rules.faces import Goddess
from game.scene import WIDTH, Node, Panel

_UNDER_SCORE, _UNDER_BANNER, _BOTTOM = 380, 250, 950
_WIDE = WIDTH - 80


class Boards(NamedTuple):
    app: Context
    names: Sequence[str]
    standing: Standing
    over: bool

    def head_to_head(self) -> Iterator[Node]:
        """Each player's goddesses, facing each other across the duels so far."""
        width, height = 620, _BOTTOM - _UNDER_SCORE
        for player in (0, 1):
            panel = lacquer(width, height, 40 + player * (_WIDE - width), _UNDER_SCORE)
            self._crown(panel, player)
            goddesses = self._goddesses(player)
            columns = min(3, max(1, len(goddesses)))
            rows = max(1, -(-len(goddesses) // columns))
            across, down = (width - 20) / columns, (height - 20) / rows
            for at, goddess in enumerate(goddesses):
                picture = self._portrait(player, goddess, across - 12, down - 12, 1 - 2 * player)
                panel.add(picture).position = (16 + at % 3 * across, 16 + at // 3 * down)
            yield panel
        duels = duel_list(self.app, self.names, self.standing.duels, _WIDE - 2 * width - 40, height)
        duels.position = (60 + width, _UNDER_SCORE)
        if len(self.standing.duels) == 1 and self.standing.champions:
            (winner,), (duel,) = self.standing.champions, self.standing.duels
            for at, her in enumerate(duel.pairs[duel.table.index(winner)]):
                x, colour = duels.width / 2 + (at - 0.5) * 250, theme.from_hex(her.colour)
                duels.add(
                    portraits.standing(her.art, colour, x, 540, 0.72, facing=1 - 2 * at, pose="win")
                )
        yield duels

    def bouts(self) -> Iterator[Node]:
        """A row for each of a team match's three pairings."""
        decided = sum(duel.winner is not None for duel in self.standing.duels)
        pitch = (_BOTTOM - _UNDER_SCORE + 12) / TEAM_SIZE
        for place in range(TEAM_SIZE):
            row = lacquer(_WIDE, pitch - 12, 40, _UNDER_SCORE + place * pitch)
            row.name, due = f"bout {place}", place == decided and not self.over
            if due:
                row.fill, row.border, row.border_width = theme.INDIGO, theme.BRIGHT_GOLD, 3
            for player in (place, place + TEAM_SIZE):
                self._bout_side(row, player)
            self._bout_middle(
                row,
                place,
                "series.up_next" if due else "series.not_needed" * (self.over and place >= decided),
            )
            yield row

    def league(self) -> Iterator[Node]:
        app, standing, width, height = self.app, self.standing, 1140, _BOTTOM - _UNDER_BANNER
        panel = lacquer(width, height, 40, _UNDER_BANNER)
        panel.add(ruled_title(app, app.words("series.standings"), 24, 34, width - 48))
        order = sorted(range(standing.players), key=standing.wins, reverse=True)
        pitch = (height - 80) / len(order)
        for at, player in enumerate(order):
            row = panel.add(
                Panel(width - 32, pitch - 6, ROW_FILL, radius=12, x=16, y=70 + at * pitch)
            )
            self._crown(row, player)
            y, wins = row.height / 2, standing.wins(player)
            rank = standing.rank(player)
            colour = theme.GOLD if rank == 1 and wins else theme.UNLIT
            row.add(emblem(app, str(rank), colour, 25, 40, y))
            row.add(label(app, self.names[player], 82, y, 30, family="serif", width=270))
            score = f"{wins}–{standing.losses(player)}"
            row.add(label(app, score, 406, y, 34, family="serif", align="centre", width=90))
            for column, goddess in enumerate(self._goddesses(player)):
                picture = self._portrait(player, goddess, 100, row.height - 10, 1)
                row.add(picture).position = (466 + column * 106, 5)
        yield panel
        duels = duel_list(app, self.names, standing.duels, _WIDE - width - 20, height)
        duels.position = (60 + width, _UNDER_BANNER)
        yield duels

    def _goddesses(self, player: int) -> Sequence[Goddess]:
        standing = self.standing
        played = (d.pairs[d.table.index(player)] for d in standing.duels if player in d.table)
        return standing.registered.get(player) or next(played, ())

    def _crown(self, panel: Panel, player: int) -> None:
        if player in self.standing.champions:
            panel.fill, panel.fill_to = (122, 84, 52), (58, 38, 50)
            panel.border, panel.border_width = theme.BRIGHT_GOLD, 3

    def _portrait(
        self, player: int, goddess: Goddess, width: float, height: float, facing: int
    ) -> Node:
        app = self.app
        picture = portraits.portrait(app, goddess, width, height, facing=facing, named=width > 120)
        fielded = [d.pairs[d.table.index(player)] for d in self.standing.duels if player in d.table]
        if self.over and not any(goddess in pair for pair in fielded):
            picture.dim = 0.55
        if (player, goddess) in self.standing.spent and not self.over:
            picture.dim = 0.7
            text, x, y = app.words("series.spent"), width / 2, height * 0.42
            size = min(30, width / 4.6)
            picture.add(
                label(
                    app,
                    text,
                    x,
                    y,
                    size,
                    theme.EMBER,
                    family="bold",
                    align="centre",
                    width=width - 8,
                )
            )
        return picture

    def _bout_side(self, row: Panel, player: int) -> None:
        app, side, goddesses = self.app, player // TEAM_SIZE, self._goddesses(player)
        edge, inward, width, height = side * _WIDE, 1 - 2 * side, 190, row.height - 24
        lost = self.standing.losses(player) > 0
        for at in range(2):
            if at < len(goddesses):
                known = portraits.portrait(
                    app, goddesses[at], width, height, facing=inward, named=True
                )
                known.dim = 0.55 * lost
            picture = (
                known if at < len(goddesses) else portraits.unknown_portrait(app, width, height)
            )
            picture.anchor = (side, 0)
            row.add(picture).position = (edge + inward * (12 + at * (width + 8)), 12)
        align: Align = "right" if side else "left"
        x, y = edge + inward * 428, row.height / 2
        ink = theme.MUTED if lost else theme.SEAT_COLOURS[side]
        row.add(
            label(app, self.names[player], x, y, 42, ink, family="serif", align=align, width=290)
        )
        if self.standing.wins(player):
            row.add(glyph("star", 64, _WIDE / 2 - inward * 156, y, theme.BRIGHT_GOLD))

    def _bout_middle(self, row: Panel, place: int, status: str) -> None:
        """`status` is the key of what to say under the score, if anything."""
        app, words, standing, x = self.app, self.app.words, self.standing, _WIDE / 2
        title = words(f"series.place_{place + 1}")
        row.add(label(app, title, x, 32, 26, theme.GOLD, family="serif", align="centre", width=230))
        wins = standing.wins(place), standing.wins(place + TEAM_SIZE)
        score = "{} – {}".format(*wins) if any(wins) else words("series.versus")
        row.add(label(app, score, x, row.height / 2, 56, family="serif", align="centre", width=200))
        draws = sum(place in duel.table and duel.winner is None for duel in standing.duels)
        note = words("series.draws", n=draws) if draws else status and words(status)
        row.add(
            label(app, note, x, row.height - 30, 23, theme.BRIGHT_GOLD, align="centre", width=230)
        )
