"""The host's part: it listens, seats one guest, and stands between that guest and the referee."""

import secrets
from collections import deque
from collections.abc import Callable

from game.engine.words import phrase
from game.network import messages as m
from game.network.addresses import Address
from game.network.agenda import GUEST, HOST
from game.network.door import Door
from game.network.party import Party, Status
from game.network.reading import read_from_guest
from game.network.referee import Referee
from game.network.transport import Allowance, Link, Network, Notice
from game.storage.data_folder import DataFolder
from game.storage.network_games import NetworkGame, Terms

ACTS = (40, 8.0)
"""How many a guest may send at once, and in each second after that."""
_ACTS_TO_A_SEATING = 8


def new_game(terms: Terms, name: str, address: Address) -> NetworkGame:
    return NetworkGame(secrets.token_hex(16), HOST, terms, (name, ""), *address)


def _secret_seed() -> int:
    """A replay gives its seed away, so no seed may follow from another."""
    return secrets.randbits(63)


class Host(Party):
    def __init__(
        self,
        network: Network,
        data: DataFolder,
        game: NetworkGame,
        new_seed: Callable[[], int] = _secret_seed,
    ) -> None:
        """Listens from now on. Raises `OSError`."""
        super().__init__(network, data)
        self.game, self._new_seed = game, new_seed
        self._listener = network.listen(Address(game.host, game.port))
        self.addresses = self._listener.addresses
        game.port = self.addresses[0].port
        self.door = Door(self._listener, game, self._save)
        self.referee: Referee | None = None
        """Made when the guest first comes, since until then the terms may change."""
        self._link: Link | None = None
        self._acts = Allowance(*ACTS)
        self._own: deque[m.Act] = deque()

    def _work(self, now: float, seconds: float) -> None:
        if self.referee is not None and self.referee.spend(seconds):
            self._publish(self.referee)
        if (link := self.door.admit(now)) is not None:
            if self._acts.take(now, _ACTS_TO_A_SEATING):
                self._seat(link)
            else:
                link.close()
        if self.door.notice is not None:
            self.notice, self.door.notice = self.door.notice, None
        if self.referee is not None:
            self._hear_guest(self.referee, now)
            while self._own:
                self.referee.take(HOST, self._own.popleft())
                self._publish(self.referee)
        game = self.game
        notice = Notice(game.names[HOST], game.terms.game, game.terms.format)
        self._listener.announce(notice if self._link is None else None)

    def close(self) -> None:
        if self.status is not Status.ENDED:
            if self._link is not None:
                self._link.send(m.encode(m.Goodbye()))
            self._drop(Status.ENDED)
            self.door.close()
            if self.referee is not None:
                self._save()  # For the clocks.

    @property
    def _is_finished(self) -> bool:
        return self.referee is not None and self.referee.is_delivered

    def _send(self, act: m.Act) -> None:
        self._own.append(act)

    def _seat(self, link: Link) -> None:
        """The key outranks a link that still seems open: its laptop may have slept."""
        self._drop(Status.LINKED)
        self._link, self.notice = link, None
        self.referee = self.referee or Referee(self.game, self._new_seed)
        self.referee.start_over(GUEST)
        self._publish(self.referee)

    def _hear_guest(self, referee: Referee, now: float) -> None:
        """One message to a frame, so that a guest cannot hold the window up."""
        if self._link is None:
            return
        if (data := self._link.receive()) is None:
            if self._link.is_closed:
                self._drop(Status.LOST)
            return
        try:
            message = read_from_guest(data)
            if isinstance(message, m.Goodbye):
                self._drop(Status.LEFT)
            elif not isinstance(message, m.Act) or not self._acts.take(now):
                raise m.ProtocolError("out of place, or too fast")
            else:
                referee.take(GUEST, message)
                self._publish(referee)
        except m.ProtocolError:
            self._drop(Status.LOST)
            self.notice = phrase("network.dropped_guest")

    def _publish(self, referee: Referee) -> None:
        """A move is on the disk before anyone learns what came of it.

        The guest is told first: how long the host's own sheet takes depends on the host's hand.
        """
        self._save()
        if self._link is not None:
            for news in referee.news_for(GUEST):
                self._link.send(m.encode(news))
        own = referee.news_for(HOST)
        for news in own:
            self._hear(news)
        if referee.deal_again():
            self._publish(referee)
        elif any(isinstance(news, m.Played) for news in own):
            self._save()

    def _drop(self, status: Status) -> None:
        if self._link is not None:
            self._link.close()
        self._link, self.status = None, status
