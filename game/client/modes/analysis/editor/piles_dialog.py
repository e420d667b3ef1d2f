"""All of one seat's piles, face up, those that the table does not show among them."""

from functools import partial

from game.client.base import theme
from game.client.cards.dialogs import zoomable
from game.client.cards.picture import CARD_HEIGHT, CARD_WIDTH
from game.client.modes.analysis.editor import names
from game.client.modes.analysis.editor.card_dialog import CardDialog
from game.client.modes.analysis.editor.desk import Desk
from game.client.ui.screen import Dialog
from game.client.ui.widgets import Button, label
from game.editing.draft import CardAt, Piece, seat_of
from game.scene import Scroller

_SIZE = (1760, 940)
_TAB, _TAB_PITCH = (320, 54), 60
_ACROSS, _SCALE = 6, 0.86
_CELL = (CARD_WIDTH * _SCALE + 12, CARD_HEIGHT * _SCALE + 14)


class PilesDialog(Dialog):
    def __init__(self, desk: Desk, place: str) -> None:
        app, seat = desk.app, seat_of(place)
        super().__init__(app, *_SIZE, desk.words("editor.cards_of", who=seat))
        self.name, self._desk, self._place = "piles", desk, place
        self.add_close_button()
        tabs = self.panel.add(Scroller(_TAB[0] + 34, _SIZE[1] - 140, x=28, y=108))
        self._tabs: dict[str, Button] = {}
        for at, each in enumerate(each for each in desk.editor.places if seat_of(each) == seat):
            tab = Button(app, " ", partial(self._turn_to, each), *_TAB, look="quiet", size=22)
            tab.position, tab.name = (8, 8 + at * _TAB_PITCH), f"pile {each}"
            self._tabs[each] = tabs.content.add(tab)
        self._note = self.panel.add(label(app, "", 412, 130, 23, theme.MUTED, width=1300))
        self._grid = self.panel.add(Scroller(_CELL[0] * _ACROSS + 30, 750, x=396, y=158))
        self._shown: tuple[str, tuple[Piece, ...]] | None = None
        self._draft: object = None
        self.first = self._tabs[place]
        self._refresh()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._draft is not self._desk.editor.draft:
            self._refresh()

    def _turn_to(self, place: str) -> None:
        self._place = place
        self._grid.scroll_to(0)
        self._refresh()

    def _refresh(self) -> None:
        desk, place = self._desk, self._place
        editor, self._draft = desk.editor, desk.editor.draft
        for each, tab in self._tabs.items():
            tab.text.content = f"{names.place_name(desk.words, each)}  {len(editor.cards_in(each))}"
            tab.selected = each == place
        pieces = editor.cards_in(place)
        if self._shown == (place, pieces):
            return
        self._shown = place, pieces
        note = "editor.in_order" if editor.is_ordered(place) else "editor.any_order"
        self._note.content = desk.words(note if pieces else "viewer.empty")
        self._grid.content.clear()
        for number, piece in enumerate(pieces):
            picture = zoomable(desk.picture(desk.app, piece.card, scale=_SCALE))
            row, column = divmod(number, _ACROSS)
            picture.position = (8 + (column + 0.5) * _CELL[0], 4 + (row + 0.5) * _CELL[1])
            picture.on_click = partial(self._choose, CardAt(place, number))
            self._grid.content.add(picture)

    def _choose(self, at: CardAt) -> None:
        if self._draft is self._desk.editor.draft:
            self.app.open(CardDialog(self._desk, at))
