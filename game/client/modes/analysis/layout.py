"""Where things are on the analysis board, in logical units."""

from pygame import FRect

from game.scene import HEIGHT, WIDTH

TABLE_SCALE = 0.8
TABLE = FRect(0, 0, WIDTH * TABLE_SCALE, HEIGHT * TABLE_SCALE)
SIDE = FRect(TABLE.right + 8, 8, WIDTH - TABLE.right - 16, HEIGHT - 16)
STRIP = FRect(8, TABLE.bottom + 6, TABLE.width - 8, HEIGHT - TABLE.bottom - 14)
