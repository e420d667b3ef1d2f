"""The real window, and the loop that feeds the game its events and its time."""

import os

import pygame

from game.client import pacing, theme
from game.client.app import App
from game.client.input import pads
from game.engine.faults import TerminalError
from game.engine.words import LANGUAGES, Language
from game.scene.focus import DIRECTIONS

MIN_SIZE = (1280, 720)
_LARGEST_FIRST_SIZE = (1920, 1080)
_LONGEST_FRAME = 0.1
"""A stall is not caught up on, or the player would miss the animations that it covered."""
_NAP = 25  # Milliseconds.
_KEY_REPEAT = (380, 70)  # Milliseconds to the first, and between the rest.
_REPEATING = (*DIRECTIONS, pygame.K_TAB, pygame.K_PAGEUP, pygame.K_PAGEDOWN)
_HIDING = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_SHOWING = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)
_BLANKING = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED, *_SHOWING)


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "sakura-duel")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # Or Windows lists no candidates.
        try:
            pygame.display.init()
            if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error("there is no display")
            self._window = pygame.Window("Sakura Duel", size or _first_size(), resizable=True)
        except pygame.error as error:
            raise TerminalError(f"cannot open a window: {error}") from None
        self._window.minimum_size = MIN_SIZE
        self._window.set_icon(pygame.image.load_sized_svg(theme.art("icon"), (64, 64)))
        self._full_screen = self._minimised = self._started = False
        self._focused = True
        self._held: set[int] = set()
        self._clock = pygame.Clock()
        pygame.key.stop_text_input()  # Or an input method would swallow the keys.
        pygame.key.set_repeat(*_KEY_REPEAT)

    @property
    def size(self) -> tuple[int, int]:
        return self._window.get_surface().get_size()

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
        if self._full_screen != app.profile.full_screen:
            self._toggle_full_screen(app)
        surface = self._window.get_surface()
        app.stage.resize(surface.get_size())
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
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.KEYDOWN and self._is_unwanted_repeat(app, event):
            return
        if event.type == pygame.WINDOWCLOSE:
            app.quit()
        elif event.type != pygame.WINDOWSIZECHANGED:
            app.handle(event)

    def _is_unwanted_repeat(self, app: App, event: pygame.Event) -> bool:
        """A held key walks on through a list or a text, but never plays card after card."""
        if event.key not in self._held:
            self._held.add(event.key)
            return False
        if app.input.is_typing:
            return bool(event.key != pygame.K_BACKSPACE)
        return app.devices.from_keys(event).key not in _REPEATING

    def _toggle_full_screen(self, app: App) -> None:
        self._full_screen = not self._full_screen
        try:
            if self._full_screen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
        except pygame.error:  # The system refuses, so the setting goes back to the truth.
            self._full_screen = not self._full_screen
            app.change_profile(full_screen=self._full_screen)
        app.stage.caches.canvas.forget()


def _doze(milliseconds: int, *, lightly: bool) -> None:
    """Sleep, if `lightly` only until an event comes. pygame's own wait wakes every millisecond."""
    nap = _NAP if lightly else milliseconds
    for _ in range(milliseconds // nap):
        if pygame.event.peek():
            return
        pygame.time.wait(nap)


def system_language() -> Language:
    preferred = (each["language"] for each in pygame.system.get_pref_locales())
    return next((known for name in preferred for known in LANGUAGES if known == name), "en")


def _first_size() -> tuple[int, int]:
    """As large as fits comfortably on the desktop."""
    width, height = pygame.display.get_desktop_sizes()[0]
    share = min(1.0, 0.86 * width / _LARGEST_FIRST_SIZE[0], 0.86 * height / _LARGEST_FIRST_SIZE[1])
    size = (round(_LARGEST_FIRST_SIZE[0] * share), round(_LARGEST_FIRST_SIZE[1] * share))
    return max(size, MIN_SIZE)
