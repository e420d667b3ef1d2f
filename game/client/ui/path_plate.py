"""Showing the player where a file or a folder is."""

from pathlib import Path

from game.client.base import clipboard, theme
from game.client.ui.context import Context
from game.client.ui.widgets import Button, glyph, paragraph
from game.engine.plain_text import printable
from game.scene import Panel


def path_plate(app: Context, path: Path, x: float, y: float, width: float) -> Panel:
    """A path in full, with a button that copies it."""
    words, text = app.words, printable(str(path.absolute()), 400)
    plate = Panel(width, 108, theme.SHADE, radius=14, border=theme.FAINT_LINE, x=x, y=y)
    plate.add(glyph("folder", 36, 40, 54, theme.GOLD))
    shown = plate.add(paragraph(app, text, 76, 0, width - 300, 22, height=96, links=False))
    shown.y = (plate.height - min(96, shown.text_height)) / 2

    def copy() -> None:
        copied = clipboard.copy(str(path.absolute()))
        button.text.content = words("saves.copied" if copied else "saves.not_copied")

    button = Button(app, words("saves.copy"), copy, 190, 56, size=22, x=width - 210, y=26)
    button.name = "copy"
    plate.add(button)
    return plate
