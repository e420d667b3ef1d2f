"""Painting a duel card. The frame follows the printed game, so that it carries over to a table."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from game.client import theme
from game.client.widgets import label
from game.client.words import Words
from game.sakura.board import DISTANCE_CAP
from game.sakura.catalogue import catalogue
from game.sakura.faces import Face
from game.sakura.strikes import damage_text, range_text
from game.sakura.views import Live
from game.scene import CENTRE, Baked, Circle, Colour, Node, Panel, Svg, Text, TextStyle

if TYPE_CHECKING:
    from game.client.app import App

CARD_WIDTH, CARD_HEIGHT = 240, 336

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

PARTS = {
    "range": (10, 44, 84, 36),
    "damage": (6, 292, 136, 38),
    "charge": (6, 292, 136, 38),
    "cost": (184, 42, 50, 50),
    "text": (8, 176, 224, 114),
    "band": (10, 148, 220, 26),
}
"""Where each part is, for a lesson to point at."""


class Numbers(NamedTuple):
    """What a card shows in place of its printed numbers."""

    reach: tuple[int, ...] | None = None
    damage: str | None = None
    cost: int | None = None


def numbers(face: Face, live: Live | None) -> Numbers:
    """The live numbers that differ from the printed ones."""
    if live is None:
        return Numbers()
    cost = live.cost if face.cost is not None and live.cost != face.cost else None
    if live.attack is None or face.strike is None:
        return Numbers(cost=cost)
    damage = damage_text(live.attack.aura, live.attack.life)
    reach = live.attack.range if live.attack.range != face.strike.range else None
    return Numbers(reach, damage if damage != face.damage_text else None, cost)


def card_words(app: "App") -> Words:
    return Words(app.words.language, "sakura", lambda card: catalogue().faces[card].name)


class CardPicture(Baked):
    """One side of one card, anchored at its centre."""

    def __init__(
        self, app: "App", face: str | None, back: str = "normal", scale: float = 1
    ) -> None:
        super().__init__(CARD_WIDTH, CARD_HEIGHT, None, self._paint, anchor=CENTRE, scale=scale)
        self._app = app
        self.show(face, back)

    def show(self, face: str | None, back: str, shown: Numbers | None = None) -> None:
        self.face, self._back, self._numbers = face, back, shown or Numbers()
        self.key = ("card", face or back, self._numbers, face and self._app.words.language)

    def _paint(self) -> Iterator[Node]:
        if self.face is None:
            yield Svg(theme.art(f"cards/back-{self._back}"), CARD_WIDTH, CARD_HEIGHT)
        else:
            yield from _front(self._app, catalogue().faces[self.face], self._numbers)


def _front(app: "App", face: Face, shown: Numbers) -> Iterator[Node]:
    words = card_words(app).paper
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

    picture = Node(220, 130, x=10, y=44)
    picture.clips = True
    motif = theme.art(f"motifs/{catalogue().goddesses[face.goddesses[0]].art}")
    picture.add(Svg(motif, 220, 150, y=-10))
    style = TextStyle(
        84, theme.PAPER, "serif", "centre", shadow=(0, 0, 0, 150), shadow_offset=(2, 3)
    )
    picture.add(Text(app.fonts, face.glyph, style, x=112, y=58 if band else 66, anchor=CENTRE))
    yield picture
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
        style = TextStyle(19, theme.INK, align="centre", spacing=1.2)
        text_parts = words.markup(face.text)
        yield Text(app.fonts, text_parts, style, width=216, height=112, min_size=11, x=12, y=177)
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
