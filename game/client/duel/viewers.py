"""Looking through a pile, and at what the opponent could hold."""

from typing import TYPE_CHECKING

import pygame

from game.client import theme
from game.client.cards.dialogs import CardGrid
from game.client.duel.card_faces import CardPicture
from game.client.screen import Dialog
from game.client.widgets import glyph
from game.engine.zones import SEAT_NAMES, CardView
from game.sakura.catalogue import catalogue
from game.scene import Circle

if TYPE_CHECKING:
    from game.client.duel.table import DuelTable


def pile_dialog(table: "DuelTable", place: str) -> Dialog:
    words, zone = table.words, place[2:]
    cards = [sprite.card for sprite in table.cards.piles[place]]
    if zone == "used":
        cards += [sprite.card for sprite in table.cards.piles.get(place[:2] + "replaced", ())]
    title = words("viewer.pile", who=SEAT_NAMES.index(place[0]), name=words(f"table.pile.{zone}"))
    return CardGrid(table.app, CardPicture, title, words.rich(f"viewer.note.{zone}"), cards)


def possible_cards_dialog(table: "DuelTable") -> Dialog:
    words, foe, faces = table.words, 1 - table.seat, catalogue().faces
    pool = table.view.sides[foe].pool
    order = sorted(pool, key=lambda card: (faces[card].back, card))
    cards = [CardView(faces[card].back, card) for card in order]
    note = words.rich("viewer.possible_note", n=sum(pool.values()))
    dialog = CardGrid(table.app, CardPicture, words("viewer.possible", who=foe), note, cards)
    for card, picture in zip(order, dialog.pictures, strict=True):
        if pool[card]:
            badge = picture.add(Circle(34, theme.JADE, border=theme.INK, x=206, y=300))
            badge.add(glyph("eye", 50, 34, 34, theme.INK))
    dialog.keys[pygame.K_p] = dialog.close
    return dialog
