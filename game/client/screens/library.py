"""The card library: every goddess's cards."""

from functools import partial

from game.client import theme
from game.client.cards.dialogs import zoomable
from game.client.crest import crest
from game.client.duel.card_faces import CardPicture
from game.client.screen import Screen
from game.client.widgets import Button, label
from game.sakura.catalogue import catalogue
from game.sakura.faces import NORMAL, SPECIAL, Goddess
from game.scene import CENTRE, Node, Svg


class LibraryScreen(Screen):
    scenery = "dim"
    _shown = "yurina"

    def build(self) -> None:
        app, words = self.app, self.app.words
        self.add_heading(words("menu.cards"))
        glossary = partial(app.open_glossary, "sakura")
        self.add(
            Button(
                app,
                words("menu.glossary"),
                glossary,
                260,
                60,
                icon="book",
                x=1620,
                y=36,
                name="glossary",
            )
        )
        roster = catalogue().roster(every_set=True)
        width = 1840 / len(roster)
        self._tabs = {}
        for at, goddess in enumerate(roster):
            tab = Button(app, "", partial(self._show, goddess), width - 10, 76, name=goddess.id)
            tab.position = (45 + at * width, 126)
            tab.add(crest(app, goddess, 28, 40, 38))
            tab.add(label(app, words.of(goddess.name), 78, 38, 24, family="bold", width=width - 96))
            self._tabs[goddess.id] = self.add(tab)
        self._page = self.add(Node())
        self._show(catalogue().goddesses[self._shown])

    def _show(self, goddess: Goddess) -> None:
        app, words, page = self.app, self.app.words, self._page
        self._shown = goddess.id
        for name, tab in self._tabs.items():
            tab.selected = name == goddess.id
        page.clear()
        page.add(label(app, words.of(goddess.style), 960, 246, 28, align="centre", width=1800))
        faces = [face for back in (NORMAL, SPECIAL) for face in goddess.pool if face.back == back]
        for at, face in enumerate(faces):
            row, column = divmod(at, 7)
            picture = zoomable(CardPicture(app, face.id, scale=1.04))
            picture.position = (174 + column * 262, 474 + row * 372)
            page.add(picture)
        portrait = theme.art(f"figures/{goddess.art}-idle")
        if portrait.exists() and len(faces) <= 12:
            page.add(Svg(portrait, 520, 400, squash=-1, x=1600, y=836, anchor=CENTRE))
