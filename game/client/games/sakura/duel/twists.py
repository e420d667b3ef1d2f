"""Twists and boons on show: a badge, a note, and a list of notes."""

from collections.abc import Sequence

from game.client.base import theme
from game.client.base.words import Rich
from game.client.games.sakura.crest import emblem
from game.client.ui.context import Context
from game.client.ui.screen import Dialog, DialogHost, scroll_keys
from game.client.ui.widgets import label, paragraph
from game.sakura.rules.twist_schema import Twist
from game.scene import Circle, Node, Scroller, Span

_HUES = ("#d9534f", "#e0963c", "#4fae7a", "#4a9fd8", "#8a6fd6", "#d667a6")


def twist_colour(twist: Twist) -> tuple[int, int, int]:
    """It only tells one badge from the next, and means nothing."""
    return theme.from_hex(_HUES[sum(twist.id.encode()) % len(_HUES)])


def badge(app: Context, twist: Twist, radius: float, x: float, y: float) -> Circle:
    return emblem(app, twist.glyph, twist_colour(twist), radius, x, y)


class TwistNote(Node):
    """A badge, a name and the text, as tall as the text makes it."""

    def __init__(
        self, app: Context, twist: Twist, width: float, size: float = 23, *, remark: str = ""
    ) -> None:
        super().__init__(width, name=f"twist:{twist.id}")
        words, radius = app.words, size * 1.3
        left = 2 * radius + 16
        self.add(badge(app, twist, radius, radius, radius + 2))
        title: Rich = [
            words.of(twist.name),
            Span(f"  {remark}" * bool(remark), theme.MUTED, "sans"),
        ]
        gold, room = theme.BRIGHT_GOLD, width - left
        self.add(label(app, title, left, size * 0.7, size + 2, gold, family="bold", width=room))
        text = paragraph(app, words.markup(twist.text), left, size * 1.5, room, size, flows=True)
        self.height = max(2 * radius + 4, self.add(text).y + text.height)


def stack_notes(notes: Sequence[Node], width: float, height: float, x: float, y: float) -> Scroller:
    column, top = Scroller(width, height, x=x, y=y), 0.0
    for note in notes:
        column.content.add(note).y = top
        top += note.height + 18
    return column


def notes_dialog(app: DialogHost, title: str, notes: Sequence[Node]) -> Dialog:
    """The notes are to be 900 wide."""
    height = min(760.0, sum(note.height + 18 for note in notes))
    dialog = Dialog(app, 1020, height + 140, title)
    dialog.name = "twists"
    dialog.add_close_button()
    scroll_keys(dialog, dialog.panel.add(stack_notes(notes, 920, height, 60, 112)))
    return dialog
