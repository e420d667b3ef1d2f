"""Writes out the cards that lie too small to read, in the table's empty corners."""

import re
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.client.base import theme
from game.client.base.legibility import NOTE_SIZE, least_size
from game.client.base.words import Rich
from game.client.cards.picture import CARD_HEIGHT, CARD_WIDTH
from game.client.cards.sprites import CardSprite, Pose
from game.client.table.room import largest_free
from game.scene import HEIGHT, Content, Node, Panel, Span, Text, TextStyle

if TYPE_CHECKING:
    from game.client.table.table import Table

PAGE_SECONDS = 8.0

_NARROWEST = 220
_WIDE_SHAPES = (560, 760, 400)
_PAD, _ROW_GAP = (12, 7), 5
_DOTS = 10
"""The height of the row of dots that counts the pages."""
_REMEMBERED_ROWS = 96


class _Entry(NamedTuple):
    card: Hashable
    """The key of a card's picture, or else a read-out."""
    words: Content
    mine: bool


class _Sheet(NamedTuple):
    box: FRect
    entries: list[_Entry]


class CardNotes(Node):
    """Those that matter most come first. What does not fit has further pages, which take turns."""

    inert = True

    def __init__(self, table: "Table", nooks: Sequence[FRect]) -> None:
        """`nooks` are where the table is usually bare, from the viewer's end to the other."""
        super().__init__(z=5, name="card notes")
        self._table, self._nooks = table, nooks
        self._row = lru_cache(_REMEMBERED_ROWS)(self._wrap)
        self.pages: list[list[_Sheet]] = []
        self.rows: dict[Hashable, Text] = {}
        """Those on show, by the key of their card's picture."""
        self._page, self._age = 0, 0.0
        self._laid_out_for: object = None
        self._around: object = None
        self._changes = 0

    def boxes(self) -> list[FRect]:
        return [sheet.frame_bounds() for sheet in self.shown_children()]

    def box_for(self, sprite: CardSprite) -> FRect | None:
        row = self.rows.get(sprite.picture.key)
        return row.frame_bounds() if row is not None and row.shown else None

    def refresh(self) -> None:
        """Catch up with the cards and the overlays. It is for a table at rest."""
        table = self._table
        self._around, self._changes = self._surroundings(), table.cards.changes
        backs = [s.resting_box() for s in table.cards.sprites() if not (s.face_up or s.inert)]
        entries, taken = self._entries(), table.room.taken() + backs
        nooks = [box for each in self._nooks if (box := largest_free(each, taken, _NARROWEST))]
        if (wanted := (entries, nooks, table.scale)) != self._laid_out_for:
            self._laid_out_for = wanted
            self.pages = list(self._paginate(entries, nooks))
            self._turn_to(0)

    def update(self, dt: float) -> None:
        table = self._table
        if self._around is not None and self._around != self._surroundings():
            self.refresh()
        if self.children and self._changes != table.cards.changes:
            self._changes = table.cards.changes
            self._give_way()
        self._age += dt
        if self._age > PAGE_SECONDS and len(self.pages) > 1:
            self._turn_to((self._page + 1) % len(self.pages))

    def _surroundings(self) -> object:
        stage, table = self._table.app.stage, self._table
        mine = [*self._nooks, *self.boxes()]
        near = [box for box in table.room.overlays(table.prompt) if box.collidelist(mine) >= 0]
        return stage.size, table.scale, near

    def _give_way(self) -> None:
        """A card may land where a sheet is, some time before the table is next at rest."""
        cards = [s.resting_box() for s in self._table.cards.sprites() if not (s.inert or s.raised)]
        for sheet in self.shown_children():
            if sheet.frame_bounds().collidelist(cards) >= 0:
                sheet.visible, self._laid_out_for = False, None

    def _entries(self) -> list[_Entry]:
        table, stage = self._table, self._table.app.stage
        if table.port.result is not None:
            return []
        least = least_size(stage) / table.scale
        lying, usable = table.cards.lying(), table.controls.usable

        def urgency(sprite: CardSprite) -> tuple[bool, ...]:
            at_hand = sprite.zone in ("hand", "specials", "used")
            return not sprite.is_being_played, sprite not in usable, at_hand, sprite.zone != "hand"

        entries: dict[Hashable, _Entry] = {}
        for sprite in sorted(filter(table.cards.bears_on_play, lying), key=urgency):
            if not _can_be_read(sprite, lying, least):
                key, mine = sprite.picture.key, sprite.seat == table.side
                entries.setdefault(key, _Entry(key, tuple(_words(sprite)), mine))
        for node, words, mine in table.small_read_outs(least):
            entries[node] = _Entry(node, tuple(words), mine)
        return list(entries.values())

    def _paginate(self, entries: list[_Entry], nooks: list[FRect]) -> Iterator[list[_Sheet]]:
        page, left = self._fill(entries, nooks)
        if left:
            nooks = [FRect(nook.topleft, (nook.width, nook.height - _DOTS)) for nook in nooks]
            page, left = self._fill(entries, nooks)
        while page:
            yield page
            page, left = self._fill(left, nooks)
        while left and (sheet := self._anywhere(left)):
            yield [sheet]
            left = [each for each in left if each not in sheet.entries]

    def _fill(self, entries: list[_Entry], nooks: list[FRect]) -> tuple[list[_Sheet], list[_Entry]]:
        """Each entry goes in the first nook with room, from its holder's end, or is left over."""
        sheets, left = [_Sheet(nook, []) for nook in nooks], []
        for entry in entries:
            for sheet in sheets if entry.mine else sheets[::-1]:
                if self._height([*sheet.entries, entry], sheet.box.width) <= sheet.box.height:
                    sheet.entries.append(entry)
                    break
            else:
                left.append(entry)
        return [sheet for sheet in sheets if sheet.entries], left

    def _anywhere(self, entries: list[_Entry]) -> _Sheet | None:
        """For a text that no nook can hold."""
        room = self._table.room
        for count in (3, 2, 1):
            for width in _WIDE_SHAPES:
                size = width, self._height(entries[:count], width) + _DOTS
                near = room.area.centerx - width / 2, room.area.top
                if (box := room.find(size, near, sparing=False)) is not None:
                    return _Sheet(box, entries[:count])
        return None

    def _height(self, entries: list[_Entry], width: float) -> float:
        rows = (self._row(each.card, each.words, width, self._table.scale) for each in entries)
        return sum(row.height + _ROW_GAP for row in rows) - _ROW_GAP + 2 * _PAD[1]

    def _wrap(self, card: Hashable, words: Content, width: float, scale: float) -> Text:
        style = TextStyle(NOTE_SIZE / scale, theme.PAPER, valign="top", spacing=1.2)
        return Text(self._table.app.fonts, words, style, width=width - 2 * _PAD[0], flows=True)

    def _turn_to(self, page: int) -> None:
        self.clear()
        self._page, self._age, self.rows = page, 0.0, {}
        count = len(self.pages)
        for box, entries in self.pages[page] if self.pages else ():
            height = self._height(entries, box.width) + _DOTS * (count > 1)
            sheet = Panel(box.width, height, (16, 12, 28, 226), radius=14, border=theme.FAINT_LINE)
            self.add(sheet).position = box.topleft
            y = float(_PAD[1])
            for entry in entries:
                row = self._row(entry.card, entry.words, box.width, self._table.scale)
                self.rows[entry.card] = sheet.add(row)
                row.position = _PAD[0], y
                y += row.height + _ROW_GAP
            for at in range(count if count > 1 else 0):
                fill, x = theme.GOLD if at == page else theme.UNLIT, (at - count / 2) * 22
                sheet.add(Panel(16, 4, fill, radius=2, x=box.width / 2 + x, y=height - 11))


def _words(sprite: CardSprite) -> Rich:
    name, facts, text = sprite.picture.written_out()
    parts: Rich = [Span(name, theme.SEAT_COLOURS[sprite.seat], "bold")]
    if facts:
        parts += ["  ", Span(" · ".join(facts), theme.WHITE, "bold")]
    run_in = (_run_in(part) if isinstance(part, str) else part for part in text)
    return [*parts, "  ", *run_in] if text else parts


def _run_in(words: str) -> str:
    """A line that does not end in a stop of its own is ended by a dot."""
    return re.sub(r"(?<=[.,:;。、：])\n", " ", words).replace("\n", " · ")


def _can_be_read(
    sprite: CardSprite, lying: dict[CardSprite, tuple[Pose, float]], least: float
) -> bool:
    """Its print is large enough, on the screen, and under no other card."""
    (x, y, scale, _), z = lying[sprite]
    printed = sprite.picture.print()
    if any(size * scale < least for _, size in printed):
        return False
    above = [
        FRect(pose[:2], (0, 0)).inflate(CARD_WIDTH * pose.scale, CARD_HEIGHT * pose.scale)
        for pose, height in lying.values()
        if height > z
    ]
    corner = x - CARD_WIDTH * scale / 2, y - CARD_HEIGHT * scale / 2
    boxes = (FRect(*(side * scale for side in ink)).move(corner) for ink, _ in printed)
    return all(box.centery < HEIGHT and box.collidelist(above) < 0 for box in boxes)
