"""The rival's levels side by side: how each plays, and its rating in both games."""

from game.ai.ratings import rating
from game.ai.rival import LEVELS
from game.client.base import theme
from game.client.ui.context import Context
from game.client.ui.widgets import centre_lines, label, paragraph
from game.scene import Node, Panel

_GAMES = {"sakura": "settings.ladder.duel", "spirit": "menu.spirit"}
_HEAD, _FOOT, _COLUMN, _ABOUT = 68, 60, 180, 210


def level_ladder(app: Context, width: float, height: float, y: float) -> Node:
    words = app.words
    box = Panel(width, height, theme.NIGHT, radius=16, border=theme.FAINT_LINE, y=y)
    left, pitch = width - 20 - len(_GAMES) * _COLUMN, (height - _HEAD - _FOOT) / len(LEVELS)
    columns = {game: left + (at + 0.5) * _COLUMN for at, game in enumerate(_GAMES)}
    title = words("settings.ladder.title")
    box.add(label(app, title, 26, _HEAD / 2, 29, family="bold", width=left - 52))
    for game, x in columns.items():
        name = words(_GAMES[game])
        box.add(label(app, name, x, _HEAD / 2, 22, theme.MUTED, align="centre", width=_COLUMN - 8))
    for at, level in enumerate(LEVELS):
        row = box.add(Node(width, pitch, y=_HEAD + at * pitch))
        row.add(Panel(width - 52, 2, theme.FAINT_LINE, x=26))
        name, plays = words(f"rival.name.{level}"), words(f"rival.plays.{level}")
        row.add(label(app, name, 26, pitch / 2, 30, theme.GOLD, family="serif", width=_ABOUT - 46))
        about = paragraph(app, plays, _ABOUT, 10, left - _ABOUT - 10, 23, height=pitch - 20)
        centre_lines(row.add(about))
        for game, x in columns.items():
            rated = str(rating(game, level))
            row.add(label(app, rated, x, pitch / 2, 28, family="bold", align="centre", width=120))
    note = words("settings.ladder.note")
    box.add(label(app, note, 26, height - _FOOT / 2, 22, theme.MUTED, width=width - 52))
    return box
