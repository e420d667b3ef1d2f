"""Takes each input event to what it is meant for: a field, a dialog, the screen or the stage."""

from typing import TYPE_CHECKING
from weakref import WeakSet

import pygame

from game.client.base.bindings import key_name
from game.client.base.chords import is_chord
from game.client.shell.double_clicks import DoubleClicks
from game.client.shell.double_presses import DoublePresses
from game.client.shell.inspecting import InspectHint
from game.client.shell.text_input import Typing
from game.client.ui.devices import MENU_KEY
from game.client.ui.text_field import TextField
from game.scene import Node, Scroller
from game.scene.focus import DIRECTIONS

if TYPE_CHECKING:
    from game.client.shell.app import App

_BY_HAND = (
    *(pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING),
    *(pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL),
)
_SCROLLS = {"scroll up": -110, "scroll down": 110}


class InputRouter:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._typing = Typing(app)
        self._double_clicks = DoubleClicks()
        self.double_presses = DoublePresses(app)
        self._hint = app.stage.root.add(InspectHint(app))
        self._pointed_on: WeakSet[Node] = WeakSet()
        """The screen or dialog that was on top when the pointer last moved."""
        app.stage.on_key = self._on_key

    @property
    def is_typing(self) -> bool:
        return self._typing.field is not None

    def handle(self, event: pygame.Event) -> None:
        app = self._app
        for press in app.devices.notice(event):
            self._on_pad(press.button)
        if event.type in _BY_HAND:
            app.idle_seconds = 0.0
        self._typing.notice(event)
        if event.type == pygame.KEYDOWN:
            self._on_keyboard(event)
        elif not self._is_accidental(event):
            self._disregard_a_resting_pointer(event)
            if not self._typing.take(event):
                self._deliver(event)

    def repeat_held(self, dt: float) -> None:
        self._double_clicks.update(dt)
        self.double_presses.update(dt)
        for press in self._app.devices.repeats(dt):
            self._on_pad(press.button)

    def catch_up(self) -> None:
        """After the frame's changes. Whoever steers by keys or pad always has a focus to see."""
        app, focus = self._app, self._app.stage.focus
        if focus.using_keys and focus.focused is None and (app.dialogs or not app.screen.busy):
            focus.set((app.dialogs[-1] if app.dialogs else app.screen).starting_point())
        self._typing.update()
        self._hint.follow()

    def _on_keyboard(self, pressed: pygame.Event) -> None:
        app, chord = self._app, is_chord(pressed)
        meant = app.devices.from_keys(pressed)
        if meant.key == pygame.K_F11:
            app.change_profile(full_screen=not app.profile.full_screen)
            return
        event = pressed if self.is_typing and not chord else meant
        if (chord and event.key == pygame.K_UNKNOWN) or self._is_accidental(event):
            return
        self._disregard_a_resting_pointer(event)
        name = key_name(app.devices.pressed_key(pressed))
        overheard = not chord and app.dialogs and app.dialogs[-1].overhear("keys", name)
        if not overheard and not self._typing.take(event):
            self._deliver(event)

    def _on_pad(self, button: str) -> None:
        app, focus = self._app, self._app.stage.focus
        app.idle_seconds = 0.0
        if self._is_deaf() or (app.dialogs and app.dialogs[-1].overhear("pad", button)):
            return
        event = app.devices.from_pad(button)
        if self.double_presses.take(event):
            return
        if not focus.using_keys:
            focus.take_over()
        if button in _SCROLLS and (scroller := self._scroller()) is not None:
            scroller.scroll_by(_SCROLLS[button])
        elif event.key == pygame.K_RETURN and isinstance(focus.focused, TextField):
            app.open_keyboard(focus.focused)
        else:
            self._deliver(event)

    def _scroller(self) -> Scroller | None:
        """The list that the focus is in, or else any that has more to show."""
        focus = self._app.stage.focus
        nodes = (*(focus.focused.lineage() if focus.focused else ()), *focus.scope.walk())
        return next(
            (n for n in nodes if isinstance(n, Scroller) and n.shown and n.max_offset), None
        )

    def _deliver(self, event: pygame.Event) -> None:
        app = self._app
        if app.dialogs or not app.screen.intercept(event):
            app.stage.handle(event)

    def _on_key(self, event: pygame.Event) -> bool:
        app = self._app
        if event.key == MENU_KEY:
            (app.dialogs[-1].dismiss if app.dialogs else app.screen.open_menu)()
            return True
        if (app.dialogs[-1] if app.dialogs else app.screen).on_key(event):
            return True
        if self._begins(event.key):
            return True
        current = app.stage.focus.current
        if event.key != pygame.K_i or current is None or current.on_right_click is None:
            return False
        if current.focusable:  # Whatever a right click opens, the keys can open.
            current.on_right_click()
        return True

    def _begins(self, key: int) -> bool:
        """The first arrow, or a pad's first press, only shows where the focus starts."""
        app, focus = self._app, self._app.stage.focus
        steers = key in DIRECTIONS or (key == pygame.K_RETURN and app.devices.pad is not None)
        pointed = not focus.using_keys and focus.hovered is not None and focus.hovered.focusable
        if not steers or pointed or focus.focused is not None:
            return False
        focus.using_keys = True
        focus.set((app.dialogs[-1] if app.dialogs else app.screen).starting_point())
        return True

    def _disregard_a_resting_pointer(self, event: pygame.Event) -> None:
        """Enter means the focus, and not whatever has since appeared under the pointer."""
        app, focus = self._app, self._app.stage.focus
        top = app.dialogs[-1] if app.dialogs else app.screen
        if event.type == pygame.MOUSEMOTION:
            self._pointed_on = WeakSet([top])
        enter = event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)
        if enter and top not in self._pointed_on and focus.focused is not None:
            focus.using_keys = True
            focus.set(focus.focused)

    def _is_deaf(self) -> bool:
        return bool(self._app.dialogs and self._app.dialogs[-1].deaf_for > 0)

    def _is_accidental(self, event: pygame.Event) -> bool:
        """Whether a press was surely meant for something that has just gone."""
        stage = self._app.stage
        if event.type == pygame.MOUSEMOTION:
            self._double_clicks.moved(stage.from_pixels(event.pos))
        if event.type not in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            return False
        if self._is_deaf() or self.double_presses.take(event):
            return True
        if event.type == pygame.KEYDOWN or event.button != pygame.BUTTON_LEFT:
            return False
        at = stage.from_pixels(event.pos)
        return self._double_clicks.is_stray(at, stage.focus.scope.hit(at))
