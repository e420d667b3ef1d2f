"""A setting as a row: its name, its value, and the buttons that change it."""

from collections.abc import Callable
from functools import partial

from game.client.base import theme
from game.client.base.words import Rich
from game.client.cards.dialogs import CardGrid
from game.client.modes.analysis.editor import names
from game.client.modes.analysis.editor.desk import Desk
from game.client.ui.widgets import Button, label
from game.editing.draft import Setting
from game.engine.zones import CardView
from game.scene import Node

PITCH = 62
_HEIGHT = 54


class SettingRow(Node):
    def __init__(
        self,
        desk: Desk,
        setting: Setting,
        name: str,
        widths: tuple[float, float],
        tell: Callable[[Rich], object],
    ) -> None:
        """`widths` are the name's and the controls'. `tell` hears of each try, and any refusal."""
        (left, room), app = widths, desk.app
        super().__init__(left + room, _HEIGHT, name=setting.key)
        self._desk, self._setting, self._tell = desk, setting, tell
        self.add(label(app, name, 0, _HEIGHT / 2, 25, width=left - 12))
        self._steps: dict[int, Button] = {}
        if setting.lists_cards:
            button = Button(app, " ", self._pick_card, room, _HEIGHT, size=22, x=left)
            self.add(button).name, self._value = f"{setting.key} pick", button.text
        else:
            is_count = type(setting.choices[-1]) is int
            for by, sign, x in ((-1, "−←", left), (1, "+→", left + room - _HEIGHT)):
                step = partial(self._step, by)
                button = Button(app, sign[not is_count], step, _HEIGHT, _HEIGHT, x=x)
                button.name = f"{setting.key} {'more' if by > 0 else 'less'}"
                self._steps[by] = self.add(button)
            middle, width = left + room / 2, room - 2 * _HEIGHT - 12
            self._value = self.add(
                label(app, "", middle, 27, 25, theme.BRIGHT_GOLD, align="centre")
            )
            self._value.fit(width)
        self.usual_button = button
        self.refresh()

    def refresh(self) -> None:
        desk, setting = self._desk, self._setting
        self._value.content = names.value_name(desk.words, setting, desk.editor.value(setting))
        for by, button in self._steps.items():
            button.enabled = self._neighbour(by) is not None

    def _neighbour(self, by: int) -> int | None:
        """Words go round, and a count stops at its ends."""
        choices, value = self._setting.choices, self._desk.editor.value(self._setting)
        at = (choices.index(value) if value in choices else 0) + by
        if type(choices[-1]) is not int:
            return at % len(choices)
        return at if 0 <= at < len(choices) else None

    def _step(self, by: int) -> None:
        if (at := self._neighbour(by)) is not None:
            self._set(self._setting.choices[at])

    def _set(self, value: object) -> None:
        self._tell(self._desk.attempt(partial(self._desk.editor.set, self._setting, value)))

    def _pick_card(self) -> None:
        """A card that is picked joins the list if it can, and otherwise takes its place."""
        desk, setting = self._desk, self._setting
        editor, held = desk.editor, desk.editor.value(setting)
        cards = [card for card in setting.choices if editor.why_not_set(setting, [card]) is None]
        title, shown = names.setting_name(desk.words, setting), [CardView("", c) for c in cards]
        grid = CardGrid(desk.app, desk.picture, title, [], shown, footer=110)

        def pick(card: str) -> None:
            joins = card not in held and editor.why_not_set(setting, [*held, card]) is None
            self._set([*held, card] if joins else [card])

        for picture, card in zip(grid.pictures, cards, strict=True):
            picture.on_click = grid.closing(partial(pick, card))
        grid.add_buttons(
            ("cancel", desk.words("answer.cancel"), lambda: None),
            ("none", desk.words("editor.none"), partial(self._set, [])),
        )
        desk.app.open(grid)
