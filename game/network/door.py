"""Who may take the guest's seat: at first whoever has the code, and then whoever has the key."""

import hmac
import secrets
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.plain_text import printable
from game.engine.words import Phrase, phrase
from game.network import messages as m
from game.network.addresses import new_code
from game.network.agenda import GUEST, HOST
from game.network.reading import read_from_guest
from game.network.transport import Allowance, Link, Listener
from game.network.versions import is_alike, version
from game.storage.network_games import NAME_LENGTH, NetworkGame

PATIENCE = 10.0
"""Seconds in which a caller has to take the seat."""
MOST_CALLERS = 16
_WRONG_FROM_ONE, _WRONG_FROM_ALL = (5, 1 / 12), (15, 1 / 4)
"""Wrong codes at once, and in each second after that."""
_MOST_PEERS = 256


class _Caller(NamedTuple):
    nonce: str
    since: float
    has_ticket: bool = False


class Door:
    def __init__(self, listener: Listener, game: NetworkGame, save: Callable[[], object]) -> None:
        self._listener, self._game, self._save = listener, game, save
        self.code = None if game.key else new_code()
        """It is void once a guest has taken the seat."""
        self.notice: Phrase | None = None
        self._callers: dict[Link, _Caller] = {}
        self._guesses = Allowance(*_WRONG_FROM_ALL)
        self._guesses_of: dict[str, Allowance] = {}

    def invite_again(self) -> None:
        """For a guest who has lost the key. It stays good until someone gives the new code."""
        self.code = new_code()

    def admit(self, now: float) -> Link | None:
        """Hear each caller once. Gives the link of one who has just shown the key."""
        for _ in range(MOST_CALLERS):
            if (link := self._listener.accept()) is None:
                break
            if len(self._callers) == MOST_CALLERS:
                self._turn_away(next(iter(self._callers)))
            self._callers[link] = caller = _Caller(secrets.token_hex(16), now)
            link.send(m.encode(m.Hello(version(), self._game.id, caller.nonce)))
        for link, caller in list(self._callers.items()):
            data = link.receive()
            try:
                if data is not None and self._hear(link, read_from_guest(data), now):
                    del self._callers[link]
                    return link
            except m.ProtocolError:
                self._turn_away(link)
            if data is None and (link.is_closed or now - caller.since > PATIENCE):
                self._turn_away(link)
        return None

    def close(self) -> None:
        for link in list(self._callers):
            self._turn_away(link)
        self._listener.close()

    def _hear(self, link: Link, message: m.Message, now: float) -> bool:
        if not isinstance(message, m.Unlike | m.Join | m.Claim):
            raise m.ProtocolError("it has no seat")
        if isinstance(message, m.Unlike) or not is_alike(message.version):
            self.notice = phrase("network.unlike", ours=version(), theirs=message.version)
            self._turn_away(link, "version")
        elif isinstance(message, m.Claim):
            return self._check_key(link, message)
        elif self._callers[link].has_ticket:
            raise m.ProtocolError("it has a ticket")
        elif (why := self._check_code(link.peer, message.code, now)) is not None:
            self._turn_away(link, why)
        else:
            self._give_ticket(link, message)
        return False

    def _check_code(self, peer: str, code: str, now: float) -> m.Refusal | None:
        """Past the limit, not even the right code is looked at."""
        if self.code is None:
            return "taken"
        own = self._guesses_of.get(peer) or Allowance(*_WRONG_FROM_ONE)
        if not (own.has(now) and self._guesses.has(now)):
            return "wait"
        if hmac.compare_digest(code, self.code):
            return None
        own.take(now)
        self._guesses.take(now)
        self._guesses_of = dict(list((self._guesses_of | {peer: own}).items())[-_MOST_PEERS:])
        self.notice = phrase("network.wrong_code_from", address=peer)
        return "code"

    def _give_ticket(self, link: Link, join: m.Join) -> None:
        """The code stays good until the ticket is used, in case the ticket is lost on its way."""
        game = self._game
        game.key = key = secrets.token_hex(16)
        game.names = game.names[HOST], printable(join.name, NAME_LENGTH).strip()[:NAME_LENGTH]
        game.terms = replace(game.terms, forecast=game.terms.forecast and join.forecast)
        self._save()
        self._callers[link] = self._callers[link]._replace(has_ticket=True)
        link.send(m.encode(m.Ticket(key, game.terms, game.names)))

    def _check_key(self, link: Link, claim: m.Claim) -> bool:
        key, nonce = self._game.key, self._callers[link].nonce
        if key is None or not hmac.compare_digest(claim.proof, m.proof(key, GUEST, nonce)):
            self._turn_away(link, "key")
            return False
        self.code = self.notice = None
        link.send(m.encode(m.Welcome(m.proof(key, HOST, claim.nonce))))
        return True

    def _turn_away(self, link: Link, why: m.Refusal | None = None) -> None:
        if why is not None:
            link.send(m.encode(m.Refused(why)))
        link.close()
        del self._callers[link]
