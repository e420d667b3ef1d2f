"""The system's clipboard, which may be missing or hold something that is not text."""

import pygame

COPY_KEY, PASTE_KEY = 0x4000007C, 0x4000007D
"""SDL's codes for the Copy and Paste keys, as which Ctrl+C and Ctrl+V arrive."""


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def copy(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, UnicodeError):
        return False
    return True


def is_paste(event: pygame.Event) -> bool:
    return bool(event.key == PASTE_KEY)


def is_copy(event: pygame.Event) -> bool:
    return bool(event.key == COPY_KEY)
