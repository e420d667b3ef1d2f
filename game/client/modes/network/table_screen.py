"""The table of a duel with someone at another computer."""

import pygame

from game.client.modes.network.port import RemotePort
from game.client.play.saved_match_screen import SavedMatchScreen
from game.client.play.skins import SKINS
from game.client.table.ways import Ways
from game.client.ui.screen import Host
from game.network.mirror import Mirror
from game.network.party import Party, Status


class RemoteTableScreen(SavedMatchScreen):
    """There are no hints, since the coach would need the whole match."""

    def __init__(self, app: Host, party: Party, mirror: Mirror, ways: Ways) -> None:
        table = SKINS[party.game.terms.game].table
        super().__init__(app, [RemotePort(party, mirror)], table, ways, None)
        self.tips.offers_lessons = False  # The other player would be left waiting.
        self._party, self._mirror = party, mirror
        self._has_broken_off = mirror.sheet.result is not None

    def update(self, dt: float) -> None:
        result = self._mirror.latest.result
        if result is not None and result.forfeit and not self._has_broken_off:
            self._has_broken_off = True
            self.break_off()
        elif self._mirror.has_news and not self.busy:
            self.unsettle()
        super().update(dt)

    def intercept(self, event: pygame.Event) -> bool:
        """A person may think for minutes, and meanwhile the cards and piles can be read."""
        is_at_rest = self._waiting and self.port.is_thinking and not self._mirror.is_answered
        return not is_at_rest and super().intercept(event)

    def _waits_for_rival(self) -> bool:
        """Nobody is said to be thinking while a message is merely on its way."""
        mirror, agenda = self._mirror, self._party.agenda
        is_open = agenda is not None and any(each.key == mirror.sheet.key for each in agenda.open)
        is_unbooked = self.port.is_over and is_open and self._party.status is Status.LINKED
        if is_unbooked or (mirror.is_answered and not mirror.has_news):
            self._waiting = True
            return True
        return super()._waits_for_rival()
