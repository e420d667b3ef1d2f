"""The table of a duel with someone at another computer."""

from game.client.modes.network.port import RemotePort
from game.client.play.saved_match_screen import SavedMatchScreen
from game.client.play.skins import SKINS
from game.client.table.ways import Ways
from game.client.ui.screen import Host


class RemoteTableScreen(SavedMatchScreen):
    """There are no hints, since the coach would need the whole match."""

    def __init__(self, app: Host, port: RemotePort, ways: Ways) -> None:
        super().__init__(app, [port], SKINS[port.setup.game].table, ways, None)
        self.tips.offers_lessons = False  # The other player would be left waiting.
        self._remote, self._has_broken_off = port, port.is_over

    def update(self, dt: float) -> None:
        if self._remote.is_forfeited and not self._has_broken_off:
            self._has_broken_off = True
            self.break_off()
        elif self._remote.has_news and not self.busy:
            self.unsettle()
        if self.port.is_thinking and self._remote.is_linked:
            self.app.idle_seconds = 0.0  # A resting window would be slow to answer the other.
        super().update(dt)

    def unsettle(self) -> None:
        super().unsettle()
        self.table.caption.announce()

    def on_settled(self) -> None:
        super().on_settled()
        if self.port.is_thinking:
            self.table.caption.announce(self.table.words.rich("table.thinking", who=1 - self.seat))

    def _waits_for_rival(self) -> bool:
        """A person may think for minutes, so the table settles meanwhile, and can be read."""
        self._waiting = self._remote.expects_news
        return self._waiting
