"""The real window, and the loop that feeds the game its events and its time."""

import os

import pygame

from game.client import theme
from game.client.app import App
from game.engine.reading import InputError
from game.engine.words import LANGUAGES, Language

MIN_SIZE = (1280, 720)
_LARGEST_FIRST_SIZE = (1920, 1080)
_FRAME_RATE = 60
_HIDDEN_FRAME_RATE = 5
_LONGEST_FRAME = 0.1
"""A stall is not caught up on, or the player would miss the animations that it covered."""


class Window:
    def __init__(self) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "sakura-duel")
        try:
            pygame.display.init()
            if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error("there is no display")
            self._window = pygame.Window("Sakura Duel", _first_size(), resizable=True)
        except pygame.error as error:
            raise InputError(f"cannot open a window: {error}") from None
        self._window.minimum_size = MIN_SIZE
        self._window.set_icon(pygame.image.load_sized_svg(theme.art("icon"), (64, 64)))
        self._full_screen = False
        pygame.key.stop_text_input()  # Or an input method would swallow the keys.

    @property
    def size(self) -> tuple[int, int]:
        return self._window.get_surface().get_size()

    def run(self, app: App) -> None:
        clock, hidden = pygame.Clock(), False
        while app.running:
            for event in pygame.event.get():
                if event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
                    self._toggle_full_screen()
                elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED):
                    hidden = event.type == pygame.WINDOWMINIMIZED
                elif event.type == pygame.WINDOWCLOSE:
                    app.running = False
                elif event.type != pygame.WINDOWSIZECHANGED:
                    app.handle(event)
            surface = self._window.get_surface()
            app.stage.resize(surface.get_size())
            elapsed = clock.tick(_HIDDEN_FRAME_RATE if hidden else _FRAME_RATE) / 1000
            app.update(min(elapsed, _LONGEST_FRAME))
            if not hidden:
                app.draw(surface)
                self._window.flip()
        pygame.quit()

    def _toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()


def system_language() -> Language:
    preferred = (each["language"] for each in pygame.system.get_pref_locales())
    return next((known for name in preferred for known in LANGUAGES if known == name), "en")


def _first_size() -> tuple[int, int]:
    """As large as fits comfortably on the desktop."""
    width, height = pygame.display.get_desktop_sizes()[0]
    share = min(1.0, 0.86 * width / _LARGEST_FIRST_SIZE[0], 0.86 * height / _LARGEST_FIRST_SIZE[1])
    size = (round(_LARGEST_FIRST_SIZE[0] * share), round(_LARGEST_FIRST_SIZE[1] * share))
    return max(size, MIN_SIZE)
