"""What interrupts a match: the curtain, the pause menu, a warning and the result."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.client.base import theme
from game.client.base.words import Rich
from game.client.table.forfeits import forfeit_line
from game.client.table.hand_covers import asked_of
from game.client.table.key_list import keys_dialog
from game.client.ui import curtain, routes
from game.client.ui.celebration import brush_title, celebrate
from game.client.ui.dialogs import ask_first, menu_dialog, message_dialog
from game.client.ui.screen import DEAF_SECONDS, Dialog, DialogHost
from game.client.ui.widgets import label
from game.engine.events import Result

if TYPE_CHECKING:
    from game.client.table.match_screen import MatchScreen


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

        decision = screen.port.decision
        title = asked_of(table, seat, "other" if decision is None else decision.kind)
        super().__init__(
            screen.app, table.words.seats[seat], title, theme.SEAT_COLOURS[seat], advice, lifted
        )


def abandoning(screen: "MatchScreen", action: Callable[[], object]) -> Callable[[], object]:
    """The action, after a warning if it gives up a game in progress."""
    if screen.port.is_over or not screen.port.setup.warns:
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
        ("glossary", lambda: app.go(routes.Glossary(screen.table.words.game))),
        ("settings", partial(app.go, routes.Settings())),
    ]
    items = [(name, app.words(f"menu.{name}"), action) for name, action in usual]
    items[1:1] = screen.aids()
    if screen.table.words.game == "sakura":
        reference = partial(app.go, routes.TableReference())
        items.insert(3, ("reference", app.words("path.reference.title"), reference))
    if screen.shared is not None and screen.shared.can_turn_down:
        items.append(("turn down", app.words("shared.turn_down"), screen.shared.turn_down))
    if screen.port.can_concede:
        items.append(("concede", app.words("forfeit.concede"), screen.ask_to_concede))
    return menu_dialog(app, app.words("menu.paused"), items + screen.ways.out(screen))


def warning_dialog(
    app: DialogHost, warning: Rich, setting: str, go_ahead: Callable[[], object]
) -> Dialog:
    """Asks before a move that gives something up. `setting` is the profile's switch for it."""

    def stop_asking() -> None:
        app.change_profile(**{setting: False})
        go_ahead()

    dialog = message_dialog(
        app,
        warning,
        1040,
        ("confirm", app.words("answer.go_ahead"), go_ahead),
        ("cancel", app.words("answer.cancel"), lambda: None),
        ("never", app.words("answer.never_ask"), stop_asking),
    )
    dialog.name = "warning"
    return dialog


def result_dialog(screen: "MatchScreen", result: Result) -> Dialog:
    app, words, humans = screen.app, screen.table.words, screen.port.setup.humans
    won = result.winner in humans
    if result.winner is None:
        title = words("result.draw")
    elif len(humans) > 1:
        title = words("result.winner", who=result.winner)
    else:
        title = words("result.victory" if won else "result.defeat")
    ways_on = screen.ways.onward(screen)
    dialog = Dialog(app, 740 + 300 * len(ways_on), 370)
    dialog.name, dialog.deaf_for = "result", DEAF_SECONDS
    dialog.veil.colour = (8, 6, 18, 90)
    panel = dialog.panel
    panel.y = 860
    brush_title(dialog, title, theme.VERMILION if won else (70, 62, 110))
    summary: Rich = [words("result.turns", n=screen.port.view().turn)]
    if ending := forfeit_line(words, result) or screen.table.ending():
        summary = [*ending, "   ", *summary]
    if note := screen.ways.result_note():
        summary = [*summary, "   ", *note]
    middle, room = panel.width / 2, panel.width - 80
    panel.add(label(app, summary, middle, 208, 28, theme.MUTED, align="centre", width=room))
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
