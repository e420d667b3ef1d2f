"""Writes out the cards that lie too small to read, in the table's empty corners."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.client.base import theme
from game.client.base.legibility import NOTE_SIZE, least_size
from game.client.base.words import Rich
from game.client.cards.picture import CARD_HEIGHT, CARD_WIDTH, Print
from game.client.cards.reading import in_words
from game.client.cards.sprites import CardSprite, Pose
from game.client.table.room import largest_free, nearest_free
from game.client.ui.screen import Dialog, scroll_keys
from game.client.ui.widgets import Button, paragraph
from game.scene import HEIGHT, Node, Panel, Scroller, Text, TextStyle

if TYPE_CHECKING:
    from game.client.table.table import Table

_NARROWEST, _FLOATING_WIDTHS = 220, (560, 920)
_PAD, _ROW_GAP = (14, 8), 9
_TILT = 12
"""How much nearer to one another the cards of a fan lie than upright ones would."""
_MORE = 150, 30
"""The size of the button that opens what is left over."""
_MOST_MISSES = 2
"""A sheet is full once so many notes have not fitted it. Each try costs a wrapping."""
_WORK_A_FRAME = 2
"""How many cards are measured, or notes wrapped, in one frame of a window."""
_REMEMBERED_ROWS = 96
_LIST = 1100, 700


class Note(NamedTuple):
    card: Hashable
    """The key of a card's picture, or else a read-out."""
    says: Hashable
    """All else that its words depend on."""
    mine: bool
    is_urgent: bool
    """The card is being played, or can be."""
    words: Callable[[], Rich]


class _OutOfTimeError(Exception):
    pass


class _Sheet:
    def __init__(self, box: FRect) -> None:
        self.box, self.misses = box, 0
        self.rows: list[tuple[Note, Text]] = []

    def height(self, *more: float) -> float:
        heights = (*(row.height for _, row in self.rows), *more)
        return sum(heights) + _ROW_GAP * (len(heights) - 1) + 2 * _PAD[1]


class CardNotes(Node):
    """Those that matter most to the open decision come first. A button opens any that are left."""

    def __init__(self, table: "Table", nooks: Sequence[FRect]) -> None:
        """`nooks` are where the table is usually bare, from the viewer's end to the other."""
        super().__init__(z=5, name="card notes")
        self._table, self._nooks = table, nooks
        self._wrapped: dict[Hashable, Text] = {}
        self.rows: dict[Hashable, Text] = {}
        """Those on show, by the key of their card's picture."""
        self.left_over: list[Note] = []
        self._laid_out_for: object = None
        self._around: object = None
        self._changes = 0
        self._credit = math.inf

    def boxes(self) -> list[FRect]:
        return [sheet.frame_bounds() for sheet in self.shown_children()]

    def box_for(self, sprite: CardSprite) -> FRect | None:
        row = self.rows.get(sprite.picture.key)
        return row.frame_bounds() if row is not None and row.shown else None

    def refresh(self) -> None:
        """Catch up with the cards and the overlays. It is for a table at rest."""
        table = self._table
        self._credit = _WORK_A_FRAME if table.app.stage.is_running else math.inf
        try:
            self._catch_up()
        except _OutOfTimeError:  # What was done is remembered, and the old sheets stay meanwhile.
            table.app.stage.soon(self.refresh)
        else:
            self._changes = table.cards.changes
        self._around = self._surroundings()

    def _catch_up(self) -> None:
        table, notes = self._table, self._notes()
        nooks = list(self._free_nooks()) if notes else []
        wanted = [note._replace(words=list) for note in notes], nooks, table.scale
        is_under = any(box.collidelist(self.boxes()) >= 0 for box in table.room.overlays())
        if wanted != self._laid_out_for or is_under:
            self._lay_out(notes, nooks)
            self._laid_out_for = wanted

    def _spend(self) -> None:
        self._credit -= 1
        if self._credit < 0:
            raise _OutOfTimeError

    def update(self, dt: float) -> None:
        table = self._table
        if self._around is not None and self._around != self._surroundings():
            self.refresh()
        if self.children and self._changes != table.cards.changes:
            self._changes = table.cards.changes
            self._give_way()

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

    def _taken(self) -> list[FRect]:
        table = self._table
        backs = [s.resting_box() for s in table.cards.sprites() if not (s.face_up or s.inert)]
        return table.room.taken() + backs

    def _free_nooks(self) -> Iterator[FRect]:
        taken = self._taken()
        return filter(None, (largest_free(nook, taken, _NARROWEST) for nook in self._nooks))

    def _notes(self) -> list[Note]:
        table, stage = self._table, self._table.app.stage
        if table.port.result is not None:
            return []
        least = least_size(stage) / table.scale
        lying, usable = table.cards.lying(), table.controls.usable

        def urgency(sprite: CardSprite) -> tuple[bool, ...]:
            at_hand = sprite.zone in ("hand", "specials", "used")
            return not sprite.is_being_played, sprite not in usable, at_hand, sprite.zone != "hand"

        notes: dict[Hashable, Note] = {}
        for sprite in sorted(filter(table.bears_on_decision, lying), key=urgency):
            if not sprite.picture.is_measured:
                self._spend()
            kinds = {each.is_rules for each in _unreadable(sprite, lying, least)}
            if kinds and (key := sprite.picture.key) not in notes:
                ink, numbers, rules = theme.SEAT_COLOURS[sprite.seat], False in kinds, True in kinds
                words = partial(
                    in_words, sprite.picture, ink, numbers=numbers, rules=rules, gap="\n"
                )
                mine, is_urgent = sprite.seat == table.side, not all(urgency(sprite)[:2])
                notes[key] = Note(key, (ink, numbers, rules), mine, is_urgent, words)
        for node, said, mine in table.small_read_outs(least):
            notes[node] = Note(node, tuple(said), mine, False, said.copy)
        return list(notes.values())

    def _lay_out(self, notes: list[Note], nooks: list[FRect]) -> None:
        sheets = [_Sheet(nook) for nook in nooks]
        left = [note for note in notes if not self._put(note, sheets[:: 1 if note.mine else -1])]
        if (urgent := [note for note in left if note.is_urgent]) and (more := self._float(urgent)):
            sheets.append(more)
            left = [note for note in left if all(note is not each for each, _ in more.rows)]
        footed = self._make_room_for_button(sheets, notes) if left else None
        self.clear()
        self.rows = {note.card: row for sheet in sheets for note, row in sheet.rows}
        self.left_over = [note for note in notes if note.card not in self.rows]
        for sheet in sheets:
            if sheet.rows:
                self._draw(sheet)
        if self.left_over:
            self._add_button(footed)

    def _put(self, note: Note, sheets: list[_Sheet]) -> bool:
        for sheet in sheets:
            if sheet.misses < _MOST_MISSES and sheet.height(NOTE_SIZE) <= sheet.box.height:
                row = self._row(note, sheet.box.width)
                if sheet.height(row.height) <= sheet.box.height:
                    sheet.rows.append((note, row))
                    return True
                sheet.misses += not note.is_urgent
        return False

    def _float(self, notes: list[Note]) -> _Sheet | None:
        """A sheet wherever there is room, for the first few that no nook could hold."""
        room, sheet = self._table.room, _Sheet(FRect())
        taken = [*self._taken(), *self._nooks, self._table.notes, *self._table.busy_places]
        for count, width in product((2, 1), _FLOATING_WIDTHS):
            sheet.rows = [(note, self._row(note, width)) for note in notes[:count]]
            wanted = FRect(room.area.centerx - width / 2, room.area.top, width, sheet.height())
            if box := nearest_free(wanted, taken, room.area):
                sheet.box = box
                return sheet
        return None

    def _make_room_for_button(self, sheets: list[_Sheet], notes: list[Note]) -> _Sheet | None:
        """The sheet that it goes under. The least of the notes give way, but no urgent one."""
        while True:
            for sheet in sheets:
                if sheet.height(_MORE[1] - _PAD[1]) <= sheet.box.height:
                    return sheet
            lesser = [each for each in sheets if each.rows and not each.rows[-1][0].is_urgent]
            if not lesser:
                return None
            max(lesser, key=lambda each: notes.index(each.rows[-1][0])).rows.pop()

    def _row(self, note: Note, width: float) -> Text:
        table = self._table
        if (key := (note.card, note.says, width, table.scale)) not in self._wrapped:
            self._spend()
            if len(self._wrapped) == _REMEMBERED_ROWS:
                self._wrapped.clear()
            style = TextStyle(NOTE_SIZE / table.scale, theme.PAPER, valign="top", spacing=1.2)
            room = width - 2 * _PAD[0]
            self._wrapped[key] = Text(table.app.fonts, note.words(), style, width=room, flows=True)
        return self._wrapped[key]

    def _draw(self, sheet: _Sheet) -> None:
        box, y = sheet.box, float(_PAD[1])
        panel = Panel(box.width, sheet.height(), theme.LACQUER, radius=14, border=theme.FAINT_LINE)
        panel.position, panel.inert = box.topleft, True
        self.add(panel)
        for at, (_, row) in enumerate(sheet.rows):
            if at:
                panel.add(Panel(row.width, 1.5, theme.FAINT_LINE, x=_PAD[0], y=y - _ROW_GAP / 2))
            panel.add(row).position = _PAD[0], y
            y += row.height + _ROW_GAP

    def _add_button(self, under: _Sheet | None) -> None:
        table = self._table
        box: FRect | None = None
        if under is not None:
            below = under.height() + _ROW_GAP - _PAD[1] if under.rows else 0
            box = FRect(under.box.right - _MORE[0], under.box.y + below, *_MORE)
        elif self._nooks:
            taken = [*self._taken(), *self.boxes(), table.notes, *table.busy_places]
            box = nearest_free(FRect(self._nooks[0].topleft, _MORE), taken, table.room.area)
        if box is not None:
            text = table.words("viewer.more_notes", n=len(self.left_over))
            size = (NOTE_SIZE + 1) / table.scale
            button = Button(table.app, text, self._open_list, *_MORE, look="quiet", size=size)
            button.position, button.name = box.topleft, "more notes"
            self.add(button)

    def _open_list(self) -> None:
        app, (width, tallest) = self._table.app, _LIST
        self.refresh()  # A card may have turned over since its note was made.
        words = (note.words() for note in self.left_over)
        texts = [paragraph(app, each, 0, 0, width - 120, 26, flows=True) for each in words]
        height = min(tallest, sum(text.height + 20 for text in texts))
        dialog = Dialog(app, width, height + 150, app.words("viewer.notes"))
        dialog.name = "notes"
        dialog.add_close_button()
        scroller, y = dialog.panel.add(Scroller(width - 90, height, x=50, y=112)), 0.0
        for text in texts:
            scroller.content.add(text).y = y
            y += text.height + 20
        scroll_keys(dialog, scroller)
        app.open(dialog)


def _unreadable(
    sprite: CardSprite, lying: dict[CardSprite, tuple[Pose, float]], least: float
) -> Iterator[Print]:
    """Its print that is too small, off the screen, or under another card."""
    (x, y, scale, _), z = lying[sprite]
    above = [
        FRect(pose[:2], (0, 0)).inflate(CARD_WIDTH * pose.scale, CARD_HEIGHT * pose.scale)
        for pose, height in lying.values()
        if height > z
    ]
    corner = x - CARD_WIDTH * scale / 2, y - CARD_HEIGHT * scale / 2
    for each in sprite.picture.print():
        box = FRect(*(side * scale for side in each.ink)).move(corner).inflate(_TILT, 0)
        if each.size * scale < least or box.centery >= HEIGHT or box.collidelist(above) >= 0:
            yield each
