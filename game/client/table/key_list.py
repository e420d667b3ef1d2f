"""The list of a table's controls."""

from functools import partial

from game.client.base import theme
from game.client.table.table import Table
from game.client.ui import routes
from game.client.ui.key_caps import KeyCap
from game.client.ui.ornaments import stripe
from game.client.ui.screen import Dialog
from game.client.ui.widgets import Button, label


def keys_dialog(table: Table) -> Dialog:
    """The controls of the device in use, as they are bound now."""
    app = table.app
    on_pad = app.devices.pad is not None
    listed = [*table.keys, *[("pad:previous pad:next", "input.next_control")] * on_pad]
    rows = []
    for keys, meaning in listed:
        shown = [key for key in keys.split() if app.devices.legend(key) is not None]
        if shown:
            rows.append((shown, table.words(meaning)))
    pitch = min(52.0, 780 / len(rows))
    dialog = Dialog(app, 1160, 230 + pitch * len(rows), app.words("menu.controls"))
    dialog.add_close_button()
    for at, (shown, meaning) in enumerate(rows):
        x, y = 60.0, 132 + pitch * at
        if at % 2 == 0:
            dialog.panel.add(stripe(1080, pitch, 40, y))
        for key in shown:
            cap = dialog.panel.add(KeyCap(app, key, x, y))
            cap.scale, cap.anchor = 1.3, (0, 0.5)
            x += cap.width * cap.scale + 8
        dialog.panel.add(label(app, meaning, 400, y, 26, width=720))
    y = dialog.panel.height - 60
    if not on_pad and table.controls.decision is not None:
        dialog.panel.add(label(app, app.words("input.drag"), 60, y, 23, theme.MUTED, width=800))
    change = dialog.closing(partial(app.go, routes.Settings("pad" if on_pad else "keys")))
    button = Button(app, app.words("input.change"), change, 240, 60, icon="gear", name="rebind")
    dialog.panel.add(button).position = (880, y - 30)

    def list_afresh() -> None:
        if app.dialogs[-1:] == [dialog]:
            dialog.close()
            app.open(keys_dialog(table))

    device = dialog.add(KeyCap(app, "pad:use", 0, 0))  # It changes when the device does.
    device.alpha, device.on_change = 0, list_afresh
    return dialog
