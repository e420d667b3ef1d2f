"""What the game needs of a network. No call waits, and nothing is opened until it is asked for."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.network.addresses import Address

GUEST_BYTES, HOST_BYTES = 4 * 1024, 2 * 1024 * 1024
"""The largest message that each may send."""
MOST_UNREAD = 256
"""A link is closed when more messages than this wait to be read."""


class Notice(NamedTuple):
    """What a host tells everyone on its network. It never holds the code."""

    name: str
    game: str
    format: str


class Found(NamedTuple):
    notice: Notice
    addresses: tuple[Address, ...]


class Link(Protocol):
    """Carries whole messages, in order. One that is still opening holds what it is given."""

    @property
    def peer(self) -> str:
        """The other computer's address, without a port."""

    @property
    def is_closed(self) -> bool:
        """Whether it has ended, and all that came over it has been read."""

    def send(self, data: bytes) -> None: ...

    def receive(self) -> bytes | None: ...

    def close(self) -> None:
        """What has been sent is still delivered, if the peer takes it promptly."""


class Listener(Protocol):
    @property
    def addresses(self) -> Sequence[Address]:
        """Where a guest can reach it. There is at least one."""

    def accept(self) -> Link | None: ...

    def announce(self, notice: Notice | None) -> None:
        """None takes the notice down."""

    def close(self) -> None: ...


class Browser(Protocol):
    def found(self) -> list[Found]: ...

    def close(self) -> None: ...


class Network(Protocol):
    def now(self) -> float:
        """Seconds on a clock that never goes back."""

    def listen(self, address: Address) -> Listener:
        """Port 0 takes any that is free. Raises `OSError`."""

    def connect(self, address: Address) -> Link:
        """A link that cannot be made just closes."""

    def browse(self) -> Browser: ...

    def close(self) -> None:
        """End all that it has opened."""


class Allowance:
    """A token bucket: so much at once, and so much more each second."""

    def __init__(self, most: float, per_second: float) -> None:
        self._most, self._per_second = most, per_second
        self._left, self._when = most, float("-inf")

    def has(self, now: float, amount: float = 1) -> bool:
        self._left = min(self._most, self._left + (now - self._when) * self._per_second)
        self._when = now
        return self._left >= amount

    def take(self, now: float, amount: float = 1) -> bool:
        if enough := self.has(now, amount):
            self._left -= amount
        return enough
