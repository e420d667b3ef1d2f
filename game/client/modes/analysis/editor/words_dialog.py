"""Typing a level's title, and a remark for each move of its solution."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.client.base import theme
from game.client.base.words import Rich
from game.client.ui.screen import Dialog, DialogHost
from game.client.ui.switches import Switch
from game.client.ui.text_field import TextField
from game.client.ui.widgets import label
from game.editing.recording import Recording
from game.lessons.schema import MAX_TITLE
from game.scene import Scroller

_WIDTH, _NAMES = 1760, 470
_PITCH, _MOST_ROWS = 68, 10
_LONGEST_REMARK = 240
"""It is read in the coach's panel, which has room for a few short sentences."""


class WordsDialog(Dialog):
    """What is typed goes into the recording at once, so no way of closing it loses any."""

    def __init__(
        self,
        app: DialogHost,
        recording: Recording,
        moves: Sequence[Rich],
        save: Callable[[], object],
        *,
        at_title: bool,
    ) -> None:
        """`moves` names those played so far."""
        words, plan, is_lesson = app.words, recording.plan, recording.kind == "lesson"
        numbered: list[Rich] = [[f"{n}. ", *name] for n, name in enumerate(moves, 1)]
        if is_lesson or recording.obstacle is not None:
            numbered.append([words("editor.words.next" if is_lesson else "editor.words.next_hint")])
        listed = min(2 + len(numbered), _MOST_ROWS) * _PITCH + 8
        super().__init__(app, _WIDTH, listed + 240, words("editor.words.heading"))
        self.name, self._plan = "words", plan
        self._rows = self.panel.add(Scroller(_WIDTH - 70, listed, x=44, y=108))
        self._fields: list[TextField] = []
        for key, limit in (("title", MAX_TITLE), ("summary", _LONGEST_REMARK)):
            name, keep = words(f"editor.words.{key}"), partial(setattr, plan, key)
            self._add_row(key, [name], "", getattr(plan, key), keep).limit = limit
        blank = words("editor.words.remark" if is_lesson else "editor.words.hint")
        for number, move in enumerate(numbered):
            keep = partial(recording.set_remark, number)
            shown = blank if number < len(moves) else ""
            self._add_row(f"remark {number + 1}", move, shown, recording.remark(number), keep)
        self.add_buttons(
            ("save", words("editor.record.save"), save),
            ("back", words("editor.words.back"), lambda: None),
        )
        self._last_stop = self.panel.find("save" if at_title else "back")
        self.first = self._fields[0 if at_title else -1]
        if recording.kind != "puzzle":
            text, y = words("editor.words.open_hands"), self.panel.height - 70
            self.panel.add(label(app, text, 1480, y, 22, theme.MUTED, align="right", width=230))
            self._add_switch()

    def on_key(self, event: pygame.Event) -> bool:
        """Enter goes on to the next field."""
        focus = self.app.stage.focus
        field = focus.focused
        if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and isinstance(field, TextField):
            focus.using_keys = True
            focus.set([*self._fields, self._last_stop][self._fields.index(field) + 1])
            return True
        return super().on_key(event)

    def close(self) -> None:
        for field in self._fields:
            field.commit()
        super().close()

    def _add_row(
        self, name: str, heading: Rich, blank: str, text: str, keep: Callable[[str], object]
    ) -> TextField:
        y, rows = 8 + len(self._fields) * _PITCH, self._rows.content
        rows.add(label(self.app, heading, 8, y + 28, 23, width=_NAMES - 24))
        field = rows.add(TextField(self.app, _WIDTH - _NAMES - 100, blank, keep))
        field.position, field.name, field.text = (_NAMES, y), name, text
        field.limit = _LONGEST_REMARK
        self._fields.append(field)
        return field

    def _add_switch(self) -> None:
        def change(on: bool) -> None:
            self._plan.open_hands = on
            switch.remove()
            self._add_switch()

        switch = self.panel.add(Switch(self.app, self._plan.open_hands, change))
        switch.position, switch.name = (1496, self.panel.height - 100), "open hands"
