"""What is done, written down and said about an unexpected error."""

import time
import traceback
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.client.base import theme
from game.client.modes.replay.screen import ReplayScreen
from game.client.play.local_port import LocalPort, session_behind
from game.client.play.saved_match import SavedMatch
from game.client.play.saved_match_session import SavedMatchSession
from game.client.play.session import Session
from game.client.table.match_screen import MatchScreen
from game.client.ui import routes
from game.client.ui.dialogs import notice_dialog
from game.client.ui.screen import DEAF_SECONDS, Dialog, Host, Screen
from game.client.ui.widgets import paragraph
from game.engine.faults import InputError
from game.engine.match import Match
from game.engine.plain_text import printable
from game.engine.records import Recorder
from game.engine.words import Translated
from game.engine.zones import SEATS
from game.storage.crash_logs import write_log
from game.storage.match_files import MatchSetup, Summary, pack_match, read_start
from game.storage.matches import MatchShelf
from game.storage.seating import Player, Seating


def recover(app: Host, error: Exception, inputs: Iterable[str]) -> None:
    """Leaves the player on the title, with an apology as the last dialog."""
    kept, blame = secure_match(app), app.sitting.blame() if app.sitting else None
    log = report(app, error, inputs)
    with suppress(Exception):
        app.screen.depart()
    app.thinker.close()
    app.sounds.hushed = False
    for dialog in app.dialogs[::-1]:
        app.close(dialog)
    app.screen.remove()  # None of its code is to run again.
    app.screen = app.stage.root.add(Screen(app))
    app.go(routes.Title())
    cause = error.text if type(error) is InputError else None
    if blame is None:
        app.open(apology(app, log, kept=kept, cause=cause))
    else:
        app.open(notice_dialog(app, app.words.say(blame)))


def secure_match(app: Host) -> bool:
    """Whether the match on show is now on disk, as it stood at its last whole decision.

    It is not saved again, since a half-made move must not take that decision's place.
    """
    screen = app.screen
    with suppress(Exception):
        app.matches.flush()
        session = session_behind(screen.port) if isinstance(screen, MatchScreen) else None
        if isinstance(session, SavedMatchSession):
            return app.matches.path(session.id, finished=False).exists()
    return False


def report(app: Host, error: Exception, inputs: Iterable[str]) -> Path | None:
    """Goes to the terminal if it cannot be written to a file."""
    notes = [
        f"Screen: {' > '.join(type(each).__name__ for each in (app.screen, *app.dialogs))}",
        f"Window: {app.stage.size}, language: {app.words.language}",
        "Last input:",
        *(f"  {each}" for each in inputs),
    ]
    match = None
    try:
        match = _match_on_show(app)
    except Exception as second:
        notes.append(f"The match could not be written down: {second!r}")
    if app.folder is not None:
        with suppress(OSError):
            return write_log(app.folder, error, notes, match)
    traceback.print_exception(error)
    return None


def _match_on_show(app: Host) -> bytes | None:
    """With the answer that raised the error, if one did."""
    screen = app.screen
    if isinstance(screen, ReplayScreen):
        return read_start(screen.session.path)
    if not isinstance(screen, MatchScreen) or not isinstance(screen.port, LocalPort):
        return None
    session = session_behind(screen.port)
    saved = app.matches.summary(session.id) if isinstance(session, SavedMatchSession) else None
    return pack_match(saved or _stand_in(session), Recorder(session.match).text())


def _stand_in(session: Session) -> Summary:
    """For a game that is never saved as a match, such as a lesson's."""
    first, second = (
        Player(session.names[seat], bot=None if seat in session.humans else "greedy")
        for seat in SEATS
    )
    return Summary(
        game=session.match.rules.name,
        setup=MatchSetup(Seating((first, second), session.open_hands)),
        lineups=((), ()),
        saved_at=time.time(),
        turn=session.match.position.snapshot.turn,
        life=(0, 0),
        result=None,
        bot_seed=0,
    )


def apology(app: Host, log: Path | None, *, kept: bool, cause: Translated | None = None) -> Dialog:
    """A `cause` is a fault in a file, such as one of a damaged install."""
    words = app.words
    dialog = Dialog(app, 1100, 470, words("crash.title"))
    dialog.name, dialog.deaf_for = "crash", DEAF_SECONDS
    what = words("crash.sorry") if cause is None else cause[words.language]
    news = "\n".join((what, *[words("crash.match_kept")] * kept))
    where = words("crash.logged", file=printable(log, 300)) if log else words("crash.not_logged")
    panel = dialog.panel
    panel.add(paragraph(app, news, 60, 116, 980, 28, height=130, align="centre"))
    panel.add(paragraph(app, where, 60, 262, 980, 22, theme.MUTED, height=86, align="centre"))
    dialog.add_buttons(("ok", words("menu.ok"), lambda: None))
    return dialog


def reenactment(app: Host, match: Match[Any], summary: Summary) -> Screen:
    """A log's match, animated from its start, with its bots as they were. Nothing is saved."""
    session = SavedMatchSession(MatchShelf(None), "", match, summary.setup, summary.bot_seed)
    return SavedMatch(app, session).screen()
