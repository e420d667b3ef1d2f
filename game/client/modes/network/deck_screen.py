"""Choosing a whole deck to bring: a ready one, or one of the player's own."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from game.client.base import theme
from game.client.cards.dialogs import zoomable
from game.client.cards.picture import CARD_HEIGHT, CARD_WIDTH
from game.client.games.sakura.decks.saved import saved_duel_decks
from game.client.games.sakura.goddess_labels import form_crest, pair_name
from game.client.games.spirit.deck_views import by_cost, cards_of, copies_badge, deck_cover
from game.client.play.skins import SKINS
from game.client.ui.names import shortened
from game.client.ui.screen import Host, Screen
from game.client.ui.widgets import Button, label, lacquer, paragraph
from game.engine.dealer import Lineup
from game.sakura.dealer import duel_lineup
from game.sakura.decks.deck import Deck, ready_decks
from game.scene import WIDTH, Node, Scroller
from game.spirit import decks as spirit
from game.storage.decks import stored_spirit_decks

_LIST, _SHEET, _HEIGHT = 560, 1248, 790
_ROW = (520, 88)
_CARDS = (1200, 620)


class Offer(NamedTuple):
    name: str
    note: str
    lineup: Lineup
    emblem: Callable[[], Node]


def _duel_offers(app: Host) -> Iterator[Offer]:
    def crests(deck: Deck) -> Node:
        both = Node()
        for at, form in enumerate(deck.goddesses):
            both.add(form_crest(app, form, 27, 32 + at * 58, 38))
        return both

    for name, deck in saved_duel_decks(app):
        yield Offer(name, pair_name(app, deck.goddesses), duel_lineup(deck), partial(crests, deck))
    for ready in ready_decks().values():
        if not (deck := ready.deck).is_first_duel:
            name, plan = pair_name(app, deck.goddesses), app.words.of(ready.plan)
            yield Offer(name, plan, duel_lineup(deck), partial(crests, deck))


def _spirit_offers(app: Host) -> Iterator[Offer]:
    words, saved = app.words, stored_spirit_decks(app.files).value.decks
    own = (
        (each.name or words("spirit.setup.unnamed"), words("spirit.setup.own"), cards_of(each))
        for each in saved
    )
    starters = (
        (words.of(each.name), words.of(each.plan), each.deck)
        for each in spirit.starter_decks().values()
    )
    for name, note, deck in (*own, *starters):
        if not spirit.deck_faults(deck):
            lineup = Lineup((), tuple(face.id for face in by_cost(deck)))
            yield Offer(name, note, lineup, partial(deck_cover, app, deck, 118, 76))


_OFFERS = {"sakura": _duel_offers, "spirit": _spirit_offers}


class DeckScreen(Screen):
    def __init__(self, app: Host, game: str, done: Callable[[Sequence[str]], object]) -> None:
        super().__init__(app)
        self.scenery = SKINS[game].scenery or "dim"
        self._game, self._done, self._chosen = game, done, 0

    def build(self) -> None:
        app, words = self.app, self.app.words
        self.add_heading(words("network.bring.title"))
        self._offers = list(_OFFERS[self._game](app))
        rows = self.add(lacquer(_LIST, _HEIGHT, 40, 128)).add(Scroller(540, 762, x=12, y=14))
        self._rows = []
        for at, offer in enumerate(self._offers):
            row = Button(app, "", partial(self._choose, at), *_ROW, name=f"deck {at}")
            row.position = (4, 3 + at * (_ROW[1] + 7))
            row.add(offer.emblem()).position = (8, 6)
            row.add(label(app, shortened(offer.name, 40), 142, 44, 26, family="bold", width=366))
            self._rows.append(rows.content.add(row))
        self._sheet = self.add(lacquer(_SHEET, _HEIGHT, 632, 128)).add(Node())
        note = words("network.bring.note")
        self.add(label(app, note, 48, 990, 24, theme.MUTED, width=1380, outline=True))
        text = words("network.bring.done")
        done = Button(app, text, self._confirm, 400, 96, look="primary", key="C", size=32)
        done.position, done.name = (WIDTH - 440, 940), "confirm"
        app.stage.focus.set(self.add(done))
        self._choose(self._chosen)

    def on_key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_c:
            self._confirm()
        return event.key == pygame.K_c or super().on_key(event)

    def _choose(self, chosen: int) -> None:
        app, sheet, offer = self.app, self._sheet, self._offers[chosen]
        self._chosen = chosen
        for at, row in enumerate(self._rows):
            row.selected = at == chosen
        sheet.clear()
        sheet.add(label(app, shortened(offer.name, 60), 26, 40, 34, family="serif", width=1190))
        sheet.add(paragraph(app, offer.note, 26, 72, 1196, 24, theme.MUTED, height=70))
        copies = Counter(offer.lineup.cards)
        scale, across = max((_fit(len(copies), n), n) for n in range(5, 11))
        width, height = (CARD_WIDTH + 14) * scale, (CARD_HEIGHT + 14) * scale
        left = (_SHEET - width * (across - 1)) / 2
        for at, (card, count) in enumerate(copies.items()):
            picture = sheet.add(zoomable(SKINS[self._game].picture(app, card, scale=scale)))
            picture.position = (left + at % across * width, 154 + (at // across + 0.5) * height)
            if count > 1:
                picture.add(copies_badge(app, count))

    def _confirm(self) -> None:
        lineup = self._offers[self._chosen].lineup
        self._done((*lineup.goddesses, *lineup.cards))


def _fit(cards: int, across: int) -> float:
    """The scale at which so many cards fill the sheet."""
    down = -(-cards // across)
    return min(_CARDS[0] / across / (CARD_WIDTH + 14), _CARDS[1] / down / (CARD_HEIGHT + 14))
