"""The duel table and its dialogs."""

from collections.abc import Callable
from typing import Any

import pygame

from game.client.cards.dialogs import zoom_dialog
from game.client.games.sakura.card_faces import CardPicture
from game.client.games.sakura.duel.table import DuelTable
from game.client.games.sakura.duel.viewers import pile_dialog
from game.client.shell.app import App
from game.devtools.shots.posing import Shot, click, point_at, positions, press, sit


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


def _own(name: str, position: dict[str, Any]) -> Shot:
    """A position that names its `pose` says what to `click`, and then what to `point_at`."""

    def shot(app: App) -> None:
        _sit(app, name)
        for target in position.get("click", ()):
            click(app, target)
        if "point_at" in position:
            point_at(app, position["point_at"])

    return shot


def _more_notes(app: App) -> None:
    SHOTS["table-machines"](app)
    click(app, "more notes")


def _opening(dialog: Callable[[App, DuelTable], None]) -> Shot:
    return lambda app: dialog(app, _sit(app, "solo"))


SHOTS: dict[str, Shot] = {
    "table": _pointing("solo", "a.hand:01-yurina-o-n-1"),
    "table-two-players": _pointing("two_players", "advance"),
    **{
        each["pose"]: _own(name, each)
        for name, each in positions("sakura").items()
        if "pose" in each
    },
    "more-notes": _more_notes,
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
