"""The one way onto the board, which refuses any game that is still on."""

from typing import Any

from game.ai.coach.depths import DEEPEST
from game.client.modes.analysis.board import Board
from game.client.modes.analysis.editor.opening import edit_position
from game.client.modes.analysis.positions import main_line
from game.client.modes.analysis.screen import BoardCommands, BoardScreen
from game.client.modes.analysis.session import BoardSession
from game.client.play.series.secrecy import bars_analysis
from game.client.ui import routes
from game.client.ui.dialogs import notice_dialog
from game.client.ui.names import labels, typed_names
from game.client.ui.screen import Host
from game.engine.match import Match, Position
from game.engine.retracing import PlayedGame
from game.games import edition


def open_board(app: Host, route: routes.Analysis) -> None:
    is_over = _end_of(route.match).snapshot.result is not None
    if route.seating is not None and (not is_over or bars_analysis(app, route.seating)):
        app.open(notice_dialog(app, app.words.rich("analysis.barred")))
    else:
        app.show(board_screen(app, route))


def board_screen(app: Host, route: routes.Analysis, deepest: int = DEEPEST) -> BoardScreen:
    source, seating = route.match, route.seating
    game = source.game if isinstance(source, PlayedGame) else source.rules.name
    assert source.log is not None
    nodes = main_line(edition(game).rules, source.history, source.log, _end_of(source))
    session = BoardSession(
        nodes[-1 if route.at is None else route.at],
        route.names if seating is None else labels(seating),
        ("", "") if seating is None else typed_names(seating),
        route.knowledge,
    )
    (port,) = session.ports()

    def edit() -> None:
        edit_position(app, session.shown_world(), session.side, screen.show_again)

    commands = BoardCommands(route.back, edit)
    screen = BoardScreen(app, port, Board(session, deepest), commands, route.note)
    return screen


def _end_of(source: Match[Any] | PlayedGame) -> Position:
    if isinstance(source, PlayedGame):
        return Position(source.last, (), max(source.trail))
    return source.position
