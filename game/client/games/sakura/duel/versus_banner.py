"""How the duel's goddesses and specials are presented on a band."""

from collections.abc import Sequence

from game.client.base import theme
from game.client.base.words import Words
from game.client.games.sakura.card_faces import CardPicture
from game.client.table.splashes import BAND_HEIGHT, BannerSide
from game.client.ui.screen import DialogHost
from game.sakura.catalogue import PRACTICE, catalogue
from game.sakura.rules.faces import Face, Goddess
from game.scene import CENTRE, Node, Svg

_BUSTS = {"idle": (70, 40, 380, 170), "attack": (90, 70, 430, 190)}
"""The part of a figure's picture that a band shows."""


def side_banner(words: Words, name: str, pair: Sequence[Goddess], facing: int) -> BannerSide:
    both = Node()
    for at, goddess in reversed(list(enumerate(pair[:2]))):
        both.add(_bust(goddess, "idle", facing)).x = facing * (130 - 330 * at) * (len(pair) > 1)
    names = " / ".join(words.of(goddess.name) for goddess in pair)
    return BannerSide(name, names, theme.from_hex(pair[0].colour), both)


def special_banner(
    app: DialogHost, words: Words, face: Face, player: Goddess, facing: int
) -> BannerSide:
    home = catalogue().first_form(face.home)
    goddess = player if home.id == PRACTICE else home
    card = CardPicture(app, face.id, scale=0.95)
    colour, bust = theme.from_hex(goddess.colour), _bust(goddess, "attack", facing)
    return BannerSide(words.of(face.name), words.of(goddess.name), colour, bust, card)


def _bust(goddess: Goddess, pose: str, facing: int) -> Svg:
    crop, height = _BUSTS[pose], BAND_HEIGHT - 10
    path = theme.art(f"figures/{goddess.art}-{pose}")
    return Svg(path, height * crop[2] / crop[3], height, crop=crop, anchor=CENTRE, squash=facing)
