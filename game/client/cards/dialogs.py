"""Dialogs for looking at cards: one close up, several in rows, and a choice among them."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.client.base import theme
from game.client.base.legibility import NOTE_SIZE, least_size
from game.client.base.words import Rich
from game.client.cards.definitions import definition
from game.client.cards.picture import CARD_HEIGHT, CARD_WIDTH, Picture
from game.client.cards.reading import Reader
from game.client.ui.screen import Dialog, DialogHost, scroll_keys
from game.client.ui.widgets import Button, focus_links, label, paragraph
from game.engine.decisions import Move, Pick
from game.engine.languages import LANGUAGES
from game.engine.zones import CardView
from game.glossary import pieces
from game.scene import Circle, Scroller, Text, TextStyle

_TALLEST_NOTE = 420
_READER = 1240, 96
"""The least size of the strip under several rows of cards."""
_PLAIN_TERMS = (*theme.ZONE_COLOURS, "hand", "deck", "attack", "damage", "token")


def zoom_dialog(app: DialogHost, kind: type[Picture], card: str) -> Dialog:
    """The card at full size, beside its text and the meaning of each of its keywords."""
    words, about = kind.words(app), kind.about(app, card)
    dialog = Dialog(app, 1400, 820)
    dialog.name = "zoom"
    dialog.add_close_button()
    panel, name = dialog.panel, words.of(about.name)
    panel.add(kind(app, card, scale=2.2)).position = (310, 410)
    panel.add(label(app, name, 620, 70, 46, family="serif", width=680))
    names = dict.fromkeys(about.name[language] for language in reversed(LANGUAGES))
    others = [each for each in names if each != name]
    panel.add(label(app, " · ".join((about.origin, *others)), 620, 122, 23, theme.MUTED, width=740))
    scroller = panel.add(Scroller(750, 620, x=620, y=162))
    linked = [piece.term for piece in pieces(words.of(about.text), words.game, words.language)]
    terms = [term for term in linked if term and term not in _PLAIN_TERMS]
    y = 0.0
    if about.text:
        text = paragraph(app, words.markup(about.text), 0, 0, 726, 30, flows=True)
        y = scroller.content.add(text).height + 26
    for term in dict.fromkeys((*terms, *about.kinds)):
        meaning = paragraph(app, definition(words, term), 0, y, 726, 23, theme.MUTED, flows=True)
        y += scroller.content.add(meaning).height + 14
    focus_links(scroller)
    scroll_keys(dialog, scroller)
    dialog.keys[pygame.K_i] = dialog.close
    return dialog


def zoomable(picture: Picture) -> Picture:
    if (card := picture.face) is not None:
        app = picture.app
        picture.focusable, picture.name = True, card
        picture.on_click = lambda: app.open(zoom_dialog(app, type(picture), card))
        picture.on_right_click = picture.on_click
        picture.on_enter = partial(setattr, picture, "swell", 1.05)
        picture.on_leave = partial(setattr, picture, "swell", 1.0)
    return picture


def _note(picture: Picture, width: float) -> Text | None:
    if picture.is_legible(least_size(picture.app.stage)):
        return None
    style = TextStyle(NOTE_SIZE, theme.PAPER, valign="top", spacing=1.2)
    text = picture.written_out().text
    return Text(picture.app.fonts, text, style, width=width, min_size=12) if text else None


class CardGrid(Dialog):
    """Cards in rows, as large as their number allows."""

    def __init__(
        self,
        app: DialogHost,
        kind: type[Picture],
        title: str,
        note: Rich,
        cards: Sequence[CardView],
        footer: float = 0,
        left: float = 0,
    ) -> None:
        """`left` keeps that much of the screen's left side uncovered.

        In a single row, rules that are too small to read are written out under their cards.
        Under several rows, a strip writes out the card that is pointed at.
        """
        count = max(1, len(cards))
        rows = 1 if count <= 7 else 2 if count <= 16 else 3 if count <= 39 else 4
        columns = -(-count // rows)
        across, down = CARD_WIDTH + 18.0, CARD_HEIGHT + 18.0
        has_reader = rows > 1 and any(card.face for card in cards)
        room = (770 if has_reader else 800) - footer
        scale = min(0.95, room / rows / down, (1760 - left) / columns / across)
        across, down = across * scale, down * scale
        width = max(_READER[0] if has_reader else 830, columns * across) + 70
        pictures = [zoomable(kind(app, card.face, card.back, scale)) for card in cards]
        notes = [_note(each, across - 14) if rows == 1 else None for each in pictures]
        below = min(_TALLEST_NOTE, max((each.height for each in notes if each), default=0))
        below = _READER[1] + 8 if has_reader else below
        super().__init__(app, width, 176 + rows * down + below + footer, title)
        panel, middle = self.panel, width / 2
        panel.x = max(panel.x, left + middle + 20)
        panel.add(label(app, note, middle, 110, 24, theme.MUTED, align="centre", width=width - 60))
        self.pictures = []
        for at, picture in enumerate(pictures):
            row, column = divmod(at, columns)
            picture.position = (
                middle + (column - (columns - 1) / 2) * across,
                146 + (row + 0.5) * down,
            )
            self.pictures.append(panel.add(picture))
            if (written := notes[at]) is not None:
                written.fit(written.width, below)
                panel.add(written).position = picture.x - written.width / 2, 146 + down
        self._reader: Reader | None = None
        if has_reader:
            self._reader = panel.add(Reader(app, width - 70, _READER[1]))
            self._reader.position = 35, 158 + rows * down
            self._reader.invite()
            self._reader.follow(panel)
        if not cards:
            empty = app.words("viewer.empty")
            panel.add(label(app, empty, middle, 146 + down / 2, 30, theme.MUTED, align="centre"))
        if not footer:
            self.add_close_button()


class Picker(CardGrid):
    """A choice among cards that are not spread on the table. `undo` takes back what asked it."""

    def __init__(
        self,
        app: DialogHost,
        kind: type[Picture],
        question: Rich,
        pick: Pick,
        answer: Callable[[Move], None],
        undo: Callable[[], None] | None,
        is_open: Callable[[Move], bool],
        left: float = 0,
    ) -> None:
        words = app.words
        self._pick, self._undo, self._is_open = pick, undo, is_open
        self._chosen: list[int] = []
        cards = [CardView("", card) for card in pick.cards]
        super().__init__(app, kind, words("viewer.choose"), question, cards, 100, left)
        self.name = "picker"
        self._marks = []
        for at, picture in enumerate(self.pictures):
            picture.on_click = partial(self._toggle, at)
            mark = Circle(33, theme.VERMILION, border=theme.WHITE, x=136, y=74)
            self._marks.append(picture.add(mark))
            if at < 9:
                self.keys[pygame.K_1 + at] = picture.on_click

        def confirm() -> None:
            if self._confirm.enabled:
                self.close()
                answer(self._move())

        x, y = self.panel.width / 2, self.panel.height - 100
        self._confirm = Button(app, "", confirm, 340, look="primary", key="Space", x=x - 350, y=y)
        self._confirm.name = "confirm"
        self.first = self.panel.add(self._confirm)
        self.keys[pygame.K_SPACE] = confirm
        back = words("answer.cancel" if undo else "menu.look_at_table")
        self.panel.add(
            Button(app, back, self.dismiss, 340, key="Esc", x=x + 10, y=y, name="cancel")
        )
        self._refresh()

    def dismiss(self) -> None:
        self.close()
        if self._undo is not None:
            self._undo()

    def _move(self) -> Move:
        return self._pick.move([self._pick.cards[at] for at in self._chosen])

    def _toggle(self, at: int) -> None:
        if at in self._chosen:
            self._chosen.remove(at)
        else:
            self._chosen = [*self._chosen, at][-self._pick.most :]
        self.app.sounds.play("card")
        if self._reader is not None:
            self._reader.read(self.pictures[at])
        self._refresh()

    def _refresh(self) -> None:
        for at, mark in enumerate(self._marks):
            mark.clear()
            mark.visible = at in self._chosen
            if mark.visible:
                sign = str(self._chosen.index(at) + 1) if self._pick.ordered else "✓"
                mark.add(label(self.app, sign, 33, 33, 42, family="bold", align="centre"))
        none = not self._chosen and not self._pick.least
        self._confirm.text.content = self.app.words("answer.none" if none else "answer.confirm")
        self._confirm.enabled = self._is_open(self._move())
