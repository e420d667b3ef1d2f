"""Painting a duel card. The frame follows the printed game, so that it carries over to a table."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from game.client import theme
from game.client.cards.picture import CARD_HEIGHT, CARD_WIDTH, About, Parts, Picture
from game.client.widgets import label
from game.client.words import Words
from game.sakura.board import DISTANCE_CAP
from game.sakura.catalogue import catalogue
from game.sakura.faces import Face
from game.sakura.strikes import damage_text, range_text
from game.sakura.views import Live
from game.scene import Circle, Colour, Node, Panel

if TYPE_CHECKING:
    from game.client.app import App

TYPE_COLOURS: dict[str, Colour] = {
    "attack": theme.VERMILION,
    "action": (58, 110, 200),
    "enhancement": (52, 148, 92),
}
_BANDS: dict[str, tuple[Colour, Colour, Colour]] = {
    # The band, its lettering, and the paper.
    "reaction": ((178, 78, 190), theme.WHITE, (240, 224, 238)),
    "full_power": ((240, 196, 60), theme.INK, (250, 238, 190)),
}
_CHANGED = (255, 236, 130)

_PARTS: Parts = {
    "range": (10, 44, 84, 36),
    "damage": (6, 292, 136, 38),
    "charge": (6, 292, 136, 38),
    "cost": (184, 42, 50, 50),
    "text": (8, 176, 224, 114),
    "band": (10, 148, 220, 26),
}


class Numbers(NamedTuple):
    """What a card shows in place of its printed numbers."""

    reach: tuple[int, ...] | None = None
    damage: str | None = None
    cost: int | None = None


def numbers(face: Face, live: Live | None, pays_costs: bool) -> Numbers:
    """The live numbers that differ from the printed ones."""
    if live is None:
        return Numbers()
    cost = live.cost if pays_costs and face.cost not in (None, live.cost) else None
    if live.attack is None or face.strike is None:
        return Numbers(cost=cost)
    damage = damage_text(live.attack.aura, live.attack.life)
    reach = live.attack.range if live.attack.range != face.strike.range else None
    return Numbers(reach, damage if damage != face.damage_text else None, cost)


class CardPicture(Picture):
    parts = _PARTS

    @staticmethod
    def words(app: "App") -> Words:
        return Words(app.words.language, "sakura", lambda card: catalogue().faces[card].name)

    @staticmethod
    def about(app: "App", face: str) -> About:
        card = catalogue().faces[face]
        kinds = (card.type, card.subtype, "special" if card.cost is not None else None)
        goddess = app.words.of(catalogue().goddesses[card.goddesses[0]].name)
        return About(card.name, card.text, goddess, [kind for kind in kinds if kind])

    def front(self, face: str) -> Iterator[Node]:
        shown = self.detail if isinstance(self.detail, Numbers) else Numbers()
        return _front(self, catalogue().faces[face], shown)


def _front(picture: CardPicture, face: Face, shown: Numbers) -> Iterator[Node]:
    app = picture.app
    words = picture.words(app)
    frame = TYPE_COLOURS[face.type]
    band = _BANDS.get(face.subtype or "")
    special = face.cost is not None
    yield Panel(CARD_WIDTH, CARD_HEIGHT, frame, radius=14, border=theme.GOLD if special else None)
    yield Panel(228, 324, band[2] if band else theme.PAPER, radius=10, x=6, y=6)
    if special:
        yield Panel(228, 40, theme.SOLID_LACQUER, radius=10, x=6, y=6)
    ink = theme.BRIGHT_GOLD if special else theme.INK
    yield label(
        app, words.of(face.name), 120, 25, 22, ink, family="serif", align="centre", width=214
    )

    motif = catalogue().goddesses[face.goddesses[0]].art
    yield picture.artwork(motif, face.glyph, 130, 58 if band else 66)
    if band and face.subtype:
        yield Panel(220, 24, band[0], x=10, y=150)
        name = words.term(face.subtype).upper()
        yield label(app, name, 120, 162, 17, band[1], family="bold", align="centre", width=200)

    reach = shown.reach if shown.reach is not None else face.strike and face.strike.range
    if reach is not None:
        yield Panel(84, 36, (18, 13, 30, 235), radius=6, x=10, y=44)
        colour = theme.WHITE if shown.reach is None else _CHANGED
        text = range_text(reach).replace("-", "–")
        yield label(app, text, 52, 62, 27, colour, family="bold", align="centre", width=76)
    if face.cost is not None:
        fill = theme.AMBER if shown.cost is None else theme.JADE
        yield Circle(23, fill, border=theme.INK, x=209, y=67)
        cost = str(face.cost if shown.cost is None else shown.cost)
        yield label(app, cost, 209, 67, 30, theme.INK, family="bold", align="centre")

    if face.text:
        yield picture.rules_text(face.text, 177, 112)
    elif reach is not None:
        for value in range(DISTANCE_CAP + 1):
            lit = value in reach
            x = 15 + value * 19.2
            yield Panel(17, 26, frame if lit else (218, 206, 182), radius=4, x=x, y=220)
            ink = theme.WHITE if lit else theme.FADED_INK
            yield label(app, str(value), x + 8.5, 233, 13, ink, family="bold", align="centre")

    yield Panel(140, 42, frame, radius=10, x=2, y=292)
    if face.damage_text is not None:
        text = (shown.damage or face.damage_text).replace("-", "–").replace("/", " / ")
        colour = theme.WHITE if shown.damage is None else _CHANGED
        yield label(app, text, 72, 312, 31, colour, family="bold", align="centre", width=124)
    else:
        text = (
            words.term("action") if face.charge is None else f"{words.term('charge')} {face.charge}"
        )
        yield label(app, text, 72, 312, 25, theme.WHITE, family="bold", align="centre", width=124)
    if face.type != "action":
        kind = words.term(face.type)
        yield label(app, kind, 228, 314, 16, frame, family="bold", align="right", width=82)
