"""The table of a series, which is covered while others may gather round it."""

from collections.abc import Sequence

from game.client.play.hints.hinted_screen import HintSource
from game.client.play.saved_match_screen import SavedMatchScreen
from game.client.play.series.secrecy import needs_curtain, seat_curtain
from game.client.table.match_screen import TableMaker
from game.client.table.port import SeatPort
from game.client.table.ways import Ways
from game.client.ui.screen import Host
from game.storage.seating import Seating


class SeriesDuelScreen(SavedMatchScreen):
    """Others gather round for the result, so the table is covered then if they may not see it."""

    def __init__(
        self,
        app: Host,
        ports: Sequence[SeatPort],
        make_table: TableMaker,
        ways: Ways,
        hints: HintSource,
        seating: Seating,
    ) -> None:
        super().__init__(app, ports, make_table, ways, hints)
        self._seating = seating
        self._covered = not self.port.setup.has_secrets and needs_curtain(app, seating)

    def build(self) -> None:
        super().build()
        self.table.visible &= not self._covered

    def depart(self) -> None:
        super().depart()
        self._cover_if_over()

    def update(self, dt: float) -> None:
        result_due = self.port.is_over and self.busy
        if self._covered and not result_due and not self.app.dialogs:
            self.app.open(seat_curtain(self.app, self._seating, self.seat, self._uncover))
        super().update(dt)

    def on_settled(self) -> None:
        self._cover_if_over()
        super().on_settled()

    def _cover_if_over(self) -> None:
        if self.shared is None and self.port.is_over and needs_curtain(self.app, self._seating):
            self._covered, self.table.visible = True, False

    def _uncover(self) -> None:
        self._covered, self.table.visible = False, True
