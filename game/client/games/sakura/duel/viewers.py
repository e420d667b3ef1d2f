"""Looking through a pile, and at what the opponent could hold."""

from typing import TYPE_CHECKING

import pygame

from game.client.base import theme
from game.client.cards.dialogs import CardGrid, Picker
from game.client.cards.picture import Picture
from game.client.games.sakura.card_faces import CardPicture, Numbers
from game.client.games.sakura.duel.rack import zone_term
from game.client.ui.screen import Dialog
from game.client.ui.widgets import glyph, label
from game.engine.decisions import Pick
from game.engine.zones import SEAT_NAMES, CardView
from game.sakura.catalogue import catalogue
from game.sakura.rules.views import View
from game.scene import Circle, Panel

if TYPE_CHECKING:
    from game.client.games.sakura.duel.table import DuelTable


def pile_dialog(table: "DuelTable", place: str) -> Dialog:
    words, zone = table.words, place[2:]
    cards = [sprite.card for sprite in table.cards.piles[place]]
    if zone == "used":
        cards += [sprite.card for sprite in table.cards.piles.get(place[:2] + "replaced", ())]
    title = words("viewer.pile", who=SEAT_NAMES.index(place[0]), name=words(f"table.pile.{zone}"))
    dialog = CardGrid(table.app, CardPicture, title, words.rich(f"viewer.note.{zone}"), cards)
    for card, picture in zip(cards, dialog.pictures, strict=True):
        picture.show(card.face, card.back, _as_it_is(table.view, card.tag))
        if mark := table.view.marks.get(card.tag):
            add_plate(picture, words.term(mark))
    return dialog


def dress_picker(table: "DuelTable", picker: Picker, pick: Pick) -> None:
    """Show each card as it now is and, where they come from several piles, say which or whose."""
    view = table.view
    for name, place, picture in zip(pick.cards, pick.places, picker.pictures, strict=False):
        tag = next((card.tag for card in view.piles.get(place, ()) if card.face == name), 0)
        picture.show(name, "", _as_it_is(view, tag))
        if len({each[0] for each in pick.places}) > 1 and len({p[2:] for p in pick.places}) == 1:
            add_plate(picture, table.words.seats[SEAT_NAMES.index(place[0])])
        elif len(set(pick.places)) > 1 and place[2:] == "unpicked":
            add_plate(picture, table.words("table.pile.unpicked"))
        elif len(set(pick.places)) > 1:
            add_plate(picture, table.words.term(zone_term(place[2:])))


def _as_it_is(view: View, tag: int) -> Numbers:
    return Numbers(counts_as=view.counts_as.get(tag), rewritten=view.rewritten.get(tag))


def add_plate(picture: Picture, text: str) -> None:
    plate = Panel(150, 28, theme.SOLID_LACQUER, radius=12, border=theme.GOLD, x=88, y=331)
    ink = theme.BRIGHT_GOLD
    plate.add(label(picture.app, text, 75, 14, 20, ink, family="bold", align="centre", width=136))
    picture.add(plate)


def possible_cards_dialog(table: "DuelTable") -> Dialog:
    words, foe, faces = table.words, 1 - table.seat, catalogue().faces
    pool = table.view.sides[foe].pool
    order = sorted(pool, key=lambda card: (faces[card].back, card))
    cards = [CardView(faces[card].back, card) for card in order]
    for goddess in map(catalogue().goddess, table.view.sides[foe].goddesses):
        feeding = [zone.fed_from for zone in goddess.zones]
        reserves = dict.fromkeys(face for face, zone in goddess.kit if zone in feeding)
        cards += [CardView(face.back, face.id) for face in reserves]
    note = words.rich("viewer.possible_note", n=sum(pool.values()))
    dialog = CardGrid(table.app, CardPicture, words("viewer.possible", who=foe), note, cards)
    for card, picture in zip(order, dialog.pictures, strict=False):
        if pool[card]:
            badge = picture.add(Circle(29, theme.JADE, border=theme.INK, x=214, y=316))
            badge.add(glyph("eye", 44, 29, 29, theme.INK))
    dialog.keys[pygame.K_p] = dialog.close
    return dialog
