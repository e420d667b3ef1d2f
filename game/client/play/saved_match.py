"""Starting a match that is saved as it goes, and coming back to it."""

from typing import Any

from game.client.play.saved_match_screen import (
    SavedMatchScreen,
    ScreenMaker,
    new_screen,
    resumed_screen,
)
from game.client.ui.screen import Host
from game.engine.match import Match
from game.storage.match_files import MatchFileError, MatchSetup
from game.storage.seating import Seating


def start_match(
    app: Host, match: Match[Any], seating: Seating, screen: ScreenMaker = SavedMatchScreen
) -> str:
    """Save a match, show its screen, and give its id."""
    table = new_screen(app, match, MatchSetup(seating), screen=screen)
    app.show(table)
    return table.session.id


def resume_match(app: Host, match_id: str, screen: ScreenMaker = SavedMatchScreen) -> bool:
    """Show a match where it stood. False if it is gone, or unreadable, which a notice explains."""
    try:
        file = app.matches.load(match_id)
        if file is None:
            return False
        app.show(resumed_screen(app, match_id, file, screen))
    except MatchFileError as error:
        app.matches.tell(error.phrase)
        return False
    return True
