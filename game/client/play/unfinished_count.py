"""How many games wait to be continued, found without loading any game's rules."""

from game.client.play.series.store import saved_series
from game.client.ui.screen import Host
from game.storage.network_games import stored_network_games
from game.storage.series import stored_series


def count_unfinished(app: Host) -> int:
    """The duel that a series waits for counts as part of that series."""
    stored_series(app.files).refresh()
    saved = saved_series(app)
    alone = {each.id for each in app.matches.listing(finished=False)} - saved.awaited().keys()
    return len(alone) + len(saved.series) + len(stored_network_games(app.files).value.games)
