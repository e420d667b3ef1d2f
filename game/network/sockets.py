"""Links over WebSockets, with limits on all that a peer can send or hold open."""

import asyncio
import logging
import socket
import threading
import time
from collections import deque
from contextlib import suppress
from functools import partial
from typing import Any

import ifaddr
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import WebSocketException
from websockets.typing import Subprotocol

from game.network.addresses import EVERYWHERE, Address
from game.network.background import Background
from game.network.transport import (
    GUEST_BYTES,
    HOST_BYTES,
    MOST_UNREAD,
    Allowance,
    Link,
    Listener,
    Notice,
)

SUBPROTOCOL = Subprotocol("sakura-duel")
MOST_CONNECTIONS, MOST_FROM_ONE = 32, 4

_QUIET = logging.Logger("network")  # Or a stranger could write to the terminal.
_QUIET.disabled = True
_OPTIONS: dict[str, Any] = {
    "subprotocols": [SUBPROTOCOL],
    "compression": None,
    "open_timeout": 5,
    "ping_interval": 4,
    "ping_timeout": 8,
    "close_timeout": 1,
    "logger": _QUIET,
}


class SocketLink(Link):
    def __init__(self, background: Background, peer: str) -> None:
        self._background, self._peer = background, peer
        self._unread: deque[bytes] = deque()
        self._unsent: asyncio.Queue[bytes | None] = asyncio.Queue()
        self.has_ended = False

    @property
    def peer(self) -> str:
        return self._peer

    @property
    def is_closed(self) -> bool:
        return self.has_ended and not self._unread

    def send(self, data: bytes) -> None:
        if not self.has_ended:
            self._background.call(self._unsent.put_nowait, data)

    def receive(self) -> bytes | None:
        return self._unread.popleft() if self._unread else None

    def close(self) -> None:
        self.has_ended = True
        self._unread.clear()
        self._background.call(self._unsent.put_nowait, None)

    async def carry(self, connection: Connection) -> None:
        writing = asyncio.create_task(self._write(connection))
        try:
            with suppress(WebSocketException):
                async for message in connection:
                    if isinstance(message, str) or len(self._unread) >= MOST_UNREAD:
                        break
                    if not self.has_ended:
                        self._unread.append(message)
        finally:
            self.has_ended = True
            writing.cancel()
            connection.transport.abort()

    async def _write(self, connection: Connection) -> None:
        """A peer that takes nothing also holds up the pings, so it is timed here."""
        try:
            while (data := await self._unsent.get()) is not None:
                await asyncio.wait_for(connection.send(data), _OPTIONS["ping_timeout"])
            await connection.close()
        except (WebSocketException, TimeoutError):
            connection.transport.abort()


class _Metered(Connection):
    """Counts every byte, since pings and fragments never come to be messages."""

    allowance: Allowance

    def data_received(self, data: bytes) -> None:
        if self.allowance.take(time.monotonic(), len(data)):
            super().data_received(data)
        else:
            self.transport.abort()


class _ToHost(_Metered, ClientConnection):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.allowance = Allowance(2 * HOST_BYTES, HOST_BYTES / 4)
        super().connection_made(transport)


class _FromGuest(_Metered, ServerConnection):
    def __init__(self, peers: dict["_FromGuest", str], *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.allowance, self._peers = Allowance(8 * GUEST_BYTES, GUEST_BYTES), peers

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.peer = str((transport.get_extra_info("peername") or ("",))[0])
        others = list(self._peers.values())
        if len(others) >= MOST_CONNECTIONS or others.count(self.peer) >= MOST_FROM_ONE:
            self.transport.abort()
        else:
            self._peers[self] = self.peer

    def connection_lost(self, exc: Exception | None) -> None:
        self._peers.pop(self, None)
        super().connection_lost(exc)


class SocketListener(Listener):
    def __init__(self, background: Background, address: Address) -> None:
        family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
        bound = socket.create_server(address, family=family)
        self._background, self._at = background, Address(*bound.getsockname()[:2])
        self._addresses = _reachable(self._at)
        self._arrived: deque[SocketLink] = deque()
        self._closing, self._closed = asyncio.Event(), threading.Event()
        self._notice: Notice | None = None
        self._withdrawn = asyncio.Event()
        background.start(self._serve(bound))

    @property
    def addresses(self) -> tuple[Address, ...]:
        return self._addresses

    def accept(self) -> Link | None:
        return self._arrived.popleft() if self._arrived else None

    def announce(self, notice: Notice | None) -> None:
        """What only this computer can reach is announced to nobody."""
        if notice == self._notice or self._addresses[0].is_loopback:
            return
        from game.network.discovery import announce

        self._background.call(self._withdrawn.set)
        self._notice, self._withdrawn = notice, asyncio.Event()
        if notice is not None:
            self._background.start(announce(notice, self._addresses, self._withdrawn))

    def close(self) -> None:
        """The port is free when this returns."""
        self.announce(None)
        while (link := self.accept()) is not None:
            link.close()
        self._background.call(self._closing.set)
        self._closed.wait(1)

    async def _serve(self, bound: socket.socket) -> None:
        peers: dict[_FromGuest, str] = {}
        factory: Any = partial(_FromGuest, peers)
        server = await serve(
            self._greet,
            sock=bound,
            origins=[None],  # A browser always names its page's origin, and the game never does.
            max_size=GUEST_BYTES,
            server_header=None,
            create_connection=factory,
            **_OPTIONS,
        )
        try:
            await self._closing.wait()
        finally:
            server.server.close()
            self._closed.set()
        server.close(close_connections=False)
        with suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), _OPTIONS["close_timeout"])
        for connection in list(peers):
            connection.transport.abort()

    async def _greet(self, connection: ServerConnection) -> None:
        assert isinstance(connection, _FromGuest)
        if len(self._arrived) < MOST_CONNECTIONS:
            self._arrived.append(link := SocketLink(self._background, connection.peer))
            await link.carry(connection)


class _Direct(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """A host may not send its guest anywhere else."""
        return exc


def connect_to(background: Background, address: Address) -> Link:
    link = SocketLink(background, address.host)
    host = f"[{address.host}]" if ":" in address.host else address.host

    async def call() -> None:
        with suppress(OSError, ValueError, EOFError, WebSocketException):
            connection = await _Direct(
                f"ws://{host}:{address.port}/",
                proxy=None,
                max_size=HOST_BYTES,
                user_agent_header=None,
                create_connection=_ToHost,
                **_OPTIONS,
            )
            await link.carry(connection)
        link.has_ended = True

    background.start(call())
    return link


def _reachable(at: Address) -> tuple[Address, ...]:
    """Those of a home network come first."""
    if at.host not in (EVERYWHERE, "::"):
        return (at,)
    ips = (each for adapter in ifaddr.get_adapters() for each in adapter.ips)
    if at.host == EVERYWHERE:
        hosts = [each.ip for each in ips if isinstance(each.ip, str)]
    else:
        hosts = [each.ip[0] for each in ips if isinstance(each.ip, tuple) and not each.ip[2]]
    order = ("192.168.", "10.", "100.", "172.")
    found = sorted(
        (Address(host, at.port) for host in hosts),
        key=lambda each: [not each.host.startswith(start) for start in order],
    )
    return tuple(each for each in found if not each.is_loopback) or tuple(found) or (at,)
