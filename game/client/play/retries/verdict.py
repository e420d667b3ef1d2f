"""How a second try at a decision compares with the game, and with the better line."""

from collections.abc import Sequence

from game.client.base import theme
from game.client.base.words import Rich
from game.client.play.hints.advice_text import percent
from game.client.ui.dialogs import Way
from game.client.ui.ornaments import meter
from game.client.ui.screen import DEAF_SECONDS, Dialog, DialogHost
from game.client.ui.widgets import label, paragraph
from game.scene import Node

_TALLEST_NOTE = 380


def verdict_dialog(
    app: DialogHost,
    title: str,
    chances: Sequence[float],
    ways: Sequence[Way],
    note: Rich | None = None,
) -> Dialog:
    """`chances` is empty if they could not be weighed in time."""
    words = app.words
    top = 326 if chances else 116
    text = paragraph(app, note or "", 70, top, 980, 26, height=_TALLEST_NOTE)
    text.fit(text.width, min(text.text_height, _TALLEST_NOTE))
    dialog = Dialog(app, 1120, top + 124 + (text.height + 16 if note else 0), title)
    if note:
        dialog.panel.add(text)
    dialog.name, dialog.deaf_for = "verdict", DEAF_SECONDS
    if chances:
        heading = words("review.chances")
        dialog.panel.add(label(app, heading, 560, 112, 22, theme.MUTED, align="centre"))
    colours = {"played": theme.EMBER, "tried": theme.BRIGHT_GOLD, "best": theme.JADE}
    for at, ((name, colour), share) in enumerate(zip(colours.items(), chances, strict=False)):
        row = dialog.panel.add(Node(y=168 + 56 * at))
        row.add(label(app, words(f"review.verdict.{name}"), 330, 0, 26, align="right", width=280))
        row.add(meter(share, 520, 24, colour, 356, -12))
        row.add(label(app, percent(share), 980, 0, 28, colour, family="bold", align="right"))
    dialog.add_buttons(*ways)
    return dialog
