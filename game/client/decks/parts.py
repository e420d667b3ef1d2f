"""Small pieces that the deck screens share."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.client import theme
from game.client.cards.dialogs import zoom_dialog, zoomable
from game.client.cards.picture import CARD_WIDTH, Picture
from game.client.crest import crest
from game.client.duel.card_faces import CardPicture
from game.client.portraits import form_tag
from game.client.widgets import glyph
from game.sakura.decks import Deck
from game.sakura.faces import SPECIAL, Face, Goddess
from game.scene import Circle, Node

if TYPE_CHECKING:
    from game.client.app import App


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


def card_row(app: "App", faces: Iterable[Face], scale: float, x: float, y: float) -> Node:
    """Cards from a left edge, centred on `y`, with a gap before the specials."""
    row, pitch = Node(x=x, y=y), (CARD_WIDTH + 10) * scale
    for at, face in enumerate(faces):
        gap = 30 * scale * (face.back == SPECIAL)
        row.add(card(app, face, scale, CARD_WIDTH * scale / 2 + at * pitch + gap, 0))
    return row


def dim_banned(root: Node, deck: Deck) -> None:
    for face in deck.banned:
        if isinstance(picture := root.find(face.id), Picture):
            picture.dim = 0.65
            picture.add(glyph("lock", 96, CARD_WIDTH / 2, 112, theme.EMBER))


def zoom_current(app: "App") -> None:
    """Open the card that the pointer or the keys are on."""
    if isinstance(picture := app.stage.focus.current, Picture) and picture.face:
        app.open(zoom_dialog(app, CardPicture, picture.face))
