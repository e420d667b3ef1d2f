"""Announcing a game on the local network, and listing those of others, by multicast DNS."""

import asyncio
import ipaddress
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress

import zeroconf
from zeroconf import IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from game.engine.plain_text import printable
from game.network.addresses import Address
from game.network.background import Background
from game.network.transport import Browser, Found, Notice

SERVICE = "_sakura-duel._tcp.local."
MOST_FOUND = 24
_MOST_ADDRESSES = 4
_LONGEST_FIELD = 40
_PATIENCE = 3000  # Milliseconds.
_FAULTS = (OSError, RuntimeError, zeroconf.Error)
"""Where multicast does not work, the address can still be typed."""


async def announce(notice: Notice, addresses: Sequence[Address], withdrawn: asyncio.Event) -> None:
    """Only on the interfaces that are listened on, and under a name that tells nothing."""
    hosts, name = [each.host for each in addresses], secrets.token_hex(8)
    service = AsyncServiceInfo(
        SERVICE,
        f"{name}.{SERVICE}",
        port=addresses[0].port,
        properties=notice._asdict(),
        server=f"{name}.local.",
        parsed_addresses=hosts,
    )
    with suppress(*_FAULTS):
        async with AsyncZeroconf(interfaces=hosts) as responder:
            await (await responder.async_register_service(service, cooperating_responders=True))
            await withdrawn.wait()


def read_notice(
    properties: Mapping[bytes, bytes | None], hosts: Sequence[str], port: int | None
) -> Found | None:
    """Anyone on the network can announce anything, so no address may lead back to this computer."""
    texts = (
        (properties.get(key.encode()) or b"").decode(errors="replace") for key in Notice._fields
    )
    notice = Notice(*(printable(text, _LONGEST_FIELD).strip() for text in texts))
    ips = map(ipaddress.ip_address, hosts)
    usable = [ip for ip in ips if not (ip.is_loopback or ip.is_multicast or ip.is_unspecified)]
    if not (usable and port):
        return None
    return Found(notice, tuple(Address(str(ip), port) for ip in usable[:_MOST_ADDRESSES]))


class ServiceBrowser(Browser):
    def __init__(self, background: Background) -> None:
        self._background, self._closing = background, asyncio.Event()
        self._found: dict[str, Found | None] = {}
        """By the name of the service. None while it is being looked up."""
        background.start(self._browse())

    def found(self) -> list[Found]:
        return [each for each in self._found.copy().values() if each is not None]

    def close(self) -> None:
        self._background.call(self._closing.set)

    async def _browse(self) -> None:
        with suppress(*_FAULTS):
            async with (
                AsyncZeroconf(ip_version=IPVersion.V4Only) as asker,
                AsyncServiceBrowser(asker.zeroconf, SERVICE, handlers=[self._changed]),
            ):
                await self._closing.wait()

    def _changed(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        if state_change is ServiceStateChange.Removed:
            self._found.pop(name, None)
        elif name not in self._found and len(self._found) < MOST_FOUND:
            self._found[name] = None
            self._background.start(self._look_up(zeroconf, name))

    async def _look_up(self, asker: Zeroconf, name: str) -> None:
        found = None
        with suppress(*_FAULTS):
            service = AsyncServiceInfo(SERVICE, name)
            if await service.async_request(asker, _PATIENCE):
                hosts = service.parsed_addresses(IPVersion.V4Only)
                found = read_notice(service.properties, hosts, service.port)
        if found is not None and name in self._found:
            self._found[name] = found
        else:
            self._found.pop(name, None)
