"""The glossary: every term in every language, with a search."""

from functools import partial

from game.client.base import theme
from game.client.base.words import Words
from game.client.modes.library.glossary_entry import entry_page
from game.client.ui.ornaments import ruled_title
from game.client.ui.screen import Dialog, Host
from game.client.ui.text_field import TextField
from game.client.ui.widgets import Button, label
from game.engine.languages import LANGUAGES
from game.engine.reading import fold
from game.glossary import glossary, without_markup
from game.scene import Node, Scroller

_LIST_WIDTH = 420
_ROW = 52


def search(game: str, query: str, words: Words) -> list[str]:
    """The terms that have the query in a name in any language, then those with it in their text."""
    wanted, terms = fold(query), glossary(game)
    named = [
        key
        for key, term in terms.items()
        if any(wanted in fold(term.name[each]) for each in LANGUAGES)
    ]
    if not wanted:
        return named
    texts = {
        key: without_markup(words.of(term.text), game, words.language)
        for key, term in terms.items()
    }
    return named + [key for key, text in texts.items() if key not in named and wanted in fold(text)]


class GlossaryDialog(Dialog):
    def __init__(self, app: Host, game: str, term: str | None) -> None:
        super().__init__(app, 1620, 980, app.words("menu.glossary"))
        self.name = "glossary"
        self._words = Words(app.words.language, game)
        self.term = term or next(iter(glossary(game)))
        self.add_close_button()
        self._field = TextField(app, _LIST_WIDTH, app.words("glossary.search"), self._list)
        self._field.position = (40, 108)
        self.panel.add(self._field)
        self._terms = self.panel.add(Scroller(_LIST_WIDTH + 20, 770, x=36, y=180))
        self._entry = self.panel.add(Node(x=516, y=108))
        self._list("")
        self._open(self.term)
        self.first = self._rows[self.term] if term else self._field

    def _list(self, query: str) -> None:
        app, game = self.app, self._words.game
        found, content = search(game, query, self._words), self._terms.content
        content.clear()
        self._rows: dict[str, Button] = {}
        y, group = 4.0, None
        for key in found:
            if not query and glossary(game)[key].group != group:
                group = glossary(game)[key].group
                title = app.words(f"glossary.group.{group}")
                content.add(ruled_title(app, title, 8, y + 24, _LIST_WIDTH - 12, 23))
                y += 54
            row = Button(app, "", partial(self._open, key), _LIST_WIDTH - 4, _ROW - 6, look="quiet")
            name, room = self._words.term(key), row.width - 36
            row.add(label(app, name, 22, row.height / 2, 23, family="bold", width=room))
            row.position, row.name, row.selected = (4, y), key, key == self.term
            self._rows[key] = content.add(row)
            y += _ROW
        if not found:
            content.add(
                label(app, app.words("glossary.nothing"), 10, 30, 23, theme.MUTED, width=400)
            )
        self._terms.scroll_to(0)
        if query and found:
            self._open(found[0])

    def _open(self, key: str) -> None:
        self.term = key
        for name, row in self._rows.items():
            row.selected = name == key
        if key in self._rows:
            self._terms.reveal(self._rows[key])
        self._entry.clear()
        self._entry.add(entry_page(self.app, self._words, key, self._open))
