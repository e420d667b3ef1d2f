"""The end of a level: its stars, and the way on."""

from collections.abc import Callable
from functools import partial

from game.client.base import theme
from game.client.base.words import Words
from game.client.play.lessons.level_place import LevelPlace
from game.client.ui.celebration import brush_title, celebrate
from game.client.ui.context import Context
from game.client.ui.dialogs import Way
from game.client.ui.screen import DEAF_SECONDS, Dialog, Host, Screen
from game.client.ui.stars import star
from game.client.ui.widgets import glyph, label
from game.lessons.attempt import Attempt
from game.lessons.level import MAX_STARS
from game.scene import OVERSHOOT, Glow, Node, Panel, Tween, call, sequence, stagger, tween


def outcome_dialog(
    app: Host, lesson: Attempt, place: LevelPlace, again: Callable[[], Screen], *others: Way
) -> Dialog:
    words = Words(app.words.language, lesson.level.game)
    dialog = Dialog(app, 1040, 680)
    dialog.name, dialog.deaf_for = "outcome", DEAF_SECONDS
    panel = dialog.panel
    brush_title(dialog, words(f"lesson.done.{lesson.level.kind}"), theme.VERMILION)
    panel.add(Glow.radial(200, (255, 200, 110, 40 * lesson.stars), x=520, y=270, squash=2))
    arrivals = []
    for at in range(MAX_STARS):
        size = 150 if at == 1 else 116
        x, y = 520 + (at - 1) * 150, 266 if at == 1 else 286
        panel.add(star(False, size, x, y))
        if at < lesson.stars:
            earned = panel.add(star(True, size, x, y))
            arrivals.append(_landing(app, earned, f"star-{at}"))
    app.stage.animator.play(stagger(arrivals, 0.28))
    lines = [(words("lesson.star_finish"), True)]
    lines += [(words.of(text), met) for text, met in lesson.criteria]
    for at, (text, met) in enumerate(lines):
        row = panel.add(Panel(800, 52, (12, 9, 24, 150), radius=12, x=120, y=372 + at * 60))
        row.add(star(met, 32, 34, 26))
        colour = theme.PAPER if met else theme.MUTED
        row.add(label(app, words.markup(text), 68, 26, 27, colour, width=660))
        row.add(glyph("check" if met else "close", 26, 764, 26, theme.JADE if met else theme.UNLIT))
    choices: list[Way] = [
        ("map", words("lesson.to_map" if place.number else "menu.leave"), place.back),
        ("again", words("menu.rematch"), lambda: app.show(again())),
    ]
    if place.onward is not None:
        choices.insert(0, ("onward", words(f"lesson.onward.{lesson.level.kind}"), place.onward))
    dialog.add_buttons(*choices, *others)
    celebrate(dialog)
    return dialog


def _landing(app: Context, earned: Node, sound: str) -> Tween:
    chime = call(partial(app.sounds.play, sound))
    if app.profile.reduced_motion:
        return chime
    earned.scale, earned.rotation = 0.01, -70
    return sequence(chime, tween(earned, {"scale": 1.0, "rotation": 0.0}, 0.35, OVERSHOOT))
