"""A deck's cards laid out in rows, to be looked over."""

from collections.abc import Sequence

from game.client.base import theme
from game.client.cards.dialogs import zoomable
from game.client.cards.picture import CARD_WIDTH, Picture
from game.client.games.sakura.card_faces import CardPicture
from game.client.ui.screen import DialogHost
from game.client.ui.widgets import glyph
from game.sakura.decks.deck import DECK_SIZE, Deck
from game.sakura.rules.faces import NORMAL, SPECIAL, Face
from game.scene import Node


def card(app: DialogHost, face: Face, scale: float, x: float, y: float) -> Picture:
    picture = zoomable(CardPicture(app, face.id, scale=scale))
    picture.position = (x, y)
    return picture


def card_row(app: DialogHost, faces: Sequence[Face], scale: float, x: float, y: float) -> Node:
    """Cards from a left edge, centred on `y`, with a gap between normal cards and specials."""
    row, pitch = Node(x=x, y=y), (CARD_WIDTH + 10) * scale
    for at, face in enumerate(faces):
        gap = 30 * scale * (face.back != faces[0].back)
        row.add(card(app, face, scale, CARD_WIDTH * scale / 2 + at * pitch + gap, 0))
    return row


def card_sheet(app: DialogHost, faces: Sequence[Face]) -> Node:
    """For a panel 1160 wide: a row of normal cards, over a row of specials."""
    sheet = Node()
    for back, y in ((NORMAL, 192), (SPECIAL, 421)):
        row = [face for face in faces if face.back == back][: DECK_SIZE[NORMAL]]
        sheet.add(card_row(app, row, 0.64, 22, y))
    return sheet


def dim_banned(root: Node, deck: Deck) -> None:
    for face in deck.banned:
        if isinstance(picture := root.find(face.id), Picture):
            picture.dim = 0.65
            picture.add(glyph("lock", 96, CARD_WIDTH / 2, 112, theme.EMBER))
