"""The position editor, and the making of a level."""

from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game.ai.worker import Thinker, Thought
from game.client.modes.analysis.editor.screen import EditorScreen
from game.client.shell.app import App
from game.client.ui import routes
from game.client.ui.text_field import TextField
from game.devtools.shots.posing import Shot, click, point_at, press, settle
from game.editing.editor import PositionEditor
from game.games import edition

_DUEL = {
    "turn": 9,
    "distance": 5,
    "dust": 11,
    "a": {
        "goddesses": ["yurina", "shisui"],
        "life": 4,
        "flare": 3,
        "vigor": 1,
        "hand": ["Slash", "Hilt Strike"],
        "discard": ["Brandish"],
        "enhancements": {"Spirit of Fire": 2},
    },
    "b": {"goddesses": ["himika", "thallya"], "life": 2, "flare": 4, "aura": 2, "hand": ["Shoot"]},
}
_SPIRIT = {
    "a": {"mana": 4, "hand": ["Mjolnir", "Berserker"], "field": ["Jotunn"]},
    "b": {"life": 9, "hand": ["Inferno"], "field": ["Hellhound", "Kasha"], "frozen": ["Kasha"]},
}


_SPIRIT_DECKS = ("northern-saga", "hellfire")


class _Stalled(Thinker):
    def think(self, task: Any, fallback: Any, seconds: float) -> Thought[Any]:
        return Thought(task, fallback, seconds)


def _editor(app: App, *clicks: str, game: str = "sakura") -> EditorScreen:
    start = _DUEL if game == "sakura" else _SPIRIT
    editor = PositionEditor(game, edition(game).position(start))
    for seat, name in enumerate("ab"):  # The rest of each deck is dealt.
        starter = (_SPIRIT_DECKS[seat],)
        editor.set_lineup(seat, editor.start[name].get("goddesses", starter))
    app.show(screen := EditorScreen(app, editor, partial(app.go, routes.Title())))
    settle(app)
    for name in clicks:
        click(app, name)
    return screen


def _carrying(app: App) -> None:
    _editor(app)
    point_at(app, "a.hand:01-yurina-o-n-1")
    start = app.stage.pointer
    assert start is not None
    app.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=app.stage.to_pixels(start), button=1))
    app.handle(pygame.Event(pygame.MOUSEMOTION, pos=app.stage.to_pixels((600, 940))))


def _proving(app: App) -> None:
    thinker, app.thinker = app.thinker, _Stalled()
    _editor(app, "make", "puzzle")
    app.thinker = thinker


def _recording(app: App) -> None:
    _editor(app, "make", "lesson", "advance", "remark")
    field = app.stage.focus.focused
    assert isinstance(field, TextField)
    field.set(app.words("editor.level.first_step"))
    press(app, pygame.K_ESCAPE)


def _words(app: App) -> None:
    _recording(app)
    click(app, "a.hand:01-yurina-o-n-1")
    click(app, "remark")


def _saved(app: App) -> None:
    screen = _editor(app)
    app.open(screen.maker.saved_dialog(Path("levels") / "lesson-2026-04-01-120000.toml"))


SHOTS: dict[str, Shot] = {
    "editor": _editor,
    "editor-spirit": partial(_editor, game="spirit"),
    "editor-carrying": _carrying,
    "editor-card": lambda app: _editor(app, "a.enhancements:01-yurina-o-n-7", "to a.specials"),
    "editor-piles": lambda app: _editor(app, "a cards"),
    "editor-numbers": lambda app: _editor(app, "b numbers"),
    "editor-tokens": lambda app: _editor(app, "about distance"),
    "editor-kinds": lambda app: _editor(app, "make"),
    "editor-proving": _proving,
    "editor-recording": _recording,
    "editor-words": _words,
    "editor-saved": _saved,
}
