"""The real network. Its libraries are loaded, and its thread is started, on first use."""

import time
from functools import cached_property
from typing import TYPE_CHECKING

from game.network.addresses import Address
from game.network.transport import Browser, Link, Listener, Network

if TYPE_CHECKING:
    from game.network.background import Background


class LocalNetwork(Network):
    @cached_property
    def _background(self) -> "Background":
        from game.network.background import Background

        return Background()

    def now(self) -> float:
        return time.monotonic()

    def listen(self, address: Address) -> Listener:
        from game.network.sockets import SocketListener

        return SocketListener(self._background, address)

    def connect(self, address: Address) -> Link:
        from game.network.sockets import connect_to

        return connect_to(self._background, address)

    def browse(self) -> Browser:
        from game.network.discovery import ServiceBrowser

        return ServiceBrowser(self._background)

    def close(self) -> None:
        if (background := vars(self).pop("_background", None)) is not None:
            background.close()
