"""The system's clipboard, which may be missing or hold something that is not text."""

import pygame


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
    return _is_shortcut(event, pygame.K_v)


def is_copy(event: pygame.Event) -> bool:
    return _is_shortcut(event, pygame.K_c)


def _is_shortcut(event: pygame.Event, key: int) -> bool:
    held = getattr(event, "mod", 0) & (pygame.KMOD_CTRL | pygame.KMOD_META)
    return bool(held and event.key == key)
