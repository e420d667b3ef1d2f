"""A button for each format: its emblem, its name, and a line about it."""

from collections.abc import Callable

from game.client.games.sakura.crest import emblem
from game.client.ui.context import Context
from game.client.ui.widgets import Button, centre_lines, label, paragraph
from game.sakura.formats import TEAM

TILE = (426, 148)
EMBLEMS = {
    "pick_three": ("三", (255, 122, 156)),
    "normal": ("双", (95, 196, 216)),
    "per_match": ("選", (127, 208, 138)),
    "mythic_war": ("神", (255, 148, 64)),
    "short_mythic_war": ("戦", (164, 147, 214)),
    TEAM: ("団", (226, 88, 74)),
    "ready_decks": ("速", (226, 88, 74)),
    "spirit": ("霊", (232, 196, 104)),
}


def format_tile(app: Context, name: str, at: int, choose: Callable[[], object]) -> Button:
    """In its place in two columns, under a panel's title."""
    row, column = divmod(at, 2)
    tile = Button(app, "", choose, *TILE, name=name)
    tile.position = (21 + column * (TILE[0] + 10), 70 + row * (TILE[1] + 10))
    tile.add(emblem(app, *EMBLEMS[name], 38, 54, TILE[1] / 2))
    title, brief = (app.words(f"format.{name}.{part}") for part in ("name", "brief"))
    heading = tile.add(label(app, title, 106, 29, 28, family="serif", width=308))
    centre_lines(tile.add(paragraph(app, brief, 106, 53, 308, 21, height=86)), heading)
    return tile
