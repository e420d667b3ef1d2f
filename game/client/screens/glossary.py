"""The glossary: every term in three languages, with a search."""

from functools import partial
from typing import TYPE_CHECKING

from game.client import theme
from game.client.screen import Dialog
from game.client.text_field import TextField
from game.client.widgets import Button, focus_links, label
from game.client.words import LANGUAGE_NAMES, TermLink, Words
from game.engine.reading import fold
from game.engine.words import LANGUAGES
from game.glossary import glossary, without_markup
from game.scene import Node, Panel, Scroller, Text, TextStyle

if TYPE_CHECKING:
    from game.client.app import App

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
    texts = {
        key: without_markup(words.of(term.text), game, words.language)
        for key, term in terms.items()
    }
    return named + [key for key, text in texts.items() if key not in named and wanted in fold(text)]


class GlossaryDialog(Dialog):
    def __init__(self, app: "App", game: str, term: str | None) -> None:
        super().__init__(app, 1500, 900, app.words("menu.glossary"))
        self.name = "glossary"
        self._words = Words(app.words.language, game)
        self.term = term or next(iter(glossary(game)))
        self.add_close_button()
        self._field = TextField(app, _LIST_WIDTH, app.words("glossary.search"), self._list)
        self._field.position = (40, 108)
        self.panel.add(self._field)
        self._terms = self.panel.add(Scroller(_LIST_WIDTH + 20, 690, x=36, y=180))
        self.panel.add(Panel(2, 760, theme.FAINT_LINE, x=496, y=108))
        self._entry = self.panel.add(Node(x=540, y=120))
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
                content.add(label(app, title, 10, y + 24, 21, theme.GOLD, family="bold"))
                y += 46
            name = self._words.term(key)
            row = Button(
                app,
                name,
                partial(self._open, key),
                _LIST_WIDTH - 4,
                _ROW - 6,
                look="quiet",
                size=23,
            )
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

    def _follow(self, link: TermLink) -> None:
        self._open(link.term)

    def _open(self, key: str) -> None:
        app, words = self.app, self._words
        self.term, term = key, glossary(words.game)[key]
        for name, row in self._rows.items():
            row.selected = name == key
        if key in self._rows:
            self._terms.reveal(self._rows[key])
        entry = self._entry
        entry.clear()
        entry.add(
            label(app, words.of(term.name), 0, 40, 56, theme.BRIGHT_GOLD, family="serif", width=900)
        )
        for at, language in enumerate(each for each in LANGUAGES if each != words.language):
            entry.add(label(app, LANGUAGE_NAMES[language], 0, 112 + at * 42, 22, theme.MUTED))
            entry.add(label(app, term.name[language], 120, 112 + at * 42, 28, width=780))
        style = TextStyle(32, theme.PAPER, valign="top", spacing=1.5)
        text = words.markup(term.text)
        entry.add(
            Text(
                app.fonts,
                text,
                style,
                width=900,
                height=420,
                min_size=22,
                on_link=self._follow,
                y=210,
            )
        )
        focus_links(entry)
