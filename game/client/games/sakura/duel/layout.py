"""Where things are on the duel table, in logical units. The viewer is on the left.

At a shared table the first seat is, and for the second the log and `FOE_PANEL` change places.
"""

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
NOOKS = (FRect(24, 516, 440, 240), FRect(1456, 516, 440, 178))
"""Beside the bridge, where the cards that stay in play begin at the outer ends."""
BRIDGE = FRect(480, 312, 960, 320)
"""All that the figures, their auras and the distance may come to cover."""
RULER_CELL = (RULER.width - 22) / (DISTANCE_CAP + 1)
RACK = FRect(486, 172, 184, 212)
"""It ends about where the head of a figure at the greatest distance begins."""
CHIP = (RACK.width, 56)
TRAY = (58, 42)
BAR_BADGES = {"life": (560, 96), "flare": (266, 158)}
AURA_BADGES_Y = 622
"""Under the aura's count. Above it lies the last space of the arc."""
CLOCK = (867, 30)
CAPTION_TOP = 184
HEADS_TOP = 376
PROMPT_TOP = 692
ENHANCEMENTS_Y = 604
DISTANCE_Y = 588
IN_USE_Y = 362
ATTACK_PLATE_Y = 494

_RACK_GAP = 5
_PAST_THE_END = 1.3
_PETAL_PITCH = 42
_ARMS_LENGTH = 104
_AURA_WIDTH = 140
_AURA_TOP = 337
"""Where its first petal lies, which is the highest."""
_AURA_CENTRE_Y = 500
_AURA_FIRST_ANGLE = 14
_AURA_PETAL_REACH = 24
_AURA_DUCKED_ANGLE = 25
"""Where the first petal lies in an aura that is as low as it goes, clear of the figure's head."""
_LOWEST_DIP = RACK.bottom + _AURA_PETAL_REACH - _AURA_TOP
_AURA_DIPS_FROM, _AURA_DIPS_OVER = 190, 100
"""It begins to dip when its figure is so far from the rack, and is low this much further on."""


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
    """Any distance past the cap shares one place, off the ruler's end."""
    past = min(max(distance - DISTANCE_CAP, 0), 1)
    return RULER.x + 11 + RULER_CELL * (min(distance, DISTANCE_CAP) + 0.5 + past * _PAST_THE_END)


def dust_slot(index: int, count: int) -> Point:
    pitch = min(24, 300 / max(1, count - 1))
    return DUST.x + 150 + index * pitch, DUST.centery + (5 if index % 2 else -5)


def aura_dip(distance: float, rack: FRect) -> float:
    """How much lower an aura's arc is drawn, to pass under a rack on the viewer's side."""
    needed = max(0.0, rack.bottom + _AURA_PETAL_REACH - _AURA_TOP)
    share = (rack.right + _AURA_DIPS_FROM - figure_x(distance, True)) / _AURA_DIPS_OVER
    return needed * min(max(share, 0.0), 1.0)


def aura_angle(index: int, count: int, dip: float = 0) -> float:
    """Degrees from straight up, toward the figure's back."""
    turned = (_AURA_DUCKED_ANGLE - _AURA_FIRST_ANGLE) * dip / _LOWEST_DIP
    spread = min(21 * (count - 1), 100) - turned / 2
    return _AURA_FIRST_ANGLE + turned + spread * index / max(1, count - 1)


def aura_slot(index: int, count: int, x: float, mine: bool, dip: float = 0) -> Point:
    angle = math.radians(aura_angle(index, count, dip))
    back, centre = -1 if mine else 1, _AURA_CENTRE_Y + dip / 8
    height = (centre - _AURA_TOP - dip) / math.cos(math.radians(aura_angle(0, count, dip)))
    return x + back * _AURA_WIDTH * math.sin(angle), centre - height * math.cos(angle)


def fill_rack(heights: Sequence[float], trays: int) -> tuple[list[FRect], float]:
    """The boxes of some chips and strips and then of the trays, on the viewer's side.

    Trays go in rows underneath while there is room, and the rest in a column beside. If that is
    still too tall, the scale at which all fit is below 1.
    """
    boxes, y = [], 0.0
    for height in heights:
        boxes.append(FRect(0, y, RACK.width, height))
        y += height + _RACK_GAP
    across, down = (side + _RACK_GAP for side in TRAY)
    per_row = int((RACK.width + _RACK_GAP) // across)
    under = min(trays, per_row * max(0, int((RACK.height + _RACK_GAP - y) // down)))
    boxes += [FRect((at % per_row * across, y + at // per_row * down), TRAY) for at in range(under)]
    boxes += [FRect((RACK.width + _RACK_GAP, at * down), TRAY) for at in range(trays - under)]
    scale = RACK.height / max((RACK.height, *(box.bottom for box in boxes)))
    return [FRect(*(side * scale for side in box)).move(RACK.topleft) for box in boxes], scale


def shelf_x(index: int, count: int) -> float:
    return 90 + index * min(118, 284 / max(1, count - 1))


def shelf(count: int, mine: bool) -> FRect:
    """The mat under the cards that stay in play."""
    count = max(1, count)
    return mirrored_box(FRect(24, ENHANCEMENTS_Y - 87, shelf_x(count - 1, count) + 42, 176), mine)


def pile_box(index: int, count: int, panel: FRect | None) -> FRect:
    """In the opponent's panel, or with None beside the viewer's hand."""
    if panel is None:
        return FRect(478, 764 + index * 101, 122, 94)
    width = (panel.width - 16) / count
    return FRect(panel.x + 10 + index * width, panel.bottom - 92, width - 4, 82)
