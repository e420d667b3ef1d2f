"""The ways into the viewer: from the history, and by dropping a file on the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.client.modes.replay.exporting import open_level_file
from game.client.modes.replay.screen import ReplayScreen
from game.client.play.series.secrecy import show_duel
from game.client.ui import routes
from game.client.ui.screen import Host
from game.storage.match_files import MatchFileError, looks_like_match
from game.storage.replays import Replay, read_replay


def watch(app: Host, replay: Replay, back: Callable[[], object]) -> None:
    show_duel(app, replay.summary.setup.seating, partial(ReplayScreen, app, replay, back))


def watch_from(app: Host, route: routes.ReplayAt) -> None:
    screen = ReplayScreen(app, route.replay, route.back, route.seat if route.is_secret else None)
    screen.session.look_through(route.seat)
    screen.playback.at = screen.session.stop_before(route.events)
    screen.is_from_review = True
    app.show(screen)


def watch_match(app: Host, match_id: str, back: Callable[[], object]) -> None:
    try:
        if (file := app.matches.load(match_id)) is None:
            back()
        else:
            watch(app, Replay(file), back)
    except MatchFileError as error:
        app.matches.tell(error.phrase)


def open_dropped(app: Host, path: Path) -> None:
    """A replay, or a level. A file that is neither leaves the screen as it was."""
    if path.suffix.lower() == ".toml" and not looks_like_match(path):
        open_level_file(app, path)
        return
    try:
        watch(app, read_replay(path), partial(app.go, routes.Title()))
    except MatchFileError as error:
        app.matches.tell(error.phrase)
