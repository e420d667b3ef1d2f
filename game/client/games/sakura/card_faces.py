"""Painting a duel card. The frame follows the printed game, so that it carries over to a table."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from game.client.base import theme
from game.client.base.words import Words, plain
from game.client.cards.picture import (
    CARD_HEIGHT,
    CARD_WIDTH,
    About,
    Parts,
    Picture,
    WrittenOut,
    printed,
)
from game.client.games.sakura import card_words
from game.client.games.sakura.card_looks import card_look, live_text, sides_of
from game.client.ui.context import Context
from game.client.ui.widgets import glyph, label
from game.sakura.catalogue import catalogue
from game.sakura.rules.attack_stats import damage_text, range_text
from game.sakura.rules.board import DISTANCE_CAP
from game.sakura.rules.faces import NORMAL, SPECIAL, Face
from game.sakura.rules.views import Live, Rewritten
from game.scene import Circle, Colour, Node, Panel, Text

_BANDS: dict[str, tuple[Colour, Colour, Colour]] = {
    # The band, its lettering, and the paper.
    "reaction": ((178, 78, 190), theme.WHITE, (240, 224, 238)),
    "full_power": ((240, 196, 60), theme.INK, (250, 238, 190)),
}
_CHANGED = (255, 236, 130)
_UNLIT_ON_PAPER = (196, 186, 172)
_PLATE = (18, 13, 30, 235)
_UNDER_THE_PLATES = FRect(20, 84, 200, 70)

_PARTS: Parts = {
    "range": (10, 44, 84, 36),
    "damage": (6, 292, 136, 38),
    "charge": (6, 292, 136, 38),
    "cost": (184, 42, 50, 50),
    "text": (8, 176, 224, 114),
    "band": (10, 148, 220, 26),
}


class Numbers(NamedTuple):
    """What a card shows in place of what is printed on it."""

    reach: tuple[int, ...] | None = None
    damage: str | None = None
    cost: int | None = None
    counts_as: str | None = None
    readings: tuple[tuple[str, int], ...] | None = None
    """Those of its holder's readings that change the look of card text."""
    rewritten: Rewritten | None = None


def numbers(face: Face, live: Live | None, pays_costs: bool) -> Numbers:
    """The live numbers that differ from the printed ones."""
    if live is None:
        return Numbers()
    cost = live.cost if pays_costs and _is_repriced(face, live.cost) else None
    if live.attack is None or face.stats is None:
        return Numbers(cost=cost)
    damage = damage_text(live.attack.aura, live.attack.life, live.attack.keywords)
    reach = live.attack.range if live.attack.range != face.stats.range else None
    return Numbers(reach, damage if damage != face.damage_text else None, cost)


def _is_repriced(face: Face, cost: int) -> bool:
    return face.cost_text is not None and face.cost_text.strip("{}") != str(cost)


class CardPicture(Picture):
    parts = _PARTS
    _bare_art: tuple[object, FRect] | None = None

    @staticmethod
    def words(app: Context) -> Words:
        return card_words.duel_words(app.words.language)

    @staticmethod
    def about(app: Context, face: str) -> About:
        card = catalogue().side(face)
        names = (
            catalogue().strangers.get(each) or catalogue().first_form(each).base_name
            for each in card.goddesses or (card.home,)
        )
        origin = " / ".join(map(app.words.of, names))
        kinds = [*card.terms, *card_words.kinds_of(card)]
        return About(card.name, card_words.whole_text(card), origin, kinds)

    def front(self, face: str) -> Iterator[Node]:
        return self._front(face).paint()

    def written_out(self) -> WrittenOut:
        return self._front(self.face or "").written_out()

    def bare_art(self) -> FRect:
        """The part of its picture on which tokens hide nothing."""
        if self._bare_art is None or self._bare_art[0] != self.key:
            box = self._front(self.face).bare_art() if self.face else _UNDER_THE_PLATES
            self._bare_art = self.key, box
        return self._bare_art[1]

    def _front(self, face: str) -> "_Front":
        shown = self.detail if isinstance(self.detail, Numbers) else Numbers()
        card = catalogue().side(face)
        now = card_words.as_rewritten(catalogue().side(shown.counts_as or face), shown.rewritten)
        return _Front(self, card, now, shown)


class _Front:
    """`card` gives the name and the class; `face` is what it now counts as."""

    def __init__(self, picture: CardPicture, card: Face, face: Face, shown: Numbers) -> None:
        self._picture, self._app, self._words = picture, picture.app, picture.words(picture.app)
        self._disguise = (
            card_look(card.home).disguises.get(card.key) if face.id != card.id else None
        )
        card = face if self._disguise else card
        self._card, self._face, self._shown = card, face, shown
        self._frame = card_look(card.home).frames.get(card.back) or theme.TYPE_COLOURS[face.type]
        self._band = _BANDS.get(face.subtype or "")
        self._reach = shown.reach if shown.reach is not None else face.stats and face.stats.range
        text, self._readings = self._words.paper.markup(face.text), dict(shown.readings or ())
        self._text = live_text(face, text, self._readings, _UNLIT_ON_PAPER)
        letters = len(plain(self._text)) + 12 * plain(self._text).count("\n")
        wordy = letters > self._words.record.card_text_limit
        self._art_height = 130 if not wordy else 86 if self._band else 66

    def paint(self) -> Iterator[Node]:
        yield from self._head()
        yield from self._plates()
        yield from self._body()
        yield from self._foot()

    def written_out(self) -> WrittenOut:
        words, face = self._words, self._face
        facts = [self._range_text(), self._damage_text()]
        if (cost := self._cost_text()) is not None:
            facts.append(f"{words.term('cost')} {cost}")
        if face.charge is not None:
            facts.append(f"{words.term('charge')} {face.charge}")
        if face.subtype:
            facts.append(words.term(face.subtype))
        text = live_text(face, words.markup(face.text), self._readings, theme.UNLIT)
        return WrittenOut(self._name(), list(filter(None, facts)), text if face.text else [])

    def bare_art(self) -> FRect:
        if self._art_height == 130:
            return _UNDER_THE_PLATES
        left = 20 if self._reach is None else 92
        return FRect(left, 44, (220 if self._card.cost_text is None else 188) - left, 62)

    def _name(self) -> str:
        named = self._face if self._face.is_side_of(self._card) else self._card
        return card_words.side_name(self._words.of(named.name), self._face)

    def _range_text(self) -> str | None:
        if self._reach is None:
            return None
        unset = self._shown.reach is None and self._face.range_text == "X"
        return "X" if unset else range_text(self._reach).replace("-", "–")

    def _damage_text(self) -> str | None:
        damage = self._face.damage_text
        return damage and (self._shown.damage or damage).replace("-", "–")

    def _cost_text(self) -> str | None:
        cost, now = self._card.cost_text, self._shown.cost
        if cost is None or now is None:
            return cost
        return cost.replace(cost.strip("{}"), str(now))  # A lacerated cost keeps its braces.

    def _centred(
        self, text: str, x: float, y: float, size: float, colour: Colour, width: float
    ) -> Text:
        return label(
            self._app, text, x, y, size, colour, family="bold", align="centre", width=width
        )

    def _head(self) -> Iterator[Node]:
        card, face, band, height = self._card, self._face, self._band, self._art_height
        special = card.back == SPECIAL
        border = theme.GOLD if special else None
        yield Panel(CARD_WIDTH, CARD_HEIGHT, self._frame, radius=14, border=border)
        yield Panel(228, 324, band[2] if band else theme.PAPER, radius=10, x=6, y=6)
        if special:
            yield Panel(228, 40, theme.SOLID_LACQUER, radius=10, x=6, y=6)
        ink = theme.BRIGHT_GOLD if special else theme.INK
        name = self._name()
        title = label(self._app, name, 120, 25, 22, ink, family="serif", align="centre", width=214)
        yield self._picture.fitted(name, 13, 7, 214, 37, 16, ink) if title.overflows else title

        by_class = face.back in card_look(face.home).motifs
        motif = face.back if by_class else catalogue().first_form(face.home).art
        if height == 130:
            yield self._picture.artwork(motif, face.glyph, height, 58 if band else 66)
        else:
            yield self._picture.artwork(motif, face.glyph, height, 32, glyph_size=48)
        if band and face.subtype:
            yield Panel(220, 24, band[0], x=10, y=20 + height)
            name = self._words.term(face.subtype).upper()
            yield printed(self._centred(name, 120, 32 + height, 22, band[1], 200))

    def _plates(self) -> Iterator[Node]:
        card, shown = self._card, self._shown
        if (text := self._range_text()) is not None:
            yield Panel(84, 36, _PLATE, radius=6, x=10, y=44)
            colour = theme.WHITE if shown.reach is None else _CHANGED
            yield printed(self._centred(text, 52, 62, 27 if len(text) < 6 else 19, colour, 78))
        if (cost := self._cost_text()) is not None:
            fill = theme.AMBER if shown.cost is None else theme.JADE
            yield Circle(23, fill, border=theme.INK, x=209, y=67)
            yield printed(self._centred(cost, 209, 67, 30 if len(cost) < 3 else 24, theme.INK, 42))
        if (side := card_words.side_of(self._face)) is not None:
            y = 67 if card.cost_text is None else 116 if self._art_height == 130 else 67
            x = 209 if y > 67 or card.cost_text is None else 164
            yield Circle(21, _PLATE, border=theme.GOLD, x=x, y=y)
            yield glyph(sides_of(self._face).terms[side].replace("_", "-"), 32, x, y)

    def _body(self) -> Iterator[Node]:
        if self._face.text:
            top = 47 + self._art_height
            yield self._picture.rules_text(self._text, top, 289 - top)
        elif self._reach is not None:
            for value in range(DISTANCE_CAP + 1):
                lit, x = value in self._reach, 15 + value * 19.2
                yield Panel(17, 26, self._frame if lit else (218, 206, 182), radius=4, x=x, y=220)
                ink = theme.WHITE if lit else theme.FADED_INK
                yield self._centred(str(value), x + 8.5, 233, 13, ink, 19)

    def _foot(self) -> Iterator[Node]:
        words, face, shown = self._words, self._face, self._shown
        kinds = [term for term in card_words.kinds_of(face) if term not in (face.subtype, SPECIAL)]
        yield Panel(140, 42, self._frame, radius=10, x=2, y=292)
        if (damage := self._damage_text()) is not None:
            colour = theme.WHITE if shown.damage is None else _CHANGED
            yield printed(self._centred(damage.replace("/", " / "), 72, 312, 31, colour, 124))
        elif face.charge is not None:
            charge = f"{words.term('charge')} {face.charge}"
            yield printed(self._centred(charge, 72, 312, 25, theme.WHITE, 124))
        else:
            yield self._centred(words.term(kinds.pop(0)), 72, 312, 25, theme.WHITE, 124)
        if self._card.back == NORMAL and not face.id.startswith(self._card.id):
            kinds.append("copy")
        if self._disguise:
            kinds.append(self._disguise)
        if kinds:
            kind = words.term(kinds[-1])
            yield label(
                self._app, kind, 228, 314, 16, self._frame, family="bold", align="right", width=82
            )
