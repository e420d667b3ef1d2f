"""Two computers: hosting, joining, and a guest's screens, all on the stand-in network."""

from game.client.modes.network.host_screen import HostScreen
from game.client.modes.network.join_screen import JoinScreen
from game.client.modes.network.opening import join_at_once
from game.client.shell.app import App
from game.devtools.shots.posing import Shot, click, settle
from game.games import edition
from game.network.addresses import EVERYWHERE, Address
from game.network.agenda import Bring
from game.network.host import Host, new_game
from game.storage.data_folder import DataFolder
from game.storage.network_games import READY_DECKS, Terms, stored_network_games
from game.storage.profile import Profile

_CODE = "482913"
_DECKS = {"sakura": "himika-tokoyo", "spirit": "hellfire"}


def _other_host(app: App, name: str, terms: Terms, address: str = EVERYWHERE) -> Host:
    game = new_game(terms, name, Address(address))
    host = Host(app.network, DataFolder(Profile(), None), game, lambda: 3)
    host.door.code = _CODE
    host.update()
    return host


def _host(app: App) -> None:
    stored_network_games(app.files).value.player = "Aki"
    app.show(screen := HostScreen(app))
    screen.listen()
    assert screen.party is not None
    screen.party.door.code = _CODE
    screen.refresh("open")


def _join(app: App) -> None:
    stored_network_games(app.files).value.player = "Haru"
    _other_host(app, "Aki", Terms())
    _other_host(app, "Mina", Terms("spirit", READY_DECKS), "192.168.0.31")
    app.show(screen := JoinScreen(app))
    screen.code = _CODE
    click(app, "search")
    click(app, "game 0")


def _as_guest(game: str, *, clicks: tuple[str, ...] = (), host_is_ready: bool = False) -> Shot:
    """The host leaves at the end if it has come to the table."""

    def shot(app: App) -> None:
        def talk() -> None:
            for _ in range(6):
                host.update()
                settle(app)

        stored_network_games(app.files).value.player = "Haru"
        host = _other_host(app, "Aki", Terms(game, READY_DECKS))
        join_at_once(app, host.addresses[0], _CODE)
        talk()
        for name in clicks:
            click(app, name)
        if host_is_ready and isinstance(task := host.task(), Bring):
            dealer = edition(game).dealer
            lineup = dealer.pack(dealer.named_deck(_DECKS[game]))
            host.choose(task, (*lineup.goddesses, *lineup.cards))
            talk()
            host.close()
        talk()

    return shot


SHOTS: dict[str, Shot] = {
    "network-host": _host,
    "network-join": _join,
    "network-decks": _as_guest("sakura"),
    "network-spirit-decks": _as_guest("spirit"),
    "network-waiting": _as_guest("sakura", clicks=("confirm",)),
    "network-lost": _as_guest("sakura", clicks=("confirm",), host_is_ready=True),
}
