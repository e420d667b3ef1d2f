"""The settings, which apply and are kept as soon as they are changed."""

from functools import partial
from typing import TYPE_CHECKING

from game.client.screen import Dialog
from game.client.widgets import Button, paragraph
from game.client.words import LANGUAGE_NAMES

if TYPE_CHECKING:
    from game.client.app import App

SPEEDS = {"slow": 0.65, "normal": 1.0, "fast": 2.0}


def settings_dialog(app: "App") -> Dialog:
    words = app.words
    dialog = Dialog(app, 1160, 560, words("menu.settings"))
    dialog.add_close_button()
    switch: dict[object, str] = {True: words("settings.on"), False: words("settings.off")}
    rows: list[tuple[str, str, dict[object, str]]] = [
        ("language", "language", dict(LANGUAGE_NAMES.items())),
        ("speed", "speed", {v: words(f"settings.speeds.{k}") for k, v in SPEEDS.items()}),
        ("confirm", "confirm_forfeits", switch),
    ]

    def change(field: str, value: object) -> None:
        """The dialog is made afresh, since even its language may have changed."""
        dialog.close()
        app.change_profile(**{field: value})
        app.open_settings()
        app.stage.focus.set(app.dialogs[-1].find(f"{field}:{value}"))

    for row, (name, field, choices) in enumerate(rows):
        y = 130 + row * 100
        title = paragraph(app, words(f"settings.{name}"), 56, y + 32, 440, 27)
        title.anchor = (0, 0.5)
        dialog.panel.add(title)
        current = words.language if field == "language" else getattr(app.profile, field)
        for column, (value, text) in enumerate(choices.items()):
            button = Button(
                app, text, partial(change, field, value), 184, 64, name=f"{field}:{value}"
            )
            button.position, button.selected = (524 + column * 198, y), value == current
            dialog.panel.add(button)
    return dialog
