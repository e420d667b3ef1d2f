"""The replay viewer: a game's own table, worked from a console."""

from collections.abc import Callable
from functools import partial

import pygame

from game.client.modes.replay.console import Console
from game.client.modes.replay.dialogs import file_dialog
from game.client.modes.replay.playback import Playback
from game.client.modes.replay.session import ReplaySession
from game.client.play.series.secrecy import bars_analysis
from game.client.play.skins import SKINS
from game.client.table.journal import Ticker, journal_dialog
from game.client.table.key_list import keys_dialog
from game.client.table.table import NOTES, Commands
from game.client.ui import routes
from game.client.ui.dialogs import Way, menu_dialog
from game.client.ui.screen import Host, Screen
from game.client.ui.widgets import Button, tool_button
from game.engine.events import VIEWERS
from game.engine.zones import Viewer
from game.storage.replays import Replay

SPEEDS = (0.5, 1.0, 2.0, 4.0)
_KEYS = (
    ("Space", "replay.keys.play"),
    ("← →", "replay.keys.step"),
    ("PgUp PgDn", "replay.keys.turn"),
    ("Home End", "replay.keys.ends"),
    ("S", "replay.keys.speed"),
    ("V", "replay.keys.view"),
    ("C", "replay.play_on_here"),
    ("A", "analysis.open"),
    ("X", "replay.keys.export"),
    ("Tab ↑ ↓ Enter", "keys.focus"),
    ("I", "keys.zoom"),
    ("L", "keys.log"),
    ("Esc", "keys.pause"),
)
_NOTE_SECONDS = 12


class ReplayScreen(Screen):
    music = "duel"

    def __init__(
        self, app: Host, replay: Replay, back: Callable[[], object], only: int | None = None
    ) -> None:
        super().__init__(app, back)
        self.session = ReplaySession(replay, only)
        self.playback = Playback(self.session, app.stage.animator)
        self.speed = 1.0
        self.is_from_review = False
        self._scrubbing = False

    @property
    def busy(self) -> bool:
        return self.playback.playing

    def build(self) -> None:
        app, session = self.app, self.session
        app.stage.animator.cancel_all()
        commands = Commands(lambda _: None, lambda: None, self.open_log, self.open_menu)
        skin = SKINS[session.summary.game]
        self.table = table = self.add(skin.table(app, session.port(), commands))
        self.scenery, table.keys = table.scenery, _KEYS
        self.playback.attach(table)
        table.add(Ticker(app, self.playback.journal, self.open_log))
        skin.replay.clear(table)
        self.console = table.add(Console(self))
        self._replace_buttons()
        self._add_analyse_button()
        app.stage.focus.set(self.find("play"))
        if session.only is not None:
            note = table.words.rich("replay.secret.view", who=session.only)
            table.caption.announce(note, seconds=_NOTE_SECONDS)
        elif session.outdated:
            table.caption.announce(app.words.rich("replay.outdated"), seconds=_NOTE_SECONDS)

    def update(self, dt: float) -> None:
        self.app.stage.animator.speed = self.app.profile.speed * self.speed
        if not self.app.dialogs:
            self.playback.proceed()
        self._play_on.enabled = self.session.only is None and self.playback.at < self.playback.last

    def intercept(self, event: pygame.Event) -> bool:
        """The timeline follows the pointer for as long as it is held."""
        if event.type not in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            return False
        stage, timeline, playback = self.app.stage, self.console.timeline, self.playback
        at = stage.from_pixels(event.pos)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._scrubbing = event.button == pygame.BUTTON_LEFT and stage.root.hit(at) is timeline
        elif event.type == pygame.MOUSEBUTTONUP:
            self._scrubbing = False
        if self._scrubbing:
            playback.pause()
            if timeline.stop_at(at) != playback.at or playback.between:
                playback.jump(timeline.stop_at(at))
        return False

    def on_key(self, event: pygame.Event) -> bool:
        playback, by_turn = self.playback, event.mod & pygame.KMOD_SHIFT
        keys: dict[int, Callable[[], object]] = {
            pygame.K_SPACE: playback.toggle,
            pygame.K_LEFT: playback.previous_turn if by_turn else playback.backward,
            pygame.K_RIGHT: playback.next_turn if by_turn else playback.forward,
            pygame.K_PAGEUP: playback.previous_turn,
            pygame.K_PAGEDOWN: playback.next_turn,
            pygame.K_HOME: lambda: playback.jump(0),
            pygame.K_END: lambda: playback.jump(playback.last),
            pygame.K_s: self.next_speed,
            pygame.K_v: self._next_view,
            pygame.K_c: self.play_on,
            pygame.K_a: self.analyse,
            pygame.K_x: self.export,
            pygame.K_l: self.open_log,
            pygame.K_i: lambda: self.table.controls.on_key(event),
            pygame.K_p: lambda: self.table.controls.on_key(event),
            pygame.K_F1: self._open_keys,
            pygame.K_ESCAPE: self._leave_or_pause,
        }
        if event.key in keys:
            keys[event.key]()
        return event.key in keys

    def next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def look_through(self, eyes: Viewer) -> None:
        if eyes != self.session.only and self._refuses():
            return
        focus = self.app.stage.focus
        name = focus.focused.name if focus.focused else ""
        self.session.look_through(eyes)
        self.rebuild()
        focus.set(self.console.find(name or "play"))

    def play_on(self) -> None:
        if self._refuses():
            return
        if self.playback.at < self.playback.last:
            self.session.play_on(self.app, self.table, self._hold())
        else:
            self.app.sounds.play("deny")
            self.table.caption.announce(self.app.words.rich("replay.over"), seconds=4)

    def review(self) -> None:
        if self.is_from_review:
            self.back()
        else:
            self.playback.pause()
            self.session.review(self.app, self.show_again)

    def _leave_or_pause(self) -> None:
        (self.back if self.is_from_review else self.open_menu)()

    def analyse(self) -> None:
        self.session.analyse(self.app, self._hold(), self.show_again)

    def export(self) -> None:
        if not self._refuses():
            self.session.export(self.app, self.table, self._hold())

    def open_log(self) -> None:
        self.app.open(journal_dialog(self.app, self.playback.journal))

    def open_menu(self) -> None:
        app, words = self.app, self.app.words
        path, seating = self.session.path, self.session.summary.setup.seating
        items: list[Way] = [
            ("resume", words("menu.resume"), lambda: None),
            ("controls", words("menu.controls"), self._open_keys),
            ("review", words("review.title"), self.review),
            ("file", words("saves.send"), lambda: app.open(file_dialog(app, path, seating))),
            (
                "glossary",
                words("menu.glossary"),
                lambda: app.go(routes.Glossary(self.table.words.game)),
            ),
            ("settings", words("menu.settings"), partial(app.go, routes.Settings())),
            ("leave", words("menu.leave"), self.back),
        ]
        app.open(menu_dialog(app, words("replay.title"), items))

    def _refuses(self) -> bool:
        """Whether the other side's cards are still secret. If so, it says so."""
        if self.session.only is not None:
            self.app.sounds.play("deny")
            self.table.caption.announce(self.app.words.rich("replay.about.secret"), seconds=4)
        return self.session.only is not None

    def _hold(self) -> int:
        """Come to rest at the last stop, and say how many events led to it."""
        self.playback.pause()
        self.playback.jump(self.playback.at)
        return self.session.stops[self.playback.at].events

    def _next_view(self) -> None:
        self.look_through(VIEWERS[(VIEWERS.index(self.session.eyes) + 1) % len(VIEWERS)])

    def _open_keys(self) -> None:
        self.app.open(keys_dialog(self.table))

    def _add_analyse_button(self) -> None:
        """It stands where Hint does in a game."""
        app, words = self.app, self.app.words
        button = Button(
            app, words("analysis.open"), self.analyse, 230, 54, icon="eye", key="A", size=23
        )
        button.position, button.name = (NOTES.x, NOTES.bottom - 60), "analyse"
        button.enabled = not bars_analysis(app, self.session.summary.setup.seating)
        about = words.rich("analysis.about.replay" if button.enabled else "analysis.barred")
        self.table.controls.explain(self.table.add(button), partial(list, [about]))

    def _replace_buttons(self) -> None:
        """Export stands where Undo does in a game, and Play on in place of End turn."""
        app, words, controls = self.app, self.app.words, self.table.controls
        undo, end = controls.tools["undo"], controls.end_button
        text = words("replay.export")
        tool = tool_button(app, "export", text, self.export, undo.width, undo.height, "X")
        text = words("replay.play_on")
        self._play_on = Button(app, text, self.play_on, end.width, end.height, key="C", size=24)
        for new, old, name in ((tool, undo, "export"), (self._play_on, end, "play_on")):
            new.position, new.name = old.position, name
            old.remove()
            self.table.add(new)
        tool.enabled = self.session.only is None
        for button in (tool, self._play_on):
            about = words.rich(f"replay.about.{button.name if tool.enabled else 'secret'}")
            controls.explain(button, partial(list, [about]))
