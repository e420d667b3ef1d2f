"""The ways into the editor."""

from collections.abc import Callable
from typing import Any

from game.client.modes.analysis.editor.screen import EditorScreen
from game.client.ui.dialogs import notice_dialog
from game.client.ui.screen import Host
from game.editing.editor import PositionEditor
from game.engine.match import Match
from game.engine.reading import InputError
from game.games import edition
from game.lessons.pacing import plain_answer


def edit_position(
    app: Host, match: Match[Any] | None, seat: int, back: Callable[[], object]
) -> None:
    """A board's position, whose `seat` becomes the player's. None is one that cannot be had."""
    try:
        if match is None:
            raise InputError("fault.editor.no_guess")
        snapshot, answers, _ = match.position
        editor = PositionEditor(match.rules.name, snapshot, seat)
    except InputError as error:
        app.open(notice_dialog(app, [app.words("editor.impossible", detail=error.text)]))
        return
    app.show(screen := EditorScreen(app, editor, back))
    if lost := tuple(dict.fromkeys(("moment",) * bool(answers) + editor.lost)):
        screen.tell_lost(lost)


def edit_new_game(app: Host, match: Match[Any], back: Callable[[], object]) -> None:
    """A game that has just been laid out, as it stands in its first main phase."""
    main = edition(match.rules.name).main_decision
    while match.decision is not None and match.decision.kind != main:
        match.answer(plain_answer(match.decision))
    app.show(EditorScreen(app, PositionEditor(match.rules.name, match.position.snapshot), back))
