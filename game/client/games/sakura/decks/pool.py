"""A pair's cards laid out to pick from, a row for each goddess."""

from collections.abc import Callable
from functools import partial

from game.client.base import theme
from game.client.cards.picture import CARD_HEIGHT, CARD_WIDTH, Picture
from game.client.games.sakura.card_looks import sides_of
from game.client.games.sakura.crest import crest
from game.client.games.sakura.decks.card_rows import card, dim_banned
from game.client.ui.ornaments import tick
from game.client.ui.screen import DialogHost
from game.client.ui.widgets import Button, label
from game.sakura.decks.deck import DECK_SIZE, Deck, why_not_add
from game.sakura.rules.faces import NORMAL, SPECIAL, Face, Goddess
from game.scene import CENTRE, Glow, Node, Panel, Span

_SCALE = 0.645
_PITCH, _GAP, _ROW = 165.5, 30, 272
_RIGHT_EDGES = {NORMAL: 7 * _PITCH - 10, SPECIAL: 1840}


class Pool(Node):
    def __init__(
        self,
        app: DialogHost,
        deck: Deck,
        x: float,
        y: float,
        toggle: Callable[[Face], None],
        point_at: Callable[[Face | None, str | None], None],
    ) -> None:
        """`point_at` is told the card pointed at and the id of the side that is up."""
        super().__init__(x=x, y=y)
        self._app, self._toggle, self._point_at = app, toggle, point_at
        self._pictures: dict[Face, Picture] = {}
        self._marks: dict[Face, tuple[Node, ...]] = {}
        for row, form in enumerate(deck.goddesses):
            self._add_row(form, row * _ROW)
        self._counts = {
            back: self.add(label(app, "", x, 20, 25, family="bold", align="right", width=340))
            for back, x in _RIGHT_EDGES.items()
        }
        dim_banned(self, deck)

    def show(self, deck: Deck) -> None:
        for face, picture in self._pictures.items():
            taken = face in deck.cards
            for mark in self._marks[face]:
                mark.visible = taken
            if face not in deck.banned:
                picture.dim = 0.0 if taken else 0.5 if why_not_add(deck, face) else 0.2
        for back, size in DECK_SIZE.items():
            count = len(deck.of_class(back))
            colour = theme.JADE if count == size else theme.BRIGHT_GOLD
            name = self._app.words(f"decks.builder.{back}")
            self._counts[back].content = [name, Span(f"  {count} / {size}", colour)]

    def _add_row(self, form: Goddess, top: float) -> None:
        app = self._app
        self.add(crest(app, form, 17, 17, top + 22))
        self.add(label(app, app.words.of(form.name), 46, top + 22, 26, family="serif", width=300))
        for at, face in enumerate(form.pool):
            x = CARD_WIDTH * _SCALE / 2 + at * _PITCH + _GAP * (face.back == SPECIAL)
            y = top + 48 + CARD_HEIGHT * _SCALE / 2
            if face in self._pictures:
                self._add_shared_place(x, y)
            else:
                self._add_card(face, x, y)
        if two_sided := [face for face in form.pool if face.reverse]:
            sides = sides_of(two_sided[0])
            text, icon = app.words(sides.flip), sides.terms[1].replace("_", "-")
            flip: Button = Button(
                app, text, lambda: self._flip(flip, two_sided), 300, 38, icon=icon, size=20
            )
            flip.position, flip.name = (2 * _PITCH + 30, top), f"flip {form.base}"
            self.add(flip)

    def _add_card(self, face: Face, x: float, y: float) -> None:
        size = (CARD_WIDTH * _SCALE, CARD_HEIGHT * _SCALE)
        glow = self.add(Glow(*size, theme.BRIGHT_GOLD, spread=12, x=x, y=y, anchor=CENTRE, z=-1))
        picture = self._pictures[face] = self.add(card(self._app, face, _SCALE, x, y))
        self._marks[face] = (glow, picture.add(tick(27, CARD_WIDTH - 26, CARD_HEIGHT - 24)))
        picture.on_click = partial(self._toggle, face)
        picture.on_enter = partial(self._hover, face, True)
        picture.on_leave = partial(self._hover, face, False)

    def _add_shared_place(self, x: float, y: float) -> None:
        """A card that both forms have is in the first one's row only."""
        width, height = CARD_WIDTH * _SCALE, CARD_HEIGHT * _SCALE
        place = Panel(width, height, theme.LACQUER, radius=9, border=theme.FAINT_LINE)
        place.anchor, place.position = CENTRE, (x, y)
        text = self._app.words("decks.builder.shared")
        self.add(place)
        self.add(label(self._app, text, x, y, 20, theme.MUTED, align="centre", width=width - 12))

    def _hover(self, face: Face, on: bool) -> None:
        picture = self._pictures[face]
        picture.swell = 1.05 if on else 1.0
        self._point_at(face if on else None, picture.face if on else None)

    def _flip(self, button: Button, faces: list[Face]) -> None:
        button.selected = not button.selected
        for face in faces:
            side = face.reverse if button.selected and face.reverse else face
            self._pictures[face].show(side.id, face.back)
