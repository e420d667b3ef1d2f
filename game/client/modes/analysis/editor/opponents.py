"""Choosing an opponent, and playing an edited position out against it."""

from collections.abc import Callable
from functools import partial

from game.ai.rival import LEVELS
from game.client.base.words import Words
from game.client.play.duel_start import AUTOMA, YOU
from game.client.play.rival_levels import rival_name, rival_player
from game.client.play.saved_match import SavedMatch, new_match
from game.client.play.saved_match_session import SavedMatchSession
from game.client.ui.dialogs import Way, menu_dialog
from game.client.ui.screen import Dialog, Host
from game.editing.editor import PositionEditor
from game.engine.match import Match
from game.storage.match_files import MatchSetup
from game.storage.rematches import Swap
from game.storage.seating import Player, Seating

_GREEDY = Player("spirit.computer", bot="greedy")


def bots(words: Words) -> dict[str, str]:
    """What each is called, by its name."""
    return {level: rival_name(words, level) for level in LEVELS} | {
        "greedy": words("editor.greedy")
    }


def opponents(words: Words, editor: PositionEditor) -> dict[str, str]:
    """The bots, and the automa where the game has one. It comes first if it is seated."""
    if editor.seats_automa:
        return {"automa": words("seat.automa")} | bots(words)
    return bots(words) | (
        {} if editor.seats_automa is None else {"automa": words("editor.as_automa")}
    )


def opponent_dialog(app: Host, offered: dict[str, str], chosen: Callable[[str], object]) -> Dialog:
    ways: list[Way] = [(name, text, partial(chosen, name)) for name, text in offered.items()]
    ways.append(("cancel", app.words("answer.cancel"), lambda: None))
    return menu_dialog(app, app.words("editor.against"), ways, width=860)


def play_out(app: Host, editor: PositionEditor, back: Callable[[], object], bot: str) -> None:
    """As a saved match that counts in no results. Raises `InputError` if the bot cannot sit."""
    state = editor.against(automa=bot == "automa")
    opponent = {"automa": AUTOMA, "greedy": _GREEDY}.get(bot) or rival_player(bot)
    match, setup = Match(editor.edition.rules, state), MatchSetup(Seating((YOU, opponent)))
    app.show(new_match(app, match, setup, partial(_Trial, back), branched=True).screen())


class _Trial(SavedMatch):
    """Leaving it, or a new try of it, goes back to the editor."""

    def __init__(self, back: Callable[[], object], app: Host, session: SavedMatchSession) -> None:
        super().__init__(app, session)
        self._back = back

    def back(self) -> None:
        self._back()

    def rematch(self, swap: Swap | None = None) -> None:
        app, session = self.app, self.session
        match, mode = Match(session.match.rules, session.first_state), partial(_Trial, self._back)
        app.show(new_match(app, match, session.setup, mode, branched=True).screen())
