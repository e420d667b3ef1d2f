"""Small pieces that the deck screens share."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from game.client.base import theme
from game.client.cards.dialogs import zoomable
from game.client.cards.picture import CARD_WIDTH, Picture
from game.client.games.sakura.card_faces import CardPicture
from game.client.games.sakura.crest import crest
from game.client.games.sakura.portraits import form_tag, portrait
from game.client.ui.widgets import glyph, label, paragraph
from game.sakura.decks.deck import DECK_SIZE, Deck
from game.sakura.rules.faces import NORMAL, SPECIAL, Face, Goddess
from game.scene import Circle, Node

if TYPE_CHECKING:
    from game.client.shell.app import App


def pair_name(app: "App", pair: Iterable[Goddess]) -> str:
    return " / ".join(app.words.of(goddess.name) for goddess in pair)


def form_crest(app: "App", form: Goddess, radius: float, x: float, y: float) -> Circle:
    """Her crest, with a tag that tells an Another form from the original."""
    disc = crest(app, form, radius, x, y)
    disc.add(form_tag(app, form, max(14.0, radius * 0.46), 2 * radius + 5, 2 * radius + 2))
    return disc


def tick(radius: float, x: float, y: float) -> Circle:
    disc = Circle(radius, (40, 150, 96), border=theme.WHITE, border_width=3, x=x, y=y)
    disc.add(glyph("check", radius * 1.3, radius, radius, theme.WHITE))
    return disc


def card(app: "App", face: Face, scale: float, x: float, y: float) -> Picture:
    picture = zoomable(CardPicture(app, face.id, scale=scale))
    picture.position = (x, y)
    return picture


def card_row(app: "App", faces: Sequence[Face], scale: float, x: float, y: float) -> Node:
    """Cards from a left edge, centred on `y`, with a gap between normal cards and specials."""
    row, pitch = Node(x=x, y=y), (CARD_WIDTH + 10) * scale
    for at, face in enumerate(faces):
        gap = 30 * scale * (face.back != faces[0].back)
        row.add(card(app, face, scale, CARD_WIDTH * scale / 2 + at * pitch + gap, 0))
    return row


def card_sheet(app: "App", faces: Sequence[Face]) -> Node:
    """For a panel 1160 wide: a row of normal cards, over a row of specials."""
    sheet = Node()
    for back, y in ((NORMAL, 192), (SPECIAL, 421)):
        row = [face for face in faces if face.back == back][: DECK_SIZE[NORMAL]]
        sheet.add(card_row(app, row, 0.64, 22, y))
    return sheet


def style_note(app: "App", form: Goddess, width: float, side: float) -> Node:
    """An opponent's portrait beside her name and her way of fighting."""
    words, row, left = app.words, Node(width), side + 16
    row.add(portrait(app, form, side, side, facing=-1))
    row.add(label(app, words.of(form.name), left, 16, 25, family="bold", width=width - left))
    style = paragraph(
        app, words.of(form.style), left, 34, width - left, 21, theme.MUTED, flows=True
    )
    row.height = max(side, row.add(style).y + style.height)
    return row


def dim_banned(root: Node, deck: Deck) -> None:
    for face in deck.banned:
        if isinstance(picture := root.find(face.id), Picture):
            picture.dim = 0.65
            picture.add(glyph("lock", 96, CARD_WIDTH / 2, 112, theme.EMBER))
