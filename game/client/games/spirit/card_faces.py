"""Painting a Play Spirit card."""

from collections.abc import Iterator
from typing import NamedTuple

from game.client.base import theme
from game.client.base.words import Words
from game.client.cards.picture import (
    CARD_HEIGHT,
    CARD_WIDTH,
    About,
    Parts,
    Picture,
    WrittenOut,
    printed,
)
from game.client.ui.context import Context
from game.client.ui.widgets import glyph, label
from game.scene import Circle, Node, Panel
from game.spirit.catalogue import catalogue
from game.spirit.faces import Face

MANA = (110, 226, 220)

_PARTS: Parts = {"cost": (2, 2, 54, 54), "power": (2, 274, 62, 62), "text": (8, 156, 224, 134)}


class Standing(NamedTuple):
    """How a card on the field differs from its print."""

    power: int | None
    purified: bool


class SpiritPicture(Picture):
    parts = _PARTS

    @staticmethod
    def words(app: Context) -> Words:
        return Words(app.words.language, "spirit", lambda card: catalogue().faces[card].name)

    @staticmethod
    def about(app: Context, face: str) -> About:
        card = catalogue().faces[face]
        colours = " / ".join(app.words(f"spirit.colour.{colour}") for colour in card.colours)
        return About(card.name, card.text, colours, [card.type])

    def written_out(self) -> WrittenOut:
        words, card = self.words(self.app), catalogue().faces[self.face or ""]
        standing = self._standing(card)
        numbers = (("cost", card.cost), ("power", standing.power))
        facts = [f"{words.term(term)} {value}" for term, value in numbers if value is not None]
        if standing.purified:
            return WrittenOut(words.of(card.name), facts, words.rich("spirit.mark.purified"))
        return WrittenOut(words.of(card.name), facts, words.markup(card.text) if card.text else [])

    def _standing(self, card: Face) -> Standing:
        return self.detail if isinstance(self.detail, Standing) else Standing(card.power, False)

    def front(self, face: str) -> Iterator[Node]:
        app, words, card = self.app, self.words(self.app), catalogue().faces[face]
        standing = self._standing(card)
        first, last = theme.SPIRIT_COLOURS[card.colours[0]], theme.SPIRIT_COLOURS[card.colours[-1]]
        yield Panel(CARD_WIDTH, CARD_HEIGHT, first, fill_to=last, radius=14)
        yield Panel(228, 324, (18, 22, 34), radius=10, x=6, y=6)
        yield Panel(220, 136, (238, 234, 224), x=10, y=156)
        yield self.artwork(f"spirit-{card.colours[0]}", card.glyph, 112, 56)
        left = 14 if card.cost is None else 58
        name = words.of(card.name)
        yield self.fitted(name, left, 7, 228 - left, 37, 22)
        if card.cost is not None:
            yield Circle(26, (24, 128, 140), fill_to=(10, 60, 84), border=MANA, x=29, y=29)
            cost = label(
                app, str(card.cost), 29, 29, 36, theme.WHITE, family="bold", align="centre"
            )
            yield printed(cost)
        if standing.purified:
            yield glyph("spark", 54, 120, 204, theme.GOLD)
            mark = words("spirit.mark.purified")
            yield label(
                app, mark, 120, 254, 26, theme.FADED_INK, family="bold", align="centre", width=200
            )
        elif card.text:
            yield self.rules_text(card.text, 158, 124 if card.is_anima else 132)
        else:
            yield glyph("swirl", 84, 120, 222, (218, 212, 196))
        colours = "/".join(words(f"spirit.colour.{colour}") for colour in card.colours)
        kind = f"{colours} · {words.term(card.type)}"
        yield label(
            app, kind, 226, 311, 18, theme.mix(last, theme.WHITE, 0.6), align="right", width=156
        )
        if standing.power is not None and card.power is not None:
            more, less = standing.power > card.power, standing.power < card.power
            ink = theme.JADE if more else theme.EMBER if less else theme.WHITE
            yield Circle(29, (92, 22, 30), fill_to=(40, 10, 20), border=theme.GOLD, x=33, y=305)
            power = str(standing.power)
            yield printed(
                label(app, power, 33, 305, 42, ink, family="bold", align="centre", width=50)
            )
