"""What the client has for each game."""

from typing import NamedTuple

from game.client.cards.picture import Picture
from game.client.duel.card_faces import CardPicture
from game.client.duel.table import DuelTable
from game.client.match_screen import TableMaker
from game.client.spirit.card_faces import SpiritPicture
from game.client.spirit.table import SpiritTable


class Skin(NamedTuple):
    table: TableMaker
    picture: type[Picture]


SKINS = {"sakura": Skin(DuelTable, CardPicture), "spirit": Skin(SpiritTable, SpiritPicture)}
