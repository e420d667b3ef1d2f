"""One card of a position: where it can be put, and what can be set on it."""

from functools import partial
from math import ceil

from game.client.base import theme
from game.client.base.words import Rich
from game.client.cards.dialogs import zoomable
from game.client.modes.analysis.editor import names
from game.client.modes.analysis.editor.desk import Desk
from game.client.modes.analysis.editor.setting_rows import PITCH, SettingRow
from game.client.ui.screen import Dialog
from game.client.ui.widgets import Button, label, paragraph
from game.editing.draft import CardAt, seat_of
from game.engine.zones import SEATS

_WIDTH, _LEFT = 1660, 640
_BUTTON, _SIDE = 232, 500


class CardDialog(Dialog):
    """A place where it cannot lie is dim, and says why when it is pressed."""

    def __init__(self, desk: Desk, at: CardAt) -> None:
        app, editor, words = desk.app, desk.editor, desk.words
        card, settings = editor.cards_in(at.place)[at.number].card, editor.card_settings(at)
        places = [[each for each in editor.places if seat_of(each) == seat] for seat in SEATS]
        rows = ceil(max(map(len, places)) / 2)
        height = max(250 + rows * PITCH, 550 + len(settings) * PITCH)
        super().__init__(app, _WIDTH, height, words.of(words.card_name(card)))
        self.name, self._desk, self._at = "card", desk, at
        self.add_close_button()
        panel = self.panel
        panel.add(zoomable(desk.picture(app, card, scale=1.15))).position = (320, 306)
        self._rows = []
        for number, setting in enumerate(settings):
            name = names.setting_name(words, setting)
            row = SettingRow(desk, setting, name, (170, 390), self._tell)
            panel.add(row).position = (40, 520 + number * PITCH)
            self._rows.append(row)
        for seat in SEATS:
            x, ink = _LEFT + seat * _SIDE, theme.SEAT_COLOURS[seat]
            heading = words("editor.place_of", name=words("editor.move_to"), who=seat)
            panel.add(label(app, heading, x, 126, 25, ink, family="bold", width=2 * _BUTTON))
            for number, place in enumerate(places[seat]):
                button = panel.add(self._button(place))
                button.position = (x + number % 2 * (_BUTTON + 8), 156 + number // 2 * PITCH)
        room = _WIDTH - _LEFT - 48
        self._note = panel.add(paragraph(app, "", _LEFT, height - 84, room, 23, height=70))

    def _button(self, place: str) -> Button:
        desk, is_here = self._desk, place == self._at.place
        text = names.target_name(desk.words, place)
        if is_here and desk.editor.is_ordered(place):
            text = desk.words("editor.to_top")
        button = Button(desk.app, text, partial(self._move, place), _BUTTON, 54, size=22)
        button.name, button.selected = f"to {place}", is_here
        button.enabled = desk.editor.why_not_move(self._at, place) is None
        if is_here:
            self.first = button
        return button

    def _move(self, place: str) -> None:
        if refusal := self._desk.attempt(partial(self._desk.editor.move, self._at, place), "card"):
            self._note.content = refusal
        else:
            self.close()

    def _tell(self, refusal: Rich) -> None:
        self._note.content = refusal
        for row in self._rows:
            row.refresh()
