"""A replay's turns in a row, with a mark where it stands."""

from game.client.base import theme
from game.client.modes.replay.session import ReplaySession
from game.client.ui.context import Context
from game.client.ui.widgets import label
from game.scene import CENTRE, Node, Panel, Point

_ROOM_FOR_A_NUMBER = 32


class Timeline(Node):
    """Each turn is as wide as any other, in the colour of the seat whose turn it is."""

    blocks = True

    def __init__(
        self, app: Context, session: ReplaySession, width: float, x: float, y: float
    ) -> None:
        super().__init__(width, 44, x=x, y=y, name="timeline")
        turns = session.turn_starts()
        self._starts, self._last = list(turns.values()), len(session.stops) - 1
        self._pitch = pitch = width / len(turns)
        every = next((n for n in (1, 2, 5, 10) if n * pitch >= _ROOM_FOR_A_NUMBER), 50)
        gap = min(3.0, pitch / 4)
        self._cells = []
        for at, (turn, stop) in enumerate(turns.items()):
            colour = theme.SEAT_COLOURS[session.stops[stop].active]
            cell = Panel(pitch - gap, 16, colour, radius=gap, x=at * pitch + gap / 2, y=4)
            self._cells.append(self.add(cell))
            if turn % every == 0:
                middle = (at + 0.5) * pitch
                self.add(label(app, str(turn), middle, 36, 17, theme.MUTED, align="centre"))
        self._mark = self.add(
            Panel(8, 28, theme.WHITE, radius=4, border=theme.NIGHT, y=12, anchor=CENTRE)
        )

    def stop_at(self, point: Point) -> int:
        """The first stop of the turn under a point of the stage. Past the last turn is the end."""
        cell = int(max(0.0, self.from_world(point)[0]) / self._pitch)
        return self._starts[cell] if cell < len(self._starts) else self._last

    def stand_at(self, stop: int) -> None:
        turn = sum(start <= stop for start in self._starts) - 1
        start, end = [*self._starts, self._last][turn : turn + 2]
        self._mark.x = (turn + ((stop - start) / (end - start) if end > start else 1)) * self._pitch
        for at, cell in enumerate(self._cells):
            cell.alpha = 1.0 if at <= turn else 0.3
