"""What the client has for each game."""

from typing import NamedTuple

from game.client.cards.picture import Picture
from game.client.duel.card_faces import CardPicture
from game.client.duel.table import DuelTable
from game.client.match_screen import TableMaker


class Skin(NamedTuple):
    table: TableMaker
    picture: type[Picture]


SKINS = {"sakura": Skin(DuelTable, CardPicture)}
