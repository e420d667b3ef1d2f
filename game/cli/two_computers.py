"""What `host` and `join` show first. Their arguments are read before any window opens."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial

from game.client.modes.network.opening import host_at_once, join_at_once
from game.client.shell.app import App
from game.engine.faults import TerminalError
from game.network.addresses import (
    DEFAULT_PORT,
    EVERYWHERE,
    LAST_PORT,
    Address,
    is_numeric,
    read_address,
    read_code,
)


def hosting(options: Namespace) -> Callable[[App], object]:
    host = {None: EVERYWHERE, "localhost": "127.0.0.1"}.get(options.address, options.address)
    port = DEFAULT_PORT if options.port is None else options.port
    if not is_numeric(host):
        raise TerminalError(f"--address: {host!r} is not an IP address, such as 192.168.0.12")
    if not 0 <= port <= LAST_PORT:
        raise TerminalError(f"--port must be from 0 to {LAST_PORT}")
    is_given = options.address is not None or options.port is not None
    return partial(host_at_once, address=Address(host, port) if is_given else None)


def joining(options: Namespace) -> Callable[[App], object]:
    address, code = read_address(options.address), read_code("".join(options.code))
    return partial(join_at_once, address=address, code=code)
