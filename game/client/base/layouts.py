"""Which key was meant, whatever the keyboard's layout, and on the number pad."""

import string
import sys

import pygame

_LETTERS_AND_DIGITS = dict(enumerate(string.ascii_lowercase + "1234567890", pygame.KSCAN_A))
_US_LAYOUT = _LETTERS_AND_DIGITS | dict(enumerate("-=[]\\#;'`,./", pygame.KSCAN_MINUS))
"""What each scancode, which is a key's place, types in the United States."""
_LATIN = range(0x250)
_CHARACTERS = range(sys.maxunicode + 1)
_SCANCODES = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
"""Gives a key code's scancode in the layout of the moment, or 0 if no key has that code."""

_KEYPAD_DIGITS = {getattr(pygame, f"K_KP_{digit}"): ord(digit) for digit in string.digits}
_KEYPAD_ARROWS = {
    pygame.K_KP_1: pygame.K_END,
    pygame.K_KP_2: pygame.K_DOWN,
    pygame.K_KP_3: pygame.K_PAGEDOWN,
    pygame.K_KP_4: pygame.K_LEFT,
    pygame.K_KP_6: pygame.K_RIGHT,
    pygame.K_KP_7: pygame.K_HOME,
    pygame.K_KP_8: pygame.K_UP,
    pygame.K_KP_9: pygame.K_PAGEUP,
}


def is_character(key: int) -> bool:
    """False for an arrow, an F key and the like."""
    return key in _CHARACTERS


def latin_key(event: pygame.Event) -> int:
    """A key of another script is the Latin key in its place. A Latin letter is always itself.

    Any other key stands in for the letter or digit of its place only if the layout has none. So
    the semicolon is Q on a Greek keyboard, but the comma is not M on a French one.
    """
    key: int = event.key
    place = getattr(event, "scancode", pygame.KSCAN_UNKNOWN)
    if place not in _US_LAYOUT or not is_character(key) or chr(key) in string.ascii_letters:
        return key
    usual = ord(_US_LAYOUT[place])
    is_lacking = place in _LETTERS_AND_DIGITS and not _SCANCODES[usual]
    return usual if is_lacking or (key not in _LATIN and chr(key).isalpha()) else key


def main_key(key: int, mod: int) -> int:
    """The key that one of the number pad doubles. A Mac has no Num Lock, and always digits."""
    if key == pygame.K_KP_ENTER:
        return pygame.K_RETURN
    has_digits = mod & pygame.KMOD_NUM or sys.platform == "darwin"
    return (_KEYPAD_DIGITS if has_digits else _KEYPAD_ARROWS).get(key, key)
