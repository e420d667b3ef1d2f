"""Keys pressed with Ctrl, Cmd or Alt. A few are shortcuts, and no screen sees any of the rest."""

import pygame

from game.client.base import clipboard
from game.client.base.bindings import MODIFIERS
from game.client.base.layouts import latin_key, main_key

_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_ALT = pygame.KMOD_ALT | pygame.KMOD_MODE  # AltGr comes as either, or on Windows as Ctrl+Alt.
_SHORTCUTS = {
    pygame.K_c: clipboard.COPY_KEY,
    pygame.K_v: clipboard.PASTE_KEY,
    pygame.K_BACKSPACE: pygame.K_CLEAR,
}


def is_chord(event: pygame.Event) -> bool:
    return bool(event.mod & (_COMMAND | _ALT)) and event.key not in MODIFIERS


def shortcut(event: pygame.Event) -> int:
    """The usual key whose work a chord does, or `K_UNKNOWN`."""
    key, mod = main_key(latin_key(event), event.mod), event.mod
    if mod & _ALT:
        return pygame.K_F11 if key == pygame.K_RETURN and not mod & _COMMAND else pygame.K_UNKNOWN
    if key == pygame.K_z and not mod & pygame.KMOD_SHIFT:  # With Shift it would mean redo.
        return pygame.K_u
    return _SHORTCUTS.get(key, pygame.K_UNKNOWN)
