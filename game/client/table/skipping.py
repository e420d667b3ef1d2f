"""Input that comes while a match is being animated: it finishes that, and may also count."""

from typing import TYPE_CHECKING

import pygame

from game.client.base.bindings import MODIFIERS
from game.client.table.controls import letter_of
from game.scene import Point

if TYPE_CHECKING:
    from game.client.table.match_screen import MatchScreen

# Keys that open something to read, or only modify another, leave the animations alone.
_IDLE_KEYS = (
    *(pygame.K_ESCAPE, pygame.K_l, pygame.K_p, pygame.K_i, pygame.K_F1, pygame.K_PRINTSCREEN),
    *(pygame.K_PAUSE, *MODIFIERS),
)


def skip_by(screen: "MatchScreen", event: pygame.Event) -> bool:
    """Finish the animations if the event asks for that, and say whether it is spent.

    It also counts if it was aimed while only the player's own move was playing out.
    """
    if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
        spent = _by_click(screen, screen.app.stage.from_pixels(event.pos))
        return spent or screen.table.controls.drag.take(event)
    if event.type == pygame.KEYDOWN and event.key not in _IDLE_KEYS:
        return _by_key(screen, event)
    return False


def _by_click(screen: "MatchScreen", at: Point) -> bool:
    root = screen.app.stage.root
    aimed_at, own_move = root.hit(at), screen.port.is_mid_turn
    if aimed_at is not None and aimed_at.name in ("pause", "log"):
        return False
    screen.skip()
    return not own_move or aimed_at is not root.hit(at)


def _by_key(screen: "MatchScreen", event: pygame.Event) -> bool:
    """A card's key means the card that wore it, although the hand may since have closed up."""
    controls, own_move = screen.table.controls, screen.port.is_mid_turn
    meant = controls.keys_shown.get(letter_of(event))
    screen.skip()
    if own_move and meant in controls.keys_shown.values():
        assert meant is not None
        controls.click_card(meant)
    return not own_move or meant is not None or event.key in (pygame.K_SPACE, pygame.K_RETURN)
