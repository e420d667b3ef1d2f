"""What a run carries from duel to duel: its life and its boons."""

from collections.abc import Sequence

from game.client.base import theme
from game.client.games.sakura.duel.twists import TwistNote, badge, notes_dialog
from game.client.ui.context import Context
from game.client.ui.screen import DialogHost
from game.client.ui.widgets import Button, glyph, label
from game.sakura.rules.board import START_LIFE
from game.sakura.rules.twist_schema import Twist
from game.scene import Node


def life_row(app: Context, life: int, x: float, y: float, mended: int = 0) -> Node:
    """Ten petals, of which the last `mended` that are lit have just come back."""
    row = Node(x=x, y=y)
    for at in range(START_LIFE):
        colour = theme.JADE if life - mended <= at < life else theme.PINK
        icon, tint = ("petal", colour) if at < life else ("petal-outline", theme.UNLIT)
        row.add(glyph(icon, 44, 18 + at * 38, 0, tint))
    row.add(label(app, str(life), 398, 0, 40, theme.PINK, family="serif", width=60))
    return row


def boon_shelf(app: DialogHost, boons: Sequence[Twist], x: float, y: float) -> Button:
    """The badges of the boons that are held, which open as a list."""

    def show() -> None:
        notes = [TwistNote(app, boon, 900) for boon in boons]
        app.open(notes_dialog(app, app.words("gauntlet.boons"), notes))

    shelf = Button(app, "", show, 14 + 64 * len(boons), 74, look="quiet", x=x, y=y, name="boons")
    for at, boon in enumerate(boons):
        shelf.add(badge(app, boon, 28, 39 + 64 * at, 37))
    return shelf
