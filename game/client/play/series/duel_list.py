"""The duels of a series so far, the latest first."""

from collections.abc import Sequence
from itertools import groupby

from game.client.base import theme
from game.client.games.sakura.goddess_labels import form_crest
from game.client.games.sakura.portraits import portrait
from game.client.ui.context import Context
from game.client.ui.names import shortened
from game.client.ui.ornaments import ruled_title
from game.client.ui.widgets import Align, glyph, label, lacquer
from game.sakura.formats import Outcome
from game.scene import Node, Panel, Scroller

ROW_FILL = (44, 36, 72, 200)
_HEADING, _LOW, _TALL, _GAP = 32, 60, 126, 5


def duel_list(
    app: Context, names: Sequence[str], duels: Sequence[Outcome], width: float, height: float
) -> Node:
    """With portraits for as long as they all fit, and then with crests."""
    words, panel = app.words, lacquer(width, height)
    panel.add(ruled_title(app, words("series.duels"), 24, 34, width - 48))
    if not duels:
        panel.add(glyph("sword", 110, width / 2, height / 2 - 30, theme.UNLIT))
        text, y = words("series.no_duels"), height / 2 + 70
        panel.add(label(app, text, width / 2, y, 26, theme.MUTED, align="centre", width=width - 48))
    rounds = len({duel.round for duel in duels})
    tall = rounds * _HEADING + len(duels) * (_TALL + _GAP) <= height - 80
    rows, y = panel.add(Scroller(width - 24, height - 80, x=14, y=68)).content, 0
    for number, played in groupby(reversed(duels), lambda duel: duel.round):
        title, x = words("series.round_title", n=number), width / 2 - 18
        rows.add(label(app, title, x, y + 16, 20, theme.GOLD, align="centre", width=300))
        y += _HEADING
        for duel in played:
            row = Panel(width - 40, _TALL if tall else _LOW, ROW_FILL, radius=12, x=2, y=y)
            row.name, row.focusable = "duel", True  # So that the keys can scroll to it.
            (_add_portraits if tall else _add_crests)(app, rows.add(row), names, duel)
            y += row.height + _GAP
    return panel


def _add_portraits(app: Context, row: Node, names: Sequence[str], duel: Outcome) -> None:
    middle = row.width / 2
    across, text = (middle - 56) / 2, "series.draw" if duel.winner is None else "series.versus"
    row.add(label(app, app.words(text), middle, 78, 24, theme.GOLD, align="centre", width=80))
    for player, pair, way in zip(duel.table, duel.pairs, (-1, 1), strict=True):
        won = duel.winner == player
        for at, goddess in enumerate(pair):
            picture = row.add(portrait(app, goddess, across - 4, 80, facing=-way))
            picture.anchor, picture.dim = (0.5, 0), 0.45 * (duel.winner not in (None, player))
            picture.position = (middle + way * (48 + (at + 0.5) * across), 38)
        _add_name(app, row, names[player], won, way, 50 + 30 * won, 20)
        if won:
            row.add(glyph("star", 24, middle + way * 62, 19, theme.BRIGHT_GOLD))


def _add_crests(app: Context, row: Node, names: Sequence[str], duel: Outcome) -> None:
    middle = row.width / 2
    if duel.winner is None:
        text = app.words("series.draw")
        row.add(label(app, text, middle, 30, 18, theme.GOLD, align="centre", width=56))
    for player, pair, way in zip(duel.table, duel.pairs, (-1, 1), strict=True):
        won = duel.winner == player
        for at, goddess in enumerate(pair):
            row.add(form_crest(app, goddess, 22, middle + way * (54 + at * 52), 30))
        if won:
            row.add(glyph("star", 26, middle + way * 12, 30, theme.BRIGHT_GOLD))
        _add_name(app, row, names[player], won, way, 140, 30)


def _add_name(
    app: Context, row: Node, name: str, won: bool, way: int, gap: float, y: float
) -> None:
    """It runs outward, from `gap` off the row's middle."""
    align: Align = "left" if way > 0 else "right"
    x, room = row.width / 2 + way * gap, row.width / 2 - gap - 8
    ink = theme.BRIGHT_GOLD if won else theme.MUTED
    row.add(label(app, shortened(name, round(room / 9)), x, y, 23, ink, align=align, width=room))
