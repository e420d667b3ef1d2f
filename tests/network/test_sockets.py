"""The real transport, on the loopback interface alone."""

import os
import shutil
import socket
import subprocess
import sys
import time

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from game.network import sockets
from game.network.addresses import DEFAULT_PORT, EVERYWHERE, Address
from game.network.discovery import read_notice
from game.network.local_network import LocalNetwork
from game.network.transport import GUEST_BYTES, MOST_UNREAD, Notice
from tests.helpers import ROOT

LOOPBACK = "127.0.0.1"


@pytest.fixture
def network():
    yield (network := LocalNetwork())
    network.close()


@pytest.fixture
def listener(network):
    yield (listener := network.listen(Address(LOOPBACK, 0)))
    listener.close()


def eventually(look):
    deadline = time.monotonic() + 30
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


def stranger(listener, **options):
    uri = f"ws://{LOOPBACK}:{listener.addresses[0].port}"
    return connect(uri, proxy=None, subprotocols=[sockets.SUBPROTOCOL], **options)


def test_messages_cross_in_order_and_a_last_word_outlives_its_link(network, listener):
    near = network.connect(listener.addresses[0])
    near.send(b"one")
    near.send(b"two")
    far = eventually(listener.accept)
    assert [eventually(far.receive) for _ in range(2)] == [b"one", b"two"] and far.peer == LOOPBACK
    far.send(b"x" * 300_000)
    far.close()
    assert len(eventually(near.receive)) == 300_000
    eventually(lambda: near.is_closed)


def test_a_closed_listener_frees_its_port_at_once(network, listener):
    (address,) = listener.addresses
    with pytest.raises(OSError):
        network.listen(address)
    listener.close()
    network.listen(address).close()


@pytest.mark.parametrize("origin", ["https://example.org", "null", "http://127.0.0.1"])
def test_a_web_page_is_refused(listener, origin):
    with pytest.raises(InvalidStatus, match="403"):
        stranger(listener, origin=origin).close()
    assert listener.accept() is None


@pytest.mark.parametrize(
    "abuse",
    [
        lambda peer: peer.send(b"x" * (GUEST_BYTES + 1)),
        lambda peer: peer.send("text"),
        lambda peer: [peer.send(b"x") for _ in range(MOST_UNREAD + 1)],
        lambda peer: [peer.ping(b"%100d" % n) for n in range(2000)],
    ],
    ids=["oversize", "text", "messages", "pings"],
)
def test_too_much_gets_a_peer_dropped_in_silence(listener, abuse, capfd):
    with stranger(listener) as peer, pytest.raises(ConnectionClosed):
        abuse(peer)
        peer.recv(30)
    assert capfd.readouterr().err == ""


def test_one_address_can_hold_only_a_few_connections(listener):
    held = [socket.create_connection(listener.addresses[0], 30) for _ in range(5)]
    assert len(held) == sockets.MOST_FROM_ONE + 1 and held[-1].recv(1) == b""
    for each in held:
        each.close()


def test_a_guest_follows_neither_a_redirect_nor_a_proxy(network, listener, monkeypatch):
    elsewhere = f"{LOOPBACK}:{listener.addresses[0].port}"
    with socket.create_server((LOOPBACK, 0)) as host, socket.create_server((LOOPBACK, 0)) as proxy:
        monkeypatch.setenv("ws_proxy", f"http://{LOOPBACK}:{proxy.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "")
        link = network.connect(Address(*host.getsockname()))
        host.settimeout(30)
        with host.accept()[0] as call:
            call.recv(4096)
            reply = (
                f"HTTP/1.1 302 Found\r\nLocation: ws://{elsewhere}/\r\nContent-Length: 0\r\n\r\n"
            )
            call.sendall(reply.encode())
            eventually(lambda: link.is_closed)
    assert listener.accept() is None


def test_a_game_on_loopback_is_announced_to_nobody(listener, monkeypatch):
    monkeypatch.setattr("game.network.discovery.announce", pytest.fail)
    listener.announce(Notice("Aki", "sakura", "normal"))


def test_a_host_on_every_interface_shows_its_home_address_first(monkeypatch):
    import ifaddr

    ips = [ifaddr.IP(each, 24, "") for each in (LOOPBACK, "172.17.0.1", "192.168.1.4")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("", "", ips)])
    shown = sockets._reachable(Address(EVERYWHERE, DEFAULT_PORT))
    assert list(map(str, shown)) == ["192.168.1.4", "172.17.0.1"]


def test_an_announcement_is_short_plain_text_and_never_points_back_here():
    properties = {b"name": b"A\n\xff" + b"x" * 200, b"game": None}
    found = read_notice(properties, [LOOPBACK, "224.0.0.1", "192.168.1.4"], 9)
    assert found.addresses == (Address("192.168.1.4", 9),)
    assert found.notice.name.isprintable() and len(found.notice.name) <= 41
    assert read_notice(properties, [LOOPBACK, EVERYWHERE], 9) is None


DISCOVERY = """
import socket
from game.network.addresses import EVERYWHERE, Address
from game.network.local_network import LocalNetwork
from game.network.transport import Found, Notice
from tests.network.test_sockets import eventually

assert {name for _, name in socket.if_nameindex()} >= {"sakura0", "sakura1"}
host, guest = LocalNetwork(), LocalNetwork()
listener, browser = host.listen(Address(EVERYWHERE)), guest.browse()
listener.announce(notice := Notice("あき", "sakura", "normal"))
assert eventually(browser.found) == [Found(notice, (Address("192.168.77.1"),))]
guest.connect(browser.found()[0].addresses[0]).send(b"hello")
assert eventually(eventually(listener.accept).receive) == b"hello"
listener.close()
eventually(lambda: not browser.found())
browser.close()
host.close()
guest.close()
assert all(len(open(f"/proc/net/{kind}").readlines()) == 1 for kind in ("udp", "udp6"))
"""
SET_UP = (
    "ip link set lo up && ip link add sakura0 type veth peer name sakura1"
    " && ip address add 192.168.77.1/24 dev sakura0"
    " && ip link set sakura0 up && ip link set sakura1 up"
)


@pytest.mark.slow
def test_a_game_is_found_and_lost_in_a_network_namespace_of_its_own():
    alone = ["unshare", "--map-root-user", "--net", "sh", "-c"]
    if not shutil.which("unshare") or subprocess.run([*alone, SET_UP]).returncode:
        pytest.skip("no network namespace can be made here")
    command = [*alone, f'{SET_UP} && exec "$0" -c "$1"', sys.executable, DISCOVERY]
    done = subprocess.run(command, cwd=ROOT, env=os.environ, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
