"""The position editor: a game's own table, on which nothing is played and anything can be moved."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

from game.client.base import theme
from game.client.base.words import Rich, coloured
from game.client.modes.analysis.editor import names
from game.client.modes.analysis.editor.desk import Desk
from game.client.modes.analysis.editor.fittings import FITTINGS
from game.client.modes.analysis.editor.handling import Handling
from game.client.modes.analysis.editor.making import LevelMaker
from game.client.modes.analysis.editor.opponents import opponent_dialog, opponents, play_out
from game.client.modes.analysis.editor.panels import Console, sides_panel
from game.client.play.session import Session
from game.client.play.skins import SKINS
from game.client.table.key_list import keys_dialog
from game.client.table.table import Commands
from game.client.ui import routes
from game.client.ui.dialogs import Way, ask_first, menu_dialog, notice_dialog
from game.client.ui.screen import Host, Screen
from game.client.ui.widgets import Button, tool_button
from game.editing.draft import BOX, key_for
from game.editing.editor import PositionEditor
from game.engine.match import Match
from game.engine.reading import InputError
from game.engine.zones import SEAT_NAMES, SEATS

_NAMES = ("seat.you", "seat.opponent")
_KEYS = (
    ("← ↑ → ↓ Enter", "editor.keys.use"),
    ("I", "keys.zoom"),
    ("U Ctrl+Z", "keys.undo"),
    ("R", "editor.redo"),
    ("E", "editor.analyse"),
    ("Esc", "keys.pause"),
)
_NOTE_SECONDS = 10


class _StillSession(Session):
    """Its match is halted before its first step, so no rule is ever run."""

    def __init__(self, editor: PositionEditor) -> None:
        self._editor = editor
        super().__init__(self._halted(), (0,), _NAMES)
        self.open_hands = True

    def catch_up(self) -> None:
        self._match = self._halted()

    def _halted(self) -> Match[Any]:
        return Match(self._editor.edition.rules, self._editor.state, halt=lambda _: True)


class EditorScreen(Screen):
    music = "duel"
    finish_key = "E"

    def __init__(self, app: Host, editor: PositionEditor, back: Callable[[], object]) -> None:
        super().__init__(app, back)
        self.editor, self._fittings = editor, FITTINGS[editor.game]
        self._session = _StillSession(editor)
        self._kept = [editor.draft]
        """The positions that may be lost: the first, and those saved or given up."""
        self.maker = LevelMaker(app, editor, self.show_again, self._let_go)
        self._stirring = False

    @property
    def has_unsaved_work(self) -> bool:
        return self.editor.draft not in self._kept

    def build(self) -> None:
        app, skin = self.app, SKINS[self.editor.game]
        app.stage.animator.cancel_all()
        self._session.catch_up()
        self._built_for = self._seating()
        commands = Commands(lambda _: None, self.undo, self.redo, self.open_menu)
        (port,) = self._session.ports()
        self.table = table = self.add(skin.table(app, port, commands))
        self.scenery, table.keys, words = table.scenery, _KEYS, table.words
        skin.replay.clear(table)
        desk = Desk(app, self.editor, words, skin.picture, self._show)
        self.handling = Handling(desk, table, self._fittings)
        shared: list[Way] = [
            ("table", words("editor.table"), partial(self.handling.open_settings, None)),
            ("more", words("editor.more"), self._open_more),
        ]
        table.add(sides_panel(app, words, self._ways_for, shared))
        onward: list[Way] = [
            ("play", words("editor.play"), self._choose_opponent),
            ("make", words("editor.make"), lambda: app.open(self.maker.kinds_dialog())),
        ]
        self._console = table.add(Console(app, words, skin.replay.console, onward))
        self._replace_buttons()
        self._show()

    def tell_lost(self, lost: tuple[str, ...]) -> None:
        """Say what the position had that the editor cannot hold."""
        words = self.table.words
        keys = ("editor.moment" if kind == "moment" else f"export.lost.{kind}" for kind in lost)
        lines: list[Rich] = [coloured(words.rich("editor.lost"), theme.BRIGHT_GOLD)]
        self.table.caption.announce(*lines, *map(words.rich, keys), seconds=_NOTE_SECONDS)

    def update(self, dt: float) -> None:
        if self.app.dialogs:
            self.handling.carrier.cancel()
        stirred, self._stirring = self._stirring, self.app.stage.animator.busy
        if stirred:
            self._fittings.follow(self.table)

    def intercept(self, event: pygame.Event) -> bool:
        return self.handling.carrier.take(event)

    def on_key(self, event: pygame.Event) -> bool:
        keys: dict[int, Callable[[], object]] = {
            pygame.K_u: self.undo,
            pygame.K_BACKSPACE: self.undo,
            pygame.K_r: self.redo,
            pygame.K_e: self.analyse,
            pygame.K_p: partial(self.table.controls.on_key, event),
            pygame.K_F1: self._open_keys,
            pygame.K_ESCAPE: self.open_menu,
        }
        if event.key in keys:
            keys[event.key]()
        return event.key in keys

    def undo(self) -> None:
        if self.editor.can_undo:
            self.handling.change(self.editor.undo, "undo")

    def redo(self) -> None:
        if self.editor.can_redo:
            self.handling.change(self.editor.redo)

    def analyse(self) -> None:
        match = Match(self.editor.edition.rules, self.editor.state)
        self.app.go(routes.Analysis(match, self.show_again, names=_NAMES))

    def open_menu(self) -> None:
        app, words = self.app, self.app.words
        items: list[Way] = [
            ("resume", words("menu.resume"), lambda: None),
            ("controls", words("menu.controls"), self._open_keys),
            (
                "glossary",
                words("menu.glossary"),
                partial(app.go, routes.Glossary(self.editor.game)),
            ),
            ("settings", words("menu.settings"), partial(app.go, routes.Settings())),
            ("leave", words("menu.leave"), self.back),
        ]
        app.open(menu_dialog(app, words("editor.title"), items))

    def back(self) -> None:
        question, no, yes = (self.app.words(f"editor.{k}") for k in ("leave", "stay", "discard"))
        ask_first(self.app, self.has_unsaved_work, question, no, yes, self._leave)

    def _leave(self) -> None:
        self._let_go()
        self.way_back()

    def _let_go(self) -> None:
        self._kept.append(self.editor.draft)

    def _seating(self) -> object:
        """What a table is built for."""
        keys = (key_for(seat, key) for seat in SEATS for key in ("goddesses", "automa", "twists"))
        return [self.editor.draft.values.get(key) or None for key in keys]

    def _show(self) -> None:
        if self._seating() != self._built_for:
            self.show_again()
            return
        self._session.catch_up()
        table, editor = self.table, self.editor
        table.sync(table.port.view())
        table.caption.announce()
        table.controls.offer(None)
        table.controls.light_undo(editor.can_undo)
        self._redo.enabled = editor.can_redo
        self._console.show(editor.doubts)
        self._stirring = True

    def _ways_for(self, seat: int) -> list[Way]:
        words, name, handling = self.app.words, SEAT_NAMES[seat], self.handling
        lineup, box = words(f"editor.lineup.{self.editor.game}"), key_for(seat, BOX)
        return [
            (f"{name} lineup", lineup, partial(self._pick_lineup, seat, lineup)),
            (f"{name} cards", words("editor.cards"), partial(handling.open_piles, box)),
            (f"{name} numbers", words("editor.numbers"), partial(handling.open_settings, seat)),
        ]

    def _pick_lineup(self, seat: int, name: str) -> None:
        title = self.table.words("editor.place_of", name=name, who=seat)
        held = self.editor.draft.values.get(key_for(seat, "goddesses"), ())
        self._fittings.pick_lineup(
            self, title, held, partial(self._change, self.editor.set_lineup, seat)
        )

    def _change(self, change: Callable[..., object], *arguments: object) -> None:
        self.handling.change(partial(change, *arguments))

    def _open_more(self) -> None:
        app, words, editor = self.app, self.app.words, self.editor
        ways: list[Way] = [
            ("swap", words("editor.swap"), partial(self._change, editor.swap_sides)),
            ("gather", words("editor.gather"), partial(self._change, editor.gather)),
        ]
        if (seated := editor.seats_automa) is not None:
            text = words("editor.seat_player" if seated else "editor.seat_automa")
            ways.append(("automa", text, partial(self._change, editor.seat_automa, not seated)))
        ways.append(("cancel", words("answer.cancel"), lambda: None))
        app.open(menu_dialog(app, words("editor.more"), ways, width=860))

    def _choose_opponent(self) -> None:
        self.app.open(opponent_dialog(self.app, opponents(self.app.words, self.editor), self._play))

    def _play(self, bot: str) -> None:
        try:
            play_out(self.app, self.editor, self.show_again, bot)
        except InputError as error:
            self.app.open(notice_dialog(self.app, names.refusal(self.app.words, error)))

    def _open_keys(self) -> None:
        self.app.open(keys_dialog(self.table))

    def _replace_buttons(self) -> None:
        """Redo stands where the log does in a game, and Analyse in place of End turn."""
        app, words, controls = self.app, self.app.words, self.table.controls
        log, end = controls.tools["log"], controls.end_button
        text = words("editor.redo")
        self._redo = tool_button(app, "arrow-right", text, self.redo, log.width, log.height, "R")
        text = words("editor.analyse")
        analyse = Button(app, text, self.analyse, end.width, end.height, look="primary", key="E")
        for new, old, name in ((self._redo, log, "redo"), (analyse, end, "analyse")):
            new.position, new.name = old.position, name
            old.remove()
            self.table.add(new)
        for button in (controls.tools["undo"], self._redo, analyse):
            controls.explain(button, partial(list, [words.rich(f"editor.about.{button.name}")]))
