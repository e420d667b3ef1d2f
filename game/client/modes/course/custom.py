"""The map's page of the player's own levels, which is a list rather than a road."""

from collections.abc import Callable
from functools import partial

from game.client.base import theme
from game.client.games.sakura.portraits import waiting
from game.client.modes.course.road import LEFT, WIDTH
from game.client.ui import cast
from game.client.ui.context import Context
from game.client.ui.ornaments import empty_state
from game.client.ui.path_plate import path_plate
from game.client.ui.stars import star_row
from game.client.ui.widgets import Button, label, lacquer
from game.glossary import without_markup
from game.lessons.level import MAX_STARS
from game.lessons.library import CustomLevels, Entry
from game.scene import Node, Scroller
from game.storage.folders import custom_levels_folder

_PITCH = 102


def custom_page(app: Context, levels: CustomLevels, play: Callable[[int], object]) -> Node:
    words, page = app.words, Node()
    where = words("map.custom_folder")
    page.add(label(app, where, LEFT + 40, 894, 23, width=WIDTH - 80, outline=True))
    page.add(path_plate(app, custom_levels_folder(), LEFT + 20, 920, WIDTH - 40))
    if not levels:
        panel = page.add(lacquer(940, 610, LEFT + 250, 240))
        title, advice = words("map.custom_empty"), words.rich("map.custom_note")
        panel.add(empty_state(app, waiting(cast.SCHOLAR), title, advice, 940, 36))
        return page
    page.add(_List(app, levels, play))
    return page


class _List(Scroller):
    """A row's level is read when the row comes into view."""

    def __init__(self, app: Context, levels: CustomLevels, play: Callable[[int], object]) -> None:
        super().__init__(WIDTH - 48, 644, x=LEFT + 28, y=222)
        self._app, self._levels = app, levels
        self._blank: dict[int, Button] = {}
        for at, name in enumerate(levels.ids):
            row = Button(app, "", partial(play, at), WIDTH - 80, 92, name=name)
            row.position = 8, 8 + at * _PITCH
            self._blank[at] = self.content.add(row)
        self._fill_in_view()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._fill_in_view()

    def _fill_in_view(self) -> None:
        for at in range(
            int(self.offset // _PITCH) - 1, int((self.offset + self.height) // _PITCH) + 2
        ):
            if at in self._blank:
                _fill(self._app, self._blank.pop(at), self._levels[at])


def _fill(app: Context, row: Node, entry: Entry) -> None:
    words, level = app.words, entry.level
    if level is None:
        title, note = entry.path.name, words.of(entry.error).removeprefix(f"{entry.path}: ")
    else:
        title = words.of(level.title)
        note = without_markup(words.of(level.summary), level.game, words.language)
        row.add(star_row(app.profile.stars.get(entry.id, 0), MAX_STARS, 32, 1280, 46))
    row.add(label(app, _cut(title, 60), 24, 28, 28, family="bold", width=1160))
    ink = theme.MUTED if level else theme.EMBER
    row.add(label(app, _cut(note, 130), 24, 66, 22, ink, width=1160))


def _cut(text: str, most: int) -> str:
    """One line of it. A long error keeps its end, where the cause is."""
    line = " ".join(text.split())
    return line if len(line) <= most else f"{line[: most // 4]}…{line[-3 * most // 4 :]}"
