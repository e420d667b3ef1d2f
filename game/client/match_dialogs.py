"""What interrupts a match: the curtain, the pause menu and the result."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.client import curtain, palette, theme
from game.client.key_caps import KeyCap
from game.client.screen import DEAF_SECONDS, Dialog
from game.client.table import Table
from game.client.widgets import Button, label, paragraph
from game.client.words import Rich
from game.engine.events import Result
from game.scene import CENTRE, Colour, Node, Particles, ParticleStyle, Svg

if TYPE_CHECKING:
    from game.client.app import App
    from game.client.match_screen import MatchScreen

Way = tuple[str, str, Callable[[], object]]
"""A button's name, its text, and what it does."""

_STORM = ParticleStyle(
    theme.icon("petal"),
    palette.USUAL.petals[0],
    size=(16, 34),
    life=(3, 5),
    speed=(180, 380),
    direction=(70, 130),
    sway=40,
)


class Curtain(curtain.Curtain):
    """Hides the table while the screen changes hands."""

    def __init__(self, screen: "MatchScreen") -> None:
        table, seat = screen.table, screen.seat
        table.visible = False
        advice = table.words.rich("curtain.look_away", who=1 - seat)
        devices = screen.app.devices
        devices.holder = None

        def lifted() -> None:
            """With two pads, the one that lifts the curtain has the table until it falls again."""
            table.visible, devices.holder = True, devices.pad

        super().__init__(
            screen.app, table.words.seats[seat], theme.SEAT_COLOURS[seat], advice, lifted
        )


def menu_dialog(app: "App", title: str, items: Sequence[Way], width: float = 560) -> Dialog:
    dialog = Dialog(app, width, 140 + 84 * len(items), title)
    for at, (name, text, action) in enumerate(items):
        button = Button(
            app,
            text,
            dialog.closing(action),
            width - 120,
            68,
            look="plain" if at else "primary",
            x=60,
            y=112 + 84 * at,
            name=name,
        )
        dialog.first = dialog.first or button
        dialog.panel.add(button)
    return dialog


def abandoning(screen: "MatchScreen", action: Callable[[], object]) -> Callable[[], object]:
    """The action, after a warning if it gives up a game in progress."""
    if screen.session.match.decision is None or not screen.session.warns:
        return action
    app = screen.app
    question, no, yes = (
        app.words(f"menu.{key}") for key in ("abandon_warning", "keep_playing", "abandon")
    )
    return lambda: ask_first(app, app.profile.confirm_leaving, question, no, yes, action)


def pause_dialog(screen: "MatchScreen") -> Dialog:
    app = screen.app
    usual: list[tuple[str, Callable[[], object]]] = [
        ("resume", lambda: None),
        ("controls", lambda: app.open(keys_dialog(screen.table))),
        ("glossary", lambda: app.open_glossary(screen.table.words.game)),
        ("settings", app.open_settings),
    ]
    items = [(name, app.words(f"menu.{name}"), action) for name, action in usual]
    return menu_dialog(app, app.words("menu.paused"), items + screen.ways_out())


def confirm_dialog(
    app: "App", question: str, no: str, yes: str, action: Callable[[], object]
) -> Dialog:
    dialog = Dialog(app, 820, 290)
    dialog.panel.add(paragraph(app, question, 50, 56, 720, 30, height=110, align="centre"))
    dialog.add_buttons(
        ("cancel", no, lambda: None),
        ("confirm", yes, action),
    )
    return dialog


def ask_first(
    app: "App", asks: bool, question: str, no: str, yes: str, action: Callable[[], object]
) -> None:
    """Do something, after a question if the player's settings want one."""
    if asks:
        app.open(confirm_dialog(app, question, no, yes, action))
    else:
        action()


def warning_dialog(
    app: "App", warning: Rich, setting: str, go_ahead: Callable[[], object]
) -> Dialog:
    """Asks before a move that gives something up. `setting` is the profile's switch for it."""

    def stop_asking() -> None:
        app.change_profile(**{setting: False})
        go_ahead()

    dialog = Dialog(app, 1040, 300)
    dialog.name = "warning"
    dialog.panel.add(paragraph(app, warning, 60, 56, 920, 30, height=120, align="centre"))
    dialog.add_buttons(
        ("confirm", app.words("answer.go_ahead"), go_ahead),
        ("cancel", app.words("answer.cancel"), lambda: None),
        ("never", app.words("answer.never_ask"), stop_asking),
    )
    return dialog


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
        for key in shown:
            cap = dialog.panel.add(KeyCap(app, key, x, y))
            cap.scale, cap.anchor = 1.3, (0, 0.5)
            x += cap.width * cap.scale + 8
        dialog.panel.add(label(app, meaning, 400, y, 26, width=720))
    y = dialog.panel.height - 60
    if not on_pad and table.controls.decision is not None:
        dialog.panel.add(label(app, app.words("input.drag"), 60, y, 23, theme.MUTED, width=800))
    change = dialog.closing(partial(app.open_settings, "pad" if on_pad else "keys"))
    button = Button(app, app.words("input.change"), change, 240, 60, icon="gear", name="rebind")
    dialog.panel.add(button).position = (880, y - 30)

    def list_afresh() -> None:
        if app.dialogs[-1:] == [dialog]:
            dialog.close()
            app.open(keys_dialog(table))

    device = dialog.add(KeyCap(app, "pad:use", 0, 0))  # It changes when the device does.
    device.alpha, device.on_change = 0, list_afresh
    return dialog


def notice_dialog(app: "App", notice: Rich) -> Dialog:
    dialog = Dialog(app, 1100, 400)
    dialog.name = "notice"
    dialog.panel.add(paragraph(app, notice, 60, 56, 980, 28, height=220, align="centre"))
    dialog.add_buttons(("ok", app.words("menu.ok"), lambda: None))
    return dialog


def brush_title(dialog: Dialog, title: str, colour: Colour) -> None:
    app, panel, x = dialog.app, dialog.panel, dialog.panel.width / 2
    panel.add(Svg(theme.art("effects/brush"), 900, 150, tint=colour, x=x, y=96, anchor=CENTRE))
    panel.add(label(app, title, x, 94, 76, theme.WHITE, family="serif", align="centre", width=700))


def petal_storm(app: "App") -> Node:
    if app.profile.reduced_motion:
        return Node()
    storm = Particles(_STORM, 2400, 10, rate=26, x=-200, y=-40)
    storm.inert = True
    return storm


def celebrate(dialog: Dialog) -> None:
    dialog.add(petal_storm(dialog.app))
    dialog.panel.z = 1


def result_dialog(screen: "MatchScreen", result: Result) -> Dialog:
    app, words, session = screen.app, screen.table.words, screen.session
    won = result.winner in session.humans
    if result.winner is None:
        title = words("result.draw")
    elif len(session.humans) > 1:
        title = words("result.winner", who=result.winner)
    else:
        title = words("result.victory" if won else "result.defeat")
    ways_on = screen.ways_on()
    dialog = Dialog(app, 740 + 300 * len(ways_on), 370)
    dialog.name, dialog.deaf_for = "result", DEAF_SECONDS
    dialog.veil.colour = (8, 6, 18, 90)
    panel = dialog.panel
    panel.y = 860
    brush_title(dialog, title, theme.VERMILION if won else (70, 62, 110))
    summary = words("result.turns", n=session.match.game.state.turn)
    panel.add(label(app, summary, panel.width / 2, 208, 28, theme.MUTED, align="centre", width=900))
    dialog.add_buttons(
        *ways_on,
        ("look", words("menu.look_at_table"), lambda: None),
        ("leave", words("menu.leave"), screen.back),
    )
    if won:
        celebrate(dialog)
    app.devices.holder = None
    app.sounds.play("draw-game" if result.winner is None else "win" if won else "lose")
    return dialog
