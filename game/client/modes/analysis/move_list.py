"""The tree of variations as a list: the main line, with each variation set in under its move."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.client.base import theme
from game.client.base.words import Words
from game.client.modes.analysis.port import BoardPort, Row
from game.client.play.hints.advice_text import capitalised, percent
from game.client.ui.context import Context
from game.client.ui.widgets import glyph, label, paragraph
from game.scene import Circle, Node, Panel
from game.scene.scrolling import Pages

_INDENT, _DEEPEST = 14, 4
_HEADING = 28
_AROUND = 2
"""How many rows stay in sight on either side of the current one."""
_WHEEL_ROWS = 3
_BAR = 5


class _RowNode(Panel):
    focusable = True

    def __init__(
        self, app: Context, words: Words, board: BoardPort, row: Row, width: float
    ) -> None:
        super().__init__(width, 0, radius=8, name=f"move {row.id}")
        self._seat, self._is_current, self._is_lit = row.seat, False, False
        x = 6.0 + _INDENT * min(row.depth, _DEEPEST)
        name = capitalised([part for piece in board.name(row.id) for part in words.say(piece)])
        ink = theme.MUTED if row.depth else theme.PAPER
        text = paragraph(app, name, x + 20, 3, width - x - 76, 19, ink, links=False, flows=True)
        self.height = self.add(text).height + 6
        for depth in range(min(row.depth, _DEEPEST)):
            top = 8 * (row.opens and depth + 1 == min(row.depth, _DEEPEST))
            self.add(Panel(2, self.height - top, theme.GOLD_LINE, x=10 + _INDENT * depth, y=top))
        colour = theme.SEAT_COLOURS[row.seat]
        if row.is_guess:
            self.add(glyph("unseen", 20, x + 8, 16, colour))
        elif row.seat:  # The shape tells the seats apart as well as the colour.
            self.add(Panel(10, 10, colour, x=x + 3, y=11))
        else:
            self.add(Circle(6, colour, x=x + 8, y=16))
        self._chance = self.add(
            label(app, "", width - 4, 16, 18, theme.GOLD, align="right", width=52)
        )
        self.on_enter, self.on_leave = partial(self._light, True), partial(self._light, False)

    def show(self, is_current: bool, chance: float | None) -> None:
        """The chance is the first seat's, and is shown as the mover's."""
        self._is_current = is_current
        mine = None if chance is None else 1 - chance if self._seat else chance
        self._chance.content = "" if mine is None else percent(mine)
        self._light(self._is_lit)

    def _light(self, lit: bool) -> None:
        self._is_lit = lit
        self.fill = (92, 74, 130) if self._is_current else theme.INDIGO if lit else None
        self.border = theme.BRIGHT_GOLD if self._is_current else None


class MoveList(Pages):
    """Only the rows in sight are made, since a game has hundreds."""

    def __init__(
        self,
        app: Context,
        words: Words,
        board: BoardPort,
        box: FRect,
        go_to: Callable[[int], object],
        top: int = 0,
    ) -> None:
        super().__init__(*box.size, self._scroll, x=box.x, y=box.y, name="moves")
        self._app, self._words, self._board, self._go_to = app, words, board, go_to
        self.top = top
        """The index of the first row in sight."""
        self._rows: list[Row] = []
        self._made: dict[Row, _RowNode] = {}
        self._shown: list[Row] = []
        self._headings = self.add(Node())
        self._bar = self.add(Panel(_BAR, 0, theme.UNLIT, radius=2, x=self.width - _BAR))
        note = words("analysis.no_moves")
        self._note = self.add(paragraph(app, note, 12, 12, self.width - 24, 20, theme.MUTED))

    def refresh(self) -> None:
        """Catch up with the tree, and bring the current move into sight."""
        self._rows, current = self._board.rows(), self._board.current
        at = next((at for at, row in enumerate(self._rows) if row.id == current), 0)
        lowest = self._top_showing(min(at + _AROUND, len(self._rows) - 1))
        self.top = max(min(self.top, at - _AROUND), min(lowest, at), 0)
        self._lay_out()

    def show_chances(self) -> None:
        current = self._board.current
        for row in self._shown:
            self._made[row].show(row.id == current, self._board.chance_after(row.id))

    def _scroll(self, way: int) -> None:
        last = self._top_showing(len(self._rows) - 1)
        self.top = max(0, min(self.top + way * _WHEEL_ROWS, last))
        self._lay_out()

    def _top_showing(self, last: int) -> int:
        """The first row that can be on top with `last` in sight."""
        room = self.height - _HEADING
        for at in range(last, -1, -1):
            room -= self._node(at).height
            if room < 0:
                return at + 1
            room -= _HEADING * self._begins_turn(at)
        return 0

    def _begins_turn(self, at: int) -> bool:
        return at == 0 or self._rows[at].turn != self._rows[at - 1].turn

    def _node(self, at: int) -> _RowNode:
        row = self._rows[at]
        if row not in self._made:
            node = _RowNode(self._app, self._words, self._board, row, self.width - _BAR - 3)
            node.on_click = partial(self._go_to, row.id)
            self._made[row] = node
        return self._made[row]

    def _lay_out(self) -> None:
        self._headings.clear()
        shown, y = [], 0.0
        for at in range(self.top, len(self._rows)):
            row, node = self._rows[at], self._node(at)
            heading = _HEADING * (at == self.top or self._begins_turn(at))
            if y + heading + node.height > self.height:
                break
            if heading:
                self._add_heading(row, y)
            node.y, y = y + heading, y + heading + node.height
            if node.parent is None:
                self.add(node)
            shown.append(row)
        for row in set(self._shown) - set(shown):
            self._made[row].remove()
        self._shown, count = shown, max(1, len(self._rows))
        self._note.visible = not self._rows
        self._bar.visible = len(shown) < len(self._rows)
        self._bar.y = self.height * self.top / count
        self._bar.height = self.height * len(shown) / count
        self.show_chances()

    def _add_heading(self, row: Row, y: float) -> None:
        x, text = (
            8 + _INDENT * min(row.depth, _DEEPEST),
            self._words("analysis.turn", turn=row.turn),
        )
        title = label(self._app, text, x, y + 15, 18, theme.GOLD, family="bold", width=150)
        left = x + self._headings.add(title).text_width + 10
        self._headings.add(Panel(self.width - left - 12, 1, theme.FAINT_LINE, x=left, y=y + 15))
