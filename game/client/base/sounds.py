"""Sound effects and music. While there is no audio device the game is simply silent."""

import math
import threading
from functools import cache
from typing import Literal, get_args

import pygame

from game.client.base.audio_device import AudioDevice
from game.resources import ASSETS

Piece = Literal["menu", "duel", "danger"]
PIECES: tuple[Piece, ...] = get_args(Piece)
CHIMES = 10
"""How many notes the petals climb: two octaves of a pentatonic scale."""

_FOLDER = ASSETS / "sounds"
_EFFECT_CHANNELS = 16
_FADE_SECONDS = 1.6
_LAUNCH_SECONDS = 0.1
"""No music is decoded before this, so that the first frames have the processor to themselves."""
_ECHO_SECONDS = 0.04
"""An effect repeated sooner than this would only be louder, so it is dropped."""
_FANFARES = ("win", "lose", "draw-game", "unlock", "versus", "cut-in", "final-blow")
"""The music gives way to these."""
_DUCKED, _DUCK_SECONDS = 0.3, 0.15
_decoding: list[threading.Thread] = []


class Sounds:
    def __init__(self) -> None:
        self.hushed = False
        """Set while animations are being skipped, so that their sounds do not all go at once."""
        self.piece: Piece | None = None
        """The music that is playing, or is being faded to."""
        self._music_gain = self._effects_gain = 1.0
        self._fades: dict[Piece, float] = {}
        """How far each piece that is playing has been faded in, from 0 to 1."""
        self._clock = self._ducked_until = 0.0
        self._duck = 1.0
        self._last_played: dict[str, float] = {}
        self._device = AudioDevice(len(PIECES) + _EFFECT_CHANNELS, reserved=len(PIECES))

    def set_volumes(self, *, music: float, effects: float) -> None:
        """Each from 0 to 1. They are squared, so that equal steps sound about equal."""
        self._music_gain, self._effects_gain = (
            min(max(v, 0.0), 1.0) ** 2 for v in (music, effects)
        )

    def play(self, name: str) -> None:
        if not self._device.is_open or self.hushed or not self._effects_gain:
            return
        if self._clock - self._last_played.get(name, -math.inf) < _ECHO_SECONDS:
            return
        self._last_played[name] = self._clock
        if (sound := _load(name)) is None:
            return
        try:
            if name in _FANFARES:
                self._ducked_until = max(self._ducked_until, self._clock + sound.get_length() * 0.6)
            sound.set_volume(self._effects_gain)
            sound.play()
        except pygame.error:
            self.lose_device()

    def chime(self, step: int) -> None:
        """The note for the petal that lands after `step` others."""
        self.play(f"petal-{min(step, CHIMES - 1)}")

    def strike(self, art: str) -> None:
        """The weapon of the goddess who is drawn as `art`, or a plain blade if it has no sound."""
        name = f"strike-{art}"
        self.play(name if (_FOLDER / f"{name}.ogg").is_file() else "slash")

    def music(self, piece: Piece | None) -> None:
        """Cross-fade to a piece, or to silence. Asking for what is playing changes nothing."""
        self.piece = piece
        if piece == "duel" and self._device.is_open and self._effects_gain:
            _decode_effects()

    def update(self, dt: float) -> None:
        self._clock += dt
        if not self._device.is_open:
            self._device.update(dt)
            self.music(self.piece)
        if self._device.is_open:
            try:
                self._mix(dt)
            except pygame.error:
                self.lose_device()

    def lose_device(self) -> None:
        """It has gone. The music fades in again on the next one that is found."""
        _forget_sounds()
        self._fades.clear()
        self._device.close()

    def _start(self, piece: Piece) -> None:
        if not _decoder(piece).is_alive() and (sound := _load(f"music/{piece}")) is not None:
            self._fades[piece] = 0.0
            _channel(piece).play(sound, loops=-1)

    def _mix(self, dt: float) -> None:
        wanted = self.piece if self._music_gain else None
        if wanted is not None and wanted not in self._fades and self._clock > _LAUNCH_SECONDS:
            self._start(wanted)
        if self._clock < self._ducked_until:
            self._duck = max(_DUCKED, self._duck - dt / _DUCK_SECONDS)
        else:
            self._duck = min(1.0, self._duck + dt / _FADE_SECONDS)
        for piece, fade in list(self._fades.items()):
            fade = min(1.0, fade + (dt if piece == wanted else -dt) / _FADE_SECONDS)
            if fade <= 0 and piece != wanted:
                del self._fades[piece]
                _channel(piece).stop()
            else:  # A sine keeps the power of two crossing pieces level.
                self._fades[piece] = fade
                level = math.sin(fade * math.pi / 2) * self._duck * self._music_gain
                _channel(piece).set_volume(level)


def _channel(piece: Piece) -> "pygame.mixer.Channel":
    return pygame.mixer.Channel(PIECES.index(piece))


@cache
def _load(name: str) -> "pygame.mixer.Sound | None":
    """A file that is missing or damaged costs only its own sound."""
    try:
        return pygame.mixer.Sound(_FOLDER / f"{name}.ogg")
    except (pygame.error, OSError):
        return None


@cache
def _decoder(piece: Piece) -> threading.Thread:
    """A piece takes many frames to load."""
    return _decode([f"music/{piece}"])


@cache
def _decode_effects() -> None:
    """Or the first blow of each kind would wait for its sound."""
    _decode([path.stem for path in sorted(_FOLDER.glob("*.ogg"))])


def _decode(names: list[str]) -> threading.Thread:
    """SDL decodes without the interpreter's lock."""
    thread = threading.Thread(target=lambda: list(map(_load, names)))
    thread.start()
    pygame.register_quit(thread.join)  # The mixer must outlast the decoding.
    _decoding.append(thread)
    return thread


def _forget_sounds() -> None:
    """They belong to the mixer that loaded them."""
    while _decoding:
        _decoding.pop().join()
    for loaded in (_load, _decoder, _decode_effects):
        loaded.cache_clear()
