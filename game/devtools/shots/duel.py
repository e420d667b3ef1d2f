"""The duel table and its dialogs."""

from collections.abc import Callable

import pygame

from game.client.cards.dialogs import zoom_dialog
from game.client.games.sakura.card_faces import CardPicture
from game.client.games.sakura.duel.table import DuelTable
from game.client.games.sakura.duel.viewers import pile_dialog
from game.client.shell.app import App
from game.devtools.shots.posing import Shot, point_at, press, sit


def _sit(app: App, name: str, *, curtain: bool = False) -> DuelTable:
    table = sit(app, "sakura", name, curtain=curtain)
    assert isinstance(table, DuelTable)
    return table


def _pointing(name: str, target: str) -> Shot:
    def shot(app: App) -> None:
        _sit(app, name)
        point_at(app, target)

    return shot


def _pressing(name: str, *keys: int) -> Shot:
    def shot(app: App) -> None:
        _sit(app, name)
        for key in keys:
            press(app, key)

    return shot


def _opening(dialog: Callable[[App, DuelTable], None]) -> Shot:
    return lambda app: dialog(app, _sit(app, "solo"))


SHOTS: dict[str, Shot] = {
    "table": _pointing("solo", "a.hand:01-yurina-o-n-1"),
    "table-two-players": _pointing("two_players", "advance"),
    "table-machines": _pointing("machines", "a.hand:10-kururu-o-n-1"),
    "table-storm": _pressing("schemes"),
    "table-forge": _pointing("forge", "a.hand:06-yukihi-o-n-3"),
    "mulligan": _pressing("mulligan", pygame.K_3, pygame.K_1),
    "reaction": _pointing("reaction", "a.hand:04-tokoyo-o-n-4"),
    "damage": _pointing("damage", "life"),
    "charge": _pressing("charge"),
    "picker": _pressing("picker", pygame.K_2),
    "warning": _pressing("two_players", pygame.K_a),
    "curtain": lambda app: _sit(app, "two_players", curtain=True),
    "zoom": _opening(lambda app, _: app.open(zoom_dialog(app, CardPicture, "02-saine-o-n-6"))),
    "pile": _opening(lambda app, table: app.open(pile_dialog(table, "b.discard"))),
    "possible-cards": _pressing("solo", pygame.K_p),
    "log": _pressing("solo", pygame.K_l),
    "pause": _pressing("solo", pygame.K_ESCAPE),
    "controls": _pressing("solo", pygame.K_F1),
    "result": _pressing("result"),
}
