"""The dialog of some numbers and states, which can also send a token elsewhere."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from game.client.base import theme
from game.client.base.words import Rich
from game.client.modes.analysis.editor import names
from game.client.modes.analysis.editor.desk import Desk
from game.client.modes.analysis.editor.setting_rows import PITCH, SettingRow
from game.client.ui.screen import Dialog
from game.client.ui.widgets import Button, label, paragraph
from game.editing.draft import Setting
from game.scene import Scroller

_WIDTH, _MARGIN = 1080, 60
_MOST_ROWS = 10
_ACROSS = 3


class SettingsDialog(Dialog):
    def __init__(
        self, desk: Desk, title: str, settings: Sequence[Setting], targets: Sequence[Setting] = ()
    ) -> None:
        """`targets` are where one token of the first setting can be sent."""
        listed = min(len(settings), _MOST_ROWS) * PITCH + 8
        sending = 56 + ceil(len(targets) / _ACROSS) * PITCH if targets else 0
        super().__init__(desk.app, _WIDTH, 196 + listed + sending, title)
        self.name = "numbers"
        self.add_close_button()
        panel, words, room = self.panel, desk.words, _WIDTH - 2 * _MARGIN
        scroller = panel.add(Scroller(room + 36, listed, x=_MARGIN - 8, y=108))
        self._rows = []
        for at, setting in enumerate(settings):
            name = names.setting_name(words, setting)
            row = SettingRow(desk, setting, name, (room - 460, 460), self._tell)
            row.position = (8, 8 + at * PITCH)
            self._rows.append(scroller.content.add(row))
        self.first = self._rows[0].usual_button
        top = 108 + listed
        if targets:
            heading = words("editor.one_to")
            panel.add(label(desk.app, heading, _MARGIN, top + 26, 23, theme.GOLD, width=room))
        for at, target in enumerate(targets):
            action = partial(self._send, desk, settings[0], target)
            text, width = names.owned_name(words, target), (room + 10) / _ACROSS
            button = Button(desk.app, text, action, width - 10, 54, size=22)
            button.position = (_MARGIN + at % _ACROSS * width, top + 56 + at // _ACROSS * PITCH)
            panel.add(button).name = f"to {target.key}"
        y = panel.height - 76
        self._note = panel.add(paragraph(desk.app, "", _MARGIN, y, room, 23, height=64))

    def _send(self, desk: Desk, source: Setting, target: Setting) -> None:
        self._tell(desk.attempt(partial(desk.editor.move_token, source, target)))

    def _tell(self, refusal: Rich) -> None:
        self._note.content = refusal
        for row in self._rows:
            row.refresh()
