"""The audio device, which may be missing at launch, go away and come back."""

import pygame
from pygame._sdl2 import audio, sdl2

_RATE = 44100
_LOOK_SECONDS = 2.0
_REFUSED_SECONDS = 20.0
"""A device that is listed but will not open stalls a frame at each try."""


class AudioDevice:
    def __init__(self, channels: int, reserved: int) -> None:
        self._channels, self._reserved = channels, reserved
        self._wait = _LOOK_SECONDS
        self.is_open = self._open()

    def close(self) -> None:
        pygame.mixer.quit()
        self.is_open, self._wait = False, 0.0

    def update(self, dt: float) -> None:
        """While there is none, look for one now and then."""
        self._wait -= dt
        if self.is_open or self._wait > 0:
            return
        listed = _is_any_listed()
        self.is_open = listed and self._open()
        self._wait = _REFUSED_SECONDS if listed else _LOOK_SECONDS

    def _open(self) -> bool:
        try:
            # At any other rate a loop would be resampled, which puts a click at its seam.
            pygame.mixer.init(_RATE, allowedchanges=0)
            pygame.mixer.set_num_channels(self._channels)
            pygame.mixer.set_reserved(self._reserved)
            pygame.mixer.stop()
        except (pygame.error, NotImplementedError):
            return False
        return True


def is_loss(event: pygame.Event) -> bool:
    """SDL also tells of microphones, and with the number 0 of devices that are not in use."""
    return event.type == pygame.AUDIODEVICEREMOVED and event.which != 0 and not event.iscapture


def _is_any_listed() -> bool:
    """Failing to open a device is slow, and makes ALSA fill the terminal. Listing is neither."""
    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        return bool(audio.get_audio_device_names(False))
    except sdl2.error:
        return False
    finally:
        pygame.mixer.quit()  # So that the next look also finds a sound server that has restarted.
