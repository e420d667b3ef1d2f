"""The ways in: hosting, joining, and going on with a game that was left."""

from functools import partial

from game.client.modes.network.flow import begin_sitting
from game.client.modes.network.host_screen import HostScreen
from game.client.modes.network.join_screen import JoinScreen
from game.client.modes.network.waiting_screen import WaitingScreen
from game.client.modes.network.wording import other_of, title_of
from game.client.ui import routes
from game.client.ui.dialogs import notice_dialog
from game.client.ui.screen import Host
from game.engine.faults import InputError
from game.engine.words import phrase
from game.network.addresses import Address, read_address, spaced
from game.network.agenda import HOST, is_playable
from game.network.guest import Guest
from game.storage.network_games import NetworkGame


def host_at_once(app: Host, address: Address | None) -> None:
    app.show(screen := HostScreen(app, address=address))
    screen.listen()


def join_at_once(app: Host, address: Address, code: str) -> None:
    app.show(screen := JoinScreen(app))
    screen.address, screen.code = str(address), spaced(code)
    screen.join()


def resume_game(app: Host, game: NetworkGame) -> None:
    if not is_playable(game.terms):
        app.open(notice_dialog(app, app.words.rich("series.unplayable")))
    elif game.seat == HOST:
        app.show(screen := HostScreen(app))
        screen.resume(game)
    else:
        _call_again(app, game)


def _call_again(app: Host, game: NetworkGame) -> None:
    def search() -> None:
        app.end_sitting()
        app.go(routes.JoinGame())

    try:
        address = read_address(str(Address(game.host, game.port)))
    except InputError:  # The file has been edited.
        search()
        return
    title = phrase("network.waiting.title", name=other_of(app.words, game))
    note = phrase("network.waiting.for_host", address=str(address))
    heading = partial(title_of, app.words, game)
    app.show(
        screen := WaitingScreen(app, heading, title, note, ("search", "network.moved", search))
    )
    begin_sitting(app, Guest(app.network, app.data, [address], game), screen)
