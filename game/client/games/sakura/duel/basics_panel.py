"""The five basic actions, each with a second button to pay for it with a card."""

from collections.abc import Callable, Mapping
from functools import partial

from game.client.base import theme
from game.client.base.words import Rich, Words
from game.client.games.sakura.duel import layout
from game.client.ui.context import Context
from game.client.ui.widgets import Button, key_cap, label
from game.sakura.rules.basics import FIVE
from game.sakura.rules.board import Area
from game.scene import Node, Span, Text

KEYS = dict(zip("ASDFG", FIVE, strict=True))


class BasicsPanel(Node):
    def __init__(self, app: Context, words: Words, take: Callable[[str, bool], None]) -> None:
        """`take` is told the action, and whether the player asked to pay with a card."""
        super().__init__(x=layout.BASICS.x, y=layout.BASICS.y, z=2)
        self._words = words
        self._effects: dict[str, tuple[Text, Rich]] = {}
        self._replaced: Mapping[str, str] = {}
        self.rows: dict[str, Button] = {}
        self.card_buttons: dict[str, Button] = {}
        for at, (key, name) in enumerate(KEYS.items()):
            y = 48 + at * 48.4
            row = Button(app, "", partial(take, name, False), 366, 44, x=12, y=y, name=name)
            row.add(key_cap(app, key, 22, 22))
            row.add(label(app, words.term(name), 44, 22, 23, family="bold", width=128))
            flow = FIVE[name].flows[0]
            source, target = (
                Span(words.term(end.name), theme.ZONE_COLOURS[end.name])
                for end in (flow.source, flow.target)
                if isinstance(end, Area)
            )
            usual: Rich = [source, " → ", target]
            effect = row.add(label(app, usual, 356, 22, 21, align="right", width=180))
            self._effects[name] = effect, usual
            self.rows[name] = self.add(row)
            cover = Button(app, "", partial(take, name, True), 44, 44, icon="cards", x=384, y=y)
            cover.name = f"{name}:cover"
            self.card_buttons[name] = self.add(cover)

    def show_replaced(self, terms: Mapping[str, str]) -> None:
        """An action that now does something else shows that term in place of its arrow."""
        if terms != self._replaced:
            self._replaced = terms
            for name, (effect, usual) in self._effects.items():
                effect.content = self._words.term(terms[name]) if name in terms else usual
