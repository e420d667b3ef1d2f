"""What an encounter gives: goddesses by name, or a row of Play Spirit cards."""

from collections import Counter
from collections.abc import Iterable, Mapping

from game.client.base.words import Words
from game.client.cards.dialogs import zoomable
from game.client.games.spirit.card_faces import SpiritPicture
from game.client.games.spirit.deck_views import by_cost, copies_badge
from game.client.ui.screen import DialogHost
from game.games import edition
from game.sakura.catalogue import catalogue
from game.scene import Node
from game.spirit.catalogue import catalogue as spirit_catalogue
from game.spirit.decks import deck_of


def prize_names(words: Words, prizes: Mapping[str, int]) -> str:
    if edition(words.game).dealer.has_goddesses:
        return " / ".join(words.of(catalogue().goddess(name).name) for name in prizes)
    return words("campaign.cards", n=sum(prizes.values()))


def spirit_row(
    app: DialogHost, cards: Iterable[str], most: int, scale: float, width: float
) -> Node:
    """The dearest kinds of card with their copies, centred on the row's origin."""
    known = (card for card in cards if card in spirit_catalogue().faces)
    copies, row = Counter(deck_of(known)), Node()
    faces = by_cost(copies)[::-1][:most]
    pitch = min(250 * scale, (width - 240 * scale) / max(1, len(faces) - 1))
    for at, face in enumerate(faces):
        picture = row.add(zoomable(SpiritPicture(app, face.id, scale=scale)))
        picture.position = ((at - (len(faces) - 1) / 2) * pitch, 0)
        picture.add(copies_badge(app, copies[face]))
    return row
