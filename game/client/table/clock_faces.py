"""The two clocks on a table."""

import math

from game.client.base import theme
from game.client.table.table import Table
from game.client.ui.widgets import label
from game.scene import CENTRE, Panel

_LOW_SECONDS = 30
_TICKING_SECONDS = 10


class ClockFace(Panel):
    """It is lit while it runs, turns red when time is short, and ticks out the last seconds."""

    inert = True

    def __init__(self, table: Table, seat: int) -> None:
        super().__init__(78, 36, theme.SOLID_LACQUER, radius=12, anchor=CENTRE, z=20)
        self.position, self.name = table.clock_spot(seat), f"clock {seat}"
        self._table, self._seat = table, seat
        self._time = self.add(label(table.app, "", 39, 18, 23, family="bold", align="centre"))
        self._time.fit(70)
        self._shown: tuple[int, bool] | None = None
        self.update(0)

    def update(self, dt: float) -> None:
        port = self._table.port
        assert port.clocks is not None
        seconds, running = math.ceil(port.clocks.left[self._seat]), port.on_clock == self._seat
        before, self._shown = self._shown, (seconds, running)
        if before == self._shown:
            return
        self._time.content = f"{seconds // 60}:{seconds % 60:02}"
        self.fill = (150, 34, 38) if seconds <= _LOW_SECONDS else theme.SOLID_LACQUER
        self.border = theme.SEAT_COLOURS[self._seat] if running else theme.FAINT_LINE
        self.border_width = 3 if running else 2
        if before and seconds < before[0] and seconds <= _TICKING_SECONDS:
            self._table.app.sounds.play("tick")
