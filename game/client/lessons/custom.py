"""The map's page of the player's own levels, which is a list rather than a road."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.campaign.level import MAX_STARS
from game.client import theme
from game.client.lessons.road import LEFT, WIDTH
from game.client.lessons.shelves import Shelf
from game.client.lessons.stars import star_row
from game.client.ornaments import empty_state
from game.client.path_plate import path_plate
from game.client.widgets import Button, label, lacquer
from game.progress.folders import custom_levels_folder
from game.scene import Node, Scroller

if TYPE_CHECKING:
    from game.client.app import App


def custom_page(app: "App", shelf: Shelf, play: Callable[[int], object]) -> Node:
    words, page = app.words, Node()
    where = words("map.custom_folder")
    page.add(label(app, where, LEFT + 40, 894, 23, width=WIDTH - 80, outline=True))
    page.add(path_plate(app, custom_levels_folder(), LEFT + 20, 920, WIDTH - 40))
    if not shelf.entries:
        panel = page.add(lacquer(940, 610, LEFT + 250, 240))
        title, advice = words("map.custom_empty"), words.rich("map.custom_note")
        panel.add(empty_state(app, "shinra", title, advice, 940, 36))
        return page
    rows = page.add(Scroller(WIDTH - 48, 644, x=LEFT + 28, y=222)).content
    for at, entry in enumerate(shelf.entries):
        row = rows.add(Button(app, "", partial(play, at), WIDTH - 80, 92, name=entry.id))
        row.position, level = (8, 8 + at * 102), entry.level
        title = words.of(level.title) if level else entry.path.name
        note = words.of(level.summary if level else entry.error).removeprefix(f"{entry.path}: ")
        row.add(label(app, _cut(title, 60), 24, 28, 28, family="bold", width=1160))
        ink = theme.MUTED if level else theme.EMBER
        row.add(label(app, _cut(note, 130), 24, 66, 22, ink, width=1160))
        if level:
            row.add(star_row(app.profile.stars.get(entry.id, 0), MAX_STARS, 32, 1280, 46))
    return page


def _cut(text: str, most: int) -> str:
    """One line of it. A long error keeps its end, where the cause is."""
    line = " ".join(text.split())
    return line if len(line) <= most else f"{line[: most // 4]}…{line[-3 * most // 4 :]}"
