"""Where things are on the Play Spirit table. The viewer is at the bottom, or the first seat is."""

from pygame import FRect

HAND = FRect(492, 800, 1148, 280)
THEIR_HAND = FRect(492, 14, 1148, 130)
NEAR_HAND = FRect(24, 784, 448, 130)
"""At a shared table, the first seat's while the second holds theirs."""
HAND_TITLE = (500, 780)
PROMPT = FRect(540, 403, 790, 106)
CHAIN = FRect(1660, 296, 236, 448)
TOOLS = FRect(1660, 916, 236, 66)
END_TURN = FRect(1660, 994, 236, 66)
CAPTION_TOP = 520
NOOKS = (FRect(1660, 460, 236, 340), FRect(1070, 14, 570, 134), FRect(492, 14, 570, 134))
"""Under the chain, and on each side of the opponent's hand."""

_FIELD_TOP = {False: 156, True: 518}
_ANIMA_RIGHT = 1376


def plate(mine: bool) -> FRect:
    return FRect(24, 920 if mine else 18, 448, 140)


def field(mine: bool) -> FRect:
    return FRect(492, _FIELD_TOP[mine], 1148, 238)


def objects(mine: bool) -> FRect:
    whole = field(mine)
    return FRect(_ANIMA_RIGHT, whole.y, whole.right - _ANIMA_RIGHT, whole.height)


def pile_box(index: int, mine: bool) -> FRect:
    return FRect(1660 + index * 121, 808 if mine else 18, 115, 94)


def mana_box(mine: bool) -> FRect:
    box = plate(mine)
    return FRect(box.right - 104, box.y + 23, 92, 94)
