"""Where things are on the duel table, in logical units. The viewer is always on the left."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.sakura.rules.board import DISTANCE_CAP
from game.scene import WIDTH, Point

MIDDLE = WIDTH / 2

LIFE_BAR = FRect(24, 18, 800, 140)
FOE_PANEL = FRect(1440, 172, 456, 336)
FOE_CARDS = FRect(FOE_PANEL.topleft, (FOE_PANEL.width, 204))
BASICS = FRect(24, 764, 440, 296)
SPECIALS = FRect(1400, 764, 496, 218)
TOOLS = FRect(1400, 994, 298, 66)
END_TURN = FRect(1704, 994, 192, 66)
HAND = FRect(610, 800, 780, 280)
RULER = FRect(MIDDLE - 286, 640, 572, 46)
DUST = FRect(1400, 700, 496, 54)
BOOSTS = FRect(24, 700, 440, 54)
RULER_CELL = (RULER.width - 22) / (DISTANCE_CAP + 1)
RACK = FRect(486, 172, 184, 212)
"""It ends about where the head of a figure at the greatest distance begins."""
CHIP = (RACK.width, 56)
BAR_BADGES = {"life": (470, 96), "flare": (266, 158)}
AURA_BADGES_Y = 544
CAPTION_TOP = 184
HEADS_TOP = 376
PROMPT_TOP = 692
ENHANCEMENTS_Y = 604
DISTANCE_Y = 588
IN_USE_Y = 362
ATTACK_PLATE_Y = 494

_RACK_GAP = 5
_PETAL_PITCH = 42
_ARMS_LENGTH = 104
_AURA_WIDTH = 140
_AURA_HEIGHT = 168
_AURA_CENTRE_Y = 500


def mirrored(x: float, mine: bool) -> float:
    return x if mine else WIDTH - x


def mirrored_box(box: FRect, mine: bool) -> FRect:
    return box if mine else FRect(WIDTH - box.right, box.y, box.width, box.height)


def figure_x(distance: float, mine: bool) -> float:
    return mirrored(MIDDLE - _ARMS_LENGTH - distance * _PETAL_PITCH / 2, mine)


def life_slot(index: int, count: int, mine: bool) -> Point:
    return mirrored(232 + index * min(52, 468 / max(1, count - 1)), mine), 60


def flare_slot(index: int, count: int, mine: bool) -> Point:
    return mirrored(342 + index * min(27, 170 / max(1, count - 1)), mine), 124


def distance_slot(index: int, count: int) -> Point:
    return MIDDLE + (index - (count - 1) / 2) * _PETAL_PITCH, DISTANCE_Y


def ruler_x(distance: float) -> float:
    return RULER.x + 11 + RULER_CELL * (min(distance, DISTANCE_CAP) + 0.5)


def dust_slot(index: int, count: int) -> Point:
    pitch = min(24, 300 / max(1, count - 1))
    return DUST.x + 150 + index * pitch, DUST.centery + (5 if index % 2 else -5)


def aura_angle(index: int, count: int) -> float:
    """Degrees from straight up, toward the figure's back."""
    return 14 + index * min(21, 100 / max(1, count - 1))


def aura_slot(index: int, count: int, x: float, mine: bool) -> Point:
    angle = math.radians(aura_angle(index, count))
    back = -1 if mine else 1
    return x + back * _AURA_WIDTH * math.sin(angle), _AURA_CENTRE_Y - _AURA_HEIGHT * math.cos(angle)


def fill_rack(sizes: Sequence[Point]) -> tuple[list[FRect], float]:
    """Rows of boxes on the viewer's side, and the scale at which all of them fit."""
    boxes: list[FRect] = []
    x = y = bottom = 0.0
    for width, height in sizes:
        if x + width > RACK.width:
            x, y = 0, bottom + _RACK_GAP
        boxes.append(FRect(x, y, width, height))
        x, bottom = x + width + _RACK_GAP, max(bottom, y + height)
    scale = RACK.height / max(bottom, RACK.height)
    return [FRect(*(side * scale for side in box)).move(RACK.topleft) for box in boxes], scale


def shelf_x(index: int, count: int) -> float:
    return 90 + index * min(118, 284 / max(1, count - 1))


def shelf(count: int, mine: bool) -> FRect:
    """The mat under the cards that stay in play."""
    count = max(1, count)
    return mirrored_box(FRect(24, ENHANCEMENTS_Y - 87, shelf_x(count - 1, count) + 42, 176), mine)


def pile_box(index: int, count: int, mine: bool) -> FRect:
    if mine:
        return FRect(478, 764 + index * 101, 122, 94)
    width = (FOE_PANEL.width - 16) / count
    return FRect(FOE_PANEL.x + 10 + index * width, FOE_PANEL.bottom - 92, width - 4, 82)
