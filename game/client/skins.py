"""What the client has for each game."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.client.duel import viewers as duel_viewers
from game.client.duel.table import DuelTable
from game.client.match_screen import TableMaker
from game.client.screen import Dialog

if TYPE_CHECKING:
    from game.client.app import App


class Skin(NamedTuple):
    table: TableMaker
    zoom: Callable[["App", str], Dialog]


SKINS = {"sakura": Skin(DuelTable, duel_viewers.zoom_dialog)}
