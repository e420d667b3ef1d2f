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
    panel.add(star_fan(app, lesson)).position = (520, 266)
    panel.add(star_rows(app, lesson, 800, 52)).position = (120, 372)
    dialog.add_buttons(*ways_on(app, lesson, place, again), *others)
    celebrate(dialog)
    return dialog


def star_fan(app: Context, lesson: Attempt, scale: float = 1.0) -> Node:
    """Centred on its middle star. Those that were earned land one by one."""
    fan, arrivals = Node(), []
    for at in range(MAX_STARS):
        size = (150 if at == 1 else 116) * scale
        x, y = (at - 1) * 150 * scale, (0 if at == 1 else 20) * scale
        fan.add(star(False, size, x, y))
        if at < lesson.stars:
            earned = fan.add(star(True, size, x, y))
            arrivals.append(_landing(app, earned, f"star-{at}"))
    app.stage.animator.play(stagger(arrivals, 0.28))
    return fan


def star_rows(app: Context, lesson: Attempt, width: float, height: float) -> Node:
    """What each star was for, and whether it was earned."""
    words, rows, y = Words(app.words.language, lesson.level.game), Node(), height / 2
    lines = [(words("lesson.star_finish"), True)]
    lines += [(words.of(text), met) for text, met in lesson.criteria]
    for at, (text, met) in enumerate(lines):
        row = rows.add(Panel(width, height, (12, 9, 24, 150), radius=12, y=at * (height + 8)))
        row.add(star(met, 32, 34, y))
        colour = theme.PAPER if met else theme.MUTED
        row.add(label(app, words.markup(text), 68, y, 27, colour, width=width - 140))
        ink = theme.JADE if met else theme.UNLIT
        row.add(glyph("check" if met else "close", 26, width - 36, y, ink))
    return rows


def ways_on(
    app: Host, lesson: Attempt, place: LevelPlace, again: Callable[[], Screen]
) -> list[Way]:
    words = app.words
    back = place.back_key or ("lesson.to_map" if place.number else "menu.leave")
    ways: list[Way] = [
        ("map", words(back), place.back),
        ("again", words("menu.rematch"), lambda: app.show(again())),
    ]
    if place.onward is not None:
        key = place.onward_key or f"lesson.onward.{lesson.level.kind}"
        ways.insert(0, ("onward", words(key), place.onward))
    return ways


def _landing(app: Context, earned: Node, sound: str) -> Tween:
    chime = call(partial(app.sounds.play, sound))
    if app.profile.reduced_motion:
        return chime
    earned.scale, earned.rotation = 0.01, -70
    return sequence(chime, tween(earned, {"scale": 1.0, "rotation": 0.0}, 0.35, OVERSHOOT))
