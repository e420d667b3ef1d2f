"""Codes, keys and versions: who is given the guest's seat, and who is told why not."""

import pytest

from game.engine.faults import InputError
from game.network import door, guest
from game.network import messages as m
from game.network.addresses import DEFAULT_PORT, Address, read_address, read_code
from game.network.agenda import GUEST, HOST
from game.network.guest import Guest, Invitation
from game.network.host import Host, new_game
from game.network.party import Status
from game.network.reading import read_from_host
from game.network.versions import version
from game.storage.network_games import stored_network_games
from tests.network.pairs import QUICK, Pair, data_in


def wrong(code):
    return f"{(int(code) + 1) % 10**6:06}"


def knock(pair, message, caller="192.168.0.99"):
    """A stranger's one message, and what the host says after its greeting."""
    pair.network.caller = caller
    link = pair.network.connect(pair.address)
    pair.host.update()
    hello = read_from_host(link.receive(), None)
    link.send(m.encode(message(hello) if callable(message) else message))
    pair.host.update()
    return (data := link.receive()) and read_from_host(data, None)


def guess(code):
    return m.Join(version(), code, "Eve", False)


def test_a_wrong_code_is_refused_and_nothing_is_saved():
    pair = Pair(join=False)
    assert pair.join(wrong(pair.code)).notice.key == "network.refused.code"
    assert pair.host.notice.key == "network.wrong_code_from"
    assert not any(stored_network_games(data.files).value.games for data in pair.data)
    assert pair.join().status is Status.LINKED


def test_after_five_wrong_codes_an_address_must_wait_even_with_the_right_one():
    pair = Pair(join=False)
    assert [knock(pair, guess(wrong(pair.code))).why for _ in range(6)] == ["code"] * 5 + ["wait"]
    assert knock(pair, guess(pair.code)).why == "wait"
    pair.network.time += 12
    assert isinstance(knock(pair, guess(pair.code)), m.Ticket)


def test_many_addresses_share_one_limit_which_does_not_keep_out_the_key():
    pair = Pair()
    pair.host.door.invite_again()
    code, tried = wrong(pair.host.door.code), 0
    for n in range(240):
        pair.network.time += 0.25
        tried += knock(pair, guess(code), f"10.0.0.{n}").why == "code"
    assert 15 <= tried <= 30  # In a minute.
    pair.cut()
    pair.wait_for_link()


def test_once_the_seat_is_taken_the_code_is_void_and_only_the_key_takes_it_again():
    pair = Pair().to_the_table()
    key, seated = pair.host.game.key, pair.host._link
    assert knock(pair, guess(pair.code)).why == "taken"
    stale = m.proof(key, GUEST, "0" * 32)
    for proof in (lambda _: stale, lambda _: key, lambda hello: m.proof(key, HOST, hello.nonce)):
        claim = lambda hello, proof=proof: m.Claim(version(), proof(hello), "1" * 32)  # noqa: E731
        assert knock(pair, claim).why == "key"
    assert knock(pair, m.Concede(1, "1/fight")) is None
    assert pair.host._link is seated and pair.match.decision is not None


def test_joining_again_needs_no_code():
    pair = Pair().to_the_table()
    pair.guest = Guest(pair.network, pair.data[GUEST], [pair.address], Invitation(None))
    pair.wait_for_link()


@pytest.mark.parametrize("keeps_files", [False, True])
def test_a_new_code_seats_a_guest_who_lost_the_key_and_voids_the_old_one(keeps_files):
    pair = Pair().to_the_table()
    old = pair.guest
    pair.host.door.invite_again()
    if keeps_files:
        pair.host.game.key = "f" * 32
    else:
        pair.data[GUEST] = data_in(None)
    assert pair.join(pair.host.door.code, "Mina")
    pair.wait_for_link()
    assert pair.host.game.names == ("Aki", "Mina") and pair.guest.task().key == "1/fight"
    for _ in range(40):
        old.update()
        pair.wait(1)
    assert old.notice.key == "network.refused.key"


def test_a_guest_keeps_waiting_while_its_host_has_another_game_open():
    pair = Pair()
    pair.host.close()
    pair.host = Host(pair.network, data_in(None), new_game(QUICK, "Eve", pair.address))
    pair.wait(60)
    assert (pair.guest.status, pair.host.status) == (Status.LEFT, Status.ARRIVING)


def test_a_host_that_does_not_know_the_key_is_left():
    pair = Pair()
    pair.host.close()
    listener = pair.network.listen(pair.address)
    pair.wait(20)
    link = listener.accept()
    link.send(m.encode(m.Hello(version(), pair.guest.game.id, "0" * 32)))
    pair.wait()
    assert pair.guest.game.key.encode() not in link.receive()
    link.send(m.encode(m.Welcome("0" * 32)))
    pair.wait()
    assert pair.guest.notice.key == "network.dropped_host"


def test_unlike_versions_are_named_on_both_screens(monkeypatch):
    other = "0.0.9 (00000000)"
    monkeypatch.setattr(guest, "version", lambda: other)
    monkeypatch.setattr(guest, "is_alike", lambda theirs: theirs == other)
    pair = Pair()
    assert pair.guest.notice.values == {"ours": other, "theirs": version()}
    assert pair.host.notice.values == {"ours": version(), "theirs": other}
    assert knock(pair, m.Join(other, pair.code, "", False)).why == "version"


def test_silent_callers_are_dropped_and_do_not_keep_the_guest_out():
    pair = Pair(join=False)
    silent = [pair.network.connect(pair.address) for _ in range(3 * door.MOST_CALLERS)]
    pair.wait()
    assert pair.join().status is Status.LINKED
    pair.wait(11, step=1)
    assert all(link.other is None for link in silent)


def test_an_address_where_nobody_answers_is_named():
    pair = Pair(join=False)
    pair.address = Address("192.168.0.77")
    assert pair.join().notice.values == {"address": "192.168.0.77"}


def test_a_name_stays_one_line_of_text():
    pair = Pair(join=False)
    pair.join(name="\u202e{x}\n[aura]")
    assert pair.host.game.names == pair.guest.game.names == ("Aki", "{x} [aura]")


@pytest.mark.parametrize(
    ("typed", "host", "port"),
    [
        (" 192.168.0.5 ", "192.168.0.5", DEFAULT_PORT),
        ("１９２。１６８。０。５：８０００", "192.168.0.5", 8000),
        ("Aki-PC.local:9", "aki-pc.local", 9),
        ("fd00::5", "fd00::5", DEFAULT_PORT),
        ("[fd00::5]:9", "fd00::5", 9),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, host, port):
    assert read_address(typed) == read_address(str(Address(host, port))) == (host, port)


@pytest.mark.parametrize(
    "typed",
    ["", "192.168.0", "1.2.3.256", "a:0", "a:70000", "a/b", "u@a", "ws://a", "123456", "::1%a/b"],
)
def test_anything_else_is_no_address(typed):
    with pytest.raises(InputError, match="not an address"):
        read_address(typed)


def test_a_code_is_read_as_people_type_it():
    assert {read_code(each) for each in ("012345", "012 345", "012-345", "０１２　３４５")} == {
        "012345"
    }
    for typed in ("12345", "1234567", "12345a", "١٢٣٤٥٦"):
        with pytest.raises(InputError, match="6 digits"):
            read_code(typed)
