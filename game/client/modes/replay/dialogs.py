"""Where a replay's file is, for sending it to a friend."""

from pathlib import Path

from game.client.play.series.secrecy import is_secret
from game.client.ui.dialogs import notice_dialog
from game.client.ui.path_plate import path_plate
from game.client.ui.screen import Dialog, Host
from game.client.ui.widgets import paragraph
from game.storage.seating import Seating


def file_dialog(app: Host, path: Path, seating: Seating | None = None) -> Dialog:
    words = app.words
    if seating is not None and is_secret(app, seating):
        return notice_dialog(app, words.rich("replay.secret.send"))
    app.matches.flush()
    if not path.is_file():
        return notice_dialog(app, words.rich("saves.no_file"))
    dialog = Dialog(app, 1200, 470, words("saves.send"))
    dialog.name = "file"
    note = words.rich("saves.send_how")
    dialog.panel.add(paragraph(app, note, 60, 108, 1080, 25, height=104, align="centre"))
    dialog.panel.add(path_plate(app, path, 60, 222, 1080))
    dialog.add_buttons(("ok", words("menu.ok"), lambda: None))
    return dialog
