"""The 0-10 ruler, showing where some cards attack."""

from collections.abc import Sequence

from game.client.base import theme
from game.client.ui.context import Context
from game.client.ui.widgets import label
from game.sakura.decks.figures import DISTANCES, WAYS, Way, coverage, reach_of
from game.sakura.rules.faces import Face
from game.scene import Colour, Node, Panel

_COLOURS: dict[Way, Colour] = {
    "normal": (226, 84, 72),
    "open": (132, 176, 255),
    "generated": (88, 190, 128),
    "special": theme.AMBER,
}
_EMPTY = (44, 36, 70)
_THEIR_COLOUR = (150, 84, 196)
_LEGEND_ROW, _SCALE, _THEIRS = 26, 34, 34


class Ruler(Node):
    """Above each distance stands one block for each card that attacks there."""

    def __init__(self, app: Context, width: float, height: float, x: float, y: float) -> None:
        super().__init__(width, height, x=x, y=y, name="ruler")
        self._app = app
        self._pitch = width / len(DISTANCES)

    def show(
        self, cards: Sequence[Face], pointed: Face | None = None, theirs: Sequence[Face] = ()
    ) -> None:
        """`pointed` lights its range, whether or not it is among the cards."""
        self.clear()
        columns, lit = coverage(cards), reach_of(pointed) if pointed else {}
        floor = self.height - _SCALE - _THEIRS * bool(theirs)
        used = {reach.way for column in columns for reach in column}
        top = self._add_legend([way for way in WAYS if way in used], bool(theirs))
        step = min(24.0, (floor - top - 12) / max(1, *map(len, columns)))
        width = self._pitch - 4
        for distance, column in enumerate(columns):
            x = distance * self._pitch + 2
            for at, (face, way) in enumerate(column):
                block = Panel(width, step - 3, _COLOURS[way], radius=3, x=x)
                block.y = floor - (at + 1) * step
                block.border = theme.WHITE if face is pointed else None
                self.add(block)
            fill = theme.BRIGHT_GOLD if distance in lit else theme.INDIGO if column else theme.NIGHT
            ink = theme.INK if distance in lit else theme.PAPER if column else theme.UNLIT
            cell = Panel(width, _SCALE - 2, fill, radius=6, border=theme.FAINT_LINE, x=x, y=floor)
            self.add(cell).add(self._number(distance, width / 2, 16, 22, ink))
        if theirs:
            self._add_theirs(theirs, floor + _SCALE + 4)

    def _number(self, number: int, x: float, y: float, size: float, ink: Colour) -> Node:
        return label(self._app, str(number), x, y, size, ink, family="bold", align="centre")

    def _add_theirs(self, cards: Sequence[Face], y: float) -> None:
        counts = [len(column) for column in coverage(cards)]
        for distance, count in enumerate(counts):
            fill = theme.mix(_EMPTY, _THEIR_COLOUR, count / max(1, *counts))
            cell = Panel(self._pitch - 4, 26, fill, radius=13, x=distance * self._pitch + 2, y=y)
            if count:
                cell.add(self._number(count, cell.width / 2, 13, 21, theme.WHITE))
            self.add(cell)

    def _add_legend(self, ways: Sequence[Way], theirs: bool) -> float:
        """Returns the height of its rows."""
        entries = [(f"decks.way.{way}", _COLOURS[way]) for way in ways]
        if theirs:
            entries.append(("decks.way.theirs", _THEIR_COLOUR))
        x, y = 2.0, 12.0
        for key, colour in entries:
            name = self.add(label(self._app, self._app.words(key), 0, 0, 21))
            if x + 21 + name.width > self.width:
                x, y = 2.0, y + _LEGEND_ROW
            self.add(Panel(16, 16, colour, radius=4, x=x, y=y - 8))
            name.position = x + 21, y
            x += 34 + name.width
        return y + _LEGEND_ROW - 12
