"""The duel's rules on one page, to keep beside a real table."""

from game.client.base import theme
from game.client.base.words import Words
from game.client.ui.ornaments import ruled_title, stripe
from game.client.ui.screen import Dialog, DialogHost
from game.client.ui.widgets import focus_links, paragraph
from game.scene import Node, Panel

_COLUMNS = (
    (("setup", 4, 420), ("turn", 3, 450)),
    (("basics", 6, 510), ("cards", 3, 360)),
    (("attack", 4, 530), ("deck", 3, 340)),
)
"""Each section's key, its number of lines, and its height."""
_WIDTH, _GAP = 584, 14


def reference_dialog(app: DialogHost) -> Dialog:
    words = Words(app.words.language, "sakura")
    dialog = Dialog(app, 1840, 1020, words("path.reference.title"))
    dialog.name = "reference"
    dialog.add_close_button()
    for at, sections in enumerate(_COLUMNS):
        x, y = 30 + at * (_WIDTH + _GAP), 110
        for key, lines, height in sections:
            dialog.panel.add(_section(app, words, key, lines, height)).position = (x, y)
            y += height + _GAP
    focus_links(dialog.panel)
    return dialog


def _section(app: DialogHost, words: Words, key: str, lines: int, height: float) -> Node:
    box = Panel(_WIDTH, height, (12, 9, 24, 150), radius=14, border=theme.FAINT_LINE, name=key)
    box.add(ruled_title(app, words(f"path.reference.{key}.title"), 20, 32, _WIDTH - 40))
    texts = [
        paragraph(app, words.rich(f"path.reference.{key}.{line}"), 20, 0, _WIDTH - 40, 24)
        for line in range(1, lines + 1)
    ]
    gap, y = (height - 62 - sum(each.text_height for each in texts)) / lines, 60.0
    for at, text in enumerate(texts):
        row = text.text_height + gap
        if at % 2:
            box.add(stripe(_WIDTH - 16, row, 8, y + row / 2))
        text.fit(text.width, text.text_height)
        box.add(text).y = y + gap / 2
        y += row
    return box
