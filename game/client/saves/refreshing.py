"""Learning which matches another copy of the game has tied to a series, a campaign or a run."""

from game.client.modes.solo.store import solo_profiles
from game.client.ui.screen import Host
from game.storage.series import stored_series


def refresh_modes(app: Host) -> None:
    """Matches are listed from the disk, so whatever waits for them must be read as freshly.

    It is safe in the lists of games, where no series, campaign or run is open.
    """
    stored_series(app.files).refresh()
    solo_profiles(app).refresh()
