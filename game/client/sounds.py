"""Sound effects. With no audio device the game is simply silent."""

import pygame

from game.resources import ASSETS

_CHANNELS = 16


class Sounds:
    def __init__(self) -> None:
        self.enabled = True
        self.hushed = False
        """Set while animations are being skipped, so that their sounds do not all go at once."""
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        try:
            pygame.mixer.init()
            pygame.mixer.set_num_channels(_CHANNELS)
        except (pygame.error, NotImplementedError):
            self._working = False
        else:
            self._working = True

    def play(self, name: str) -> None:
        if not self._working or not self.enabled or self.hushed:
            return
        try:
            if name not in self._loaded:
                self._loaded[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
            self._loaded[name].play()
        except pygame.error:  # The device went away.
            self._working = False
