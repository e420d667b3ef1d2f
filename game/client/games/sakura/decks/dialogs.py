"""The builder's dialogs: the opponent's cards, and the decks to start from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.client.base import theme
from game.client.cards.reading import Reader
from game.client.games.sakura.decks.card_rows import card_row, dim_banned
from game.client.games.sakura.decks.saved import saved_duel_decks
from game.client.games.sakura.goddess_labels import form_crest
from game.client.ui.names import shortened
from game.client.ui.screen import Dialog, DialogHost, Host
from game.client.ui.widgets import Button, label
from game.sakura.decks.deck import Deck, ready_decks_for
from game.sakura.rules.faces import Goddess
from game.scene import Node, Scroller

_RIVAL_ROW = 300
_RIVAL_ROWS, _READER = 840, 80
_OFFER_ROW = 256


class Offer(NamedTuple):
    name: str
    title: str
    note: str
    deck: Deck


def rival_dialog(app: DialogHost, rival: Sequence[Goddess], title: str = "") -> Dialog:
    words, height = app.words, min(len(rival) * _RIVAL_ROW, _RIVAL_ROWS)
    dialog = Dialog(app, 1880, 130 + height + _READER, title or words("decks.builder.rival_title"))
    dialog.name = "rival cards"
    dialog.add_close_button()
    rows = dialog.panel.add(Scroller(1850, height, x=18, y=106)).content
    for at, form in enumerate(rival):
        row = rows.add(Node(1840, _RIVAL_ROW, y=at * _RIVAL_ROW))
        row.add(form_crest(app, form, 22, 34, 28))
        x = 92 + row.add(label(app, words.of(form.name), 70, 28, 28, family="serif")).width
        row.add(label(app, words.of(form.style), x, 30, 22, theme.MUTED, width=1820 - x))
        row.add(card_row(app, form.pool, 0.655, 10, 174))
    if len(rival) == 2:
        dim_banned(rows, Deck(tuple(rival), ()))
    reader = dialog.panel.add(Reader(app, 1824, _READER))
    reader.position = 28, 110 + height
    reader.invite()
    reader.follow(rows)
    return dialog


def offers(app: Host, pair: Sequence[Goddess]) -> list[Offer]:
    """The player's own decks for a pair, and then the ready ones."""
    words = app.words
    own = [
        Offer(f"saved {name}", name, words("decks.offers.saved"), deck)
        for name, deck in saved_duel_decks(app)
        if deck.is_for(pair)
    ]
    return own + [
        Offer(each.id, words("decks.offers.ready"), words.of(each.plan), each.deck)
        for each in ready_decks_for(pair)
    ]


def offers_dialog(app: Host, found: Sequence[Offer], take: Callable[[Deck], object]) -> Dialog:
    height = min(3.3, len(found)) * _OFFER_ROW
    dialog = Dialog(app, 1584, 134 + height, app.words("decks.offers.title"))
    dialog.name = "offers"
    dialog.add_close_button()
    rows = dialog.panel.add(Scroller(1534, height, x=30, y=108)).content
    for at, offer in enumerate(found):
        row = rows.add(Node(1500, _OFFER_ROW, y=at * _OFFER_ROW))
        title = label(
            app, shortened(offer.title, 56), 10, 28, 28, theme.BRIGHT_GOLD, family="bold", width=800
        )
        x = 34 + row.add(title).text_width
        row.add(label(app, offer.note, x, 30, 23, width=1490 - x))
        action = dialog.closing(partial(take, offer.deck))
        use = Button(app, app.words("decks.offers.use"), action, 190, 84, look="primary")
        row.add(use).position, use.name = (1320, 104), f"use {offer.name}"
        row.add(card_row(app, offer.deck.holding(offer.deck.cards).cards, 0.505, 10, 146))
        if not at:
            dialog.first = use
    return dialog
