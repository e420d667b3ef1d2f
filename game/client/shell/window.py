"""The real window, and the loop that feeds the game its events and its time."""

import os
import re

import pygame

from game.client.base import audio_device, pads, theme
from game.client.shell import pacing
from game.client.shell.app import App
from game.client.shell.full_screen import FullScreen
from game.engine.faults import TerminalError
from game.engine.languages import ENGLISH, LANGUAGE_TABLE, Language
from game.scene.focus import DIRECTIONS

MIN_SIZE = (1024, 576)
_LARGEST_FIRST_SIZE = (1920, 1080)
_MARGIN = 64
"""The least room above and below a new window, for its title bar and a taskbar."""
_LONGEST_FRAME = 0.1
"""A stall is not caught up on, or the player would miss the animations that it covered."""
_NAP = 25  # Milliseconds.
_KEY_REPEAT = (380, 70)  # Milliseconds to the first, and between the rest.
_REPEATING = (*DIRECTIONS, pygame.K_TAB, pygame.K_PAGEUP, pygame.K_PAGEDOWN)
_HIDING = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_SHOWING = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)
_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_CLOSING = (pygame.WINDOWCLOSE, pygame.QUIT)
_BLANKING = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED, *_SHOWING)


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "sakura-duel")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # Or Windows lists no candidates.
        # Or Ctrl+click would play the card.
        os.environ.setdefault("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1")
        try:
            pygame.display.init()
            if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error("there is no display")
            self._window = pygame.Window(
                "Sakura Duel", size or _first_size(), resizable=True, allow_high_dpi=True
            )
        except pygame.error as error:
            raise TerminalError(f"cannot open a window: {error}") from None
        self._window.minimum_size = MIN_SIZE
        self._window.set_icon(pygame.image.load_sized_svg(theme.art("icon"), (64, 64)))
        pygame.display.set_allow_screensaver(True)
        self._full_screen = FullScreen(self._window)
        self._minimised = self._started = False
        self._focused = True
        self._held: set[int] = set()
        self._clock = pygame.Clock()
        pygame.key.stop_text_input()  # Or an input method would swallow the keys.
        pygame.key.set_repeat(*_KEY_REPEAT)

    @property
    def size(self) -> tuple[int, int]:
        """In pixels."""
        return self._window.get_surface().get_size()

    @property
    def _pixel_ratio(self) -> float:
        """A Mac and Wayland measure a window, and the pointer in it, in units of several pixels."""
        return self.size[0] / self._window.size[0]

    def run(self, app: App) -> None:
        while app.running:
            self.frame(app)
        pygame.quit()

    def frame(self, app: App) -> None:
        """Wait until a frame is due, or at rest until anything happens, and then make it."""
        rate = pacing.frame_rate(app.idle_seconds, focused=self._focused, minimised=self._minimised)
        resting = rate < pacing.FULL_RATE
        if resting:
            _doze(1000 // rate, lightly=not self._minimised)
        elapsed = self._clock.tick(pacing.FULL_RATE if self._started else 0) / 1000
        for event in pygame.event.get():
            self._handle(app, event)
        if not self._minimised:
            self._match_full_screen(app, elapsed)
        surface = self._window.get_surface()
        app.stage.resize(surface.get_size())
        app.stage.pixel_ratio = self._pixel_ratio
        # What input has only just begun must not jump ahead by the time that was slept.
        woken = resting and not self._minimised and not app.idle_seconds
        app.update(0 if woken else min(elapsed, _LONGEST_FRAME))
        if not self._minimised:
            app.draw(surface)
            if app.stage.caches.canvas.changed:
                self._window.flip()
        if not self._started:  # These can wait until there is something to look at.
            self._started = True
            pads.start()
            pacing.calm_collector()

    def _handle(self, app: App, event: pygame.Event) -> None:
        if event.type in _BLANKING:
            app.stage.caches.canvas.forget()
        if event.type in (*_HIDING, *_SHOWING):
            self._minimised = event.type in _HIDING
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._focused = event.type == pygame.WINDOWFOCUSGAINED
            self._held.clear()
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            self._full_screen.display = event.display_index
        elif event.type in _POINTING:
            event.pos = tuple(round(each * self._pixel_ratio) for each in event.pos)
        elif audio_device.is_loss(event):
            app.sounds.lose_device()
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.KEYDOWN and self._is_unwanted_repeat(app, event):
            return
        if event.type == pygame.WINDOWCLOSE:
            app.quit()
        elif event.type != pygame.WINDOWSIZECHANGED:
            app.handle(event)
        if event.type in _CLOSING and app.running and self._minimised:
            self._window.restore()  # The game has a question to ask first.

    def _is_unwanted_repeat(self, app: App, event: pygame.Event) -> bool:
        """A held key walks on through a list or a text, but never plays card after card."""
        if event.key not in self._held:
            self._held.add(event.key)
            return False
        if app.input.is_typing:
            return bool(event.key != pygame.K_BACKSPACE)
        return app.devices.from_keys(event).key not in _REPEATING

    def _match_full_screen(self, app: App, elapsed: float) -> None:
        setting = app.profile.full_screen
        if self._full_screen.update(setting, min(elapsed, _LONGEST_FRAME)) != setting:
            app.change_profile(full_screen=not setting)


def _doze(milliseconds: int, *, lightly: bool) -> None:
    """Sleep, if `lightly` only until an event comes. pygame's own wait wakes every millisecond."""
    nap = _NAP if lightly else milliseconds
    for _ in range(milliseconds // nap):
        if pygame.event.peek():
            return
        pygame.time.wait(nap)


def system_language() -> Language:
    """Whatever follows the language's name is passed over: macOS says zh-Hans and zh-Hant."""
    for locale in pygame.system.get_pref_locales():
        name = re.split("[^a-z]", locale["language"].lower())[0]
        for language, record in LANGUAGE_TABLE.items():
            if name == language or name in record.system_names:
                return language
    return ENGLISH


def _first_size() -> tuple[int, int]:
    """As large as fits comfortably on the desktop."""
    width, height = pygame.display.get_desktop_sizes()[0]
    room = 0.86 * width, min(0.86 * height, height - 2 * _MARGIN)
    share = min(1.0, room[0] / _LARGEST_FIRST_SIZE[0], room[1] / _LARGEST_FIRST_SIZE[1])
    size = (round(_LARGEST_FIRST_SIZE[0] * share), round(_LARGEST_FIRST_SIZE[1] * share))
    return max(size, MIN_SIZE)
