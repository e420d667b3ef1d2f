"""What the client has for each game."""

from typing import NamedTuple

from game.client.cards.picture import Picture
from game.client.games.sakura.card_faces import CardPicture
from game.client.games.sakura.duel.table import DuelTable
from game.client.games.spirit.card_faces import SpiritPicture
from game.client.games.spirit.table import SpiritTable
from game.client.table.match_screen import TableMaker


class Skin(NamedTuple):
    table: TableMaker
    picture: type[Picture]


SKINS = {"sakura": Skin(DuelTable, CardPicture), "spirit": Skin(SpiritTable, SpiritPicture)}
