"""What `play` shows first. The file is read at once, so that one of no use opens no window."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.campaign.roads.library import campaign_at
from game.campaign.sorts import is_campaign, is_gauntlet
from game.campaign.watching import LevelWatcher
from game.client.app import App
from game.client.campaigns.trip import Trip
from game.client.crash_reports import reenactment
from game.client.lessons.screen import watched_screen
from game.client.replay.opening import watch
from game.engine.faults import TerminalError
from game.engine.reading import read_authored
from game.progress import crash_logs
from game.progress.cabinet import Cabinet
from game.progress.folders import custom_levels_folder, data_folder
from game.progress.match_files import looks_like_match, read_start, unpack_match
from game.progress.replays import Replay, read_replay
from game.progress.rescue import is_rescue
from game.progress.seating import Seating
from game.progress.series import kept_series


class Opening(NamedTuple):
    begin: Callable[[App], object]
    is_crash: bool = False


def opening(path: Path) -> Opening:
    if is_rescue(path):
        return Opening(lambda app: app.recover(path))
    if path.suffix.lower() == crash_logs.SUFFIX:
        file = unpack_match(path, read_start(path))
        if _is_of_a_series_on(file.summary.terms.seating):
            raise TerminalError(
                f"{path}: this duel's series is still on, and its cards are secret. To open it"
                " now, set SAKURA_DUEL_HOME to another folder"
            )
        match = crash_logs.relived(file)
        return Opening(lambda app: app.show(reenactment(app, match, file.summary)), is_crash=True)
    if looks_like_match(path):
        replay = read_replay(path)
        return Opening(lambda app: _watch_from_title(app, replay))
    table = read_authored(path)
    if is_gauntlet(table):
        raise TerminalError(f"{path}: a gauntlet is played from Solo, under Your own gauntlets")
    if is_campaign(table):
        campaign = campaign_at(path, custom_levels_folder())
        return Opening(lambda app: Trip(app, campaign, app.go_home).go_on())
    watcher = LevelWatcher(path)
    return Opening(lambda app: app.show(watched_screen(app, watcher)))


def _is_of_a_series_on(seating: Seating) -> bool:
    """A crash is relived with no data folder, so its screens cannot tell."""
    if seating.series is None or seating.open_hands:
        return False
    return kept_series(Cabinet(data_folder())).value.find(seating.series) is not None


def _watch_from_title(app: App, replay: Replay) -> None:
    app.go_home()  # The viewer may first ask who is watching, and be called off.
    watch(app, replay, app.go_home)
