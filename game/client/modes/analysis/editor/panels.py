"""The editor's two panels, which take the places of the log and of a replay's console."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.client.base import theme
from game.client.base.words import Rich, Words, coloured
from game.client.modes.analysis.editor import names
from game.client.table.skin import CONSOLE_Z
from game.client.table.table import NOTES
from game.client.ui.context import Context
from game.client.ui.dialogs import Way
from game.client.ui.widgets import Button, label, lacquer, paragraph
from game.editing.arranger import Doubt
from game.engine.zones import SEATS
from game.scene import Panel

_MARGIN, _GAP = 14, 8


def sides_panel(
    app: Context, words: Words, ways_for: Callable[[int], Sequence[Way]], shared: Sequence[Way]
) -> Panel:
    """A column of buttons for each seat, over a row of those that are neither's."""
    panel = lacquer(*NOTES.size, *NOTES.topleft)
    width = (NOTES.width - 2 * _MARGIN - _GAP) / 2
    for seat in SEATS:
        x, ink = _MARGIN + seat * (width + _GAP), theme.SEAT_COLOURS[seat]
        name = words.seats[seat]
        panel.add(label(app, name, x + 6, 28, 23, ink, family="bold", width=width - 6))
        for row, way in enumerate((*ways_for(seat), shared[seat])):
            y = 52 + row * 66 + 14 * (way is shared[seat])
            panel.add(Button(app, way[1], way[2], width, 58, size=23, x=x, y=y, name=way[0]))
    return panel


class Console(Panel):
    """Says how the position stands, over the ways on from it."""

    blocks = True

    def __init__(self, app: Context, words: Words, box: FRect, ways: Sequence[Way]) -> None:
        super().__init__(
            *box.size, theme.SOLID_LACQUER, radius=18, border=theme.GOLD, x=box.x, y=box.y
        )
        self.z, self.name, self._words = CONSOLE_Z, "console", words
        title = words("editor.title")
        self.add(label(app, title, 18, 25, 21, theme.GOLD, family="bold", width=196))
        self._status = self.add(paragraph(app, "", 18, 52, box.width - 36, 21, height=166))
        width = (box.width - 2 * _MARGIN - _GAP) / 2
        for at, (name, text, action) in enumerate(ways):
            x, y = _MARGIN + at * (width + _GAP), box.height - 72
            self.add(Button(app, text, action, width, 58, size=23, x=x, y=y, name=name))

    def show(self, doubts: Sequence[Doubt]) -> None:
        words = self._words
        if not doubts:
            how = "editor.how_spirit" if words.game == "spirit" else "editor.how"
            self._status.content = coloured(words.rich(how), theme.MUTED)
            return
        lines: Rich = [*coloured(words.rich("editor.unusual"), theme.AMBER), "\n"]
        lines += names.doubt(words, doubts[0])
        if others := len(doubts) - 1:
            lines += [" ", *coloured(words.rich("editor.more_doubts", n=others), theme.MUTED)]
        self._status.content = lines
