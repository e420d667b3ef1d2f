"""The dialogs that any screen may need: a menu, a question and a notice."""

from collections.abc import Callable, Sequence

from game.client.base import theme
from game.client.ui.screen import Dialog, DialogHost
from game.client.ui.widgets import Button, Look, glyph, paragraph
from game.scene import Circle, Content

Way = tuple[str, str, Callable[[], object]]
"""A button's name, its text, and what it does."""

_ICONS = {
    "resume": "play",
    "controls": "keyboard",
    "glossary": "book",
    "reference": "log",
    "settings": "gear",
    "restart": "restart",
    "again": "restart",
    "review": "hint",
    "analyse": "eye",
    "file": "folder",
    "turn down": "unseen",
    "concede": "flinch",
    "leave": "close",
}
_TALLEST_MESSAGE = 560


def menu_dialog(app: DialogHost, title: str, items: Sequence[Way], width: float = 560) -> Dialog:
    """A menu that can be resumed from has an icon on each button."""
    dialog = Dialog(app, width, 140 + 84 * len(items), title)
    for at, (name, text, action) in enumerate(items):
        look: Look = "plain" if at else "primary"
        icon = _ICONS.get(name, "arrow-right") if items[0][0] == "resume" else None
        button = Button(app, text, dialog.closing(action), width - 120, 68, look=look, icon=icon)
        button.position, button.name = (60, 112 + 84 * at), name
        dialog.first = dialog.first or button
        dialog.panel.add(button)
    return dialog


def message_dialog(app: DialogHost, message: Content, width: float, *ways: Way) -> Dialog:
    """As tall as its message, under a seal."""
    text = paragraph(app, message, 60, 84, width - 120, 29, height=_TALLEST_MESSAGE, align="centre")
    text.fit(text.width, min(text.text_height, _TALLEST_MESSAGE))
    dialog = Dialog(app, width, text.height + 228)
    seal = Circle(44, theme.INDIGO, fill_to=theme.NIGHT, border=theme.GOLD, border_width=3)
    seal.add(glyph("blossom", 56, 44, 43, theme.PINK))
    dialog.panel.add(seal).position = (width / 2, 8)
    dialog.panel.add(text)
    dialog.add_buttons(*ways)
    return dialog


def notice_dialog(app: DialogHost, notice: Content) -> Dialog:
    dialog = message_dialog(app, notice, 1100, ("ok", app.words("menu.ok"), lambda: None))
    dialog.name = "notice"
    return dialog


def confirm_dialog(
    app: DialogHost, question: str, no: str, yes: str, action: Callable[[], object]
) -> Dialog:
    return message_dialog(
        app, question, 900, ("cancel", no, lambda: None), ("confirm", yes, action)
    )


def ask_first(
    app: DialogHost, asks: bool, question: str, no: str, yes: str, action: Callable[[], object]
) -> None:
    """Do something, after a question if the player's settings want one."""
    if asks:
        app.open(confirm_dialog(app, question, no, yes, action))
    else:
        action()
