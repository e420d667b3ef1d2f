"""Dialogs for looking at cards: one card close up, a pile, and what the opponent could hold."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.client import theme
from game.client.duel.card_faces import CARD_HEIGHT, CARD_WIDTH, CardPicture, card_words
from game.client.journal import scroll_keys
from game.client.screen import Dialog
from game.client.widgets import Button, glyph, label, paragraph
from game.client.words import Rich
from game.engine.decisions import Decision, Move
from game.engine.zones import CardView
from game.glossary import glossary, pieces
from game.sakura.catalogue import catalogue
from game.scene import Circle, Scroller

if TYPE_CHECKING:
    from game.client.app import App
    from game.client.duel.table import DuelTable

_PLAIN_TERMS = (*theme.ZONE_COLOURS, "hand", "deck", "attack", "damage", "token")


def zoom_dialog(app: "App", card: str) -> Dialog:
    """The card at full size, beside its text and the meaning of each of its keywords."""
    words, face = card_words(app), catalogue().faces[card]
    dialog = Dialog(app, 1400, 820)
    dialog.name = "zoom"
    dialog.add_close_button()
    panel = dialog.panel
    panel.add(CardPicture(app, card, scale=2.2)).position = (310, 410)
    panel.add(label(app, words.of(face.name), 620, 70, 46, family="serif", width=680))
    names = dict.fromkeys(name for name in (face.name.ja, face.name.ko, face.name.en))
    del names[words.of(face.name)]
    owner = words.of(catalogue().goddesses[face.goddesses[0]].name)
    panel.add(label(app, " · ".join((owner, *names)), 620, 122, 23, theme.MUTED, width=740))
    scroller = panel.add(Scroller(750, 620, x=620, y=162))
    linked = [piece.term for piece in pieces(words.of(face.text), "sakura", words.language)]
    kinds = (face.type, face.subtype, "special" if face.cost is not None else None)
    terms = [t for t in dict.fromkeys(linked) if t not in _PLAIN_TERMS] + list(kinds)
    y = 0.0
    if face.text:
        y = scroller.content.add(paragraph(app, words.markup(face.text), 0, 0, 726, 30)).height + 26
    for term in filter(None, dict.fromkeys(terms)):
        meaning = [*words.link(term), "  ", *words.markup(glossary("sakura")[term].text)]
        y += scroller.content.add(paragraph(app, meaning, 0, y, 726, 23, theme.MUTED)).height + 14
    scroll_keys(dialog, scroller)
    dialog.keys[pygame.K_i] = dialog.close
    return dialog


def zoomable(app: "App", picture: CardPicture, card: str) -> CardPicture:
    picture.focusable, picture.name = True, card
    picture.on_click = picture.on_right_click = lambda: app.open(zoom_dialog(app, card))
    picture.on_enter = partial(setattr, picture, "swell", 1.05)
    picture.on_leave = partial(setattr, picture, "swell", 1.0)
    return picture


class CardGrid(Dialog):
    """Cards in rows, as large as their number allows."""

    def __init__(
        self, app: "App", title: str, note: Rich, cards: Sequence[CardView], footer: float = 0
    ) -> None:
        count = max(1, len(cards))
        rows = 1 if count <= 7 else 2 if count <= 16 else 3
        columns = -(-count // rows)
        scale = min(
            0.95, (800 - footer) / rows / (CARD_HEIGHT + 18), 1760 / columns / (CARD_WIDTH + 18)
        )
        across, down = (CARD_WIDTH + 18) * scale, (CARD_HEIGHT + 18) * scale
        width = max(900, columns * across + 70)
        super().__init__(app, width, 176 + rows * down + footer, title)
        self.panel.add(
            label(app, note, width / 2, 110, 24, theme.MUTED, align="centre", width=width - 60)
        )
        self.pictures = []
        for at, card in enumerate(cards):
            picture = self.panel.add(CardPicture(app, card.face, card.back, scale))
            row, column = divmod(at, columns)
            picture.position = (
                width / 2 + (column - (columns - 1) / 2) * across,
                146 + (row + 0.5) * down,
            )
            self.pictures.append(zoomable(app, picture, card.face) if card.face else picture)
        if not cards:
            empty = app.words("viewer.empty")
            self.panel.add(
                label(app, empty, width / 2, 146 + down / 2, 30, theme.MUTED, align="centre")
            )


def pile_dialog(table: "DuelTable", place: str) -> Dialog:
    words, zone = table.words, place[2:]
    cards = [sprite.card for sprite in table.cards.piles[place]]
    if zone == "used":
        cards += [sprite.card for sprite in table.cards.piles.get(place[:2] + "replaced", ())]
    title = words("viewer.pile", who="ab".index(place[0]), name=words(f"table.pile.{zone}"))
    dialog = CardGrid(table.app, title, words.rich(f"viewer.note.{zone}"), cards)
    dialog.add_close_button()
    return dialog


def possible_cards_dialog(table: "DuelTable") -> Dialog:
    words, foe, faces = table.words, 1 - table.seat, catalogue().faces
    pool = table.view.sides[foe].pool
    order = sorted(pool, key=lambda card: (faces[card].back, card))
    cards = [CardView(faces[card].back, card) for card in order]
    note = words.rich("viewer.possible_note", n=sum(pool.values()))
    dialog = CardGrid(table.app, words("viewer.possible", who=foe), note, cards)
    dialog.add_close_button()
    for card, picture in zip(order, dialog.pictures, strict=True):
        if pool[card]:
            badge = picture.add(Circle(34, theme.JADE, border=theme.INK, x=206, y=300))
            badge.add(glyph("eye", 50, 34, 34, theme.INK))
    dialog.keys[pygame.K_p] = dialog.close
    return dialog


class Picker(CardGrid):
    """A choice among cards that are not spread on the table."""

    def __init__(
        self,
        table: "DuelTable",
        decision: Decision,
        submit: Callable[[Move], None],
        cancel: Callable[[], None],
    ) -> None:
        assert decision.pick is not None and decision.prompt is not None
        app, words, faces = table.app, table.words, catalogue().faces
        self._pick, self._cancel = decision.pick, cancel
        self._chosen: list[int] = []
        cards = [CardView(faces[card].back, card) for card in self._pick.cards]
        super().__init__(app, words("viewer.choose"), words.say(decision.prompt), cards, 100)
        self.name = "picker"
        self._marks = []
        for at, picture in enumerate(self.pictures):
            picture.on_click = partial(self._toggle, at)
            self._marks.append(
                picture.add(Circle(44, theme.VERMILION, border=theme.WHITE, x=120, y=110))
            )
            if at < 9:
                self.keys[pygame.K_1 + at] = picture.on_click

        def confirm() -> None:
            if self._confirm.enabled:
                self.close()
                submit(self._pick.move([self._pick.cards[at] for at in self._chosen]))

        x, y = self.panel.width / 2, self.panel.height - 100
        self._confirm = Button(
            app, words("answer.confirm"), confirm, 320, look="primary", key="Space"
        )
        self._confirm.position, self._confirm.name = (x - 330, y), "confirm"
        self.first = self.panel.add(self._confirm)
        self.keys[pygame.K_SPACE] = confirm
        back = words("answer.cancel" if table.session.can_undo() else "menu.look_at_table")
        self.panel.add(
            Button(app, back, self.dismiss, 320, key="Esc", x=x + 10, y=y, name="cancel")
        )
        self._refresh()

    def dismiss(self) -> None:
        self.close()
        self._cancel()

    def _toggle(self, at: int) -> None:
        if at in self._chosen:
            self._chosen.remove(at)
        else:
            self._chosen = [*self._chosen, at][-self._pick.most :]
        self.app.sounds.play("card")
        self._refresh()

    def _refresh(self) -> None:
        for at, mark in enumerate(self._marks):
            mark.clear()
            mark.visible = at in self._chosen
            if mark.visible:
                number = str(self._chosen.index(at) + 1)
                mark.add(label(self.app, number, 44, 44, 52, family="bold", align="centre"))
        self._confirm.enabled = len(self._chosen) >= self._pick.least
