"""What `play` shows first. The file is read at once, so that one of no use opens no window."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.campaign.roads.loading import load_campaign
from game.campaign.sorts import is_campaign, is_gauntlet
from game.campaign.watching import LevelWatcher
from game.client.app import App
from game.client.campaigns.trip import Trip
from game.client.crash_reports import reenactment
from game.client.lessons.screen import watched_screen
from game.client.replay.screen import ReplayScreen
from game.engine.faults import TerminalError
from game.engine.plain_text import legible
from game.engine.reading import read_authored
from game.progress import crash_logs
from game.progress.match_files import looks_like_match, read_start, unpack_match
from game.progress.replays import read_replay


class Opening(NamedTuple):
    begin: Callable[[App], object]
    is_crash: bool = False


def opening(path: Path) -> Opening:
    if path.suffix.lower() == crash_logs.SUFFIX:
        file = unpack_match(path, read_start(path))
        match = crash_logs.relived(file)
        return Opening(lambda app: app.show(reenactment(app, match, file.summary)), is_crash=True)
    if looks_like_match(path):
        replay = read_replay(path)
        return Opening(lambda app: app.show(ReplayScreen(app, replay, app.go_home)))
    table = read_authored(path)
    if is_gauntlet(table):
        raise TerminalError(f"{path}: a gauntlet is played from Solo, under Your own gauntlets")
    if is_campaign(table):
        campaign = replace(load_campaign(path), id=f"file/{legible(path.name)}")
        return Opening(lambda app: Trip(app, campaign, app.go_home).go_on())
    watcher = LevelWatcher(path)
    return Opening(lambda app: app.show(watched_screen(app, watcher)))
