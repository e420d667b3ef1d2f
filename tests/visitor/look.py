"""The visitor's module of the client, as it would stand in client/games/sakura/goddesses/."""

from game.client.games.sakura.card_looks import CardLook
from game.client.games.sakura.duel.looks import Badge, Look, ReadOut
from game.client.ui.screen import Dialog

FRAME = (40, 120, 130)


def _compass(chip):
    heading = chip.known.value("heading") or chip.words("rack.secret")
    frost = f"{chip.words.term('frost')} {chip.known.number('foe.frost')}"
    yield from chip.titled("pointer", frost, heading)


def _map(table, known):
    dialog = Dialog(table.app, 900, 400, f"Landmark {known.value('landmark')}")
    dialog.add_close_button()
    return dialog


def _badges(known):
    if (landmark := known.value("landmark")) != "none":
        yield Badge(landmark, "pointer", "satchel")
    if known.value("heading") == "east":
        yield Badge("foe.flare", "flame", "chill", "E")


look = Look(
    reads=("heading", "landmark", "foe.frost"),
    read_out=ReadOut(("frost",), _compass, height=64, dialog=_map),
    badges=_badges,
    cards=CardLook(frames={"keepsake": FRAME}),
)
