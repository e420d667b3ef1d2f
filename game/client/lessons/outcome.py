"""The end of a level: its stars, and the way on."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.campaign.level import MAX_STARS
from game.client import theme
from game.client.lessons.route import AnyLesson, Route
from game.client.lessons.stars import star
from game.client.match_dialogs import brush_title, celebrate
from game.client.screen import DEAF_SECONDS, Dialog, Screen
from game.client.widgets import label
from game.client.words import Words
from game.scene import OVERSHOOT, call, sequence, stagger, tween

if TYPE_CHECKING:
    from game.client.app import App


def outcome_dialog(
    app: "App", lesson: AnyLesson, route: Route, again: Callable[[], Screen]
) -> Dialog:
    words = Words(app.words.language, lesson.level.game)
    dialog = Dialog(app, 1040, 640)
    dialog.name, dialog.deaf_for = "outcome", DEAF_SECONDS
    panel = dialog.panel
    brush_title(dialog, words(f"lesson.done.{lesson.level.kind}"), theme.VERMILION)
    arrivals = []
    for at in range(MAX_STARS):
        x, y = 520 + (at - 1) * 130, 256 - 16 * (at == 1)
        panel.add(star(False, 110, x, y))
        if at < lesson.stars:
            earned = panel.add(star(True, 110, x, y))
            earned.scale = 0.01
            chime = call(lambda: app.sounds.play("star"))
            arrivals.append(sequence(chime, tween(earned, {"scale": 1.0}, 0.35, OVERSHOOT)))
    app.stage.animator.play(stagger(arrivals, 0.28))
    lines = [(words("lesson.star_finish"), True)]
    lines += [(words.of(text), met) for text, met in lesson.criteria]
    for at, (text, met) in enumerate(lines):
        panel.add(star(met, 32, 230, 364 + at * 48))
        colour = theme.PAPER if met else theme.MUTED
        panel.add(label(app, words.markup(text), 264, 364 + at * 48, 27, colour, width=700))
    choices: list[tuple[str, str, Callable[[], object]]] = [
        ("map", words("lesson.to_map" if route.number else "menu.leave"), route.back),
        ("again", words("menu.rematch"), lambda: app.show(again())),
    ]
    if route.onward is not None:
        choices.insert(0, ("onward", words(f"lesson.onward.{lesson.level.kind}"), route.onward))
    dialog.add_buttons(*choices)
    celebrate(dialog)
    return dialog
