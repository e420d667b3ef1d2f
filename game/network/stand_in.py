"""A network inside one process, which opens no socket. Every App has one unless given another."""

import errno
from collections import deque

from game.network.addresses import EVERYWHERE, Address
from game.network.transport import MOST_UNREAD, Browser, Found, Link, Listener, Network, Notice

_OWN_ADDRESS = "192.168.0.12"
_FIRST_FREE_PORT = 50_000


class StandInLink(Link):
    def __init__(self, peer: str) -> None:
        self._peer = peer
        self.other: StandInLink | None = None
        self.unread: deque[bytes] = deque()

    @property
    def peer(self) -> str:
        return self._peer

    @property
    def is_closed(self) -> bool:
        return self.other is None and not self.unread

    def send(self, data: bytes) -> None:
        if self.other is not None and len(self.other.unread) >= MOST_UNREAD:
            self.close()
        elif self.other is not None:
            self.other.unread.append(data)

    def receive(self) -> bytes | None:
        return self.unread.popleft() if self.unread else None

    def close(self) -> None:
        self.unread.clear()
        if self.other is not None:
            self.other.other = None
        self.other = None


class _Listener(Listener):
    def __init__(self, network: "StandInNetwork", asked: Address, reached: Address) -> None:
        self._network, self.asked, self._reached = network, asked, reached
        self.waiting: deque[Link] = deque()
        self.notice: Notice | None = None

    @property
    def addresses(self) -> tuple[Address, ...]:
        return (self._reached,)

    def accept(self) -> Link | None:
        return self.waiting.popleft() if self.waiting else None

    def announce(self, notice: Notice | None) -> None:
        self.notice = notice

    def close(self) -> None:
        for link in self.waiting:
            link.close()
        if self._network.listeners.get(self._reached) is self:
            del self._network.listeners[self._reached]


class _Browser(Browser):
    def __init__(self, network: "StandInNetwork") -> None:
        self._network = network

    def found(self) -> list[Found]:
        listeners = self._network.listeners.values()
        return [Found(each.notice, each.addresses) for each in listeners if each.notice]

    def close(self) -> None:
        self._network.browsers.discard(self)


class StandInNetwork(Network):
    """Its clock stands still until `time` is changed."""

    def __init__(self) -> None:
        self.time = 0.0
        self.caller = "192.168.0.20"
        """The address from which links are made."""
        self.listeners: dict[Address, _Listener] = {}
        self.browsers: set[_Browser] = set()

    def now(self) -> float:
        return self.time

    def listen(self, address: Address) -> Listener:
        host = _OWN_ADDRESS if address.host == EVERYWHERE else address.host
        reached = Address(host, address.port or _FIRST_FREE_PORT + len(self.listeners))
        if reached in self.listeners:
            raise OSError(errno.EADDRINUSE, "in use")
        self.listeners[reached] = _Listener(self, address, reached)
        return self.listeners[reached]

    def connect(self, address: Address) -> Link:
        near = StandInLink(address.host)
        if address in self.listeners:
            near.other = far = StandInLink(self.caller)
            far.other = near
            self.listeners[address].waiting.append(far)
        return near

    def browse(self) -> Browser:
        self.browsers.add(browser := _Browser(self))
        return browser

    def close(self) -> None:
        self.browsers.clear()
        for listener in list(self.listeners.values()):
            listener.close()
