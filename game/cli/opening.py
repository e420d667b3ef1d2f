"""What `play` shows first. The file is read at once, so that one of no use opens no window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.campaigns.story.library import campaign_at
from game.cli.secrecy import refuse_while_secret
from game.client.modes.replay.opening import watch
from game.client.modes.solo.story.flow import CampaignFlow
from game.client.play.lessons.reloading import watched_screen
from game.client.shell.app import App
from game.client.shell.crash_reports import reenactment
from game.client.ui import routes
from game.engine.faults import TerminalError
from game.engine.reading import read_authored
from game.lessons.file_kinds import FileKind, kind_of
from game.lessons.watching import LevelWatcher
from game.storage import crash_logs
from game.storage.folders import custom_levels_folder
from game.storage.match_files import looks_like_match, read_start, unpack_match
from game.storage.replays import Replay, read_replay
from game.storage.rescue import is_rescue


class Opening(NamedTuple):
    begin: Callable[[App], object]
    is_crash: bool = False


def opening(path: Path) -> Opening:
    if is_rescue(path):
        return Opening(lambda app: app.go(routes.Recovery((path,))))
    if path.suffix.lower() == crash_logs.SUFFIX:
        file = unpack_match(path, read_start(path))
        # A crash is relived with no data folder, so its screens cannot tell.
        refuse_while_secret(path, file.summary.setup.seating)
        match = crash_logs.relived(file)
        return Opening(lambda app: app.show(reenactment(app, match, file.summary)), is_crash=True)
    if looks_like_match(path):
        replay = read_replay(path)
        return Opening(lambda app: _watch_from_title(app, replay))
    kind = kind_of(read_authored(path))
    if kind is FileKind.GAUNTLET:
        raise TerminalError(f"{path}: a gauntlet is played from Solo, under Your own gauntlets")
    if kind is FileKind.CAMPAIGN:
        campaign = campaign_at(path, custom_levels_folder())
        return Opening(
            lambda app: CampaignFlow(app, campaign, partial(app.go, routes.Title())).go_on()
        )
    watcher = LevelWatcher(path)
    return Opening(lambda app: app.show(watched_screen(app, watcher)))


def _watch_from_title(app: App, replay: Replay) -> None:
    app.go(routes.Title())  # The viewer may first ask who is watching, and be called off.
    watch(app, replay, partial(app.go, routes.Title()))
