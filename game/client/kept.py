"""Starting a match that is saved as it goes, coming back to it, and asking how it ended."""

from typing import TYPE_CHECKING, Any

from game.client.kept_screen import KeptScreen, ScreenMaker, new_screen, resumed_screen
from game.engine.events import Result
from game.engine.match import Match
from game.progress.match_files import MatchFileError, Terms
from game.progress.seating import Seating

if TYPE_CHECKING:
    from game.client.app import App


def start_match(app: "App", match: Match[Any], seating: Seating) -> str:
    """Save a match, show its screen, and give its id."""
    screen = new_screen(app, match, Terms(seating))
    app.show(screen)
    return screen.session.id


def resume_match(app: "App", match_id: str, screen: ScreenMaker = KeptScreen) -> bool:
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


def match_result(app: "App", match_id: str) -> Result | None:
    """None while the match is unfinished, or if it is gone."""
    summary = app.matches.summary(match_id)
    return None if summary is None else summary.result
