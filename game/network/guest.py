"""The guest's part: it calls the host, again whenever the link drops, and sends only answers."""

import hmac
import secrets
from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from game.engine.plain_text import printable
from game.engine.words import Phrase, phrase
from game.engine.zones import SEATS
from game.network import messages as m
from game.network.addresses import Address
from game.network.agenda import GUEST, HOST, is_playable
from game.network.party import Party, Status
from game.network.reading import read_from_host
from game.network.transport import Allowance, Link, Network
from game.network.versions import is_alike, version
from game.storage.data_folder import DataFolder
from game.storage.network_games import NAME_LENGTH, NetworkGame, stored_network_games

PATIENCE = 15.0
"""Seconds in which a host has to seat its guest."""
BETWEEN_CALLS = 1.5
NEWS = (300, 30.0)
"""How many messages a host may send at once, and in each second after that."""


class Invitation(NamedTuple):
    """What a player gives in order to join. A game that they already have a seat at needs none."""

    code: str | None
    name: str = ""
    forecast: bool = False


class Guest(Party):
    def __init__(
        self,
        network: Network,
        data: DataFolder,
        addresses: Sequence[Address],
        way_in: Invitation | NetworkGame,
    ) -> None:
        """With an invitation each address is tried once, and with a game, until it answers."""
        super().__init__(network, data)
        self._invitation = way_in if isinstance(way_in, Invitation) else None
        self._has_game = isinstance(way_in, NetworkGame)
        if isinstance(way_in, NetworkGame):
            self.game = way_in
        self._addresses, self._untried = cycle(addresses), len(addresses)
        self._link: Link | None = None
        self._since = float("-inf")
        """When the link was made, or lost."""
        self._news = Allowance(*NEWS)
        self._expected: tuple[type[m.Message], ...] = ()
        """At the door. Empty once the seat is taken."""
        self._has_replays = self._is_key_void = False
        self._kept: object = None

    def _work(self, now: float, seconds: float) -> None:
        if (link := self._link) is None:
            if self._invitation is not None or now - self._since >= BETWEEN_CALLS:
                self._call(now)
        elif (data := link.receive()) is not None:
            try:
                if not self._news.take(now):
                    raise m.ProtocolError("too fast")
                self._take(read_from_host(data, None if self._expected else self.game.terms.game))
            except m.ProtocolError:
                self.give_up(phrase("network.dropped_host"))
        elif link.is_closed or (self.status is not Status.LINKED and now - self._since > PATIENCE):
            self._hang_up(Status.LOST)

    def close(self) -> None:
        if self._link is not None and self.status is Status.LINKED:
            self._link.send(m.encode(m.Goodbye()))
        self.give_up(self.notice)

    def give_up(self, why: Phrase | None) -> None:
        self._hang_up(Status.ENDED)
        self.status, self.notice = Status.ENDED, why

    @property
    def _is_finished(self) -> bool:
        return self._has_replays

    def _send(self, act: m.Act) -> None:
        if self._link is not None and self.status is Status.LINKED:
            self._link.send(m.encode(act))

    def _call(self, now: float) -> None:
        if self._invitation is not None and not self._untried:
            self.give_up(phrase("network.no_answer", address=str(self._address)))
            return
        self._address: Address = next(self._addresses)
        self._link, self._since = self.network.connect(self._address), now
        self._expected, self._untried = (m.Hello,), self._untried - 1

    def _hang_up(self, status: Status) -> None:
        if self._link is not None:
            self._link.close()
        self._link, self._since = None, self.network.now()
        if self.status is Status.LINKED:
            self.status = status

    def _say(self, message: m.Message, *expected: type[m.Message]) -> None:
        assert self._link is not None
        self._link.send(m.encode(message))
        self._expected = (*expected, m.Refused)

    def _take(self, message: m.Message) -> None:
        if self._expected and not isinstance(message, self._expected):
            raise m.ProtocolError("out of place")
        match message:
            case m.Hello():
                self._greet(message)
            case m.Ticket():
                self._keep_ticket(message)
            case m.Welcome(given):
                if not hmac.compare_digest(given, m.proof(self.game.key or "", HOST, self._nonce)):
                    raise m.ProtocolError("it does not know the key")
                self._expected, self._invitation = (), None
                self._addresses = cycle([self._address])
                self.game.host, self.game.port = self._address
            case m.Refused(why):
                self._take_refusal(why)
            case m.Goodbye():
                self._hang_up(Status.LEFT)
            case m.Progress() | m.Played():
                self._hear(message)
                self._confirm()
            case m.Sheet():
                self._hear(message)

    def _greet(self, hello: m.Hello) -> None:
        self._hello, invitation = hello, self._invitation
        if not is_alike(hello.version):
            self._say(m.Unlike(version()))
            self.give_up(phrase("network.unlike", ours=version(), theirs=hello.version))
            return
        known = stored_network_games(self._data.files).value.find(hello.game, GUEST)
        if invitation and known and is_playable(known.terms) and not self._is_key_void:
            self.game, self._has_game = known, True
        if self._has_game and self.game.id == hello.game:
            self._claim()
        elif invitation is None:  # The host has another game open, and may yet come back to ours.
            self._hang_up(Status.LOST)
        elif invitation.code is None:
            self.give_up(phrase("network.needs_code"))
        else:
            self._join(invitation)

    def _join(self, invitation: Invitation) -> None:
        code, name, forecast = invitation
        self._say(m.Join(version(), code or "", name, forecast), m.Ticket)

    def _keep_ticket(self, ticket: m.Ticket) -> None:
        assert self._invitation is not None
        if not is_playable(ticket.terms) or ticket.terms.forecast > self._invitation.forecast:
            raise m.ProtocolError("terms that were not agreed")
        one, two = (printable(ticket.names[seat], NAME_LENGTH).strip() for seat in SEATS)
        names = one[:NAME_LENGTH], two[:NAME_LENGTH]
        self.game = NetworkGame(
            self._hello.game, GUEST, ticket.terms, names, *self._address, key=ticket.key
        )
        self._has_game, self._invitation = True, None
        self._save()
        self._claim()

    def _claim(self) -> None:
        self._nonce: str = secrets.token_hex(16)
        proof = m.proof(self.game.key or "", GUEST, self._hello.nonce)
        self._say(m.Claim(version(), proof, self._nonce), m.Welcome)

    def _take_refusal(self, why: m.Refusal) -> None:
        invitation = self._invitation
        if why == "key" and self._has_game and invitation is not None and invitation.code:
            self._hang_up(Status.LOST)  # The host has given out a new code, which is tried next.
            self._has_game, self._is_key_void, self._untried = False, True, self._untried + 1
        elif why == "version":
            self.give_up(phrase("network.unlike", ours=version(), theirs=self._hello.version))
        else:
            self.give_up(phrase(f"network.refused.{why}"))

    def _confirm(self) -> None:
        """After news of the match as a whole, which is the last thing that a new link brings."""
        assert self.agenda is not None
        was_linked, self.status = self.status is Status.LINKED, Status.LINKED
        if not was_linked and self._unconfirmed is not None:
            self._send(self._unconfirmed)
        bouts = self.agenda.bouts
        self._has_replays = self.agenda.is_over and all(b.key in self.game.replays for b in bouts)
        if (kept := (self.number, len(self.game.replays), self._address)) != self._kept:
            self._kept = kept
            self._save()
        if self._has_replays:
            self._send(m.Received(self.number))
