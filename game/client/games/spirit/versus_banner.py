"""How Play Spirit's players and cards are presented on a band."""

from game.client.base import theme
from game.client.base.words import Words
from game.client.games.spirit.card_faces import SpiritPicture
from game.client.table.splashes import BannerSide
from game.client.ui.screen import DialogHost
from game.scene import Colour, Node
from game.spirit.catalogue import catalogue


def colour_of(face: str) -> Colour:
    return theme.SPIRIT_COLOURS[catalogue().faces[face].colours[0]]


def player_banner(app: DialogHost, name: str, mine: bool) -> BannerSide:
    """A deck's colours are its owner's secret, so only its backs are shown."""
    fan = Node()
    for at in (-1, 1, 0):
        card = fan.add(SpiritPicture(app, None, "spirit", 0.68))
        card.position, card.rotation = (at * 120, abs(at) * 8), at * 9
    colour = (40, 190, 180) if mine else (150, 90, 220)
    return BannerSide(name, app.words("menu.spirit"), colour, fan)


def card_banner(app: DialogHost, words: Words, face: str, note: str) -> BannerSide:
    name = words.of(words.card_name(face))
    return BannerSide(name, note, colour_of(face), SpiritPicture(app, face, scale=1.1))
