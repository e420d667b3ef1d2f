"""The card library: the duel's cards by goddess, and Play Spirit's by colour."""

from functools import partial
from math import ceil

from game.client.base import theme
from game.client.cards.dialogs import zoomable
from game.client.cards.picture import CARD_HEIGHT, CARD_WIDTH
from game.client.games.sakura.card_faces import CardPicture
from game.client.games.sakura.crest import crest
from game.client.games.sakura.decks.ruler import Ruler
from game.client.games.sakura.portraits import standing
from game.client.games.spirit.card_faces import SpiritPicture
from game.client.games.spirit.deck_views import by_cost, colour_tab, two_rows
from game.client.modes.library.shelf_tabs import Shelf, ShelfTabs
from game.client.ui import cast, routes
from game.client.ui.entrances import enter
from game.client.ui.screen import Screen
from game.client.ui.widgets import Button, glyph, label, lacquer
from game.sakura.catalogue import catalogue
from game.sakura.rules.faces import NORMAL, SPECIAL, Goddess
from game.scene import WIDTH, Node, Text, TextStyle
from game.spirit.catalogue import catalogue as spirit_catalogue

_SPIRIT = "spirit"
_STYLE = TextStyle(26, theme.PAPER, spacing=1.1)
_CARDS_MIDDLE, _CARDS_SIZE = 688, (1850, 745)
_CARD_PITCH = (CARD_WIDTH + 12, CARD_HEIGHT + 22)


def _gem(radius: float, x: float, y: float) -> Node:
    return glyph("gem", radius * 1.7, x, y, theme.GOLD)


def _card_grid(count: int) -> tuple[float, int]:
    """The scale and the number of columns that show so many cards at their largest."""
    (width, height), (across, down) = _CARDS_SIZE, _CARD_PITCH
    columns = {rows: max(7, ceil(count / rows)) for rows in (2, 3, 4)}
    return max((min(width / n / across, height / rows / down), n) for rows, n in columns.items())


class LibraryScreen(Screen):
    scenery = "dim"
    _shown = cast.HEROINE
    _colour = "red"

    def build(self) -> None:
        app, words = self.app, self.app.words
        self.add_heading(words("menu.cards"))
        glossary = Button(app, words("menu.glossary"), self._open_glossary, 260, 60, icon="book")
        glossary.position, glossary.name = (1620, 36), "glossary"
        self.add(glossary)
        text, show = words("path.reference.title"), partial(app.go, routes.TableReference())
        self.add(Button(app, text, show, 300, 60, icon="log", x=1304, y=36, name="reference"))
        goddesses: list[Shelf] = []
        sets: list[Shelf] = []
        for each in catalogue().roster(every_set=True):
            shelf = Shelf(each.id, words.of(each.base_name), partial(crest, app, each))
            (goddesses if each.number else sets).append(shelf)
        sets.append(Shelf(_SPIRIT, words("library.spirit"), _gem))
        self._tabs = self.add(ShelfTabs(app, goddesses, sets, self._show))
        self._page = self.add(Node())
        self._show(self._shown)

    def _open_glossary(self) -> None:
        self.app.go(routes.Glossary(_SPIRIT if self._shown == _SPIRIT else "sakura"))

    def _show(self, shelf: str) -> None:
        self._shown = shelf
        self._tabs.select(shelf)
        self._page.clear()
        if shelf == _SPIRIT:
            self._show_spirit()
        else:
            self._show_goddess(shelf)

    def _show_goddess(self, name: str) -> None:
        app, words, page = self.app, self.app.words, self._page
        goddess = catalogue().goddesses[name]
        forms = catalogue().forms_of(goddess)
        for at, form in enumerate(forms if forms[1:] else ()):
            tab = Button(
                app, words.of(form.name), partial(self._show_form, form.id), 230, 50, size=23
            )
            tab.position, tab.name, tab.selected = (
                (40 + at * 238, 254),
                f"form {form.id}",
                form is goddess,
            )
            page.add(tab)
        left = 56 + 238 * len(forms) if forms[1:] else 48
        style = words.of(goddess.style)
        page.add(
            Text(app.fonts, style, _STYLE, width=1880 - left, height=54, min_size=18, x=left, y=252)
        )
        picked = [face for back in (NORMAL, SPECIAL) for face in goddess.pool if face.back == back]
        faces = [*picked, *(face for face in goddess.cards[len(picked) :] if not face.stand_in)]
        faces = [side for face in faces for side in (face, face.reverse) if side]
        cards = page.add(Node())
        scale, across = _card_grid(len(faces))
        rows = max(2, ceil(len(faces) / across))
        for at, face in enumerate(faces):
            row, column = divmod(at, across)
            picture = zoomable(CardPicture(app, face.id, scale=scale))
            x = WIDTH / 2 + (column - (across - 1) / 2) * _CARD_PITCH[0] * scale
            picture.position = (x, _CARDS_MIDDLE + (row - (rows - 1) / 2) * _CARD_PITCH[1] * scale)
            cards.add(picture)
        enter(app, cards.children)
        if len(faces) <= 11:
            enter(app, [page.add(self._plate(goddess))], (40, 0))
        elif len(faces) == 12:
            colour = theme.from_hex(goddess.colour)
            enter(app, [page.add(standing(goddess.art, colour, 1620, 1042, 0.92, facing=-1))])

    def _plate(self, goddess: Goddess) -> Node:
        """Fills the corner that her cards leave."""
        app, colour = self.app, theme.from_hex(goddess.colour)
        plate = lacquer(772, 348, 1098, 700)
        plate.fill, plate.fill_to = theme.SOLID_LACQUER, theme.mix(colour, theme.NIGHT, 0.72)
        if theme.art(f"figures/{goddess.art}-idle").exists():
            plate.add(standing(goddess.art, colour, 606, 328, 0.86, facing=-1))
        plate.add(label(app, app.words.of(goddess.name), 26, 46, 42, family="serif", width=420))
        backs = [face.back for face in goddess.pool]
        count = app.words("library.count", normal=backs.count(NORMAL), special=backs.count(SPECIAL))
        plate.add(label(app, count, 26, 92, 23, theme.MUTED, width=410))
        plate.add(Ruler(app, 410, 206, 26, 124)).show(goddess.pool)
        return plate

    def _show_form(self, form: str) -> None:
        self._page.clear()
        self._show_goddess(form)
        if self.app.stage.focus.using_keys:
            self.app.stage.focus.set(self._page.find(f"form {form}"))

    def _show_spirit(self) -> None:
        app, page = self.app, self._page
        self._colour_tabs = {}
        for at, colour in enumerate(theme.SPIRIT_COLOURS):
            tab = self._colour_tabs[colour] = colour_tab(app, colour, self._show_colour, 240, 56)
            page.add(tab).position = (336 + at * 252, 256)
        self._spirit_cards = page.add(Node())
        self._show_colour(self._colour)

    def _show_colour(self, colour: str) -> None:
        self._colour = colour
        for name, tab in self._colour_tabs.items():
            tab.selected = name == colour
        self._spirit_cards.clear()
        faces = by_cost(f for f in spirit_catalogue().faces.values() if colour in f.colours)
        # Tokens and forms have no cost, and come after the cards that a deck may hold.
        faces.sort(key=lambda face: face.cost is None)
        places = two_rows(len(faces), (WIDTH / 2, 512), (229.7, 350))
        for face, place in zip(faces, places, strict=True):
            picture = zoomable(SpiritPicture(self.app, face.id, scale=0.91))
            picture.position = place
            self._spirit_cards.add(picture)
        enter(self.app, self._spirit_cards.children)
