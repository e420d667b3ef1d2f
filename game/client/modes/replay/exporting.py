"""Exporting a position of a replay as a level, and saying what had to be left out."""

from pathlib import Path

from game.client.base import theme
from game.client.base.words import Words
from game.client.play.lessons.reloading import watched_screen
from game.client.table.table import Table
from game.client.ui.dialogs import notice_dialog
from game.client.ui.path_plate import path_plate
from game.client.ui.screen import Dialog, Host
from game.client.ui.widgets import glyph, label, paragraph
from game.engine.parser_errors import system_fault
from game.engine.plain_text import legible
from game.engine.reading import InputError
from game.engine.words import Translated
from game.lessons.watching import LevelWatcher
from game.storage.exports import export_level, writable_position
from game.storage.replays import Replay

_WIDTH = 1200
_LINE = 44


def export(app: Host, table: Table, replay: Replay, events: int) -> None:
    """The learner takes the seat that the table is laid out for."""
    words = table.words
    if app.folder is None:
        app.open(notice_dialog(app, words.rich("export.no_folder")))
        return
    folder = app.folder / "levels"
    try:
        position = writable_position(replay, events, table.seat)
        title = _in_every_language("export.level_title", turn=position.start["turn"])
        summary = _in_every_language("export.level_summary")
        path = export_level(folder, replay.summary.game, position, title, summary)
    except InputError as error:
        app.open(notice_dialog(app, words.rich("export.impossible", detail=error.text)))
    except OSError as error:
        why = words.rich(
            "export.unwritable", folder=legible(folder), detail=system_fault(error).text
        )
        app.open(notice_dialog(app, why))
    else:
        app.open(exported_dialog(app, table, path, position.lost))


def exported_dialog(app: Host, table: Table, path: Path, lost: tuple[str, ...]) -> Dialog:
    words = table.words
    dialog = Dialog(app, _WIDTH, 490 + _LINE * len(lost), words("export.done"))
    dialog.name = "exported"
    panel, room = dialog.panel, _WIDTH - 120
    note = words.rich("export.where", who=table.seat)
    panel.add(paragraph(app, note, 60, 108, room, 25, height=72, align="centre"))
    panel.add(path_plate(app, path, 60, 188, room))
    heading = words("export.lost_heading" if lost else "export.whole")
    colour = theme.BRIGHT_GOLD if lost else theme.JADE
    panel.add(label(app, heading, 60, 334, 25, colour, family="bold", width=room))
    for at, kind in enumerate(lost, 1):
        y = 334 + at * _LINE
        panel.add(glyph("petal", 20, 74, y, theme.EMBER))
        panel.add(label(app, words(f"export.lost.{kind}"), 98, y, 24, width=room - 38))
    dialog.add_buttons(
        ("ok", words("menu.ok"), lambda: None),
        ("try", words("export.try"), lambda: open_level_file(app, path)),
    )
    return dialog


def open_level_file(app: Host, path: Path) -> None:
    try:
        watcher = LevelWatcher(path)
    except InputError as error:
        app.open(notice_dialog(app, [app.words.of(error.text)]))
    else:
        app.show(watched_screen(app, watcher))


def _in_every_language(key: str, **values: int) -> Translated:
    return Translated.build(lambda language: Words(language)(key, **values))
