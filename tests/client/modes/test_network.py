"""The screens of two computers, joined by the stand-in network."""

import sys

import pygame
import pytest

from game.cli import main
from game.client.modes.network.deck_screen import DeckScreen
from game.client.modes.network.host_screen import HostScreen
from game.client.modes.network.table_screen import RemoteTableScreen
from game.client.modes.network.waiting_screen import WaitingScreen
from game.client.modes.review.screen import ReviewScreen
from game.client.modes.title import TitleScreen
from game.client.play.series.scoreboard import Scoreboard
from game.client.shell.crashes import GuardedApp
from game.client.ui import routes
from game.engine.rng import Rng
from game.network import messages as m
from game.network.addresses import DEFAULT_PORT, EVERYWHERE, Address
from game.network.party import Status
from game.network.stand_in import StandInNetwork
from game.storage.profile import INSTANT
from tests.client import helpers
from tests.client.helpers import User
from tests.client.remote_players import open_decision, play, prepare, write
from tests.helpers import run
from tests.network.mutations import with_another_value
from tests.network.pairs import QUICK, SPIRIT, Pair


class Room:
    def __init__(self, folder, monkeypatch):
        self.network, self._folder, self._monkeypatch = StandInNetwork(), folder, monkeypatch
        self.users = [self.launch("host", "en"), self.launch("guest", "ko")]

    def launch(self, name, language):
        self._monkeypatch.setenv("SAKURA_DUEL_HOME", str(self._folder / name))
        user = User(language, speed=INSTANT)
        user.app.network = self.network
        return user

    def wait(self, frames=8):
        for _ in range(frames):
            self.network.time += 0.1
            for user in self.users:
                user.app.update(0.1)

    def meet(self, kind, *clicks):
        host, guest = self.users
        host.app.go(routes.HostGame("sakura"))
        for name in (kind, *clicks, "open"):
            host.click(name)
        write(host, "name", "Aki")
        host.app.sitting.party._new_seed = Rng(1).seed
        guest.app.go(routes.JoinGame())
        write(guest, "name", "{x}[aura]")
        for name in clicks[-1:] if "forecast" in clicks else ():
            guest.click(name)
        guest.click("search")
        self.wait(2)
        guest.click("game 0")
        guest.post(pygame.TEXTINPUT, text=host.find("code").plain)
        guest.press(pygame.K_RETURN)
        self.wait()
        return self

    def sit_down(self):
        for _ in range(8):
            for user in self.users:
                prepare(user)
            self.wait(4)
            if all(isinstance(user.screen, RemoteTableScreen) for user in self.users):
                return self.users
        raise AssertionError([user.screen for user in self.users])

    def play(self, moves):
        rng = Rng(0)
        for _ in range(moves):
            for user in filter(open_decision, self.users):
                play(user, rng)
            self.wait(3)

    def concede(self, user):
        user.press(pygame.K_ESCAPE)
        user.click("concede")
        user.click(f"concede {user.screen.seat}")
        self.wait(14)


@pytest.fixture
def room(tmp_path, monkeypatch):
    return Room(tmp_path, monkeypatch)


def banner(user):
    return user.reads(user.app.sitting)


def test_nothing_listens_or_browses_until_asked_and_nothing_after(user):
    network = user.app.network
    assert isinstance(network, StandInNetwork)
    user.app.go(routes.LocalMatch())
    user.click("host")
    assert not network.listeners
    user.click("open")
    assert [each.asked for each in network.listeners.values()] == [(EVERYWHERE, DEFAULT_PORT)]
    user.click("back")
    assert not network.listeners
    user.click("join")
    assert not network.browsers
    user.click("search")
    assert network.browsers
    user.click("back")
    assert not network.browsers


def test_a_pick_three_needs_no_curtain_and_ends_in_each_players_own_review(room):
    host, guest = room.meet("pick_three").sit_down()
    assert not room.network.browsers
    room.play(8)
    assert "{x}[aura]" in host.reads() and "기록" in guest.reads()
    assert {card.face for card in guest.screen.port.view().piles["a.specials"]} == {None}
    room.concede(guest)
    assert "Victory" in host.reads() and "conceded" in host.reads()
    guest.click("review")
    assert isinstance(guest.screen, ReviewScreen) and guest.screen.seat == 1
    guest.click("back")
    room.wait(10)
    for user in room.users:
        user.click("again")
        user.wait(0)
        assert isinstance(user.screen, Scoreboard) and user.screen.standing.champions == (0,)
    guest.press(pygame.K_SPACE)
    room.wait()
    assert "asks for a rematch" in banner(host)
    host.press(pygame.K_SPACE)
    room.wait()
    assert "strike one out" in host.reads()


def test_both_sides_come_back_by_continue_to_the_same_decision(room):
    host, guest = room.meet("spirit", "clock").sit_down()
    room.play(5)
    before = [(user.screen.port.view(), user.screen.port.decision) for user in room.users]
    host.press(pygame.K_ESCAPE)
    host.click("leave")
    room.wait()
    assert not room.network.listeners and "Aki" in banner(guest)
    guest.app.go(routes.Title())
    room.users = host, guest = [room.launch("host", "en"), room.launch("guest", "en")]
    for user in (guest, host):
        user.click("continue")
    assert isinstance(guest.screen, WaitingScreen) and isinstance(host.screen, HostScreen)
    room.wait(30)
    for user, (view, asked) in zip(room.users, before, strict=True):
        assert user.screen.port.view() == view and banner(user) == "" and user.find("clock 0")
        assert m.encode(open_decision(user)) == m.encode(asked)
    room.concede(host)
    for user in room.users:
        user.click("again")
        user.click("afresh")
    room.wait()
    assert all(isinstance(user.screen, DeckScreen) for user in room.users)


def test_a_waiting_player_can_read_the_table_and_gets_no_hint(room):
    room.meet("ready_decks").sit_down()
    (waiting,) = (user for user in room.users if not open_decision(user))
    waiting.press("P")
    assert waiting.dialog is not None
    waiting.press(pygame.K_ESCAPE)
    waiting.press("H")
    assert waiting.app.words("network.no_hints") in waiting.reads(waiting.table.caption)


@pytest.mark.parametrize("clicks", [("forecast",), pytest.param((), marks=pytest.mark.slow)])
def test_the_guest_has_the_forecast_only_if_both_switched_it_on(room, clicks):
    _, guest = room.meet("ready_decks", *clicks).sit_down()
    while (asked := open_decision(guest)) is None or asked.kind != "main":
        room.play(1)
    guest.press("V")
    room.wait()
    assert guest.find("forecast").selected == bool(clicks)
    assert (guest.screen.port.outlook() is not None) == bool(clicks)


def test_a_mistyped_address_or_code_is_explained(room):
    host, guest = room.users = [room.users[0], room.launch("other", "en")]
    host.app.go(routes.HostGame("sakura"))
    host.click("open")
    guest.app.go(routes.JoinGame())
    wrong = f"{(int(host.screen.party.door.code) + 1) % 10**6:06}"
    for address, code, said in (
        ("192.168.0", wrong, "not an address"),
        ("192.168.0.12", "12", "6 digits"),
        ("192.168.0.13", wrong, "Nobody answers at 192.168.0.13"),
        ("192.168.0.12", "", "Type the code"),
        ("192.168.0.12", wrong, "not the code"),
    ):
        write(guest, "address", address)
        write(guest, "code", code)
        guest.click("join")
        room.wait()
        assert said in guest.reads() and guest.app.sitting is None
    assert "gave a wrong code" in host.reads()


def test_a_port_in_use_is_named_if_it_was_asked_for_and_else_passed_over(user):
    user.app.network.listen(taken := Address(EVERYWHERE))
    user.app.show(HostScreen(user.app, address=taken))
    user.click("open")
    assert f"Port {DEFAULT_PORT} is in use" in user.reads()
    user.app.show(HostScreen(user.app))
    user.click("open")
    assert user.find("address").plain.startswith("192.168.0.12:5")


@pytest.mark.parametrize("trials", [3, pytest.param(150, marks=pytest.mark.slow)])
@pytest.mark.parametrize("terms", [QUICK, SPIRIT], ids=["duel", "spirit"])
def test_a_sheet_that_passes_the_reader_but_makes_no_sense_never_ends_the_game(
    terms, trials, monkeypatch
):
    from game.client.modes.network.opening import resume_game
    from game.network.reading import read_from_host

    monkeypatch.setattr(helpers, "App", GuardedApp)
    pair, user, rng = Pair(terms).to_the_table(), User(speed=INSTANT), Rng(trials)
    for _ in range(12):
        pair.move()
    game, pair.guest, user.app.network = pair.guest.game, None, pair.network

    def wait(frames):
        for _ in range(frames):
            pair.wait(1, step=0.5)
            user.app.update(0.1)

    for _ in range(trials):
        if user.app.sitting is None:
            resume_game(user.app, game)
            wait(10)
        pair.host.referee.start_over(1)
        honest = m.encode(pair.host.referee.news_for(1)[0])
        while True:
            try:
                read_from_host(spoilt := with_another_value(honest, rng), terms.game)
                break
            except m.ProtocolError:
                continue
        pair.as_host(spoilt)
        wait(4)
        user.glance()
        assert user.dialog is None or user.dialog.name != "crash"
        if isinstance(user.screen, TitleScreen):
            assert "cannot use" in user.reads() and user.app.sitting is None
        else:
            assert user.app.sitting.party.status is Status.LINKED


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["host", "--address", "my-pc"], "not an IP address"),
        (["host", "--address", "127.0.0.1", "--port", "70000"], "0 to 65535"),
        (["join", "127.0.0", "123456"], "not an address"),
        (["join", "127.0.0.1", "1234"], "6 digits"),
    ],
)
def test_a_bad_argument_opens_no_window(arguments, said, capsys, monkeypatch):
    monkeypatch.setattr("game.cli.window.Window", pytest.fail)
    assert main(arguments) == 2 and said in capsys.readouterr().err


def test_the_commands_open_their_screens_and_leave_nothing_open(monkeypatch):
    network, seen = StandInNetwork(), []

    def look(window, app):
        seen.append((type(app.screen).__name__, [e.asked for e in network.listeners.values()]))

    monkeypatch.setattr("game.cli.window.LocalNetwork", lambda: network)
    monkeypatch.setattr("game.cli.window.Window.run", look)
    for arguments in (["host"], ["host", "--port", "9"], ["join", "192.168.0.5", "123", "456"]):
        assert main(arguments) == 0 and not network.listeners
    assert seen == [
        ("HostScreen", [(EVERYWHERE, DEFAULT_PORT)]),
        ("HostScreen", [(EVERYWHERE, 9)]),
        ("JoinScreen", []),
    ]


def test_the_libraries_load_only_when_a_socket_is_wanted():
    script = (
        "import sys, game.cli.window as w, game.client.modes.network.opening;"
        "w.LocalNetwork().close();"
        "print(sorted({'websockets', 'zeroconf', 'ifaddr'} & set(sys.modules)))"
    )
    assert run(sys.executable, "-c", script).splitlines()[-1] == "[]"
