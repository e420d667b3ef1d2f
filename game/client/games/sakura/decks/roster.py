"""The picker's tiles: a grid of every goddess, or a row of the few forms that are on offer."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from math import ceil

from game.client.base import theme
from game.client.games.sakura.crest import crest
from game.client.games.sakura.goddess_labels import form_crest
from game.client.games.sakura.portraits import bust, form_mark, form_tag, portrait
from game.client.ui.context import Context
from game.client.ui.ornaments import tick
from game.client.ui.widgets import Button, Look, label
from game.sakura.rules.faces import Goddess
from game.scene import WIDTH, Node, Panel

_TOP, _SPAN, _GAP = 718, 1846, 6
_ROWS, _ROW_PITCH, _CHIP_HEIGHT = 2, 130, 36
_FEWEST_ACROSS = 6
_NAME_BAND = 28
_WIDE = 200
"""A tile at least so wide has her name beside her face, and a narrower one under it."""


class Roster(Node):
    def __init__(
        self,
        app: Context,
        forms: Sequence[Goddess],
        toggle: Callable[[Goddess], object],
        point: Callable[[Goddess, bool], object],
        *,
        as_grid: bool,
    ) -> None:
        """`point` is told as the pointer or the focus comes to a form, and as it leaves."""
        super().__init__(name="roster")
        self._app, self._toggle, self._point = app, toggle, point
        self.buttons: dict[Goddess, Button] = {}
        self.chips: set[Goddess] = set()
        """The forms whose button is a chip under another form's tile."""
        self._ticks: dict[Goddess, Node] = {}
        self._rows: dict[str, int] = {}
        if as_grid:
            self._lay_grid([list(family) for _, family in groupby(forms, lambda form: form.base)])
        else:
            self._lay_row(forms)

    def row_of(self, form: Goddess) -> int:
        return self._rows.get(form.base, 0)

    def show_picks(self, picked: Sequence[Goddess]) -> None:
        ticked = [self._ticks[form] for form in picked]
        for form, button in self.buttons.items():
            button.selected = form in picked
            self._ticks[form].visible = self._ticks[form] in ticked

    def _lay_row(self, forms: Sequence[Goddess]) -> None:
        app, pitch = self._app, min(308.0, _SPAN / len(forms))
        for at, form in enumerate(forms):
            x = (WIDTH - len(forms) * pitch + _GAP) / 2 + at * pitch
            tile = self._add_button(form, pitch - _GAP, 190, x, _TOP + 4)
            tile.add(portrait(app, form, tile.width - 8, tile.height - 42)).position = (4, 4)
            tile.add(form_crest(app, form, 32, 40, 40))
            self._write(tile, app.words.of(form.name), tile.height - 20, 22)
            self._ticks[form] = tile.add(tick(19, tile.width - 22, 22))

    def _lay_grid(self, families: Sequence[Sequence[Goddess]]) -> None:
        across = max(ceil(len(families) / _ROWS), min(len(families), _FEWEST_ACROSS))
        pitch = min(308.0, _SPAN / across)
        for at, family in enumerate(families):
            row, column = divmod(at, across)
            in_row = min(across, len(families) - row * across)
            x = (WIDTH - in_row * pitch + _GAP) / 2 + column * pitch
            self._rows[family[0].base] = row
            self._add_family(family, pitch - _GAP, x, _TOP + row * _ROW_PITCH)

    def _add_family(self, family: Sequence[Goddess], width: float, x: float, y: float) -> None:
        """Her tile, over a chip for each Another form."""
        goddess, *anothers = family
        height = _ROW_PITCH - 8 - (_CHIP_HEIGHT + 2) * bool(anothers)
        tile = self._add_button(goddess, width, height, x, y)
        self._dress(tile, goddess)
        tile.add(form_tag(self._app, goddess, 16, width - 6, height - _NAME_BAND - 6))
        self._ticks[goddess] = tile.add(tick(16, width - 19, 19))
        for at, form in enumerate(anothers):
            pitch = (width + 2) / len(anothers)
            chip = self._add_button(form, pitch - 2, _CHIP_HEIGHT, x + at * pitch, y + height + 2)
            self._write(chip, form_mark(form), _CHIP_HEIGHT / 2, 19)
            self._ticks[form] = self._ticks[goddess]
            self.chips.add(form)

    def _dress(self, tile: Button, goddess: Goddess) -> None:
        app, width, height = self._app, tile.width - 8, tile.height - 8
        name = app.words.of(goddess.base_name)
        if tile.width >= _WIDE:
            tile.add(bust(goddess, width, height, (width - 66, 38), 0.95)).position = (4, 4)
            shade, top = theme.with_alpha(theme.NIGHT, 0), tile.height - 50
            tile.add(Panel(width, 46, shade, fill_to=(*theme.NIGHT, 190), radius=10, x=4, y=top))
            tile.add(crest(app, goddess, 17, 29, 27))
            y = tile.height - 22
            tile.add(label(app, name, 14, y, 26, family="serif", width=width - 120, outline=True))
            return
        size = 0.74 if height < 100 else 0.95
        face = (width * 0.58, (height - _NAME_BAND) * 0.52)
        tile.add(bust(goddess, width, height, face, size)).position = (4, 4)
        top = tile.height - 4 - _NAME_BAND
        tile.add(Panel(width, _NAME_BAND, (*theme.NIGHT, 225), radius=9, x=4, y=top))
        tile.add(crest(app, goddess, 15, 22, 22))
        self._write(tile, name, top + _NAME_BAND / 2, 21)

    def _write(self, button: Button, text: str, y: float, size: float) -> None:
        x, room = button.width / 2, button.width - min(12, button.width / 6)
        button.add(label(self._app, text, x, y, size, family="bold", align="centre", width=room))

    def _add_button(self, form: Goddess, width: float, height: float, x: float, y: float) -> Button:
        look: Look = "quiet" if height == _CHIP_HEIGHT else "plain"
        button = Button(self._app, "", partial(self._toggle, form), width, height, look=look)
        button.position, button.name = (x, y), form.id
        button.on_hover = partial(self._point, form)
        self.buttons[form] = self.add(button)
        return button
